package brain_test

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
)

type bee struct{ name string }

// Flowers is a finder.
type Flowers struct{}

func (Flowers) Find(_ *bee, _ *ai.Context, found []string) []string {
	return append(found, "daisy", "clover", "rose")
}

// Nectar is a measure.
type Nectar struct {
	In string `yaml:"in" help:"The flower."`
}

func (n Nectar) Measure(*bee, *ai.Context) float64 {
	return map[string]float64{"daisy": 1, "clover": 8, "rose": 3}[n.In]
}

// Two bees of one hive each pick the richest flower that the other has not claimed.
func Example_scores() {
	catalogue := brain.NewCatalogue[*bee]()
	brain.AddFinder(catalogue, Flowers{}, "The flowers in the meadow.")
	brain.AddMeasure(catalogue, Nectar{}, "The drops in a flower.")
	forager, err := catalogue.Parse("bee.yaml", []byte(`
version: 1
blackboard: {flower: ""}
shared: {flights: 0}
tree:
  best:
    - {do: Wait, score: 0.1}
    - score: {of: $flights, curve: [[0, 1], [2, 0.5], [3, 0]]}
      sequence:
        - {pick: Flowers, into: flower, claim: true, score: {of: Nectar, with: {in: $flower}}}
        - {do: Add, with: {entry: flights}}
`))
	if err != nil {
		fmt.Println(err)
		return
	}
	flower, _ := forager.Entry("flower")
	flights, _ := forager.Entry("flights")
	var hive ai.Board
	for _, b := range []*bee{{"the first"}, {"the second"}} {
		mind := forager.NewMind(1)
		mind.Share(&hive)
		mind.Tick(b, 1.0/60)
		fmt.Println(b.name, "flies to the", flower.Get(mind.Context()), "on flight", flights.Get(mind.Context()))
	}
	// Output:
	// the first flies to the clover on flight 1
	// the second flies to the rose on flight 2
}
