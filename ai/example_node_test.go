package ai_test

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
)

// Once is a decorator that fails for ever after its child has succeeded.
type Once[A any] struct{ Child ai.Node[A] }

func (o Once[A]) Build(b *ai.Builder) ai.Runner[A] {
	id := b.Open(ai.Info{Kind: "once"})
	defer b.Close(id)
	return onceRunner[A]{id, ai.Reserve[bool](b, 1), o.Child.Build(b)}
}

// onceRunner is shared by all agents, so what varies is in their memory.
type onceRunner[A any] struct {
	id    ai.NodeID
	spent ai.Memory[bool]
	child ai.Runner[A]
}

func (r onceRunner[A]) Enter(_ A, c *ai.Context) { c.Progress().Start(r.id) }

func (r onceRunner[A]) Tick(agent A, c *ai.Context) ai.Status {
	if c.Progress().Status(r.id) != ai.Running {
		r.Enter(agent, c)
	}
	status := ai.Failure
	if spent := r.spent.Of(c); !*spent {
		status = r.child.Tick(agent, c)
		*spent = status == ai.Success
	}
	c.Progress().Report(r.id, status)
	return status
}

func (r onceRunner[A]) Interrupt(agent A, c *ai.Context) {
	if c.Progress().Status(r.id) == ai.Running {
		r.child.Interrupt(agent, c)
		c.Progress().Interrupted(r.id)
	}
}

// A kind of node of your own fits in any machine or tree, and is saved and observed as the others are.
func ExampleNode() {
	brain, err := ai.NewBrain(Once[*Dog]{ai.DoWith(Bark{Times: 1})}, nil)
	if err != nil {
		panic(err)
	}
	mind := brain.NewMind(1)
	fmt.Println(mind.Tick(&Dog{}, 1.0/60))
	fmt.Println(mind.Tick(&Dog{}, 1.0/60))
	// Output:
	// woof
	// success
	// failure
}
