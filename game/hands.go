package game

import (
	"math"

	"github.com/gatherer/gatherer/nav"
)

// hands are what a unit carries, and where he gets it and takes it.
type hands struct {
	unit     *Unit
	target   *Source
	targetID int32 `save:"target"` // that source's, or 0
	spot     spot
	stake
	carried     int32 `save:"carried"`
	stockpile   int32 `save:"stockpile"`   // the one that he is taking his load to, from 1
	wearyUntil  int64 `save:"weary_until"` // a tick; only in a team
	gathering   bool  // a log is on its way to him
	forestalled bool  `save:"forestalled"`
	spent       bool  // see spendEffort
}

// workSlack lets a unit go on working when a neighbour nudges him a little out of reach.
const workSlack = 0.5

// MostSources is the most that [Unit.NearestSources] finds at once.
const MostSources = 16

// Carried returns the logs on the unit's back.
func (h *hands) Carried() int { return int(h.carried) }

// Full reports whether the unit can carry no more.
func (h *hands) Full() bool { return h.carried >= Capacity }

// NearestSources fills buf, up to its capacity, with the nearest sources within
// a distance that have wood, can be reached, and that keep accepts. On a map
// with areas or links, the nearest is the cheapest to walk to.
func (h *hands) NearestSources(buf []*Source, within float64, keep func(*Source) bool) []*Source {
	w, at := h.unit.world, h.unit.Position()
	sources, region := &w.sources, h.unit.region()
	buf = buf[:0]
	hasLinks := len(w.level.Links) > 0
	if sources.stocked[region] == 0 && !hasLinks && h.unit.team == nil || cap(buf) == 0 {
		return buf
	}
	var room [MostSources]found
	best := room[:0:min(cap(buf), MostSources)]
	isWanted := func(id int) bool { // a link that goes one way must not leave him stranded with his wood
		source := sources.all[id-1]
		return (source.region == region || hasLinks && w.leads(at, source.at) && w.leadsHome(source.at)) && keep(source)
	}
	switch {
	case h.unit.team != nil:
		best = h.unit.nearestKnown(best, within, isWanted)
	case w.costsVary:
		best = h.unit.cheapest(best, &sources.grid, at, within, func(id int) nav.Vec { return sources.all[id-1].at }, isWanted)
	default:
		best = sources.grid.nearest(best, at, within, isWanted)
	}
	for _, f := range best {
		buf = append(buf, sources.all[f.id-1])
	}
	return buf
}

// InReach reports whether the edge of a round thing is in the unit's reach.
func (h *hands) InReach(centre nav.Vec, radius float64) bool {
	return h.unit.Position().Dist(centre) <= radius+Reach
}

// Chop is [Unit.Swing] at wood, which in the arena is slower than a blow. A quicker stroke that is under way takes none.
func (h *hands) Chop(perSecond float64) (strikes bool) {
	if h.unit.team == nil {
		return h.unit.Swing(perSecond)
	}
	return h.unit.Swing(min(perSecond, ChopsASecond)) && int64(h.unit.swing.Length) >= ticksIn(1/ChopsASecond)
}

// Gather takes a log from the target, or all that fits if it is a bundle. It
// reports false if there is none to take, no room, or he is too far away.
// He can gather once a tick, and has the wood at its end, unless another was first.
func (h *hands) Gather() bool {
	source := h.Target()
	if h.gathering || h.Full() || source == nil || source.Depleted() || !h.InReach(source.at, source.Radius()+workSlack) {
		return false
	}
	h.gathering = true
	h.unit.act(deed{do: takeWood, source: source})
	return true
}

func takeWood(d deed) {
	u, source, w := d.unit, d.source, d.unit.world
	u.gathering = false
	if source.Depleted() || u.Full() {
		u.Wake()
		return
	}
	logs, kind := int64(1), Chopped
	if source.tree == nil {
		logs, kind = min(source.wood, int64(Capacity-u.carried)), PickedUp
	}
	w.sources.setWood(source, source.wood-logs)
	w.emit(Event{Kind: kind, Unit: u.id, Source: source.ID(), At: source.at, Amount: int(logs)})
	u.carried += int32(logs)
	noteLoad(d)
	u.claimFor(u.staked, Capacity-u.carried) // it shrinks as his load grows
	if source.Depleted() || u.Full() {
		u.Wake()
	}
	if source.tree != nil && source.Depleted() {
		w.sources.fell(source, u)
	}
}

