// Package tree is a behavior tree with conditional aborts, generic over your
// agent's type. Its leaves are the actions and conditions of package ai, and a
// tree is an [ai.Node], so it is compiled, ticked, saved and inspected as a
// state machine is, and each can hold the other.
//
//	root := tree.Selector(
//		tree.Sequence(ai.If(SeesMouse{}), ai.Do(Chase{})).Abort(tree.Both),
//		ai.Do(Nap{}),
//	)
//	brain, err := ai.NewBrain(root, nil)
//	...
//	mind := brain.NewMind(seed)
//	mind.Tick(cat, 1.0/60)
//
// A running tree resumes at its running node; it does not start again from the
// root. Finished children pass control on within the tick, no node runs twice in
// a tick, and when the root finishes the next tick starts afresh.
//
// Since the tree does not start again, a condition that it has passed is not
// asked again, unless the flow above it has an [AbortType]. Above, the cat wakes
// when it sees a mouse, and gives up the chase when it no longer does.
//
// [Select] and [Random] are each a [FlowFunc] of a few lines, and [Flow] takes
// one of yours. [Best] runs the child that scores highest, and [Plan] the cheapest
// way to a goal. [New] adds a budget and interrupt handlers.
package tree

import "github.com/gatherer/gatherer/ai"

// The kinds of node in this package, spelt as in brain files. A custom flow's
// kind is its name.
const (
	KindTree     ai.Kind = "tree"
	KindHandler  ai.Kind = "on-interrupt"
	KindSequence ai.Kind = "sequence"
	KindSelector ai.Kind = "selector"
	KindSelect   ai.Kind = "select"
	KindRandom   ai.Kind = "random"
	KindBest     ai.Kind = "best"
	KindPlan     ai.Kind = "plan"
	KindFact     ai.Kind = "fact"
	KindParallel ai.Kind = "parallel"
	KindRace     ai.Kind = "race"
	KindInvert   ai.Kind = "invert"
	KindSucceed  ai.Kind = "succeed"
	KindFail     ai.Kind = "fail"
	KindRepeat   ai.Kind = "repeat"
	KindRetry    ai.Kind = "retry"
	KindTimeout  ai.Kind = "timeout"
	KindCooldown ai.Kind = "cooldown"
)
