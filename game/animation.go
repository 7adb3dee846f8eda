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

const (
	swingEvent = "swing"
	stillBelow = 0.01 // m/s
)

// animator is the state machine that picks every unit's animation.
var animator = newAnimator()

func newAnimator() *Brain {
	is := func(name string, holds func(*Unit) bool) ai.Question[*Unit] {
		return ai.IfFunc(name, func(u *Unit, _ *ai.Context) bool { return holds(u) })
	}
	moving := is("Moving", func(u *Unit) bool { return u.Velocity().Len() >= stillBelow })
	fleeing, dazed := is("Fleeing", (*Unit).Fleeing), is("Dazed", (*Unit).Dazed)

	m := ai.NewMachine[*Unit]()
	for _, state := range []string{AnimationIdle, AnimationWalk, AnimationRun, AnimationAttack, AnimationDazed} {
		m.AddState(state, nil)
	}
	m.AddAnyTransition(AnimationDazed, dazed)
	m.AddAnyTransition(AnimationRun, fleeing)
	m.AddAnyTransition(AnimationAttack, ai.On[*Unit](swingEvent)).Restart()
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

// pose is what the animation machine last saw.
type pose struct {
	Moving, Fleeing, Dazed, Swinging bool
	Swung                            bool  // a new swing has begun since
	Steady                           bool  // that tick left it in the state that it was in
	Owed                             int32 // ticks since then
}

// animate ticks the animation machine, but only now and then while nothing that
// it asks about changes. In a crowd that saves a tenth of the world's tick.
func (u *Unit) animate(speed float64) {
	const longestRest = TicksPerSecond / 2
	last := &u.state.Pose
	last.Owed++
	now := pose{speed >= stillBelow, u.Fleeing(), u.Dazed(), u.Swinging(), false, true, last.Owed}
	if now == *last && last.Owed < longestRest {
		return
	}
	if last.Swung {
		u.animation.Raise(swingEvent)
	}
	before := u.animation.State()
	u.animation.Tick(u, float64(float64(last.Owed)*TickSeconds))
	now.Steady, now.Owed = u.animation.State() == before, 0
	*last = now
}

// Animation returns the state of the unit's animation machine.
func (u *Unit) Animation() string {
	if state := u.animation.State(); state != "" {
		return state
	}
	return AnimationIdle
}

// AnimationMind returns the unit's place in the animation machine, for inspecting.
func (u *Unit) AnimationMind() *ai.Mind[*Unit] { return u.animation }

// swing is one stroke of an axe, a spear or a paw, counted in ticks.
type swing struct{ Age, Length int32 }

func (s *swing) advance() {
	if s.Age < s.Length {
		s.Age++
	}
}

func (s *swing) strike() int32 { return int32(float64(s.Length) * StrikeShare) }

// abandon ends a swing whose blow has not landed. One that has may follow through.
func (s *swing) abandon() {
	if s.Age < s.strike() {
		*s = swing{}
	}
}

// Swing keeps the unit swinging, one stroke after another, and reports whether
// a blow lands on this tick. Call it on every tick of the work.
func (u *Unit) Swing(perSecond float64) (strikes bool) {
	const slowest = 1.0 / 3600
	if !u.Swinging() {
		u.state.Swing = swing{Length: int32(max(1, ticksIn(1/max(perSecond, slowest))))}
		u.state.Pose.Swung = true
	}
	return u.state.Swing.Age == u.state.Swing.strike()
}

// Swinging reports whether a stroke is under way.
func (u *Unit) Swinging() bool { return u.state.Swing.Age < u.state.Swing.Length }

// SwingProgress returns how far the stroke has come, from 0 to 1. The blow
// lands at [StrikeShare].
func (u *Unit) SwingProgress() float64 {
	if !u.Swinging() {
		return 1
	}
	return float64(u.state.Swing.Age) / float64(u.state.Swing.Length)
}
