package quest

import (
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// Resume takes up a run from its state. The quest may have been edited since.
// If the run cannot go on where it stood, it goes back to the last bonfire
// node that is still there, or else to the start, and [Scene.Rewound] says so.
// Nothing that changed hands since then does so again.
func (q *Quest) Resume(world World, cast Cast, state State) *Run {
	r := &Run{quest: q, world: world, cast: cast, state: state.progress.clone()}
	if world == nil {
		r.world = &Sandbox{}
	}
	s := &r.state
	s.Fresh = min(max(s.Fresh, 0), len(s.Log))
	r.generate()
	if s.Node == "" {
		s.Talking, s.Ended = false, false
		s.Calls = ""
		return r
	}
	r.upgradeTurns()
	switch n := r.at(); {
	case s.Ended:
		s.Calls = ""
	case n == nil || !r.canStandAt(n) || !s.Calls.fits(q.file, n):
		r.rewind()
		r.upgradeTurns()
	case n.Kind == questfile.Dialog && lineIndex(n, s.Line) < 0:
		s.Line, s.Talking = "", false
		r.enter(n)
	}
	return r
}

// upgradeTurns converts what versions 1 and 2 kept of a dialog that goes in turn: how many of its lines
// were passed. It is logged like any change, since the older entries of the log still count in that way.
func (r *Run) upgradeTurns() {
	s := &r.state
	for _, id := range slices.Sorted(maps.Keys(s.Turns)) {
		n, passed := r.file().Node(id), s.Turns[id]
		if n == nil || n.Vary != questfile.InTurn {
			continue
		}
		s.do(logTurn, id, -passed)
		for _, line := range n.Lines[:min(max(passed, 0), len(n.Lines))] {
			s.do(logSaid, line.ID, 1)
		}
	}
}

func (r *Run) canStandAt(n *questfile.Node) bool {
	if !r.state.Talking {
		return n.Kind == questfile.Bonfire || n.Kind == questfile.Start
	}
	return n.Kind == questfile.Trade || n.Kind == questfile.Dialog && len(n.Lines) > 0 || n.Kind == questfile.Choice && len(r.offered(n)) > 0
}

func (r *Run) rewind() {
	s := &r.state
	s.Node, s.Line, s.Bonfire, s.Talking, s.Rewound = "", "", "", false, true
	s.Calls = ""
	for ; len(s.Log) > 0; s.Log = s.Log[:len(s.Log)-1] {
		did := s.Log[len(s.Log)-1]
		if n := r.file().Node(did.ID); did.What == logRest && n != nil && n.Kind == questfile.Bonfire && did.Calls.fits(r.file(), n) {
			s.Node, s.Bonfire = n.ID, did.At
			s.Calls = did.Calls
			break
		}
		switch counts := s.own(did.What); {
		case did.What == logNumber:
			put(&s.Numbers, did.ID, s.Numbers[did.ID]-did.By)
		case counts != nil:
			add(counts, did.ID, -did.By)
		case did.By > 0:
			add(&s.Received, did.ID, did.By)
		case did.By < 0:
			add(&s.Paid, did.ID, -did.By)
		}
	}
	s.Fresh = len(s.Log)
}
