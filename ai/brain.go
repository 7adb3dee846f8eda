package ai

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"sync/atomic"
)

// Brain is a compiled node. It never changes, so any number of agents, on any
// number of goroutines, can share it.
type Brain[A any] struct {
	root     Runner[A]
	handlers []handlerRunner[A]
	spare    func(name, detail string) (Task[A], bool)
	lastEdit *atomic.Pointer[edit] // that a mind was reloaded by
	layout
}

// layout is what a brain's nodes say of themselves while they are built.
type layout struct {
	outline   Outline
	board     Blackboard
	runners   map[NodeID]inspectable
	resumers  map[NodeID]func(c *Context, child int, entered bool)
	slots     []slot
	size      int // of a mind's memory, in bytes
	usesBoard bool
	claimable []string // the entries that its picks claim into
	histories []NodeID // the machines that have one

	// These follow from the above.
	fields      [][]field // by node
	mask        []byte    // for each byte of memory, all ones unless it is padding
	memoryTypes uint32    // a hash of the types that a game's own nodes remember
	fingerprint uint32    // tells this brain's snapshots from another's
}

// NewBrain compiles a machine, a tree or a single task. The blackboard declares
// the entries that its nodes use, and may be nil. The handlers hear its events.
func NewBrain[A any](root Node[A], board *Blackboard, handlers ...Handler[A]) (*Brain[A], error) {
	if root == nil {
		return nil, errors.New("a brain needs a root node")
	}
	b := &Builder{open: NoNode}
	b.runners, b.resumers = map[NodeID]inspectable{}, map[NodeID]func(*Context, int, bool){}
	brain := &Brain[A]{root: root.Build(b), lastEdit: new(atomic.Pointer[edit])}
	for _, h := range handlers {
		brain.handlers = append(brain.handlers, h.build(b))
	}
	for _, work := range b.last {
		work()
	}
	if board != nil {
		b.board.entries = board.Entries()
	}
	names, ids := map[string]bool{}, map[string]bool{}
	for _, entry := range b.board.entries {
		if names[entry.name] || ids[entry.id] {
			b.Errorf("the blackboard has two entries named %q", entry.name)
		}
		if !entry.initial.isFinite() {
			b.Errorf("the entry %q starts at %v; give it a finite number", entry.name, entry.initial)
		}
		names[entry.name], ids[entry.id] = true, true
		b.usesBoard = b.usesBoard || entry.shared
	}
	if err := errors.Join(b.errs...); err != nil {
		return nil, err
	}
	b.finish()
	brain.layout = b.layout
	return brain, nil
}

// WithSpares returns the brain with a way to make an action that is no longer in it, from the name and
// the detail in its caption. [Mind.Restore] can then leave one that a saved mind was in the middle of.
func (b *Brain[A]) WithSpares(spare func(name, detail string) (Task[A], bool)) *Brain[A] {
	with := *b
	with.spare = spare
	return &with
}

func (l *layout) finish() {
	hash := fnv.New32a()
	for i, s := range l.slots {
		if s.children {
			l.slots[i].limit = uint32(len(l.outline.Children(s.node)) + 1)
		}
		if s.name == "" {
			for _, f := range appendFields(nil, s) {
				fmt.Fprintln(hash, f.node, f.name, f.typ.Kind())
			}
		}
	}
	l.memoryTypes = hash.Sum32()
	for _, info := range l.outline {
		fmt.Fprintln(hash, info.Kind, info.Name, info.End)
	}
	for _, entry := range l.board.entries {
		fmt.Fprintln(hash, entry.name, entry.Type())
	}
	l.fingerprint = hash.Sum32()

	l.fields, l.mask = fieldsOf(l.slots, len(l.outline)), make([]byte, l.size)
	for _, f := range slices.Concat(l.fields...) {
		for i := f.offset; i < f.end(); i++ {
			l.mask[i] = 0xff
		}
	}
}

// Outline returns the brain's nodes. It is the brain's own, since debuggers read
// it on every frame: do not change it.
func (b *Brain[A]) Outline() Outline { return b.outline }

// Entries returns the entries of the brain's blackboard.
func (b *Brain[A]) Entries() []Entry { return b.board.Entries() }

// Entry returns the blackboard entry with a name.
func (b *Brain[A]) Entry(name string) (Entry, bool) { return b.board.Entry(name) }

// UsesBoard reports whether the brain has shared entries or claims. If not, its
// minds may tick on different goroutines even though they have one [Board].
func (b *Brain[A]) UsesBoard() bool { return b.usesBoard }

// NewMind returns the memory that one agent needs to use the brain. Minds with
// the same seed make the same choices.
func (b *Brain[A]) NewMind(seed uint64) *Mind[A] {
	m := &Mind[A]{brain: b, c: b.newContext()}
	m.c.seed = seed
	m.c.source.Seed(seed, ^seed)
	return m
}

// newContext returns the memory of an agent who has done nothing yet.
func (l *layout) newContext() Context {
	c := Context{doing: NoNode}
	c.allocate(l.size, len(l.outline))
	if entries := l.board.entries; len(entries) > 0 {
		x := c.needExtras()
		x.entries, x.values = entries, make([]cell, len(entries))
		for i, entry := range entries {
			x.values[i].Value = entry.initial
		}
	}
	return c
}
