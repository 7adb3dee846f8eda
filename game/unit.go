package game

import (
	"cmp"
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
)

// Unit is a footman, a beast or a guard: a mind, and the parts that it acts
// through, each in a file of its name. The screen reads it. Only its own brain,
// during a tick, may call the methods that change it.
type Unit struct {
	world   *World
	scratch *scratch // that he last thought with
	mind    ai.Mind[*Unit]
	team    *Team
	id      int
	kind    Kind
	on      bool `save:"on"`
	seen    Other
	turn
	hands
	vitals
	body
	senses
	orders
	animator
	*profile
}

// profile is who a unit is. A tick seldom needs it, so kept apart it costs a crowd no time.
type profile struct {
	name  string
	brain string
	home  nav.Vec
	route []nav.Vec

	instruction instruction
}

func (u *Unit) init(w *World, id int, kind Kind, actor level.Actor) error {
	u.world, u.scratch = w, w.thinking.scratch[0]
	u.id, u.kind = id, kind
	u.on = true
	u.profile = &profile{name: actor.Name, brain: cmp.Or(actor.Brain, kind.DefaultBrain()), home: w.snap(actor.At), route: actor.Route}
	brain, err := w.brainNamed(u.brain)
	if err != nil {
		return err
	}
	const stride = 0x9e3779b97f4a7c15 // keeps the streams of neighbouring seeds and ids apart
	u.mind = *brain.NewMind((w.setup.Seed+1)*stride + uint64(id))
	u.mind.Share(&w.boards[kind])
	agent := w.crowd.AddOn(w.meshFor(kind), u.home, u.Radius(), w.rules.speed(u, false))
	u.body = body{unit: u, agent: agent, facing: nav.Vec{X: 1}}
	u.vitals = vitals{unit: u, health: FullHealth}
	u.senses = senses{unit: u}
	u.hands = hands{unit: u}
	u.orders = orders{unit: u}
	u.animator.unit = u
	u.seen = Other{unit: u}
	return nil
}

// takeTurn is the unit's part of a tick. It changes nothing but himself.
func (u *Unit) takeTurn() {
	switch {
	case u.on:
		u.beginTurn()
		u.think()
		u.settle()
	case u.IsCaptain():
		u.beginTurn()
		u.lead()
	}
}

func (u *Unit) think() {
	switch {
	case u.Dazed() && u.world.state.Tick >= u.dazedUntil:
		u.act(deed{do: comeRound})
	case u.Dazed(), u.isOnLink(): // there is nothing to decide
	default:
		u.spent = false
		status := u.tickMind()
		if u.team != nil && status != ai.Running && u.instruction.Status == ai.Running {
			u.act(deed{do: finishInstruction, index: int32(status)})
		}
		if u.stall.Ticks > patience {
			u.act(deed{do: askForWay, count: int32(u.stall.Ticks - patience)})
		}
	}
	u.felledFoe = false
}

func (u *Unit) tickMind() ai.Status { return u.mind.TickInTurn(u, u.thinkSeconds(), u.scratch.await) }

func comeRound(d deed) {
	d.unit.comeBack()
	d.unit.Wake()
}

// settle takes note of how the unit moved in the last tick. To do so in his turn saves fetching him twice.
func (u *Unit) settle() {
	speed := u.Velocity().Len()
	u.moved(speed)
	u.animate(speed)
	u.advanceSwing()
	u.scratch.longestStall = max(u.scratch.longestStall, u.stall.Ticks)
}

// dropEverything ends whatever the unit was doing, as it leaves play.
func (u *Unit) dropEverything() {
	u.endInstruction(ai.Failure)
	u.mind.Stop(u)
	u.DropWood()
	u.SetTarget(nil)
	u.SetFleeing(false)
	u.Halt()
	u.order = order{}
	u.swing = swing{}
	u.stall = stall{}
	u.alarmedUntil, u.threats = 0, u.threats[:0]
}

// comeBack puts the unit, whole, at its starting place.
func (u *Unit) comeBack() {
	u.health, u.dazedUntil = FullHealth, 0
	u.agent.Place(u.home)
	u.world.jumped, u.located = true, located{}
	u.animation.Stop(u)
	u.pose = pose{}
	u.emit(Appeared)
}

func (u *Unit) switchOn(on bool) {
	if on == u.on {
		return
	}
	u.on = on
	u.Wake()
	if on {
		u.agent.SetActive(true)
		u.comeBack()
		return
	}
	u.dropEverything()
	u.agent.SetActive(false)
	u.emit(Vanished)
}

// emit tells of something that happened to the unit where it stands.
func (u *Unit) emit(kind EventKind) { u.world.emit(Event{Kind: kind, Unit: u.id, At: u.Position()}) }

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

// Radius returns the unit's size.
func (u *Unit) Radius() float64 { return traits[u.kind].radius }

// Home returns the unit's starting place.
func (u *Unit) Home() nav.Vec { return u.home }

// Route returns the waypoints that the map gave the unit.
func (u *Unit) Route() []nav.Vec { return u.route }

// BrainName returns the name of the unit's brain.
func (u *Unit) BrainName() string { return u.brain }

// World returns what the unit's behaviours can see of the world.
func (u *Unit) World() *Surroundings { return &u.world.Surroundings }

// On reports whether the unit is switched on, and so in the world.
func (u *Unit) On() bool { return u.on }

// Active reports whether the unit is switched on and on its feet.
func (u *Unit) Active() bool { return u.on && !u.Dazed() }

// Mind returns the unit's place in its brain, for inspecting. It is the same
// mind for the life of the world, whichever brain it runs.
func (u *Unit) Mind() *ai.Mind[*Unit] { return &u.mind }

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
