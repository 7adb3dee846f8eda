package ai

import (
	"errors"
	"fmt"
	"hash/fnv"
)

// Brain is a compiled node. It never changes, so any number of agents, on any
// number of goroutines, can share it.
type Brain[A any] struct {
	root    Runner[A]
	machine *machineRunner[A] // the root, if it is one
	outline Outline
	board   Blackboard
	used    []byte
	bounds  []bound
	runners map[NodeID]inspectable
	// These tell the saved minds of this brain from those of another: by its
	// nodes and entries, and by the types in its memory.
	shape, layout uint32
}

// NewBrain compiles a machine, a tree or a single task. The blackboard declares
// the entries that its nodes use, and may be nil.
func NewBrain[A any](root Node[A], board *Blackboard) (*Brain[A], error) {
	if root == nil {
		return nil, errors.New("a brain needs a root node")
	}
	b := &Builder{open: NoNode, runners: map[NodeID]inspectable{}, layout: fnv.New32a()}
	brain := &Brain[A]{root: root.Build(b)}
	brain.outline, brain.used, brain.bounds, brain.runners = b.outline, b.used, b.bounds, b.runners
	brain.machine, _ = brain.root.(*machineRunner[A])
	if board != nil {
		brain.board.entries = board.Entries()
	}
	names := map[string]bool{}
	for _, entry := range brain.board.entries {
		if names[entry.name] {
			b.Errorf("the blackboard has two entries named %q", entry.name)
		}
		names[entry.name] = true
	}
	if err := errors.Join(b.errs...); err != nil {
		return nil, err
	}
	brain.shape, brain.layout = brain.fingerprint(), b.layout.Sum32()
	return brain, nil
}

func (b *Brain[A]) fingerprint() uint32 {
	hash := fnv.New32a()
	for _, info := range b.outline {
		fmt.Fprintln(hash, info.Kind, info.Name, info.End)
	}
	for _, entry := range b.board.entries {
		fmt.Fprintln(hash, entry.name, entry.Type())
	}
	return hash.Sum32()
}

// Outline returns the brain's nodes. It is the brain's own, since debuggers read
// it on every frame: do not change it.
func (b *Brain[A]) Outline() Outline { return b.outline }

// Entries returns the entries of the brain's blackboard.
func (b *Brain[A]) Entries() []Entry { return b.board.Entries() }

// Entry returns the blackboard entry with a name.
func (b *Brain[A]) Entry(name string) (Entry, bool) { return b.board.Entry(name) }

// NewMind returns the memory that one agent needs to use the brain. Minds with
// the same seed make the same choices.
func (b *Brain[A]) NewMind(seed uint64) *Mind[A] {
	m := &Mind[A]{c: Context{seed: seed}}
	m.c.source.Seed(seed, ^seed)
	m.adopt(b)
	return m
}
