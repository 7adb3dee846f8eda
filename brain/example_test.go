package brain_test

import (
	"fmt"
	"testing/fstest"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/tree"
)

type Dog struct{ Name string }

// Bark is a custom action. Its tagged fields are what a file can set.
type Bark struct {
	Sound string `yaml:"sound" help:"What it sounds like."`
}

func (b Bark) Tick(dog *Dog, _ *ai.Context) ai.Status {
	fmt.Println(dog.Name, "says", b.Sound)
	return ai.Success
}

// runOnce stands in for catalogue.Load(path) and a game loop.
func runOnce(catalogue *brain.Catalogue[*Dog], text string) {
	dogBrain, err := catalogue.Parse("dog.yaml", []byte(text))
	if err != nil {
		fmt.Println(err)
		return
	}
	dogBrain.NewMind(1).Tick(&Dog{"Rex"}, 1.0/60)
}

func ExampleAddAction() {
	catalogue := brain.NewCatalogue[*Dog]()
	brain.AddAction(catalogue, Bark{Sound: "woof"}, "Barks once.")

	runOnce(catalogue, `
version: 1
blackboard: {voice: grr}
tree:
  sequence:
    - do: Bark
    - {do: Bark, with: {sound: $voice}}
`)
	runOnce(catalogue, "version: 1\ntree: {do: Barc}")
	// Output:
	// Rex says woof
	// Rex says grr
	// dog.yaml:2: unknown action "Barc"; did you mean "Bark"?
}

func ExampleAddFlow() {
	backwards := func(_ *ai.Context, _ *struct{}, step tree.Step) int {
		if step.Child == tree.Done {
			return step.Children - 1
		}
		return step.Child - 1 // after the first child this is tree.Done
	}
	catalogue := brain.NewCatalogue[*Dog]()
	brain.AddAction(catalogue, Bark{}, "Barks once.")
	brain.AddFlow(catalogue, "backwards", backwards, "Runs its children from the last to the first.")

	runOnce(catalogue, `
version: 1
tree:
  backwards:
    - {do: Bark, with: {sound: one}}
    - {do: Bark, with: {sound: two}}
`)
	// Output:
	// Rex says two
	// Rex says one
}

// A game's own tests can check every brain that it ships, and run the tests in them.
func ExampleFile() {
	files := fstest.MapFS{ // or an embed.FS
		"brains/greet.yaml": {Data: []byte("version: 1\ntree: {do: Bark}")},
		"brains/dog.yaml": {Data: []byte(`version: 1
tree: {abort: self, sequence: [{use: greet}]}
tests:
  - name: greets
    script: {Bark: [running]}
    expect: ["enter Bark, Bark running"]`)},
	}
	catalogue := brain.NewCatalogue[*Dog]()
	brain.AddAction(catalogue, Bark{}, "Barks once.")

	file := catalogue.Open("brains/dog.yaml", files.ReadFile)
	for _, problem := range file.Check() {
		fmt.Println(problem)
	}
	results, err := file.Test()
	if err != nil {
		panic(err)
	}
	fmt.Println(results[0].Name, results[0].Passed())
	// Output:
	// brains/dog.yaml:2: warning: abort: self has no condition to watch; put an if before the children that it should stop, or remove it
	// greets true
}
