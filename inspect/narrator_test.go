package inspect_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/inspect"
)

// Succeeded is the game's own, and takes the place of the stock condition.
type Succeeded struct{}

func (Succeeded) Holds(w *wolf, _ *ai.Context) bool { return w.meals > 0 }

// Failed is too.
type Failed struct{}

func (Failed) Holds(w *wolf, _ *ai.Context) bool { return w.hunger > 3 }

const diningBrain = `
version: 1
machine:
  states:
    Dine: {do: Eat, next: {to: Doze, if: Succeeded}}
    Doze: {do: Rest, next: {to: Dine, if: Failed}}
`

func TestTheStockSucceededIsToldAsTheEndOfTheLastAction(t *testing.T) {
	d := newDen(t, 1)
	d.do(inspect.Command{Do: inspect.Apply, Text: diningBrain})
	d.run(10)
	assert.Contains(t, d.story(1), "entered Doze, because the last action succeeded")
}

func TestAGamesOwnSucceededAndFailedAreToldByTheirNames(t *testing.T) {
	d := newDen(t, 1)
	brain.AddCondition(d.catalogue, Succeeded{}, "It has had a meal.")
	brain.AddCondition(d.catalogue, Failed{}, "It has gone hungry.")
	d.do(inspect.Command{Do: inspect.Apply, Text: diningBrain})
	d.run(10)
	assert.Contains(t, d.story(1), "because Succeeded became true")
	assert.Contains(t, d.story(1), "because Failed became true")
	assert.NotContains(t, d.story(1), "the last action")
}

func TestAStoryNamesTheEventBeforeWhatItLedTo(t *testing.T) {
	d := newDen(t, 1)
	d.do(inspect.Command{Do: inspect.Apply, Text: `
version: 1
blackboard: {damage: 0, wounds: 0}
on-event: {of: hit, into: {damage: damage}, run: {do: Add, with: {entry: wounds, amount: $damage}}}
machine:
  states:
    Rest: {do: Rest, next: {to: Stagger, if: Event, with: {name: hit}}}
    Stagger: {do: Wait}`})
	d.run(2)
	d.wolves[0].mind.Raise("hit", ai.With("damage", 12.0))
	d.run(1)
	assert.Equal(t, `0.0 s: was given the brain brain.yaml
0.1 s: started Rest
0.3 s: heard hit, with damage 12
0.3 s: Add succeeded
0.3 s: left Rest, because of hit (damage 12)
0.3 s: entered Stagger, because of hit (damage 12)
0.3 s: started Wait
`, d.story(1))
}

func TestTheTimelineShowsAllThatRunsInAParallel(t *testing.T) {
	d := newDen(t, 1)
	d.do(inspect.Command{Do: inspect.Apply, Text: "version: 1\ntree: {parallel: [{do: Rest}, {do: Eat}]}"})
	d.run(9)
	bands := d.hub.Look(inspect.Query{Bands: &[2]int{0, 9}}).Rows[0].Bands
	assert.Equal(t, []inspect.Band{{From: 1, Doing: "Rest + Eat"}, {From: 3, Doing: "Rest"}}, bands[1:])
}
