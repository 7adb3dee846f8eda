package ai

import "fmt"

// A Node is a piece of a brain before it is compiled: a [Task], a [Question], a
// [Machine], or a tree. One node may be used in many places and many brains.
//
// Few games need a kind of node of their own: an action does the work of a leaf,
// and tree.Flow chooses among children. For what those cannot do, such as a
// decorator, implement Build as the example does: call [Builder.Open], [Reserve]
// what each agent must remember, build the children, and call [Builder.Close].
// The [Runner] then keeps its status in the agent's [Progress].
type Node[A any] interface {
	Build(b *Builder) Runner[A]
}

// A Runner is a compiled node. It never changes: all that varies is in the context.
type Runner[A any] interface {
	// Enter starts the node ahead of its first tick. It need not be called.
	Enter(agent A, c *Context)
	// Tick starts the node afresh unless it is running, and runs it for one tick.
	Tick(agent A, c *Context) Status
	// Interrupt stops whatever is running in the node, which may be nothing.
	Interrupt(agent A, c *Context)
}

// Builder lays out a brain while [NewBrain] compiles its nodes. It is only for
// those who write a [Node].
type Builder struct {
	layout
	open NodeID
	errs []error
	last []func() // what must wait until every node is built

	labelled map[labelled][]slot // see slotsOf
}

// inspectable is a runner that a mind must find again by its id. The builder does
// not know its type argument.
type inspectable interface{ inspectable() }

func (*questionRunner[A]) inspectable() {}
func (*machineRunner[A]) inspectable()  {}
func (*taskRunner[A]) inspectable()     {}
func (*hook[A]) inspectable()           {}

// Open adds a node to the outline. Those that follow, until Close, lie under it.
func (b *Builder) Open(info Info) NodeID {
	info.Parent, info.Target = b.open, NoNode
	b.open = NodeID(len(b.outline))
	b.outline = append(b.outline, info)
	return b.open
}

// Close ends the node that Open began.
func (b *Builder) Close(id NodeID) {
	b.outline[id].End = NodeID(len(b.outline))
	b.open = b.outline[id].Parent
}

// OnResume lets the open node carry on in an edited brain whose children of it
// have changed. Without this, such a node starts afresh.
//
// Resume is called when the node is running again on the way down to a child,
// numbered from 0, and must see that its next tick goes there. Entered says that
// the node was not running in the save, as when it is new.
func (b *Builder) OnResume(resume func(c *Context, child int, entered bool)) {
	b.resumers[b.open] = resume
}

// Outline returns the nodes added so far, to read or to annotate.
func (b *Builder) Outline() Outline { return b.outline }

// Errorf records a fault, which makes [NewBrain] fail.
func (b *Builder) Errorf(format string, args ...any) {
	b.errs = append(b.errs, fmt.Errorf(format, args...))
}

// title names the open node, for an error.
func (b *Builder) title() string {
	if b.open == NoNode {
		return "a node"
	}
	return b.outline[b.open].Title()
}