// DropWood leaves what the unit carries on the spot, as a bundle.
func (h *hands) DropWood() {
	if logs := h.carried; logs > 0 {
		h.carried = 0
		h.unit.act(deed{do: leaveBundle, count: logs})
	}
}

func leaveBundle(d deed) {
	u, w := d.unit, d.unit.world
	at := d.at
	if u.team != nil && u.health > 0 && u.team.Rival().AtHome(at) { // or a thief could empty their stockpile onto the ground
		u.team.Rival().pile.wood += int64(d.count)
		noteLoad(d)
		return
	}
	if u.isOnLink() {
		at = w.snap(at)
	}
	bundle := w.sources.bundleNear(at, w.limits.bundlesJoin)
	if bundle == nil {
		bundle = w.sources.freeBundle()
		bundle.at = at
		bundle.locate(&w.ground)
	}
	w.sources.setWood(bundle, bundle.wood+int64(d.count))
	w.emit(Event{Kind: Dropped, Unit: u.id, Source: bundle.ID(), At: bundle.at, Amount: int(d.count)})
	noteLoad(d)
}

// noteLoad follows every deed that changes what a unit carries.
func noteLoad(d deed) {
	u := d.unit
	u.seen.carried = u.carried
	if u.team != nil { // in a match a load slows him
		u.SetRunning(u.running)
	}
	u.world.emit(Event{Kind: CarriedChanged, Unit: u.id, At: d.at, Amount: u.Carried()})
}

// spendEffort reports whether the unit's hands may act, where the rules let them do so once a tick.
func (h *hands) spendEffort() bool {
	could := h.unit.on && !h.spent
	h.spent = h.unit.world.limits.actsOnce
	return could
}

// ChooseStockpile makes the nearest stockpile that the unit can reach his own,
// and returns it, or nil if there is none.
func (h *hands) ChooseStockpile() *Stockpile {
	u := h.unit
	if u.team != nil {
		h.stockpile = int32(u.team.side + 1)
		return u.team.pile
	}
	w, region := u.world, u.region()
	piles := &w.stockpiles
	var room [1]found
	var best []found
	if w.costsVary {
		placeOf := func(i int) nav.Vec { return piles.all[i].at }
		best = u.cheapest(room[:0], &piles.grid, u.Position(), math.Inf(1), placeOf, anything)
	} else {
		inRegion := func(i int) bool { return piles.all[i].region == region }
		best = piles.grid.nearest(room[:0], u.Position(), math.Inf(1), inRegion)
	}
	h.stockpile = 0
	for _, f := range best {
		h.stockpile = int32(f.id + 1)
	}
	return h.Stockpile()
}

// Stockpile returns the stockpile that the unit last chose, or nil.
func (h *hands) Stockpile() *Stockpile {
	if h.stockpile == 0 {
		return nil
	}
	return h.unit.world.stockpiles.all[h.stockpile-1]
}

// PutDownLog moves one log onto the unit's stockpile for each of his [Unit.ThinkTicks].
// It reports false if he carries none or is too far away.
func (h *hands) PutDownLog() bool {
	u, pile := h.unit, h.Stockpile()
	if pile == nil || h.carried == 0 || !h.InReach(pile.at, StockpileRadius+workSlack) || !u.spendEffort() {
		return false
	}
	logs := min(h.carried, int32(u.ThinkTicks()))
	if u.world.level.Arena { // in a match each log counts from its very tick
		logs = 1
	}
	h.carried -= logs
	u.act(deed{do: stackLogs, index: h.stockpile - 1, count: logs})
	if h.carried == 0 || u.world.level.Arena {
		u.Wake()
	}
	return true
}

func stackLogs(d deed) {
	w := d.unit.world
	pile := w.stockpiles.all[d.index]
	pile.wood += int64(d.count)
	w.emit(Event{Kind: Stockpiled, Unit: d.unit.id, At: pile.at, Amount: int(d.count)})
	noteLoad(d)
}

// Take moves an item into the camp's inventory. It reports false if the item is
// gone or out of reach.
func (h *hands) Take(item *Item) bool {
	if item.Taken() || !h.InReach(item.at, 0) {
		return false
	}
	h.unit.act(deed{do: takeItem, index: int32(item.index)})
	return true
}

func takeItem(d deed) {
	w := d.unit.world
	if item := w.items.all[d.index]; !item.Taken() {
		item.takenAt = w.state.Tick
		w.items.hold(item.name, 1)
		w.emit(Event{Kind: Collected, Unit: d.unit.id, At: item.at, Amount: 1})
	}
}
