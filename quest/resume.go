package quest

import "github.com/gatherer/gatherer/internal/formats/questfile"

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
		return r
	}
	switch n := r.at(); {
	case s.Ended:
	case n == nil || !r.canStandAt(n):
		r.rewind()
	case n.Kind == questfile.Dialog && lineIndex(n, s.Line) < 0:
		s.Line, s.Talking = "", false
		r.enter(n)
	}
	return r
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
	for ; len(s.Log) > 0; s.Log = s.Log[:len(s.Log)-1] {
		did := s.Log[len(s.Log)-1]
		if n := r.file().Node(did.ID); did.What == logRest && n != nil && n.Kind == questfile.Bonfire {
			s.Node, s.Bonfire = n.ID, did.At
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
