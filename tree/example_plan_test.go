package tree_test

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

// A Thief's world is what is true for him.
type Thief map[string]bool

func ExamplePlan() {
	var facts []tree.Fact[Thief]
	for _, name := range []string{"key-lies", "has-key", "inside"} {
		facts = append(facts, tree.Fact[Thief]{Name: name, If: ai.IfFunc(name, func(t Thief, _ *ai.Context) bool { return t[name] })})
	}
	step := func(name string, cost float64, gives string, needs ...string) tree.PlanStep[Thief] {
		do := ai.DoFunc(name, func(t Thief, _ *ai.Context) ai.Status {
			fmt.Println(name)
			t[gives] = true
			return ai.Success
		})
		return tree.PlanStep[Thief]{Do: do, Needs: needs, Gives: []string{gives}, Cost: ai.Score[Thief]{ai.Fixed[Thief](cost)}}
	}
	brain, err := ai.NewBrain(tree.Plan(0, facts, []string{"inside"},
		step("break the door", 9, "inside"),
		step("unlock it", 1, "inside", "has-key"),
		step("take the key", 2, "has-key", "key-lies"),
	), nil)
	if err != nil {
		panic(err)
	}
	brain.NewMind(1).Tick(Thief{"key-lies": true}, 1.0/60)
	brain.NewMind(1).Tick(Thief{}, 1.0/60)
	// Output:
	// take the key
	// unlock it
	// break the door
}
