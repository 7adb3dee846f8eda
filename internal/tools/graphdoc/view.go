package graphdoc

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

// ID names a node, a group or a blackboard entry for as long as its document is open.
type ID int

// Ref names a port, a field or a row of a node or of a blackboard entry.
type Ref struct {
	Node ID
	Key  string
}

// Point is a place on the canvas: a node's top left.
type Point struct{ X, Y float64 }

// View is a document as a graph. Do not change it.
type View struct {
	Nodes    []*Node
	Wires    []Wire
	Groups   []Group
	Entries  []*Node // the blackboard; their fields are "name", "type" and the like
	Settings *Node   // of the file as a whole; for a brain, the first of the nodes

	byID map[ID]*Node
}

// Node is a box on the canvas, or an entry of the blackboard.
type Node struct {
	ID ID
	// Kind picks its colour. In a brain it is brain, role, machine, state, action,
	// condition, finder, flow, decorator or use. In a quest it is start, dialog, choice,
	// check (a Condition), trade, set, bonfire, end, character or item. For an
	// entry it is the entry's type.
	Kind     string
	Title    string
	Subtitle string
	Picture  string // of the character or item that it stands for, if that is set
	Name     string // a quest node's id in its file, to play from
	At       Point
	Placed   bool // the file gives At
	Group    ID
	Disabled bool
	Unset    bool // a character or an item that will be generated
	Rows     []Row
	// Source is where it is written. A brain's nodes have the same in [ai.Info],
	// which tells which to light up.
	Source ai.Source

	yaml *yamledit.Node
}

// Row is one line of a node.
type Row struct {
	Key     string
	Label   string
	Indent  int // 1 or more for a detail of the row above
	In, Out *Port
	Fields  []Field
	// Extra rows matter little, and can be left out until the node is selected.
	Extra bool

	// List is the same for rows that can change places, and empty for others.
	// Index is the row's place among them.
	List  string
	Index int

	press  func()
	remove func()
	move   func(to int)
}

// IsButton reports whether the row's label is a button for [Document.Press], such as "Add line".
func (r Row) IsButton() bool { return r.press != nil }

// Removable reports whether [Document.RemoveRow] takes the row.
func (r Row) Removable() bool { return r.remove != nil }

// PortType says which ports can be joined.
type PortType string

// The types of port.
const (
	FlowPort      PortType = "flow"
	StatePort     PortType = "state"
	RolePort      PortType = "role" // its wires cannot be changed
	CharacterPort PortType = "character"
	ItemPort      PortType = "item"
)

// Port is where a wire ends.
type Port struct {
	Key   string
	Type  PortType
	Label string
	Tone  string // "good" or "bad" for outputs such as True and Declined
	Wired bool

	// The end of a wire that the file stores it at has these.
	connect    func(other *Node)
	disconnect func()
}

// FieldType says how a field is edited.
type FieldType uint8

// The types of field. Every value is text; a Toggle's is "true" or "false".
const (
	Line      FieldType = iota // one line of text, or a number, or $entry
	Paragraph                  // text of several lines
	Toggle
	Choice
	Curve // see [ParseCurve]
)

// Field is a value that can be edited in place.
type Field struct {
	Key         string
	Type        FieldType
	Label       string
	Value       string
	Placeholder string   // what holds while the value is empty
	Choices     []string // of a Choice
	Offers      []string // what a Line can take without typing, such as the entries that fit
	Axis        string   // what a Curve measures
	Help        string
	// OnCommit fields, such as names that others refer to, are set when typing
	// ends, and not at each key.
	OnCommit bool
	Source   ai.Source // of a curve's consideration

	yaml  *yamledit.Node           // where a problem with it is reported, if that is known
	check func(value string) error // nil if any value will do
	set   func(value string)
}

// Wire joins an Out port to an In port.
type Wire struct {
	From, To Ref
	Type     PortType
}

// Group is a titled frame around some nodes.
type Group struct {
	ID      ID
	Title   string
	Members []ID

	yaml *yamledit.Node
}

// Node returns the node or entry with an id, or nil.
func (v *View) Node(id ID) *Node { return v.byID[id] }

// Port returns a port, or nil, and whether it is an Out port.
func (v *View) Port(ref Ref) (port *Port, out bool) {
	for _, row := range v.rows(ref.Node) {
		if row.In != nil && row.In.Key == ref.Key {
			return row.In, false
		} else if row.Out != nil && row.Out.Key == ref.Key {
			return row.Out, true
		}
	}
	return nil, false
}

// Field returns a field, or nil.
func (v *View) Field(ref Ref) *Field {
	for _, row := range v.rows(ref.Node) {
		for i := range row.Fields {
			if row.Fields[i].Key == ref.Key {
				return &row.Fields[i]
			}
		}
	}
	return nil
}

// Row returns a row, or the zero Row.
func (v *View) Row(ref Ref) Row {
	for _, row := range v.rows(ref.Node) {
		if row.Key == ref.Key && ref.Key != "" {
			return row
		}
	}
	return Row{}
}

func (v *View) rows(id ID) []Row {
	if n := v.byID[id]; n != nil {
		return n.Rows
	}
	return nil
}
