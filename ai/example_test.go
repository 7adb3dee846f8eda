package ai_test

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
)

type Dog struct{ HearsPostman bool }

// Bark is an action with a parameter, and with memory: how often it has barked.
type Bark struct{ Times int }

func (b Bark) Tick(_ *Dog, _ *ai.Context, barks *int) ai.Status {
	fmt.Println("woof")
	if *barks++; *barks == b.Times {
		return ai.Success
	}
	return ai.Running
}

// Nap is an action that has something to do when it is left.
type Nap struct{}

func (Nap) Tick(*Dog, *ai.Context) ai.Status { fmt.Println("zzz"); return ai.Running }
func (Nap) Exit(*Dog, *ai.Context)           { fmt.Println("wakes up") }

type HearsPostman struct{}

func (HearsPostman) Holds(d *Dog, _ *ai.Context) bool { return d.HearsPostman }

func Example() {
	machine := ai.NewMachine[*Dog]()
	machine.AddState("Nap", ai.Do(Nap{}))
	machine.AddState("Bark", ai.DoWith(Bark{Times: 2}))
	machine.AddTransition("Nap", "Bark", ai.If(HearsPostman{}))
	machine.AddTransition("Bark", "Nap", ai.Succeeded[*Dog]())
	brain, err := ai.NewBrain(machine, nil)
	if err != nil {
		panic(err)
	}

	dog, mind := &Dog{}, brain.NewMind(1)
	for tick := range 4 {
		dog.HearsPostman = tick == 1
		mind.Tick(dog, 1.0/60)
	}
	// Output:
	// zzz
	// wakes up
	// woof
	// woof
	// zzz
}

func ExampleBlackboard() {
	var board ai.Blackboard
	bones := ai.Declare(&board, "bones", 0.0)
	brain, err := ai.NewBrain(ai.DoFunc("Dig", func(_ *Dog, c *ai.Context) ai.Status {
		bones.Set(c, bones.Get(c)+1)
		return ai.Success
	}), &board)
	if err != nil {
		panic(err)
	}

	busy, lazy := brain.NewMind(1), brain.NewMind(2)
	busy.Tick(&Dog{}, 1.0/60)
	fmt.Println(bones.Get(busy.Context()), bones.Get(lazy.Context()))
	// Output: 1 0
}

// A Trace keeps the last news of each node, which the brain's outline names.
func ExampleTrace() {
	beg := ai.DoFunc("Beg", func(_ *Dog, c *ai.Context) ai.Status { return c.Fail("nobody is looking") })
	brain, err := ai.NewBrain(beg, nil)
	if err != nil {
		panic(err)
	}
	var trace ai.Trace
	mind := brain.NewMind(1)
	mind.SetObserver(&trace)
	mind.Tick(&Dog{}, 1.0/60)

	news := trace.Node(mind.Doing())
	fmt.Printf("%s: %v, because %s\n", brain.Outline()[mind.Doing()].Title(), news.Status, news.Reason)
	// Output: Beg: failure, because nobody is looking
}

// A mind is saved in the middle of an action, and goes on from there.
func ExampleMind_MarshalBinary() {
	brain, err := ai.NewBrain(ai.DoWith(Bark{Times: 2}), nil)
	if err != nil {
		panic(err)
	}
	mind := brain.NewMind(1)
	fmt.Println(mind.Tick(&Dog{}, 1.0/60))
	save, err := mind.MarshalBinary()
	if err != nil {
		panic(err)
	}

	loaded := brain.NewMind(0)
	if err := loaded.UnmarshalBinary(save); err != nil {
		panic(err)
	}
	fmt.Println(loaded.Tick(&Dog{}, 1.0/60))
	// Output:
	// woof
	// running
	// woof
	// success
}

// An event is how the game tells an agent of what no condition could see afterwards.
func ExampleMind_Raise() {
	machine := ai.NewMachine[*Dog]()
	machine.AddState("Calm", nil)
	machine.AddState("Startled", nil)
	machine.AddAnyTransition("Startled", ai.On[*Dog]("doorbell"))
	machine.AddTransition("Startled", "Calm", ai.After[*Dog](2))
	brain, err := ai.NewBrain(machine, nil)
	if err != nil {
		panic(err)
	}
	mind := brain.NewMind(1)
	mind.Raise("doorbell")
	for range 3 {
		mind.Tick(&Dog{}, 1)
		fmt.Println(mind.State())
	}
	// Output:
	// Startled
	// Startled
	// Calm
}
