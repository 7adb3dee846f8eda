package ai

import (
	"maps"
	"slices"
	"strings"
)

// withID returns the zero entry if there is none.
func (b *Blackboard) withID(id string) Entry {
	i := slices.IndexFunc(b.entries, func(e Entry) bool { return e.id == id })
	if i < 0 {
		return Entry{}
	}
	return b.entries[i]
}

func (r *restorer) restoreBoard() {
	for _, id := range slices.Sorted(maps.Keys(r.saved.Blackboard)) {
		entry := r.board.withID(id)
		value, fits := entry.Type().parseExact(r.saved.Blackboard[id])
		own := cell{Value: value}
		if slices.Contains(r.saved.Written, id) {
			own.origin = written
		}
		carried, was := r.saved.CarriedOver[id]
		r.restoreEntry(id, entry, own, fits, was && carried == entry.declared().initial.exact())
	}
}

// restoreEntry gives an entry, which is the zero one if it is gone, what it held. What a swap
// carried over stands only while the default that it took the place of is the same.
func (r *restorer) restoreEntry(id string, entry Entry, own cell, fits, stands bool) {
	switch {
	case entry.declaration == nil:
		r.notef("the entry %s is gone", id)
	case !fits:
		r.notef("the entry %s is a %s now, and has its default", id, entry.Type())
	case own.origin == written:
		entry.Set(&r.c, own.Value)
	case stands && own.isFinite():
		entry.carryOver(&r.c, cell{Value: own.Value})
	}
}

// restoreClaims drops one that no pick would ever give up.
func (r *restorer) restoreClaims() {
	for _, id := range slices.Sorted(maps.Keys(r.saved.Claims)) {
		entry := r.board.withID(id)
		on, fits := entry.Type().parseExact(r.saved.Claims[id])
		if fits && on.isFinite() && slices.Contains(r.claimable, entry.Name()) {
			r.c.stake(claim{entry.index, on})
		} else {
			r.notef("the claim in %s is given up", id)
		}
	}
}

// restoreEvents reports whether those that wait make sense.
func (r *restorer) restoreEvents() bool {
	queue := eventQueue{names: r.saved.Raised}
	previous := 0
	for _, datum := range r.saved.Data {
		value, ok := parseTyped(datum.Value)
		if !ok || datum.Event < previous || datum.Event >= len(queue.names) {
			return false
		}
		previous = datum.Event
		queue.data = append(queue.data, carried{datum.Event, Datum{datum.Name, value}})
	}
	if len(queue.names) > 0 {
		r.c.needExtras().raised = queue
	}
	return true
}

// parseTyped reads what [Value.exact] wrote, of whatever type.
func parseTyped(text string) (Value, bool) {
	name, _, _ := strings.Cut(text, " ")
	t := UnitType
	for t > BoolType && t.String() != name {
		t--
	}
	return t.parseExact(text)
}
