package game

// A unit claims the wood that he is after, so that others can pass it over.

// Target returns the source that the unit is after, or nil.
func (h *hands) Target() *Source { return h.target }

// SetTarget makes the unit claim as much of a source as he has room for, and give up his
// last claim. The source may be nil. If two choose one source in the same tick of
// a parallel world, the second finds in his next thought that he has no target.
func (h *hands) SetTarget(source *Source) {
	u, old := h.unit, h.target
	if old != nil {
		u.act(deed{do: release, source: old, count: h.claim})
	}
	h.target, h.targetID, h.claim = source, 0, 0
	if source == nil {
		return
	}
	h.targetID, h.claim = source.id, Capacity-h.carried
	if source != old {
		u.Wake() // so that he sets off at once
		u.act(deed{do: yieldIfLate, source: source, count: source.claimants})
	}
	u.act(deed{do: stake, source: source, count: h.claim})
}

func stake(d deed) {
	d.source.claimed += d.count
	d.source.claimants++
}

func release(d deed) {
	d.source.claimed -= d.count
	d.source.claimants--
	d.unit.world.sources.noteFree(d.source)
}

// yieldIfLate gives up a target that has more claimants than the unit saw.
func yieldIfLate(d deed) {
	if d.source.claimants > d.count && d.unit.target == d.source {
		d.unit.SetTarget(nil)
	}
}

// reclaim renews a restored unit's claim on his target.
func (h *hands) reclaim() {
	h.target = h.unit.world.Source(int(h.targetID))
	if h.target != nil {
		h.target.claimed += h.claim
		h.target.claimants++
	}
}
