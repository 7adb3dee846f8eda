package quest

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gatherer/gatherer/internal/formats/questfile"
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

// Run is one playthrough of a quest. Make one with [Quest.Begin] or [Quest.Resume].
type Run struct {
	quest *Quest
	world World
	cast  Cast
	state progress
	// sandbox stands in for the game's own checks and effects in a trial.
	sandbox *Sandbox
}

// Begin returns a run that waits for its first visit. The seed decides what
// unset entries become. A nil world is an empty [Sandbox].
func (q *Quest) Begin(world World, cast Cast, seed uint64) *Run {
	return q.Resume(world, cast, State{progress{Seed: seed}})
}

// Quest returns the quest that is being played.
func (r *Run) Quest() *Quest { return r.quest }

func (r *Run) file() *questfile.Quest { return r.quest.file }

// Title returns the quest's title in a language.
func (r *Run) Title(language string) string { return r.say(r.file().Title, language) }

// Started reports whether the first visit has been made.
func (r *Run) Started() bool { return r.state.Node != "" }

// Talking reports whether there is a scene to show, which waits for [Run.Choose].
func (r *Run) Talking() bool { return r.state.Talking }

// Ended reports whether an end has been reached. The scene's Node says which.
func (r *Run) Ended() bool { return r.state.Ended }

// Flag reports whether a flag is set.
func (r *Run) Flag(name string) bool { return r.state.Flags[name] > 0 }

// LastVisit returns the bonfire at which the quest last moved on, or "".
func (r *Run) LastVisit() string { return r.state.Bonfire }

func (r *Run) at() *questfile.Node {
	if r.state.Node == "" {
		return r.file().Start
	}
	return r.file().Node(r.state.Node)
}

// Awaits reports whether a visit to a bonfire would move the quest on.
func (r *Run) Awaits(bonfire string) bool {
	n := r.at()
	switch {
	case n == nil || r.state.Talking || r.state.Ended || n.Kind != questfile.Start && n.Kind != questfile.Bonfire:
		return false
	case n.Bonfire != "":
		return n.Bonfire == bonfire
	}
	return n.Kind == questfile.Start || bonfire != r.state.Bonfire
}

// maxEndlessLog keeps the state of a quest that never ends from growing for ever.
const maxEndlessLog = 100

// Visit tells the run that the player has come to a bonfire, and reports whether it waited for that.
func (r *Run) Visit(bonfire string) bool {
	if !r.Awaits(bonfire) {
		return false
	}
	s := &r.state
	if r.at().Endless && len(s.Log) > maxEndlessLog {
		s.Log = []logEntry{s.rest()}
	}
	s.Bonfire, s.Heard, s.Rewound, s.Refused, s.Fresh = bonfire, "", false, "", len(s.Log)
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
		return fmt.Errorf("there is no option %d; this scene takes 0 to %d", option, max(len(options)-1, 0))
	} else if len(options) > 0 && options[option].Disabled {
		return errors.New(cmp.Or(options[option].Reason, "the player does not have all that this trade asks for"))
	}
	s.Fresh, s.Refused = len(s.Log), ""
	switch {
	case s.Ended || n.Kind == questfile.Choice && len(options) == 0:
		s.Talking, s.Line = false, ""
	case n.Kind == questfile.Choice:
		i := r.offered(n)[option]
		if n.Lines[i].Once {
			s.do(logAnswer, n.Lines[i].ID, 1)
		}
		r.leave(n, i)
	case n.Kind == questfile.Trade:
		if option == 0 {
			r.apply(n)
		}
		r.leave(n, option)
	case r.nextLine(n, lineIndex(n, s.Line)) >= 0:
		r.show(n, r.nextLine(n, lineIndex(n, s.Line)))
	default:
		r.leave(n, 0)
	}
	return nil
}

// leave follows an output. If it is not wired, the run is stuck where it stands.
func (r *Run) leave(n *questfile.Node, output int) {
	r.state.Node, r.state.Line, r.state.Talking = n.ID, "", false
	r.enter(n.Outputs[output].To)
}

// enter goes on until the player is needed. A loop that never needs them leaves the run stuck.
func (r *Run) enter(n *questfile.Node) {
	s := &r.state
	steps := map[int]int{} // by the stack's length: more than there are nodes, within one call, make a loop
	for total := 0; n != nil && steps[len(s.Calls)] <= len(r.file().Nodes) && total < maxWork; total++ {
		steps[len(s.Calls)]++
		s.Node = n.ID
		output := 0
		switch {
		case isCrossing(n):
			to, calls := s.Calls.cross(r.file(), n)
			if to == nil {
				return
			}
			if n.Kind == questfile.Return {
				delete(steps, len(s.Calls))
			}
			n, s.Calls = to, calls
			continue
		case n.Kind == questfile.Bonfire:
			if rest := s.rest(); len(s.Log) == 0 || s.Log[len(s.Log)-1] != rest {
				s.Log = append(s.Log, rest)
			}
			return
		case n.Kind == questfile.Dialog:
			if r.speak(n) {
				return
			}
		case n.Kind == questfile.Choice || n.Kind == questfile.Trade || n.Kind == questfile.End:
			s.Talking, s.Ended = n.Kind != questfile.Choice || len(r.offered(n)) > 0, n.Kind == questfile.End
			if s.Ended {
				s.Calls = ""
			}
			return
		case n.Kind == questfile.Set:
			r.apply(n)
		case n.Kind == questfile.Condition && !r.passes(n):
			output = 1
		}
		n = n.Outputs[output].To
	}
}
