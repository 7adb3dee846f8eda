package quest

import (
	"errors"
	"fmt"
	"slices"
)

// World is all that a quest sees of a game. It should stand still while a run is talking.
type World interface {
	// Walked returns the distance travelled so far.
	Walked() float64
	// Count returns how many of a builtin item the player has.
	Count(item string) int
	// Add gives the player some of a builtin item. A negative count takes
	// some, and never more than Count has just said.
	Add(item string, count int)
}

// Run is one playthrough of a quest.
type Run struct {
	quest *Quest
	world World
	cast  Cast
	state State
}

// Begin returns a run that waits for its first visit. The seed decides what unset entries become.
func (q *Quest) Begin(world World, cast Cast, seed uint64) *Run {
	r := &Run{quest: q, world: world, cast: cast, state: State{Seed: seed}}
	r.generate()
	return r
}

// Quest returns the quest that is being played.
func (r *Run) Quest() *Quest { return r.quest }

// Started reports whether the first visit has been made.
func (r *Run) Started() bool { return r.state.Node != "" }

// Talking reports whether there is a scene to show, which waits for [Run.Choose].
func (r *Run) Talking() bool { return r.state.Talking }

func (r *Run) at() *Node {
	if r.state.Node == "" {
		return r.quest.Start
	}
	return r.quest.nodes[r.state.Node]
}

// Awaits reports whether a visit to a bonfire would move the quest on.
func (r *Run) Awaits(bonfire string) bool {
	n := r.at()
	switch {
	case n == nil || r.state.Talking || r.state.Ended || n.Kind != Start && n.Kind != Bonfire:
		return false
	case n.Bonfire != "":
		return n.Bonfire == bonfire
	}
	return n.Kind == Start || bonfire != r.state.Bonfire
}

// Visit tells the run that the player has come to a bonfire, and reports whether it waited for that.
func (r *Run) Visit(bonfire string) bool {
	if !r.Awaits(bonfire) {
		return false
	}
	r.state.Bonfire, r.state.Heard, r.state.Rewound, r.state.Fresh = bonfire, "", false, len(r.state.Log)
	r.leave(r.at(), 0)
	return true
}

// Choose takes one of the scene's options, counted from 0. A scene with no options takes 0 to go on.
func (r *Run) Choose(option int) error {
	s, n := &r.state, r.at()
	if !s.Talking {
		return errors.New("nobody is talking")
	}
	options := r.options(n, "")
	if option < 0 || option >= max(len(options), 1) {
		return fmt.Errorf("there is no option %d; choose from 1 to %d", option+1, max(len(options), 1))
	} else if len(options) > 0 && options[option].Disabled {
		return errors.New("the player does not have all that this trade asks for")
	}
	s.Fresh = len(s.Log)
	switch {
	case s.Ended || n.Kind == Choice && len(options) == 0:
		s.Talking, s.Line = false, ""
	case n.Kind == Choice:
		i := r.offered(n)[option]
		if n.Lines[i].Once {
			s.do(didAnswer, n.Lines[i].ID, 1)
		}
		r.leave(n, i)
	case n.Kind == Trade:
		if option == 0 {
			r.apply(n)
		}
		r.leave(n, option)
	case lineIndex(n, s.Line)+1 < len(n.Lines):
		r.show(n, lineIndex(n, s.Line)+1)
	default:
		r.leave(n, 0)
	}
	return nil
}

// leave follows an output. If it is not wired, the run is stuck where it stands.
func (r *Run) leave(n *Node, output int) {
	r.state.Node, r.state.Line, r.state.Talking = n.ID, "", false
	r.enter(n.Outputs[output].To)
}

// enter goes on until the player is needed. A loop that never needs them leaves the run stuck.
func (r *Run) enter(n *Node) {
	s := &r.state
	for steps := 0; n != nil && steps <= len(r.quest.Nodes); steps++ {
		s.Node = n.ID
		output := 0
		switch {
		case n.Kind == Bonfire:
			if rest := (Deed{What: didRest, ID: n.ID, At: s.Bonfire}); len(s.Log) == 0 || s.Log[len(s.Log)-1] != rest {
				s.Log = append(s.Log, rest)
			}
			return
		case n.Kind == Dialog && len(n.Lines) > 0:
			r.show(n, 0)
			return
		case n.Kind == Choice || n.Kind == Trade || n.Kind == End:
			s.Talking, s.Ended = n.Kind != Choice || len(r.offered(n)) > 0, n.Kind == End
			return
		case n.Kind == Set:
			r.apply(n)
		case n.Kind == Condition && !r.passes(n):
			output = 1
		}
		n = n.Outputs[output].To
	}
}

// show puts a line on show. A last line that leads straight to a question stays up as its prompt.
func (r *Run) show(n *Node, line int) {
	r.state.Node, r.state.Line, r.state.Talking = n.ID, n.Lines[line].ID, true
	r.state.Heard = r.state.Line
	if next := n.Outputs[0].To; line == len(n.Lines)-1 && next != nil && (next.Kind == Trade || next.Kind == Choice && len(r.offered(next)) > 0) {
		r.state.Node = next.ID
	}
}

func lineIndex(n *Node, id string) int {
	return slices.IndexFunc(n.Lines, func(line Line) bool { return line.ID == id })
}

// offered returns the indices of the answers that the player can give.
func (r *Run) offered(n *Node) (answers []int) {
	for i, answer := range n.Lines {
		if (!answer.Once || r.state.Used[answer.ID] == 0) && (answer.If == nil || r.holds(*answer.If)) {
			answers = append(answers, i)
		}
	}
	return answers
}

func (r *Run) passes(n *Node) bool {
	decisive := slices.ContainsFunc(n.Checks, func(check Requirement) bool { return r.holds(check) == n.Any })
	return decisive == n.Any
}

func (r *Run) holds(check Requirement) bool {
	var have float64
	switch {
	case check.Distance:
		have = r.world.Walked()
	case check.Item != nil:
		have = float64(r.Count(check.Item))
	default:
		have = float64(r.state.Flags[check.Flag])
	}
	return (have >= check.AtLeast) != check.Not
}

// Count returns how many of an item the player has to spend in this quest.
func (r *Run) Count(item *Entry) int {
	switch {
	case item == nil:
		return 0
	case item.Builtin != "":
		return r.world.Count(item.Builtin) + r.state.Paid[item.Builtin]
	}
	return r.state.Items[item.ID]
}

func (r *Run) apply(n *Node) {
	s := &r.state
	for _, change := range n.effects() {
		by := change.Count
		if change.Remove {
			by = -min(by, r.Count(change.Item))
		}
		switch {
		case change.Flag != "" && change.Remove:
			s.do(didFlag, change.Flag, -s.Flags[change.Flag])
		case change.Flag != "":
			s.do(didFlag, change.Flag, 1-s.Flags[change.Flag])
		case change.Item == nil:
		case change.Item.Builtin == "":
			s.do(didItem, change.Item.ID, by)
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
	r.state.do(didBuiltin, item, by)
}
