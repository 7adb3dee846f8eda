package ai

// NodeID numbers the nodes of one brain from 0, parents before their children.
type NodeID int32

// NoNode stands where there is no node.
const NoNode NodeID = -1

// Kind says what sort of node something is. Other packages add their own.
type Kind string

// The kinds of node in this package, spelt as in brain files.
const (
	KindAction     Kind = "do"
	KindCondition  Kind = "if"
	KindAll        Kind = "all"
	KindAny        Kind = "any"
	KindNot        Kind = "unless"
	KindPick       Kind = "pick"
	KindMachine    Kind = "machine"
	KindState      Kind = "state"
	KindTransition Kind = "transition"
	KindOnEnter    Kind = "on-enter"
	KindOnExit     Kind = "on-exit"
	KindOnEvent    Kind = "on-event"
)

// Caption is what people are told about a node. Running it needs none of this.
type Caption struct {
	Label  string // the name that its designer gave this one node
	Detail string // its parameters, in a few words
	Source Source // where it was written, if in a file
}

// Source is a place in a file, with lines and columns from 1.
type Source struct {
	File         string
	Line, Column int
}

// Info describes one node of a brain, for tools that draw or explain it.
//
// A machine's children are its any-transitions and then its states. A state's
// children are what it does, its transitions, its on-enter and its on-exit, as far as
// it has them. A transition's children are its guards. Handlers have no parent.
type Info struct {
	Kind Kind
	Name string // of the action, condition or state
	Caption

	Parent NodeID
	End    NodeID // the nodes under this one are those after it and before End
	Target NodeID // the state that a transition leads to, or that a machine starts in

	Abort   string // a flow's abort type, if it has one
	Score   string // by which its parent weighs it, in a few words
	Terms   string // on which its parent plans with it, in a few words
	Watched bool   // whether an abort can watch this condition, or this flow's abort can watch one
}

// Title returns the best short name for the node: its label, name or kind.
func (i Info) Title() string {
	switch {
	case i.Label != "":
		return i.Label
	case i.Name != "":
		return i.Name
	default:
		return string(i.Kind)
	}
}

// IsHook reports whether the node gets one tick now and then, beside what the agent is doing.
func (i Info) IsHook() bool {
	return i.Kind == KindOnEnter || i.Kind == KindOnExit || i.Kind == KindOnEvent
}

// Outline lists the nodes of a brain, indexed by [NodeID].
type Outline []Info

// Roots returns the nodes that have no parent: node 0, and then the handlers of events.
func (o Outline) Roots() (roots []NodeID) {
	for id := NodeID(0); int(id) < len(o); id = o[id].End {
		roots = append(roots, id)
	}
	return roots
}

// Children returns the nodes directly under one, in order.
func (o Outline) Children(id NodeID) []NodeID {
	var children []NodeID
	for child := id + 1; child < o[id].End; child = o[child].End {
		children = append(children, child)
	}
	return children
}

// Contains reports whether inner is outer itself or lies under it.
func (o Outline) Contains(outer, inner NodeID) bool { return outer <= inner && inner < o[outer].End }
