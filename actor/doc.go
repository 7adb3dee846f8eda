// Package actor is ready-made behaviours for any game's brains: moving, patrolling, searching,
// taking cover, and asking what is seen and heard. They join a brain to a body and its senses.
//
//	type Guard struct{ *actor.Actor }
//
//	eyes := senses.Add(crowd.Add(at, 0.35, 2), sense.Config{Side: 1, Sight: 7, Angle: 100, Forget: 20})
//	guard := &Guard{actor.New(eyes)}
//
//	catalogue := brain.NewCatalogue[*Guard]()
//	actor.Add(catalogue, func(g *Guard) actor.Body { return g })
//
// Brain files can then name MoveTo, Patrol, CanSee, Heard, Cover and the rest. One that you add afterwards under
// the same name takes its place. Their lengths are metres, whatever the crowd counts in, so one file
// serves any game; points are the crowd's own. A unit on a blackboard is [UnitOf] its agent.
//
// An [Actor] knows of other sides only what its senses tell it. A game with other rules implements [Body] itself.
package actor
