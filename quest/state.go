package quest

import (
	"maps"
	"slices"
)

// State is how far a run has come. It is plain data that refers to the quest
// only by ids: store it as JSON, or however you like.
type State struct {
	Seed      uint64            `json:"seed,string"`
	Generated map[string]Figure `json:"generated,omitempty"` // by entry

	Node    string `json:"node,omitempty"`    // "" until the quest starts
	Line    string `json:"line,omitempty"`    // on show
	Heard   string `json:"heard,omitempty"`   // the last line of this conversation
	Bonfire string `json:"bonfire,omitempty"` // last visited
	Talking bool   `json:"talking,omitempty"`
	Ended   bool   `json:"ended,omitempty"`
	Rewound bool   `json:"rewound,omitempty"` // by an edit, since the last visit

	Flags map[string]int `json:"flags,omitempty"` // 1 if set
	Items map[string]int `json:"items,omitempty"` // the quest's own, by entry
	Used  map[string]int `json:"used,omitempty"`  // 1 for an answer that is offered only once

	// Log is all that has changed, so that a run can go back to a bonfire.
	// Fresh is where the changes since the player's last step begin.
	Log   []Deed `json:"log,omitempty"`
	Fresh int    `json:"fresh,omitempty"`
	// Going back cannot undo what the world gave and took. These count that,
	// by builtin item, and are used up before anything changes hands again.
	Received map[string]int `json:"received,omitempty"`
	Paid     map[string]int `json:"paid,omitempty"`
}

// Deed is one entry of a [State]'s log.
type Deed struct {
	What string `json:"what"`
	ID   string `json:"id"`
	By   int    `json:"by,omitempty"`
	At   string `json:"at,omitempty"` // the bonfire last visited, when the run came to rest
}

// What a deed is about.
const (
	didRest    = "rest"
	didFlag    = "flag"
	didItem    = "item"
	didAnswer  = "answer"
	didBuiltin = "builtin"
)

func (s State) clone() State {
	s.Generated, s.Log = maps.Clone(s.Generated), slices.Clone(s.Log)
	for _, counts := range []*map[string]int{&s.Flags, &s.Items, &s.Used, &s.Received, &s.Paid} {
		*counts = maps.Clone(*counts)
	}
	return s
}

func put[V any](into *map[string]V, key string, value V) {
	if *into == nil {
		*into = map[string]V{}
	}
	(*into)[key] = value
}

// add changes a count, and keeps no zeros, so that equal states look equal.
func add(counts *map[string]int, key string, by int) {
	if put(counts, key, (*counts)[key]+by); (*counts)[key] <= 0 {
		delete(*counts, key)
	}
	if len(*counts) == 0 {
		*counts = nil
	}
}

// own returns the counts that a kind of deed changes, or nil if the run does not keep them.
func (s *State) own(what string) *map[string]int {
	switch what {
	case didFlag:
		return &s.Flags
	case didItem:
		return &s.Items
	case didAnswer:
		return &s.Used
	}
	return nil
}

func (s *State) do(what, id string, by int) {
	if by == 0 {
		return
	}
	if counts := s.own(what); counts != nil {
		add(counts, id, by)
	}
	s.Log = append(s.Log, Deed{What: what, ID: id, By: by})
}

// State returns a copy of the run's state.
func (r *Run) State() State { return r.state.clone() }

// Resume takes up a run from its state. The quest may have been edited since.
// If the run cannot go on where it stood, it goes back to the last bonfire
// node that is still there, or else to the start, and [Scene.Rewound] says so.
// Nothing that changed hands since then does so again.
func (q *Quest) Resume(world World, cast Cast, state State) *Run {
	r := &Run{quest: q, world: world, cast: cast, state: state.clone()}
	s := &r.state
	s.Fresh = min(max(s.Fresh, 0), len(s.Log))
	if r.generate(); s.Node == "" {
		s.Talking, s.Ended = false, false
		return r
	}
	switch n := r.at(); {
	case s.Ended:
	case n == nil || !r.canStandAt(n):
		r.rewind()
	case n.Kind == Dialog && lineIndex(n, s.Line) < 0:
		r.show(n, 0)
	}
	return r
}

func (r *Run) canStandAt(n *Node) bool {
	if !r.state.Talking {
		return n.Kind == Bonfire || n.Kind == Start
	}
	return n.Kind == Trade || n.Kind == Dialog && len(n.Lines) > 0 || n.Kind == Choice && len(r.offered(n)) > 0
}

func (r *Run) rewind() {
	s := &r.state
	s.Node, s.Line, s.Bonfire, s.Talking, s.Rewound = "", "", "", false, true
	for ; len(s.Log) > 0; s.Log = s.Log[:len(s.Log)-1] {
		deed := s.Log[len(s.Log)-1]
		if n := r.quest.nodes[deed.ID]; deed.What == didRest && n != nil && n.Kind == Bonfire {
			s.Node, s.Bonfire = n.ID, deed.At
			break
		}
		switch counts := s.own(deed.What); {
		case counts != nil:
			add(counts, deed.ID, -deed.By)
		case deed.By > 0:
			add(&s.Received, deed.ID, deed.By)
		case deed.By < 0:
			add(&s.Paid, deed.ID, -deed.By)
		}
	}
	s.Fresh = len(s.Log)
}
