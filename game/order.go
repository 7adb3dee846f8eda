package game

import "github.com/gatherer/gatherer/nav"

// orderState is where the player has sent a unit.
type orderState struct {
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
func (u *Unit) Order() (Destination, bool) {
	const nearEnough = 0.3
	order := u.state.Order
	to := Destination{At: order.At, Within: nearEnough}
	switch {
	case order.Source != 0:
		to.Within = u.world.Source(int(order.Source)).Radius() + Reach
	case order.Bonfire != 0:
		to.Within = BonfireRadius + Reach
	}
	return to, order.Given
}

// EndOrder forgets the order. If the unit has arrived, the tree that he was sent
// to becomes his target, and the bonfire that he was sent to is visited.
func (u *Unit) EndOrder(arrived bool) {
	order, w := u.state.Order, u.world
	u.state.Order = orderState{}
	u.SetTarget(nil)
	switch source := w.Source(int(order.Source)); {
	case !arrived:
	case source != nil && !source.Depleted() && !u.Full():
		u.SetTarget(source)
	case order.Bonfire != 0:
		u.Face(order.At)
		w.emit(Event{Kind: Visited, Unit: u.id, At: order.At})
		if u.kind == Footman {
			w.visitBonfire(w.bonfires[order.Bonfire-1].Name)
		}
	}
}

// orderAt works out what a point of the map stands for: a bonfire, a source, or
// the nearest ground that the unit can reach.
func (u *Unit) orderAt(p nav.Vec) orderState {
	const slack = 0.6 // a finger is not exact
	w := u.world
	if u.kind != Beast {
		for i, fire := range w.bonfires {
			if fire.At.Dist(p) <= BonfireRadius+slack {
				return orderState{Given: true, At: fire.At, Bonfire: int32(i + 1)}
			}
		}
		var room [1]found
		for _, f := range w.sources.grid.nearest(room[:0], p, TreeRadius+slack, func(int) bool { return true }) {
			return orderState{Given: true, At: w.Source(f.id).state.At, Source: int32(f.id)}
		}
	}
	return orderState{Given: true, At: u.NearestReachable(p)}
}

// besideStockpiles moves a point that lies in a stockpile to where the unit can stand.
func (w *World) besideStockpiles(p nav.Vec, u *Unit) nav.Vec {
	clearance := StockpileRadius + u.Radius()
	var room [1]found
	for _, f := range w.homes.nearest(room[:0], p, clearance, func(int) bool { return true }) {
		centre := w.stockpiles[f.id].at
		return centre.Add(u.Position().Sub(centre).Unit().Scale(clearance))
	}
	return p
}

// BlockedByStockpile reports whether the unit, standing at p, would be inside a stockpile.
func (u *Unit) BlockedByStockpile(p nav.Vec) bool { return u.world.besideStockpiles(p, u) != p }
