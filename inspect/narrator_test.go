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
	assert.Contains(t, d.story(1), "started Rest, because the last action succeeded")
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
