package brain

import (
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/tagged"
	"github.com/gatherer/gatherer/internal/grammar"
	"github.com/gatherer/gatherer/tree"
)

// This file is the one description of the kinds of node. The loader, the schema,
// the reference and the editor all read it, so a new flow or decorator is one
// entry in builtInKinds: its key, its help, its parameters, and how to build it.

// kind is a [grammar.Kind], with how to build it.
type kind[A any] struct {
	grammar.Kind
	stock bool // every catalogue begins with it
	// node builds it in a tree, and returns nil for what is disabled.
	node func(n source[A]) ai.Node[A]
	// question builds it where only conditions fit, if it can stand there.
	question func(n source[A]) (q ai.Question[A], ok bool)
}

var (
	everyParam    = tagged.Field{Name: "every", Help: "Seconds between scorings while a child runs. With 0, each tick."}
	askingParam   = tagged.Field{Name: "every", Help: "Seconds between askings of the facts while a step runs. With 0, each tick."}
	inertiaParam  = tagged.Field{Name: "inertia", Help: "The lead that another needs over the child that runs."}
	indexParam    = tagged.Field{Name: "index", Help: "Which child, from 0; usually a $entry.", Whole: true, Required: true}
	weightsParam  = tagged.Field{Name: "weights", Help: "One for each child; equal if left out."}
	timesParam    = tagged.Field{Name: "times", Help: "The most runs. Leave it out, or give 0, for no limit.", Whole: true}
	timeoutParam  = tagged.Field{Name: "seconds", Help: "How long the child may run.", Required: true}
	cooldownParam = tagged.Field{Name: "seconds", Help: "How long.", Required: true}
)

// amounts makes parameters that are numbers of 0 or more.
func amounts(fields ...tagged.Field) (params []grammar.Param) {
	for _, field := range fields {
		field.Max = math.Inf(1)
		params = append(params, grammar.Param{Field: field, Type: ai.NumberType, Default: ai.ValueOf(0.0)})
	}
	return params
}

func builtInKinds[A any]() []kind[A] {
	type Kind = grammar.Kind
	type branch = tree.Branch[A]
	invert := decorator(Kind{Name: "invert", Help: "Turns its child's success into failure, and failure into success."},
		func(n source[A]) branch { return tree.Invert(n.children[0]) })
	invert.question = source[A].negation
	weights := amounts(weightsParam)
	weights[0].Form = grammar.Listed
	return []kind[A]{
		{Kind: Kind{Name: "do", Holds: grammar.HoldsAction, Help: "An action."},
			node: func(n source[A]) ai.Node[A] { return n.task(n.content, n.yaml.Get("with"), n.caption) }},
		condition(Kind{Name: "if", Holds: grammar.HoldsCondition, Help: "A condition."},
			func(n source[A]) ai.Question[A] { return n.question(n.content, n.yaml.Get("with"), n.caption) }),
		condition(Kind{Name: "unless", Holds: grammar.HoldsCondition, Help: "A condition that must not hold."},
			func(n source[A]) ai.Question[A] {
				return ai.Not(n.question(n.content, n.yaml.Get("with"), ai.Caption{Source: n.caption.Source})).Captioned(n.caption)
			}),
		{Kind: Kind{Name: "pick", Holds: grammar.HoldsFinder, Keys: grammar.PickKeys, Help: "Chooses the highest scoring of a finder's candidates, and puts it in an entry."},
			node: source[A].pick},
		{Kind: Kind{Name: "machine", Holds: grammar.HoldsMachine, Help: "A state machine. It runs until it reaches a state that is an end."},
			node: func(n source[A]) ai.Node[A] { return n.machine(n.content, n.caption) }},
		{Kind: Kind{Name: "use", Holds: grammar.HoldsFile, Help: "Another brain file, as a subtree with its own blackboard."},
			node: func(n source[A]) ai.Node[A] { return n.use(n.yaml, n.caption, "") }},

		flow(Kind{Name: "sequence", Keys: []grammar.Key{grammar.AbortKey}, Help: "Runs its children in order until one fails."},
			func(n source[A]) branch { return tree.Sequence(n.children...).Abort(n.abort()) }),
		flow(Kind{Name: "selector", Keys: []grammar.Key{grammar.AbortKey}, Help: "Runs its children in order until one succeeds."},
			func(n source[A]) branch { return tree.Selector(n.children...).Abort(n.abort()) }),
		flow(Kind{Name: "parallel", Help: "Ticks every unfinished child. Fails as soon as one fails, and succeeds when all have."},
			func(n source[A]) branch { return tree.Parallel(n.children...) }),
		flow(Kind{Name: "race", Help: "Ticks every child. The first to finish decides."},
			func(n source[A]) branch { return tree.Race(n.children...) }),
		flow(Kind{Name: "select", Params: amounts(indexParam), Indexed: true, Help: "Runs, once, the child with an index."},
			func(n source[A]) branch { return tree.Select(n.amount(0), n.children...) }),
		flow(Kind{Name: "random", Params: weights, Help: "A selector whose order is drawn on entry."},
			func(n source[A]) branch { return tree.Random(n.amountPerChild(0), n.children...) }),
		flow(Kind{Name: "best", Params: amounts(everyParam, inertiaParam), ChildKeys: grammar.BestChildKeys, Help: "Runs the child with the highest score, and changes when another overtakes it."},
			source[A].best),
		flow(Kind{
			Name: "plan", Params: amounts(askingParam), Keys: grammar.PlanKeys, ChildKeys: grammar.StepKeys,
			Help: "Finds the cheapest series of its children that leads to a goal, and runs the first.",
		}, source[A].plan),

		condition(Kind{Name: "all", Holds: grammar.HoldsConditions, Help: "Conditions stacked into one, which holds if all of them do."},
			func(n source[A]) ai.Question[A] { return ai.All(n.conditions()...).Captioned(n.caption) }),
		condition(Kind{Name: "any", Holds: grammar.HoldsConditions, Help: "Conditions stacked into one, which holds if any of them does."},
			func(n source[A]) ai.Question[A] { return ai.Any(n.conditions()...).Captioned(n.caption) }),

		invert,
		decorator(Kind{Name: "succeed", Help: "Succeeds when its child finishes."},
			func(n source[A]) branch { return tree.Succeed(n.children[0]) }),
		decorator(Kind{Name: "fail", Help: "Fails when its child finishes."},
			func(n source[A]) branch { return tree.Fail(n.children[0]) }),
		decorator(Kind{Name: "repeat", Params: amounts(timesParam), Help: "Runs its child again, on the next tick, while it succeeds."},
			func(n source[A]) branch { return tree.Repeat(n.amount(0), n.children[0]) }),
		decorator(Kind{Name: "retry", Params: amounts(timesParam), Help: "Runs its child again, on the next tick, while it fails."},
			func(n source[A]) branch { return tree.Retry(n.amount(0), n.children[0]) }),
		decorator(Kind{Name: "timeout", Params: amounts(timeoutParam), Help: "Interrupts its child, and fails, when time is up."},
			func(n source[A]) branch { return tree.Timeout(n.amount(0), n.children[0]) }),
		decorator(Kind{Name: "cooldown", Params: amounts(cooldownParam), Help: "Fails without running its child for a while after that succeeded."},
			func(n source[A]) branch { return tree.Cooldown(n.amount(0), n.children[0]) }),
	}
}
