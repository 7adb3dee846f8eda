package quest

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/suggest"
)

// Sandbox is a [World] with no game behind it.
type Sandbox struct {
	Distance float64
	Items    map[string]int
}

// Walked returns the distance.
func (s *Sandbox) Walked() float64 { return s.Distance }

// Count returns how many there are of an item.
func (s *Sandbox) Count(item string) int { return s.Items[item] }

// Add changes how many there are of an item.
func (s *Sandbox) Add(item string, count int) { add(&s.Items, item, count) }

// Setup is where a trial begins, and with what.
type Setup struct {
	From   string         // a node's id or name; the start if it is ""
	Give   map[string]int // by the entry's name
	Flags  []string
	Walked float64
	Seed   uint64
}

// Trial is a run in a sandbox. Change the sandbox between visits to let time pass.
type Trial struct {
	*Run
	World *Sandbox
}

// Try begins a trial. From the start or a bonfire node it waits for [Trial.Travel].
func (q *Quest) Try(setup Setup, cast Cast) (*Trial, error) {
	world := &Sandbox{Distance: setup.Walked}
	t := &Trial{q.Begin(world, cast, setup.Seed), world}
	for _, name := range slices.Sorted(maps.Keys(setup.Give)) {
		if err := t.Give(name, setup.Give[name]); err != nil {
			return nil, err
		}
	}
	for _, flag := range setup.Flags {
		if known := q.Flags(); !slices.Contains(known, flag) {
			return nil, fmt.Errorf("the quest has no flag %q; %s", flag, suggest.Cure(flag, known))
		}
		put(&t.state.Flags, flag, 1)
	}
	from, err := q.find(setup.From)
	if err == nil && from.Kind != Start {
		t.enter(from)
	}
	return t, err
}

// find returns the flow node with an id or a name.
func (q *Quest) find(key string) (*Node, error) {
	if key == "" && q.Start == nil {
		return nil, fmt.Errorf("%s: the quest has no start node; add one", q.Path)
	} else if key == "" {
		return q.Start, nil
	}
	if n := q.nodes[key]; n != nil && n.Kind != Property {
		return n, nil
	}
	var known []string
	for _, n := range q.Nodes {
		if n.Kind != Property && n.Name == key {
			return n, nil
		} else if n.Kind != Property {
			known = append(known, n.ID)
		}
	}
	return nil, fmt.Errorf("the quest has no flow node %q; %s", key, suggest.Cure(key, known))
}

// Flags returns the names of the flags that the quest sets or asks for, sorted.
func (q *Quest) Flags() []string {
	names := map[string]bool{}
	for _, n := range q.Nodes {
		for _, check := range n.requirements() {
			names[check.Flag] = true
		}
		for _, change := range n.Changes {
			names[change.Flag] = true
		}
	}
	delete(names, "")
	return slices.Sorted(maps.Keys(names))
}

func (q *Quest) item(name string) (*Entry, error) {
	var known []string
	for _, e := range q.Entries {
		if e.Type == Item && (e.Name == name || e.ID == name) {
			return e, nil
		} else if e.Type == Item {
			known = append(known, e.Name)
		}
	}
	return nil, fmt.Errorf("the quest has no item %q; %s", name, suggest.Cure(name, known))
}

// Give hands the player some of the item with a name.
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

// Travel visits whichever bonfire the run waits for, and reports whether it waited for one.
func (t *Trial) Travel() bool {
	if t.Scene("").Stuck {
		return false
	}
	n := t.at()
	return n != nil && n.Bonfire != "" && t.Visit(n.Bonfire) || t.Visit("a bonfire") || t.Visit("another bonfire")
}
