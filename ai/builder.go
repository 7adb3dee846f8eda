package ai

import (
	"errors"
	"fmt"
)

// A Node is a piece of a brain before it is compiled: a [Task], a [Question], a
// [Machine], or a tree. One node may be used in many places and many brains.
//
// To add a kind of node, implement Build: call [Builder.Open], [Reserve] what
// each agent must remember, build the children, and call [Builder.Close]. The
// runner then keeps its status through [Context.Progress].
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

// Builder lays out a brain while its nodes are compiled.
type Builder struct {
	outline Outline
	open    NodeID
	used    []byte // for each byte of memory, all ones unless it is padding
	bounds  []bound
	runners map[NodeID]inspectable
	errs    []error
}

// inspectable is a runner that [Mind.Ask] must find again by its id. The builder
// does not know its type argument.
type inspectable interface{ inspectable() }

func (*questionRunner[A]) inspectable() {}
func (*machineRunner[A]) inspectable()  {}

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

// Outline returns the nodes added so far, to read or to annotate.
func (b *Builder) Outline() Outline { return b.outline }

// Errorf records a fault in the open node, which makes [NewBrain] fail.
func (b *Builder) Errorf(format string, args ...any) {
	b.errs = append(b.errs, fmt.Errorf(format, args...))
}

func (b *Builder) err() error { return errors.Join(b.errs...) }
