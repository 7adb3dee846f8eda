package game

import "github.com/gatherer/gatherer/nav"

// orders are what the player has told a unit to do.
type orders struct {
	unit  *Unit
	order order `save:"order"`
}

// order is where the player has sent a unit.
type order struct {
	Given           bool
	At              nav.Vec
	Source, Bonfire int32
}

// Destination is where an order leads.
type Destination struct {
	At     nav.Vec
	Within float64 // how near counts as there
}

// Order returns where the player has sent the unit, if anywhere. An order
// stands, through any flight, until [Unit.EndOrder].
func (o *orders) Order() (Destination, bool) {
	const nearEnough = 0.3
	order := o.order
	to := Destination{At: order.At, Within: nearEnough}
	switch {
	case order.Source != 0:
		to.Within = o.unit.world.Source(int(order.Source)).Radius() + Reach
	case order.Bonfire != 0:
		to.Within = BonfireRadius + Reach
	}
	return to, order.Given
}

// EndOrder forgets the order. If the unit has arrived, the tree that he was sent
// to becomes his target, and the bonfire that he was sent to is visited.
func (o *orders) EndOrder(arrived bool) {
	u := o.unit
	ended, w := o.order, u.world
	o.order = order{}
	u.SetTarget(nil)
	switch source := w.Source(int(ended.Source)); {
	case !arrived:
	case source != nil && !source.Depleted() && !u.Full():
		u.SetTarget(source)
	case ended.Bonfire != 0:
		u.Face(ended.At)
		u.act(deed{do: reachBonfire, index: ended.Bonfire - 1})
	}
}

func reachBonfire(d deed) {
	w := d.unit.world
	fire := w.bonfires[d.index]
	w.emit(Event{Kind: Visited, Unit: d.unit.id, At: fire.At})
	if d.unit.kind == Footman {
		w.visit(fire.Name)
	}
}

// orderAt works out what a point of the map stands for: a bonfire, a source, or
// the nearest ground that the unit can reach.
func (o *orders) orderAt(p nav.Vec) order {
	u := o.unit
	const slack = 0.6 // a finger is not exact
	w := u.world
	if u.kind != Beast {
		for i, fire := range w.bonfires {
			if fire.At.Dist(p) <= BonfireRadius+slack {
				return order{Given: true, At: fire.At, Bonfire: int32(i + 1)}
			}
		}
		if id, ok := w.sources.grid.first(p, TreeRadius+slack, anything); ok {
			return order{Given: true, At: w.Source(id).at, Source: int32(id)}
		}
	}
	return order{Given: true, At: u.NearestReachable(p)}
}
