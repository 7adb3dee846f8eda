package quest

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/suggest"
)

// Sandbox is a [World] with no game behind it. The zero value has nothing.
type Sandbox struct {
	Distance float64
	Items    map[string]int
	// A [Trial] takes the game's own checks to hold if they are named in Holds, and only lists its Effects.
	Holds   []string `json:",omitempty"`
	Effects []string `json:",omitempty"`
}

// Walked returns the distance.
func (s *Sandbox) Walked() float64 { return s.Distance }

// Count returns how many there are of an item.
func (s *Sandbox) Count(item string) int { return s.Items[item] }

// Add changes how many there are of an item.
func (s *Sandbox) Add(item string, count int) { add(&s.Items, item, count) }

// Setup is where a trial begins, and with what.
type Setup struct {
	From    string         // a node's id or name; the start if it is ""
	Give    map[string]int // by the item's name
	Flags   []string
	Walked  float64
	Seed    uint64
	Numbers map[string]int // by name, in place of the file's values
	Holds   []string       // those of [Quest.Checks] that do
}

// Trial is a run in a sandbox. Change the sandbox between visits to let time pass.
type Trial struct {
	*Run
	World *Sandbox
}

// Try begins a trial. From the start or a bonfire node it waits for [Trial.Travel].
// From a dialog that is called, it returns to the first call of that in the file.
// The error is of type [Problems] if the quest is at fault, and not the setup.
func (q *Quest) Try(setup Setup, cast Cast) (*Trial, error) {
	world := &Sandbox{Distance: setup.Walked, Holds: slices.Clone(setup.Holds)}
	t := &Trial{q.Begin(world, cast, setup.Seed), world}
	t.sandbox = world
	for _, name := range slices.Sorted(maps.Keys(setup.Numbers)) {
		if err := t.Set(name, setup.Numbers[name]); err != nil {
			return nil, err
		}
	}
	for _, name := range setup.Holds {
		if !slices.Contains(q.Checks(), name) {
			return nil, fmt.Errorf("the quest asks the game no check %q; %s", name, suggest.Cure(name, q.Checks()))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(setup.Give)) {
		if err := t.Give(name, setup.Give[name]); err != nil {
			return nil, err
		}
	}
	for _, flag := range setup.Flags {
		if _, known := slices.BinarySearch(q.file.Flags(), flag); !known {
			return nil, fmt.Errorf("the quest has no flag %q; %s", flag, suggest.Cure(flag, q.Flags()))
		}
		put(&t.state.Flags, flag, 1)
	}
	from, err := q.find(setup.From)
	if err != nil {
		return nil, err
	}
	if from.Kind != questfile.Start {
		t.state.Calls = firstCallers(q.file, from)
		t.enter(from)
	}
	return t, nil
}

// find returns the flow node with an id or a name.
func (q *Quest) find(key string) (*questfile.Node, error) {
	if key == "" && q.file.Start == nil {
		return nil, Problems{{File: q.file.Path, Line: 1, Message: noStart}}
	} else if key == "" {
		return q.file.Start, nil
	}
	if n := q.file.Node(key); n != nil && n.Kind != questfile.Property {
		return n, nil
	}
	var known []string
	for _, n := range q.file.Nodes {
		if n.Kind == questfile.Property {
			continue
		}
		if n.Name == key {
			return n, nil
		}
		known = append(known, n.ID)
	}
	return nil, fmt.Errorf("the quest has no flow node %q; %s", key, suggest.Cure(key, known))
}

// item returns the item with a name or an id.
func (q *Quest) item(key string) (*questfile.Entry, error) {
	for _, e := range q.file.Entries {
		if e.Type == questfile.Item && (e.Name == key || e.ID == key) {
			return e, nil
		}
	}
	return nil, fmt.Errorf("the quest has no item %q; %s", key, suggest.Cure(key, q.Items()))
}

// Give hands the player some of one of [Quest.Items].
func (t *Trial) Give(name string, count int) error {
	item, err := t.quest.item(name)
	switch {
	case err != nil:
	case item.Builtin != "":
		t.World.Add(item.Builtin, count)
	default:
		add(&t.state.Items, item.ID, count)
	}
	return err
}

// Set gives one of [Quest.Numbers] a value.
func (t *Trial) Set(name string, value int) error {
	e := t.file().Entry(name)
	if e == nil || e.Type != questfile.Number {
		return fmt.Errorf("the quest has no number %q; %s", name, suggest.Cure(name, t.quest.Numbers()))
	} else if value > questfile.MaxNumber || value < -questfile.MaxNumber {
		return fmt.Errorf("%s cannot be %d; give a number within ±1,000,000,000", name, value)
	}
	put(&t.state.Numbers, e.ID, value)
	return nil
}

// Travel visits whichever bonfire the run waits for, and reports whether it waited for one.
func (t *Trial) Travel() bool {
	if t.Scene("").Stuck {
		return false
	}
	n := t.at()
	return n != nil && n.Bonfire != "" && t.Visit(n.Bonfire) || t.Visit("a bonfire") || t.Visit("another bonfire")
}
