// Package ai is the vocabulary of game brains, and a state machine made of it.
// It is generic over your agent's type and needs only the standard library.
//
// You write behaviour once, as small types:
//
//   - An [Action] does something, a tick at a time, and reports a [Status].
//   - A [Condition] answers a question, and changes nothing.
//
// [Do] and [If] turn them into nodes, which a [Machine] uses as states and
// guards, and which package tree uses as leaves. Machines and trees are nodes
// too, so each can hold the other.
//
// [NewBrain] compiles a node into a [Brain], which never changes and is shared
// by every agent. Each agent owns a [Mind]: a few words of plain data that say
// where it is in the brain, with its clock, its chance and its blackboard.
//
//	machine := ai.NewMachine[*Dog]()
//	machine.AddState("Nap", ai.Do(Nap{}))
//	machine.AddState("Bark", ai.Do(Bark{}))
//	machine.AddTransition("Nap", "Bark", ai.If(HearsPostman{}))
//	machine.AddTransition("Bark", "Nap", ai.After[*Dog](3))
//	brain, err := ai.NewBrain(machine, nil)
//	...
//	mind := brain.NewMind(seed)
//	mind.Tick(dog, 1.0/60) // once a frame; allocates nothing
//
// Every action that was entered is left exactly once: it finishes, or it is
// interrupted, and either way its Exit method runs. An action keeps no state in
// its own fields, which all agents share. [DoWith] gives it memory for each
// agent, and a [Blackboard] holds what several actions need.
//
// A [Measure] is a question that is answered with a number, and a [Score] multiplies
// some. With it [Pick] chooses a target, and package tree's Best a branch. Minds that
// share a [Board] have entries in common, and keep off each other's claims.
//
// [Mind.Raise] tells an agent of an event, which a [Handler] or a condition hears.
// [Mind.MarshalBinary] saves a mind in
// the middle of any action. [Mind.Restore] carries on from there, also after the
// brain has been edited. To see why an agent did something, give its mind an
// [Observer], such as a [Trace].
//
// That is all that most games need. [Builder], [Runner], [Progress], [Memory] and [OnWeigh] are
// only for adding a kind of [Node], and [Outline], [Info] and [Weighing] for writing a debugger.
package ai
