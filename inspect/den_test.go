package inspect_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/inspect"
)

// A wolf's hunger grows by one a tick. Past its appetite it eats, for three ticks.
const wolfBrain = `
version: 1
blackboard: {appetite: 10}
tree:
  selector:
    - name: Feed
      abort: lower-priority
      sequence: [{if: Hungry, with: {above: $appetite}}, {do: Eat}]
    - do: Rest
`

const restingBrain = "version: 1\ntree: {do: Rest}\n"

type wolf struct {
	mind          *ai.Mind[*wolf]
	hunger, meals uint8
}

type Hungry struct {
	Above float64 `yaml:"above" help:"The hunger that it bears."`
}

func (h Hungry) Holds(w *wolf, _ *ai.Context) bool { return float64(w.hunger) > h.Above }

type Eat struct{}

func (Eat) Tick(w *wolf, c *ai.Context, bites *int32) ai.Status {
	*bites++
	if *bites < 3 {
		return ai.Running
	}
	w.hunger, w.meals = 0, w.meals+1
	return c.Succeed("full")
}

type Rest struct{}

func (Rest) Tick(*wolf, *ai.Context) ai.Status { return ai.Running }

// den is a whole game.
type den struct {
	tb        testing.TB
	hub       *inspect.Hub
	catalogue *brain.Catalogue[*wolf]
	wolves    []*wolf
	stops     []func()
}

func newDen(tb testing.TB, wolves int) *den {
	d := &den{tb: tb, hub: inspect.New(), catalogue: brain.NewCatalogue[*wolf]()}
	brain.AddCondition(d.catalogue, Hungry{}, "It has not eaten.")
	brain.AddActionWith(d.catalogue, Eat{}, "Eats.")
	brain.AddAction(d.catalogue, Rest{}, "Rests.")
	inspect.Offer(d.hub, d.catalogue)
	shared, err := d.catalogue.Parse("brains/wolf.yaml", []byte(wolfBrain))
	require.NoError(tb, err)
	for i := range wolves {
		w := &wolf{mind: shared.NewMind(uint64(i))}
		d.wolves = append(d.wolves, w)
		d.stops = append(d.stops, inspect.Watch(d.hub, fmt.Sprint("wolf ", i+1), w.mind, w))
	}
	return d
}

func (d *den) tick() {
	for _, w := range d.wolves {
		w.hunger++
		w.mind.Tick(w, 0.1)
	}
}

// run offers the game so many ticks, and returns how many it took.
func (d *den) run(ticks int) (taken int) {
	for range ticks {
		if d.hub.Step() {
			d.tick()
			taken++
		}
	}
	return taken
}

func (d *den) Snapshot() (data []byte) {
	for _, w := range d.wolves {
		data = append(data, w.hunger, w.meals)
	}
	return data
}

func (d *den) Restore(data []byte) error {
	for i, w := range d.wolves {
		w.hunger, w.meals = data[2*i], data[2*i+1]
	}
	return nil
}

func (d *den) do(c inspect.Command) string {
	d.tb.Helper()
	said, err := d.hub.Do(c)
	require.NoError(d.tb, err)
	return said
}

func (d *den) look(agent int) *inspect.Detail {
	return d.hub.Look(inspect.Query{Agent: agent, Lines: 1 << 20}).Agent
}

func (d *den) node(agent int, title string) ai.NodeID {
	i := slices.IndexFunc(d.look(agent).Outline, func(info ai.Info) bool { return info.Title() == title })
	require.GreaterOrEqual(d.tb, i, 0, title)
	return ai.NodeID(i)
}

func (d *den) story(agent int) string {
	var story strings.Builder
	for _, line := range d.look(agent).Lines {
		fmt.Fprintln(&story, line)
	}
	return story.String()
}
