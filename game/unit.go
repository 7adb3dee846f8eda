package game

import (
	"cmp"
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
)

// Unit is a footman, a beast or a guard. The screen reads it. Only its own
// brain, during a tick, may call the methods that change it.
type Unit struct {
	agent     *nav.Agent
	mind      *ai.Mind[*Unit]
	animation *ai.Mind[*Unit]
	world     *World
	target    *Source // the one that state.Target numbers
	state     unitState
	*particulars
}

// particulars are what a tick seldom needs. Kept apart, they cost a crowd no time.
type particulars struct {
	id      int
	kind    Kind
	name    string
	brain   string
	home    nav.Vec
	route   []nav.Vec
	threats []nav.Vec
}

// unitState is what changes in a unit, besides its minds and its movement.
// Things are referred to by number from 1, with 0 for none.
type unitState struct {
	On, Fleeing, Cornered bool
	Carried               int32
	Target, Claim         int32 // the source that he is after, and how much of it
	Stockpile             int32 // the one that he is taking his load to
	Waypoint              int32
	Swing                 swing
	AlarmedUntil          int64
	DazedUntil            int64
	Health                float64
	Walked                float64
	Facing                nav.Vec
	Pose                  pose
	Stall                 stall
	Goal                  nav.Vec // of the last walk
	HurtFrom              nav.Vec
	Order                 orderState
}

func (u *Unit) init(w *World, id int, kind Kind, actor level.Actor) error {
	u.world, u.particulars = w, &particulars{id: id, kind: kind, name: actor.Name, home: w.snap(actor.At), route: actor.Route}
	u.brain = cmp.Or(actor.Brain, kind.DefaultBrain())
	brain, err := w.brainNamed(u.brain)
	if err != nil {
		return err
	}
	const stride = 0x9e3779b97f4a7c15 // keeps the streams of neighbouring seeds and ids apart
	u.mind = brain.NewMind((w.setup.Seed+1)*stride + uint64(id))
	u.agent = w.crowd.Add(u.home, u.Radius(), traits[kind].walk)
	u.state = unitState{On: true, Health: FullHealth, Facing: nav.Vec{X: 1}}
	return nil
}

// think is the unit's part of a tick before everyone moves.
func (u *Unit) think() {
	if u.Dazed() {
		if u.world.state.Tick < u.state.DazedUntil {
			return
		}
		u.comeBack()
	}
	u.mind.Tick(u, TickSeconds)
}

// settle is the unit's part of a tick after everyone has moved. It touches no other unit.
func (u *Unit) settle() {
	const turnAbove = 0.3 // m/s; a nudge from a neighbour does not turn him round
	velocity := u.agent.Velocity()
	speed := velocity.Len()
	if speed > turnAbove && u.agent.State() == nav.Moving {
		u.state.Facing = velocity.Scale(1 / speed)
	}
	u.state.Walked += float64(speed * TickSeconds)
	u.state.Stall.measure(u)
	u.animate(speed)
	u.state.Swing.advance()
}

// dropEverything ends whatever the unit was doing, as it leaves play.
func (u *Unit) dropEverything() {
	u.mind.Stop(u)
	u.DropWood()
	u.SetTarget(nil)
	u.SetFleeing(false)
	u.Halt()
	u.state.Order, u.state.Swing, u.state.Stall = orderState{}, swing{}, stall{}
	u.state.AlarmedUntil, u.threats = 0, u.threats[:0]
}

// comeBack puts the unit, whole, at its starting place.
func (u *Unit) comeBack() {
	u.state.Health, u.state.DazedUntil = FullHealth, 0
	u.agent.Place(u.home)
	u.world.triggers.jumped = true
	u.animation.Stop(u)
	u.state.Pose = pose{}
	u.world.emit(Event{Kind: Appeared, Unit: u.id, At: u.Position()})
}

func (u *Unit) switchOn(on bool) {
	if on == u.state.On {
		return
	}
	u.state.On = on
	if on {
		u.agent.SetActive(true)
		u.comeBack()
		return
	}
	u.dropEverything()
	u.agent.SetActive(false)
	u.world.emit(Event{Kind: Vanished, Unit: u.id, At: u.Position()})
}

// ID returns the unit's number, from 1.
func (u *Unit) ID() int { return u.id }

// Kind returns what sort of unit it is.
func (u *Unit) Kind() Kind { return u.kind }

// Name returns the name that the map gave the unit, or else one such as "footman 3".
func (u *Unit) Name() string {
	if u.name != "" {
		return u.name
	}
	return fmt.Sprintf("%s %d", u.kind.Noun(), u.id)
}

// World returns the world that the unit is in.
func (u *Unit) World() *World { return u.world }

// On reports whether the unit is switched on, and so in the world.
func (u *Unit) On() bool { return u.state.On }

// Radius returns the unit's size.
func (u *Unit) Radius() float64 { return traits[u.kind].radius }

// Home returns the unit's starting place.
func (u *Unit) Home() nav.Vec { return u.home }

// Mind returns the unit's place in its brain, for inspecting. It is the same
// mind for the life of the world, whichever brain it runs.
func (u *Unit) Mind() *ai.Mind[*Unit] { return u.mind }

// BrainName returns the name of the unit's brain.
func (u *Unit) BrainName() string { return u.brain }

// Doing returns the name of the action that ran last.
func (u *Unit) Doing() string {
	switch id := u.mind.Doing(); {
	case u.Dazed():
		return "Dazed"
	case id == ai.NoNode:
		return "Idle"
	default:
		return u.mind.Brain().Outline()[id].Name
	}
}

// Reason returns what that action said of itself, such as why he stands idle.
func (u *Unit) Reason() string { return u.mind.Reason() }
