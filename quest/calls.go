package quest

import (
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// asks returns the game's answer to one of its own checks. One that it cannot answer does not hold.
func (r *Run) asks(call *questfile.Call) bool {
	if r.sandbox != nil {
		return slices.Contains(r.sandbox.Holds, call.Name)
	}
	v, filled, err := r.cast.Catalogue.bind(call, false, r.number)
	if err != nil {
		return false
	}
	holds, _ := v.run(filled, r.world)
	return holds
}

// unfit says why one of a node's effects cannot be had of the game, if so. Each sees the numbers as they are before the node.
func (r *Run) unfit(n *questfile.Node) string {
	for _, change := range n.Changes {
		if change.Call == nil || r.sandbox != nil && r.cast.Catalogue == nil {
			continue
		}
		if _, _, err := r.cast.Catalogue.bind(change.Call, true, r.number); err != nil {
			return err.Error()
		}
	}
	return ""
}

// cause has the game carry out an effect, unless it did so before a rewind.
func (r *Run) cause(call *questfile.Call, values questfile.Values) {
	s, id := &r.state, "effect "+call.Name
	s.do(logEffect, id, 1)
	if s.Received[id] > 0 {
		add(&s.Received, id, -1)
		return
	} else if r.sandbox != nil {
		r.sandbox.Effects = append(r.sandbox.Effects, call.Name)
		return
	}
	v, filled, _ := r.cast.Catalogue.bind(call, true, values) // unfit has found no fault
	if _, fits := v.run(filled, r.world); !fits {
		s.Refused = fmt.Sprintf("the effect %s is for another type of world than %T", call.Name, r.world)
	}
}
