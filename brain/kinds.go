package brain

import (
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/tagged"
	"github.com/gatherer/gatherer/tree"
)

// This file is the one description of the kinds of node. The loader, the schema,
// the reference and the editor all read it, so a new flow or decorator is one
// entry in builtInKinds: its key, its help, its parameters, and how to build it.

// kind is a [Kind], with how to build it.
type kind[A any] struct {
	Kind
	// node builds it in a tree, and returns nil for what is disabled.
	node func(n source[A]) ai.Node[A]
	// question builds it where only conditions fit, if it can stand there.
	question func(n source[A]) (q ai.Question[A], ok bool)
}

var (
	abortKey = Key{
		Name: "abort", Choices: []string{"none", "self", "lower-priority", "both"}, // in the order of the tree.AbortTypes
		Help: "When it keeps asking its conditions: while a later child of its own runs (self), or a branch after it (lower-priority).",
	}

	scoreKey = key("score", oneOrList(anyOf(typed("number"), ref("entry"), ref("consideration"))), "A number, a $entry or a consideration, or a list of those, which are multiplied.")
	pickKeys = []Key{
		key("into", typed("string"), "The entry in which each candidate stands while it is asked about, and the chosen one stays."),
		key("where", conditions, "All of these must hold of a candidate."),
		scoreKey,
		key("among", wholeNumber(1, math.Inf(1)), "Draws from so many of the best."),
		key("claim", typed("boolean"), "Mates whose picks also claim pass over what it chose, until it picks again."),
	}

	everyParam    = tagged.Field{Name: "every", Help: "Seconds between scorings while a child runs. With 0, each tick."}
	inertiaParam  = tagged.Field{Name: "inertia", Help: "The lead that another needs over the child that runs."}
	indexParam    = tagged.Field{Name: "index", Help: "Which child, from 0; usually a $entry.", Whole: true, Required: true}
	weightsParam  = tagged.Field{Name: "weights", Help: "One for each child; equal if left out."}
	timesParam    = tagged.Field{Name: "times", Help: "The most runs. Leave it out, or give 0, for no limit.", Whole: true}
	timeoutParam  = tagged.Field{Name: "seconds", Help: "How long the child may run.", Required: true}
	cooldownParam = tagged.Field{Name: "seconds", Help: "How long.", Required: true}
)

// amounts makes parameters that are numbers of 0 or more.
func amounts(fields ...tagged.Field) (params []Param) {
	for _, field := range fields {
		field.Max = math.Inf(1)
		params = append(params, Param{Field: field, Type: ai.NumberType, Default: ai.ValueOf(0.0)})
	}
	return params
}

func builtInKinds[A any]() []kind[A] {
	type branch = tree.Branch[A]
	invert := decorator(Kind{Name: "invert", Help: "Turns its child's success into failure, and failure into success."},
		func(n source[A]) branch { return tree.Invert(n.children[0]) })
	invert.question = source[A].negation
	weights := amounts(weightsParam)
	weights[0].Form = Listed
	return []kind[A]{
		{Kind: Kind{Name: "do", Holds: HoldsAction, Help: "An action."},
			node: func(n source[A]) ai.Node[A] { return n.task(n.content, n.yaml.Get("with"), n.caption) }},
		condition(Kind{Name: "if", Holds: HoldsCondition, Help: "A condition."},
			func(n source[A]) ai.Question[A] { return n.question(n.content, n.yaml.Get("with"), n.caption) }),
		condition(Kind{Name: "unless", Holds: HoldsCondition, Help: "A condition that must not hold."},
			func(n source[A]) ai.Question[A] {
				return ai.Not(n.question(n.content, n.yaml.Get("with"), ai.Caption{Source: n.caption.Source})).Captioned(n.caption)
			}),
		{Kind: Kind{Name: "pick", Holds: HoldsFinder, Keys: pickKeys, Help: "Chooses the highest scoring of a finder's candidates, and puts it in an entry."},
			node: source[A].pick},
		{Kind: Kind{Name: "machine", Holds: HoldsMachine, Help: "A state machine. It runs until it reaches a state that is an end."},
			node: func(n source[A]) ai.Node[A] { return n.machine(n.content, n.caption) }},
		{Kind: Kind{Name: "use", Holds: HoldsFile, Help: "Another brain file, as a subtree with its own blackboard."},
			node: func(n source[A]) ai.Node[A] { return n.use(n.yaml, n.caption) }},

		flow(Kind{Name: "sequence", Keys: []Key{abortKey}, Help: "Runs its children in order until one fails."},
			func(n source[A]) branch { return tree.Sequence(n.children...).Abort(n.abort()) }),
		flow(Kind{Name: "selector", Keys: []Key{abortKey}, Help: "Runs its children in order until one succeeds."},
			func(n source[A]) branch { return tree.Selector(n.children...).Abort(n.abort()) }),
		flow(Kind{Name: "parallel", Help: "Ticks every unfinished child. Fails as soon as one fails, and succeeds when all have."},
			func(n source[A]) branch { return tree.Parallel(n.children...) }),
		flow(Kind{Name: "race", Help: "Ticks every child. The first to finish decides."},
			func(n source[A]) branch { return tree.Race(n.children...) }),
		flow(Kind{Name: "select", Params: amounts(indexParam), Indexed: true, Help: "Runs, once, the child with an index."},
			func(n source[A]) branch { return tree.Select(n.amount(0), n.children...) }),
		flow(Kind{Name: "random", Params: weights, Help: "A selector whose order is drawn on entry."},
			func(n source[A]) branch { return tree.Random(n.amountPerChild(0), n.children...) }),
		flow(Kind{Name: "best", Params: amounts(everyParam, inertiaParam), ChildKeys: []Key{scoreKey}, Help: "Runs the child with the highest score, and changes when another overtakes it."},
			source[A].best),

		condition(Kind{Name: "all", Holds: HoldsConditions, Help: "Conditions stacked into one, which holds if all of them do."},
			func(n source[A]) ai.Question[A] { return ai.All(n.conditions()...).Captioned(n.caption) }),
		condition(Kind{Name: "any", Holds: HoldsConditions, Help: "Conditions stacked into one, which holds if any of them does."},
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
