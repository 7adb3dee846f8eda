package game

import "github.com/gatherer/gatherer/nav"

// A unit claims the wood that he is after, so that others of his side can pass it over.

// claims are what some units mean to take from a source.
type claims struct{ units, logs int32 }

// stake is a unit's own claim, as its source counts it. It follows his target when all have thought.
type stake struct {
	staked *Source
	claim  int32 `save:"claim"` // logs
}

// Target returns the source that the unit is after, or nil.
func (h *hands) Target() *Source { return h.target }

// spot is where a source stands, and its size.
type spot struct {
	at     nav.Vec
	radius float64
}

// TargetSpot returns the target's position and radius. He knows them by heart, which in a crowd is quicker than to ask it.
func (h *hands) TargetSpot() (centre nav.Vec, radius float64) { return h.spot.at, h.spot.radius }

func (h *hands) noteSpot() {
	h.spot = spot{}
	if h.target != nil {
		h.spot = spot{h.target.at, h.target.Radius()}
	}
}

// HasTarget reports whether the unit is after a source that has wood, as far as he knows.
func (h *hands) HasTarget() bool {
	if u := h.unit; u.team != nil || h.target == nil {
		return u.WoodIn(h.target) > 0
	}
	return h.unit.world.sources.hasWood[h.targetID-1]
}

// SetTarget makes the unit claim as much of a source as he has room for, and give up his last claim. It may be nil.
func (h *hands) SetTarget(source *Source) {
	u := h.unit
	if source == nil && h.target == nil {
		return
	}
	if source != nil && source != h.target {
		u.Wake() // so that he sets off at once
		if _, whole := u.Claims(source); !whole {
			u.act(deed{do: checkClaim, source: source})
		}
	}
	h.target, h.targetID, h.forestalled = source, source.number(), false
	h.noteSpot()
	u.act(deed{do: moveClaim, source: source})
}

// Forestalled reports whether others claimed all of the unit's target in the very tick in which he chose it.
func (h *hands) Forestalled() bool { return h.forestalled }

func checkClaim(d deed) {
	u := d.unit
	if u.target == d.source && u.staked != d.source {
		u.forestalled = int(u.claimsOn(d.source).logs) >= u.WoodIn(d.source)
	}
}

func moveClaim(d deed) { d.unit.claimFor(d.source, Capacity-d.unit.carried) }

func (h *hands) claimFor(source *Source, logs int32) {
	u := h.unit
	if old := h.staked; old != nil {
		u.claimsOn(old).add(-1, -h.claim)
		u.world.sources.noteFree(old)
	}
	h.stake = stake{}
	h.noteSpot() // until it is claimed, a bundle may be taken and dropped elsewhere
	if source != nil {
		h.stake = stake{source, logs}
		u.claimsOn(source).add(1, logs)
	}
}

func (c *claims) add(units, logs int32) {
	c.units += units
	c.logs += logs
}

// claimsOn returns those of the unit's own side.
func (u *Unit) claimsOn(source *Source) *claims {
	if u.team == nil {
		return &source.claims[0]
	}
	return &source.claims[1+u.team.side]
}

// Claims returns how many of the unit's side are after a source, and whether they will take all of it.
func (u *Unit) Claims(source *Source) (claimants int, whole bool) {
	counted := *u.claimsOn(source)
	switch { // he knows his own mind before the others do
	case u.staked == u.target:
	case u.staked == source:
		counted.add(-1, -u.claim)
	case u.target == source:
		counted.add(1, Capacity-u.carried)
	}
	return int(counted.units), int(counted.logs) >= u.WoodIn(source)
}

// resumeHands works out what follows from a restored unit's load and target.
func (h *hands) resumeHands() {
	h.unit.seen.carried = h.carried
	h.target, h.staked = h.unit.world.Source(int(h.targetID)), nil
	h.claimFor(h.target, h.claim)
}
