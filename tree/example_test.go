package tree_test

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

type Cat struct{ SeesMouse bool }

func says(word string, result ai.Status) ai.Node[*Cat] {
	return ai.DoFunc(word, func(*Cat, *ai.Context) ai.Status { fmt.Println(word); return result })
}

var seesMouse = ai.IfFunc("SeesMouse", func(cat *Cat, _ *ai.Context) bool { return cat.SeesMouse })

func Example() {
	root := tree.Selector(
		tree.Sequence(seesMouse, says("chase", ai.Running)).Abort(tree.Both),
		says("nap", ai.Running),
	)
	brain, err := ai.NewBrain(tree.New(root).OnInterrupt("chase", says("hiss", ai.Success)), nil)
	if err != nil {
		panic(err)
	}

	cat, mind := &Cat{}, brain.NewMind(1)
	for _, cat.SeesMouse = range []bool{false, true, false} {
		mind.Tick(cat, 1.0/60)
	}
	// Output:
	// nap
	// chase
	// nap
	// hiss
}

// A custom flow is one function. This one runs its children until two have
// succeeded, which it counts in the agent's own memory.
func ExampleFlow() {
	untilTwo := func(_ *ai.Context, successes *int, step tree.Step) int {
		if step.Status == ai.Success {
			*successes++
		}
		if *successes == 2 || step.Child+1 == step.Children {
			return tree.Done
		}
		return step.Child + 1
	}
	root := tree.Flow("until-two", untilTwo,
		says("eat", ai.Success), says("beg", ai.Failure), says("wash", ai.Success), says("nap", ai.Success))
	brain, err := ai.NewBrain(root, nil)
	if err != nil {
		panic(err)
	}
	fmt.Println(brain.NewMind(1).Tick(&Cat{}, 1.0/60))
	// Output:
	// eat
	// beg
	// wash
	// success
}

// A parameter is a number, or a key of the agent's own blackboard.
func ExampleTimeout() {
	var board ai.Blackboard
	patience := ai.Declare(&board, "patience", 5.0)
	root := tree.Selector(tree.Timeout(patience, says("wait", ai.Running)), says("sulk", ai.Success))
	brain, err := ai.NewBrain(root, &board)
	if err != nil {
		panic(err)
	}
	mind := brain.NewMind(1)
	patience.Set(mind.Context(), 2)
	for range 3 {
		mind.Tick(&Cat{}, 1)
	}
	// Output:
	// wait
	// wait
	// sulk
}
