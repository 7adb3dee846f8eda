package tree_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// draft is a node as a designer edits it. The test knows it by its address, which no save does.
type draft struct {
	kind, label string
	name        string // of an action or a state
	grown       bool   // its action's memory has gained a field
	parent      *draft
	children    []*draft
}

// tally and grownTally log how many ticks they remember having run.
type (
	tally      string
	grownTally string
	ticks      struct{ run int }
	moreTicks  struct {
		flag bool
		run  int
	}
)

func (a tally) Tick(p *puppet, _ *ai.Context, m *ticks) ai.Status {
	m.run++
	p.log = append(p.log, fmt.Sprint(a, "#", m.run))
	return max(p.results[string(a)], ai.Running)
}

func (a tally) Exit(p *puppet, _ *ai.Context, _ *ticks) { p.log = append(p.log, "-"+string(a)) }

func (a grownTally) Tick(p *puppet, c *ai.Context, m *moreTicks) ai.Status {
	m.run, m.flag = m.run+1, true
	return tally(a).Tick(p, c, &ticks{m.run - 1})
}

func (d *draft) node() node {
	caption := ai.Caption{Label: d.label}
	var children []node
	for _, child := range d.children {
		children = append(children, child.node())
	}
	switch d.kind {
	case "do":
		if d.grown {
			return ai.DoWith(grownTally(d.name)).Named(d.name).Captioned(caption)
		}
		return ai.DoWith(tally(d.name)).Named(d.name).Captioned(caption)
	case "machine":
		m := ai.NewMachine[*puppet]()
		m.SetCaption(caption)
		for i, state := range d.children {
			m.AddState(state.name, children[i])
			m.AddTransition(state.name, d.children[(i+1)%len(children)].name, ai.Failed[*puppet]())
		}
		return m
	case "state":
		return children[0]
	}
	return map[string]tree.Branch[*puppet]{
		"sequence": tree.Sequence(children...), "selector": tree.Selector(children...), "parallel": tree.Parallel(children...),
		"random": tree.Random(nil, children...), "retry": tree.Retry(3, children[0]), "timeout": tree.Timeout(1000, children[0]),
	}[d.kind].Captioned(caption)
}

func (d *draft) all() []*draft {
	all := []*draft{d}
	for _, child := range d.children {
		all = append(all, child.all()...)
	}
	return all
}

func (d *draft) takesMany() bool {
	return !slices.Contains([]string{"do", "state", "retry", "timeout"}, d.kind)
}

type designer struct {
	*rand.Rand
	names int
}

func (g *designer) name() string { g.names++; return fmt.Sprint("N", g.names) }

func (g *designer) draft(parent *draft, depth int) *draft {
	kinds := []string{"do", "sequence", "sequence", "selector", "parallel", "random", "retry", "timeout", "machine"}
	d := &draft{kind: kinds[g.IntN(len(kinds))], parent: parent}
	switch {
	case parent != nil && parent.kind == "machine":
		d.kind, d.name = "state", g.name()
	case depth <= 0 || d.kind == "do":
		d.kind, d.name = "do", g.name()
	}
	if d.kind != "state" && g.IntN(3) == 0 {
		d.label = g.name()
	}
	for d.kind != "do" && (len(d.children) == 0 || d.takesMany() && g.IntN(5) > len(d.children)-1) {
		d.children = append(d.children, g.draft(d, depth-1))
	}
	return d
}

// edit makes one change, and returns the node that is no longer known by what it was, if any.
func (g *designer) edit(root *draft) (changed *draft) {
	all := root.all()
	d := all[g.IntN(len(all))]
	switch edit := g.IntN(5); {
	case edit == 0 && d.takesMany():
		d.children = slices.Insert(d.children, g.IntN(len(d.children)+1), g.draft(d, 2))
	case edit == 1 && len(d.children) > 1:
		i := g.IntN(len(d.children))
		d.children = slices.Delete(d.children, i, i+1)
	case edit == 2 && len(d.children) > 1:
		g.Shuffle(len(d.children), func(i, j int) { d.children[i], d.children[j] = d.children[j], d.children[i] })
	case edit == 3 && d.kind == "state":
		changed, d.name = d, g.name()
	case edit == 3:
		changed, d.label = d, g.name()
	case d.kind == "do":
		d.grown = true
	default:
		return g.edit(root)
	}
	return changed
}

// survives says, from the rule alone, whether a node that is still there can be told.
func (d *draft) survives(changed *draft) bool {
	return d != changed && (d.label != "" || d.parent == nil || d.parent.survives(changed))
}

func runningActions(mind *ai.Mind[*puppet]) (names []string) {
	for id, info := range mind.Brain().Outline() {
		if info.Kind == ai.KindAction && mind.Status(ai.NodeID(id)) == ai.Running {
			names = append(names, info.Name)
		}
	}
	return names
}

func TestARestoredMindResumesInTheSameNodeOrSaysWhyNot(t *testing.T) {
	resumed, lost := 0, 0
	for seed := range seeds(3000) {
		g := &designer{Rand: rand.New(rand.NewPCG(seed, 1))}
		root := g.draft(nil, 4)
		p, before := newPuppet(t, root.node(), nil), root.all()
		for range 1 + g.IntN(12) {
			for _, d := range before {
				p.results[d.name] = []ai.Status{ai.Running, ai.Running, ai.Success, ai.Failure}[g.IntN(4)]
			}
			p.tick("")
		}
		clear(p.results)
		running, changed := runningActions(p.mind), g.edit(root)
		restored, notes := p.restoredTo(t, root.node())

		var want []string
		for _, d := range root.all() {
			if d.kind == "do" && slices.Contains(running, d.name) && d.survives(changed) {
				want = append(want, d.name)
			}
		}
		require.ElementsMatch(t, want, runningActions(restored.mind), "seed %d", seed)
		require.True(t, len(want) == len(running) || len(notes) > 0, "seed %d: a loss must be told", seed)

		// Each goes on counting where the unedited one does, and all others start from 1.
		p.tick("")
		restored.tick("")
		for _, name := range want {
			i := slices.IndexFunc(p.log, func(event string) bool { return strings.HasPrefix(event, name+"#") })
			require.Contains(t, restored.log, p.log[i], "seed %d", seed)
		}
		for _, event := range restored.log {
			name, count, _ := strings.Cut(event, "#")
			require.Equal(t, slices.Contains(want, name), count != "1", "seed %d: %s", seed, event)
		}
		resumed, lost = resumed+len(want), lost+len(running)-len(want)
	}
	assert.Positive(t, resumed)
	assert.Positive(t, lost)
}
