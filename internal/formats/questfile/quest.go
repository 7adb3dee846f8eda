// Package questfile reads a quest file as a graph. Package quest plays and
// checks that graph, and the dialog sheet and the diagrams read it. It is apart
// from them so that the file can grow without their callers depending on its parts.
package questfile

import (
	"iter"
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// Quest is a loaded file. Runs share it, so treat it as read-only.
type Quest struct {
	Path     string
	Version  int
	ID       string
	Language string // of the texts' sources
	Title    Text
	Entries  []*Entry // the blackboard
	Nodes    []*Node  // in the order of the file
	Start    *Node    // nil in work in progress
	Tests    []Test
	// Warnings are of what only the file's spelling shows.
	Warnings problem.List

	flags   []string
	nodes   map[string]*Node
	named   map[string]*Entry
	dialogs map[string]*Node    // by the id of each of their lines
	tags    map[string][]string // by the id of a line or an answer
}

// Node returns the node with an id, or nil.
func (q *Quest) Node(id string) *Node { return q.nodes[id] }

// NodeIDs returns the ids of the nodes, in no order.
func (q *Quest) NodeIDs() iter.Seq[string] { return maps.Keys(q.nodes) }

// Entry returns the entry that text refers to as {name}, or nil.
func (q *Quest) Entry(name string) *Entry { return q.named[name] }

// Names returns the names of the entries, in no order.
func (q *Quest) Names() iter.Seq[string] { return maps.Keys(q.named) }

// Dialog returns the dialog that has the line with an id, or nil.
func (q *Quest) Dialog(line string) *Node { return q.dialogs[line] }

// Tags returns those of the line or answer with an id.
func (q *Quest) Tags(line string) []string { return q.tags[line] }

// Flags returns the names of the flags that the quest sets or asks for, sorted.
func (q *Quest) Flags() []string { return q.flags }

func (q *Quest) findFlags() []string {
	names := map[string]bool{}
	for _, n := range q.Nodes {
		for _, check := range n.Requirements() {
			names[check.Flag] = true
		}
		for _, change := range n.Changes {
			names[change.Flag] = true
		}
	}
	delete(names, "")
	return slices.Sorted(maps.Keys(names))
}

// EntryType says which ports an entry fits.
type EntryType string

// The types of entry.
const (
	Character EntryType = "character"
	Item      EntryType = "item"
	Number    EntryType = "number"
)

// Entry is a character, an item or a number on the blackboard.
type Entry struct {
	ID, Name string
	Type     EntryType
	Called   Text
	Picture  string
	Gender   string // one of [Genders], or "" to leave it to the game
	// Builtin is the game's own name for it. The game counts such an item;
	// a run counts the others itself.
	Builtin string
	Value   int // that a number begins with
	Line    int
}

// Unset reports whether the entry is generated when the quest starts.
func (e *Entry) Unset() bool { return e.Type != Number && e.Builtin == "" && e.Called.Source == "" }

// Kind is what a node does.
type Kind string

// The kinds of node.
const (
	Start      Kind = "start"
	Dialog     Kind = "dialog"
	Choice     Kind = "choice"
	Condition  Kind = "condition"
	Trade      Kind = "trade"
	Set        Kind = "set"
	Bonfire    Kind = "bonfire"
	End        Kind = "end"
	CallDialog Kind = "call"
	Return     Kind = "return"
	Property   Kind = "property"
)

// Node is one box of the graph. Its kind says which fields it uses.
type Node struct {
	ID    string
	Kind  Kind
	Name  string        // the designer's label
	Group string        // a group's id
	At    yamldoc.Point // its place in the editor, if it has one
	Line  int
	Index int // in the quest's Nodes

	Outputs []Output // a choice has one for each answer
	Entry   *Entry   // a dialog's speaker, or what a property stands for
	Lines   []Line   // a dialog's lines, or a choice's answers
	Text    Text     // a start's or bonfire's hint, or an end's outcome
	Bonfire string   // where a start or bonfire waits; "" is any, or any other
	Endless bool     // the quest may come back to this bonfire for ever
	Vary    Vary

	Checks       []Requirement
	Any          bool // one of the checks is enough
	Asks, Offers []Amount
	Changes      []Change

	counts bool // a trade or a set node has to do with a number
}

// Vary is how a dialog picks one of its lines. With none, it says them all.
type Vary string

// The ways to vary.
const (
	ByChance Vary = "chance"
	InTurn   Vary = "turn"
	EachOnce Vary = "once"
)

// Pauses reports whether play is sure to stop at the node.
func (n *Node) Pauses() bool {
	if n.Kind == Dialog && len(n.Lines) > 0 {
		return slices.ContainsFunc(n.Lines, func(line Line) bool { return !line.Once && line.If == nil })
	}
	return n.Kind != Set && n.Kind != Condition && n.Kind != CallDialog && n.Kind != Return
}

// Output is a flow port. A condition has then and else, a trade accepted and
// declined, a call dialog and next, a choice its answers' ids, and the others next.
type Output struct {
	Port string
	To   *Node // nil if it is not wired
	Line int
}

// Line is a line of a dialog, or an answer of a choice.
type Line struct {
	ID     string
	Text   Text
	Once   bool         // it is said or chosen only once
	If     *Requirement // it is said or offered while this holds
	Weight int          // its share of the chances
	// Reason, if it has a source, shows an answer greyed while its check fails.
	Reason Text
}

// Requirement is a line of a condition. It is about a flag, an item, a number, the distance travelled or the game.
type Requirement struct {
	Flag     string
	Item     *Entry
	Distance bool
	AtLeast  float64
	Of       *Entry // the number that stands for AtLeast
	Number   *Entry
	Min, Max *Operand // of the number
	Call     *Call
	Not      bool
	Line     int
}

// Amount is a number of one item.
type Amount struct {
	Item  *Entry
	Count int
	Of    *Entry // the number that stands for Count
	Line  int
}

// Change is a line of a set node: it sets a flag, gives an amount, adds its count to a number, or calls the game.
type Change struct {
	Flag string
	Amount
	Number *Entry
	Call   *Call
	Remove bool // it clears the flag, takes the amount, or subtracts
	Assign bool // the number becomes the count
}

// Requirements returns all that a node asks about.
func (n *Node) Requirements() []Requirement {
	all := slices.Clip(n.Checks)
	for _, line := range n.Lines {
		if line.If != nil {
			all = append(all, *line.If)
		}
	}
	for _, ask := range n.Price() {
		all = append(all, Requirement{Item: ask.Item, AtLeast: float64(ask.Count), Of: ask.Of, Line: ask.Line})
	}
	return all
}

// Price returns a trade's asks with those for the same item added up, each $number aside.
func (n *Node) Price() []Amount {
	var sums []Amount
	at := map[*Entry]int{}
	for _, ask := range n.Asks {
		if ask.Of != nil {
			sums = append(sums, ask)
		} else if i, seen := at[ask.Item]; seen {
			sums[i].Count += ask.Count
		} else {
			at[ask.Item], sums = len(sums), append(sums, ask)
		}
	}
	return sums
}

// Effects returns what a set node, or a trade that is accepted, changes.
func (n *Node) Effects() []Change {
	all := slices.Clip(n.Changes)
	for _, ask := range n.Asks {
		all = append(all, Change{Amount: ask, Remove: true})
	}
	for _, offer := range n.Offers {
		all = append(all, Change{Amount: offer})
	}
	return all
}
