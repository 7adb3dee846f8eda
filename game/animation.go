package game

import "github.com/gatherer/gatherer/ai"

// The states of the animation machine.
const (
	AnimationIdle   = "idle"
	AnimationWalk   = "walk"
	AnimationRun    = "run"
	AnimationAttack = "attack"
	AnimationDazed  = "dazed"
)

const stillBelow = 0.01 // m/s

// animationMachine is the state machine that picks every unit's animation.
var animationMachine = newAnimationMachine()

func newAnimationMachine() *Brain {
	is := func(name string, holds func(*Unit) bool) ai.Question[*Unit] {
		return ai.IfFunc(name, func(u *Unit, _ *ai.Context) bool { return holds(u) })
	}
	moving := is("Moving", func(u *Unit) bool { return u.Velocity().Len() >= stillBelow })
	fleeing, dazed := is("Fleeing", (*Unit).Fleeing), is("Dazed", (*Unit).Dazed)
	// An event would do, but each mind that has had one keeps 200 bytes more. Saves know this node as one.
	swung := is("Event", func(u *Unit) bool { return u.pose.Swung }).Captioned(ai.Caption{Detail: "swing"})

	m := ai.NewMachine[*Unit]()
	for _, state := range []string{AnimationIdle, AnimationWalk, AnimationRun, AnimationAttack, AnimationDazed} {
		m.AddState(state, nil)
	}
	m.AddAnyTransition(AnimationDazed, dazed)
	m.AddAnyTransition(AnimationRun, fleeing)
	m.AddAnyTransition(AnimationAttack, swung).Restart()
	m.AddTransition(AnimationIdle, AnimationWalk, moving)
	m.AddTransition(AnimationWalk, AnimationIdle, ai.Not(moving))
	m.AddTransition(AnimationRun, AnimationWalk)
	m.AddTransition(AnimationAttack, AnimationIdle, ai.Not(is("Swinging", (*Unit).Swinging)))
	m.AddTransition(AnimationDazed, AnimationIdle)
	brain, err := ai.NewBrain(m, nil)
	if err != nil {
		panic(err) // only a slip in the lines above can cause it
	}
	return brain
}

// animator is how a unit looks as it acts.
type animator struct {
	unit      *Unit
	animation *ai.Mind[*Unit]
	pose      pose  `save:"pose"`
	swing     swing `save:"swing"`
	tempo     tempo
	missed    int32 // ticks before this one that the swing has yet to go through
	atWork    bool  `save:"at_work"` // his last thought swung
	swings    bool  // and so does this one
}

// pose is what the animation machine last saw.
type pose struct {
	Moving, Fleeing, Dazed, Swinging bool
	Swung                            bool  // a new swing has begun since
	Steady                           bool  // that tick left it in the state that it was in
	Attacking                        bool  // and that state is the attack
	Skipped                          int32 // ticks since then
}

// animate ticks the animation machine, but only now and then while nothing that
// it asks about changes. In a crowd that saves a tenth of the world's tick.
func (a *animator) animate(speed float64) {
	u := a.unit
	const longestRest = 300 // thoughts
	last := &a.pose
	last.Skipped += u.ticks
	moving, fleeing, dazed, swinging := speed >= stillBelow, u.Fleeing(), u.Dazed(), a.Swinging()
	isSame := moving == last.Moving && fleeing == last.Fleeing && dazed == last.Dazed && swinging == last.Swinging
	if isSame && last.Steady && !last.Swung && last.Skipped < longestRest*u.ticks {
		return
	}
	before := a.animation.State()
	a.animation.Tick(u, float64(float64(last.Skipped)*TickSeconds))
	after := a.animation.State()
	*last = pose{Moving: moving, Fleeing: fleeing, Dazed: dazed, Swinging: swinging, Steady: after == before, Attacking: after == AnimationAttack}
}

// Animation returns the state of the unit's animation machine.
func (a *animator) Animation() string {
	if state := a.animation.State(); state != "" {
		return state
	}
	return AnimationIdle
}

// AnimationMind returns the unit's place in the animation machine, for inspecting.
func (a *animator) AnimationMind() *ai.Mind[*Unit] { return a.animation }
