package brain

import (
	"errors"
	"reflect"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/grammar"
	"github.com/gatherer/gatherer/tree"
)

func addStock[A any](c *Catalogue[A]) {
	AddActionWith(c, wait[A]{Seconds: 1}, "Does nothing for a while, and then succeeds.")
	AddAction(c, set[A]{}, "Writes a value, or what a measure gives, to the blackboard, and succeeds.")
	AddAction(c, add[A]{Amount: 1}, "Adds to a number on the blackboard, and succeeds.")
	reset := c.addLeaf(grammar.Action, reflect.ValueOf(resetCooldown{}),
		"Ends the wait of the cooldown with a name, and succeeds.")
	reset.task = func(args arguments) ai.Task[A] {
		return tree.ResetCooldown[A](args.value.Interface().(resetCooldown).Named)
	}
	AddCondition(c, compare[A]{Is: "=="}, "Compares an entry of the blackboard, or a measure, with a value or another measure.")
	AddCondition(c, chance[A]{Probability: 0.5}, "Holds by chance, drawn anew on each tick.")
	AddCondition(c, after[A]{Seconds: 1}, "Holds once the agent has been in the current state for a while. Outside a machine, it counts from the agent's first tick.")
	AddCondition(c, event[A]{}, "Holds for the one tick after an event was raised on the agent.")
	c.leaves["Event"].question = func(args arguments) ai.Question[A] {
		if args.fixed() {
			return ai.On[A](args.value.Interface().(event[A]).Name)
		}
		return ai.If[A](boundEvent[A]{boundCondition[A, event[A]]{newBound[event[A]](args)}})
	}
	AddCondition(c, succeeded[A]{}, "Holds when what the current state does succeeded on the last tick.")
	AddCondition(c, failed[A]{}, "Holds when what the current state does failed on the last tick.")
}

type wait[A any] struct {
	Seconds float64 `yaml:"seconds" help:"How long to wait." min:"0"`
}

func (wait[A]) Enter(_ A, c *ai.Context, since *float64) { *since = c.Now() }

func (w wait[A]) Tick(_ A, c *ai.Context, since *float64) ai.Status {
	if c.Passed(w.Seconds, *since) {
		return ai.Success
	}
	return ai.Running
}

type set[A any] struct {
	Entry ai.Entry `yaml:"entry" help:"The entry to write."`
	To    ai.Value `yaml:"to" help:"Its new value. For a number, also a measure: its name, or {of: Name, with: {…}}."`
	orMeasure[A]
}

func (s set[A]) Tick(agent A, c *ai.Context) ai.Status {
	if !s.Entry.Set(c, s.or(s.To, agent, c)) {
		return c.Fail("its measure gave no number")
	}
	return ai.Success
}

// orMeasure lets a behaviour's ai.Value be a measure.
type orMeasure[A any] struct{ measure *ai.Factor[A] }

//nolint:unused // it is called through a generic interface
func (o *orMeasure[A]) takeMeasure(measure ai.Factor[A]) { o.measure = &measure }

func (o orMeasure[A]) or(value ai.Value, agent A, c *ai.Context) ai.Value {
	if o.measure == nil {
		return value
	}
	return ai.ValueOf(o.measure.Read(agent, c))
}

type add[A any] struct {
	Entry  ai.Key[float64] `yaml:"entry" help:"The entry to change."`
	Amount float64         `yaml:"amount" help:"What to add. It may be negative."`
}

func (a add[A]) Tick(_ A, c *ai.Context) ai.Status {
	a.Entry.Set(c, a.Entry.Get(c)+a.Amount)
	return ai.Success
}

type resetCooldown struct {
	Named string `yaml:"named" help:"The cooldown's name." required:""`
}

func (r resetCooldown) check() error {
	if r.Named == "" {
		return errors.New("named must be the cooldown's name itself, and no $entry")
	}
	return nil
}

type compare[A any] struct {
	Entry ai.Entry     `yaml:"entry" help:"The entry to look at." required:"false"`
	Of    ai.Factor[A] `yaml:"of" help:"Or the measure: its name, or {of: Name, with: {…}}." required:"false"`
	Is    string       `yaml:"is" help:"How to compare. Only numbers have an order." choices:"==,!=,<,<=,>,>="`
	Value ai.Value     `yaml:"value" help:"What to compare it with: a value, or a measure."`
	orMeasure[A]
}

func (k compare[A]) check() error {
	switch isEntry := k.Entry.Name() != ""; {
	case isEntry == (k.Of.Name() != ""):
		return errors.New(`it needs its parameter "entry", or else "of"; add with: {entry: …} or with: {of: …}, and not both`)
	case isEntry && k.Is != "==" && k.Is != "!=" && k.Entry.Type() != ai.NumberType:
		return errors.New("only numbers have an order; use == or !=")
	}
	return nil
}

func (k compare[A]) Holds(agent A, c *ai.Context) bool {
	var have ai.Value
	if k.Of.Name() != "" {
		have = ai.ValueOf(k.Of.Read(agent, c))
	} else {
		have = k.Entry.Get(c)
	}
	want := k.or(k.Value, agent, c)
	c.Explain(func() string {
		if k.measure != nil {
			return k.Entry.Name() + k.Of.Name() + " is " + have.String() + ", and " + k.measure.Name() + " is " + want.String()
		}
		return k.Entry.Name() + k.Of.Name() + " is " + have.String()
	})
	a, b := ai.As[float64](have), ai.As[float64](want)
	switch k.Is {
	case "!=":
		return have != want
	case "<":
		return a < b
	case "<=":
		return a <= b
	case ">":
		return a > b
	case ">=":
		return a >= b
	default:
		return have == want
	}
}

type chance[A any] struct {
	Probability float64 `yaml:"probability" help:"How likely it is to hold." min:"0" max:"1"`
}

func (k chance[A]) Holds(_ A, c *ai.Context) bool { return c.Chance(k.Probability) }

type after[A any] struct {
	Seconds float64 `yaml:"seconds" help:"How long." min:"0"`
}

func (a after[A]) Holds(_ A, c *ai.Context) bool { return c.Passed(a.Seconds, c.StateEntered()) }

type event[A any] struct {
	Name string `yaml:"name" help:"The event's name, such as damage." required:""`
}

func (e event[A]) Holds(_ A, c *ai.Context) bool {
	happened := c.Happened(e.Name)
	if happened {
		c.Explain(func() string { return e.Name })
	}
	return happened
}

// boundEvent is an [ai.Listener] for an event whose name is on the blackboard.
type boundEvent[A any] struct{ boundCondition[A, event[A]] }

func (b boundEvent[A]) Event(c *ai.Context) string {
	f := b.borrow(c)
	defer b.copies.Put(f)
	return f.behaviour.Name
}

type succeeded[A any] struct{}

func (succeeded[A]) Holds(_ A, c *ai.Context) bool { return c.Outcome() == ai.Success }

type failed[A any] struct{}

func (failed[A]) Holds(_ A, c *ai.Context) bool { return c.Outcome() == ai.Failure }
