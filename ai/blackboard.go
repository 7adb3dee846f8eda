package ai

import "slices"

// Blackboard declares the entries that each mind of a brain has its own copy
// of. The zero value is an empty blackboard.
type Blackboard struct{ entries []Entry }

// Entry is one line of a [Blackboard]. It reaches an agent's value by position,
// so no name is looked up during a tick. Using it with a mind whose brain was
// made with another blackboard is a slip in the program, and panics.
type Entry struct{ *declaration } // one word, since ticks pass it about

type declaration struct {
	name    string
	id      string // what saves and edits know it by
	initial Value
	key     boardKey
	index   int
	shared  bool
}

// Add declares an entry whose type is that of its initial value.
func (b *Blackboard) Add(name string, initial Value) Entry {
	entry := Entry{&declaration{name: name, id: name, initial: initial, key: keyOf(name, initial.typ), index: len(b.entries)}}
	b.entries = append(b.entries, entry)
	return entry
}

// AddKnownAs is [Blackboard.Add] for an entry whose name may change with an edit
// of the brain. Saves and [Mind.Reload] know it by the id, and not by the name.
func (b *Blackboard) AddKnownAs(name, id string, initial Value) Entry {
	entry := b.Add(name, initial)
	entry.id = id
	return entry
}

// AddShared declares an entry that all minds with the same [Board] have in common.
func (b *Blackboard) AddShared(name string, initial Value) Entry {
	entry := b.Add(name, initial)
	entry.shared = true
	return entry
}

// Entries returns the entries in the order that they were declared.
func (b *Blackboard) Entries() []Entry { return slices.Clone(b.entries) }

// Entry returns the entry with a name.
func (b *Blackboard) Entry(name string) (Entry, bool) {
	for _, entry := range b.entries {
		if entry.name == name {
			return entry, true
		}
	}
	return Entry{}, false
}

// declared is for an entry that may be the zero one.
func (e Entry) declared() *declaration {
	if e.declaration == nil {
		return &declaration{}
	}
	return e.declaration
}

// Name returns the entry's name.
func (e Entry) Name() string { return e.declared().name }

// Type returns the entry's type.
func (e Entry) Type() Type { return e.declared().initial.typ }

// Shared reports whether the entry was declared with [Blackboard.AddShared].
func (e Entry) Shared() bool { return e.declared().shared }

// Get returns the agent's value.
func (e Entry) Get(c *Context) Value {
	own := e.in(c)
	if !e.onBoard(c) {
		return own.Value
	}
	if v, isSet := c.extras.board.values[e.key]; isSet {
		return v
	}
	return e.initial
}

func (e Entry) onBoard(c *Context) bool { return e.shared && c.board() != nil }

// cell is a mind's own place for an entry.
type cell struct {
	Value
	origin origin
}

// origin is where a cell has its value from. Until play writes it, it follows edits of the brain's default.
type origin uint8

const (
	byDefault origin = iota
	written
	carriedOver // the default of the brain before a swap
)

func (e Entry) in(c *Context) *cell {
	if x := c.extras; x != nil && e.declaration != nil && e.index < len(x.values) {
		if own := x.entries[e.index]; own == e || own.key == e.key {
			return &x.values[e.index]
		}
	}
	panic("ai: the entry \"" + e.Name() + "\" is not on this brain's blackboard; declare it on the one that NewBrain is given")
}

// Set changes the agent's value, and reports false if v is of the wrong type or is
// not a number. A mind's numbers are finite: an infinity becomes the largest there is.
func (e Entry) Set(c *Context, v Value) bool {
	if !v.isFinite() {
		v.x, v.y = bounded(v.x), bounded(v.y)
	}
	if v.typ != e.Type() || !v.isFinite() {
		return false
	}
	if own := e.in(c); e.onBoard(c) {
		c.extras.board.set(e.key, v)
	} else {
		*own = cell{v, written}
	}
	return true
}

// remember returns the entry as it stands, on the board if it is there.
func (e Entry) remember(c *Context) cell {
	if own := e.in(c); !e.onBoard(c) {
		return *own
	}
	if v, isSet := c.extras.board.values[e.key]; isSet {
		return cell{v, written}
	}
	return cell{}
}

func (e Entry) putBack(c *Context, was cell) {
	switch {
	case !e.onBoard(c):
		*e.in(c) = was
	case was.origin == written:
		e.Set(c, was.Value)
	default:
		delete(c.extras.board.values, e.key)
	}
}

// Key is an [Entry] whose type the compiler checks. Make one with [Declare], or
// around an entry of a loaded brain that is of type T.
type Key[T Storable] struct{ Entry Entry }

// Declare adds an entry to a blackboard.
func Declare[T Storable](b *Blackboard, name string, initial T) Key[T] {
	return Key[T]{b.Add(name, ValueOf(initial))}
}

// DeclareShared adds an entry that all minds with the same [Board] have in common.
func DeclareShared[T Storable](b *Blackboard, name string, initial T) Key[T] {
	return Key[T]{b.AddShared(name, ValueOf(initial))}
}

// Get returns the agent's value.
func (k Key[T]) Get(c *Context) T { return As[T](k.Entry.Get(c)) }

// Set changes the agent's value.
func (k Key[T]) Set(c *Context, v T) { k.Entry.Set(c, ValueOf(v)) }

// carryOver gives the entry what its namesake held in the brain before a swap.
func (e Entry) carryOver(c *Context, was cell) {
	switch {
	case was.origin == written:
		*e.in(c) = was
	case was.Value != e.initial:
		*e.in(c) = cell{was.Value, carriedOver}
	}
}
