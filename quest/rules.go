package quest

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

func (r *Run) passes(n *questfile.Node) bool {
	decisive := slices.ContainsFunc(n.Checks, func(check questfile.Requirement) bool { return r.holds(check) == n.Any })
	return decisive == n.Any
}

func (r *Run) holds(check questfile.Requirement) bool {
	var have float64
	switch {
	case check.Call != nil:
		return r.asks(check.Call) != check.Not
	case check.Number != nil:
		least, most := check.Range(r.number)
		return (least <= r.number(check.Number) && r.number(check.Number) <= most) != check.Not
	case check.Distance:
		have = r.world.Walked()
	case check.Item != nil:
		have = float64(r.count(check.Item))
	default:
		have = float64(r.state.Flags[check.Flag])
	}
	return (have >= check.Threshold(r.number)) != check.Not
}

// Count returns how many the player has to spend of one of [Quest.Items].
func (r *Run) Count(item string) int { return r.count(r.file().Entry(item)) }

func (r *Run) count(item *questfile.Entry) int {
	switch {
	case item == nil || item.Type != questfile.Item:
		return 0
	case item.Builtin != "":
		return r.world.Count(item.Builtin) + r.state.Paid[item.Builtin]
	}
	return r.state.Items[item.ID]
}

// Number returns the value of one of [Quest.Numbers].
func (r *Run) Number(name string) int { return r.number(r.file().Entry(name)) }

func (r *Run) number(e *questfile.Entry) int {
	if e == nil || e.Type != questfile.Number {
		return 0
	} else if value, changed := r.state.Numbers[e.ID]; changed {
		return min(max(value, -questfile.MaxNumber), questfile.MaxNumber)
	}
	return e.Value
}

// amount returns a number's value or an item's count.
func (r *Run) amount(e *questfile.Entry) int { return r.number(e) + r.count(e) }

func (r *Run) setNumber(e *questfile.Entry, value int) {
	r.state.do(logNumber, e.ID, value-r.number(e))
	put(&r.state.Numbers, e.ID, value)
}

// apply carries out all of a set node or a trade, or none of it.
func (r *Run) apply(n *questfile.Node) {
	s := &r.state
	n, refusal := n.Resolve(r.number)
	refusal = cmp.Or(refusal, r.unfit(n))
	if refusal != "" {
		s.Refused = "node " + n.ID + " changed nothing: " + refusal
		return
	}
	before := &Run{state: progress{Numbers: maps.Clone(s.Numbers)}}
	for _, change := range n.Effects() {
		by := change.Count
		if change.Remove {
			by = -min(by, r.count(change.Item))
		}
		switch {
		case change.Call != nil:
			r.cause(change.Call, before.number)
		case change.Number != nil:
			r.setNumber(change.Number, change.After(r.number(change.Number)))
		case change.Flag != "" && change.Remove:
			s.do(logFlag, change.Flag, -s.Flags[change.Flag])
		case change.Flag != "":
			s.do(logFlag, change.Flag, 1-s.Flags[change.Flag])
		case change.Item == nil:
		case change.Item.Builtin == "":
			s.do(logItem, change.Item.ID, by)
		default:
			r.exchange(change.Item.Builtin, by)
		}
	}
}

// exchange gives or takes a builtin item, less what already changed hands before a rewind.
func (r *Run) exchange(item string, by int) {
	settled, sign := &r.state.Received, 1
	if by < 0 {
		settled, sign = &r.state.Paid, -1
	}
	already := min((*settled)[item], sign*by)
	add(settled, item, -already)
	if due := by - sign*already; due != 0 {
		r.world.Add(item, due)
	}
	r.state.do(logBuiltin, item, by)
}
