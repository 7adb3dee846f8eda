package nav

import (
	"strconv"

	"github.com/gatherer/gatherer/nav/internal/crowd"
	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// Agent is one member of a [Crowd].
type Agent crowd.Agent

func (a *Agent) inner() *crowd.Agent { return (*crowd.Agent)(a) }

// MoveState says how an agent's last order stands.
type MoveState uint8

// The states of an agent.
const (
	Idle        = MoveState(crowd.Idle)        // it has no order
	Moving      = MoveState(crowd.Moving)      // it is on its way, or waits for a path
	Arrived     = MoveState(crowd.Arrived)     // it is at its goal, or as near as it can get
	Unreachable = MoveState(crowd.Unreachable) // no path leads to its goal, or it has given up on a way that others block
)

// String returns the name of the state.
func (s MoveState) String() string {
	if s > Unreachable {
		return "MoveState(" + strconv.Itoa(int(s)) + ")"
	}
	return [...]string{"Idle", "Moving", "Arrived", "Unreachable"}[s]
}

// Crossing is an agent's way over a link.
type Crossing struct {
	Link     int     // its place in [Terrain.Links]
	Reversed bool    // he goes from its To to its From
	Progress float64 // from 0 to 1
}

// Remove takes the agent out of the crowd for good. From then on he is idle and
// inactive, ignores all orders, and holds no memory but his own few bytes.
func (a *Agent) Remove() { a.inner().Remove() }

// Removed reports whether the agent has been removed.
func (a *Agent) Removed() bool { return a.inner().Removed() }

// Index returns how many agents were added to the crowd before this one. It never changes, and saves keep it.
func (a *Agent) Index() int { return a.inner().Index() }

// Position returns the agent's centre.
func (a *Agent) Position() Vec { return a.inner().Position() }

// Velocity returns how the agent moved in the last step, in metres a second.
// It is exactly zero once the agent has settled.
func (a *Agent) Velocity() Vec { return a.inner().Velocity() }

// Radius returns the agent's radius.
func (a *Agent) Radius() float64 { return a.inner().Radius() }

// Mesh returns the mesh that the agent walks on, or nil if he is removed.
func (a *Agent) Mesh() *Mesh { return (*Mesh)(a.inner().Mesh()) }

// Active reports whether the agent is in the world.
func (a *Agent) Active() bool { return a.inner().Active() }

// SetCosts gives the agent costs of his own, or with nil those of his mesh again. He keeps
// out of ground whose cost is infinite as out of a wall, and steps out if he is in it.
// Until then he goes by the mesh's costs, so [Agent.Place] a boat on its lake afterwards.
func (a *Agent) SetCosts(costs Costs) error { return a.inner().SetCosts(mesh.Costs(costs)) }

// Place stops the agent and puts it at the nearest place to at that is on the mesh and
// outside every post. On a mesh with no room it waits at that point until there is some.
func (a *Agent) Place(at Vec) { a.inner().Place(at) }

// SetActive takes the agent out of the world, which stops it, or puts it back
// where it was. While it is out it does not move and nobody notices it.
func (a *Agent) SetActive(active bool) { a.inner().SetActive(active) }

// State returns how the agent's last order stands. An agent that is pushed
// away after it arrived is Moving again until it is back.
func (a *Agent) State() MoveState { return MoveState(a.inner().State()) }

// MoveTo sends the agent to within a distance of goal. A goal off the mesh
// stands for the nearest point on it. If a post or agents who stand fill the
// goal, the agent arrives beside them. A goal that is not finite is Unreachable.
//
// It is cheap to call at every step, with a goal that stays or drifts. He keeps up with one that drifts.
func (a *Agent) MoveTo(goal Vec, within float64) { a.inner().MoveTo(goal, within) }

// Stop cancels the agent's order. It slows to a stand, and from then on holds
// its ground unless someone cannot get by.
func (a *Agent) Stop() { a.inner().Stop() }

// Follow sends the agent through some points in order, without slowing at any
// but the last. He goes straight from each to the next, whatever that costs, and
// round whatever is in the way. He is Unreachable at the first that no path leads to.
// With no points he stops. Call it once: each call starts the route again.
func (a *Agent) Follow(points []Vec) { a.inner().Follow(points) }

// Pursue sends the agent after another of the same crowd, until his next order. He aims ahead, so he
// catches one who is slower, and keeps up with him. He is Arrived while their centres are within a
// distance, or while he is as near as others let him be, and Unreachable while no way leads there.
// The order ends, as Unreachable, when the quarry is removed or switched off.
func (a *Agent) Pursue(quarry *Agent, within float64) { a.inner().Pursue(quarry.inner(), within) }

// Drive moves the agent at a velocity until his next order, for a gamepad or a blow. It takes effect
// at once, may be above his speed, and is divided by the cost of the ground. He slides along walls,
// posts and other agents, and makes way for nobody. He pushes only if he leads a formation. He is Moving, or Idle while it is zero.
func (a *Agent) Drive(velocity Vec) { a.inner().Drive(velocity) }

// Face turns the agent to look in a direction, even while he walks, until he is sent somewhere else.
// With the zero vector he looks the way that he walks again.
func (a *Agent) Face(direction Vec) { a.inner().Face(direction) }

// Facing returns the direction, of length 1, that [Agent.Face] gave, or else the one
// in which he last walked. Being pushed does not turn him. At first it is along X.
func (a *Agent) Facing() Vec { return a.inner().Facing() }

// Speed returns the agent's top speed on open ground.
func (a *Agent) Speed() float64 { return a.inner().Speed() }

// SetSpeed sets the agent's top speed on open ground, in metres a second, up to 1,000. In an area it is
// divided by the cost. With 0 he stands like a post, and is Unreachable until he can walk again.
func (a *Agent) SetSpeed(speed float64) { a.inner().SetSpeed(speed) }

// SetPushable says whether others may move the agent out of their way, as they may at first. One who is
// not pushable is a post to them while he stands, and goes before them all while he walks.
func (a *Agent) SetPushable(pushable bool) { a.inner().SetPushable(pushable) }

// Pushable returns what [Agent.SetPushable] set.
func (a *Agent) Pushable() bool { return a.inner().Pushable() }

// Path returns the corners still ahead, and last the end of the way. The slice
// is the agent's own: read it before the next step, and do not change it.
func (a *Agent) Path() []Vec { return a.inner().Path() }

// Stalled returns the seconds for which the agent, with somewhere to go, has
// stayed within half a metre of one spot. Time spent in a queue whose head is
// moving does not count. Stop and arrival reset it; a new MoveTo does not.
func (a *Agent) Stalled() float64 { return a.inner().Stalled() }

// HeldUp returns the seconds since the agent, with somewhere to go, last got nearer to
// it. Unlike [Agent.Stalled] it counts time in a queue.
func (a *Agent) HeldUp() float64 { return a.inner().HeldUp() }

// Crossing reports whether the agent is on a link, and how. He is off the ground
// meanwhile: his position runs straight to the far end, nobody avoids him, and he
// finishes the crossing whatever he is told, unless he is placed or switched off.
func (a *Agent) Crossing() (Crossing, bool) {
	c, ok := a.inner().Crossing()
	return Crossing(c), ok
}

// SetManualCrossing makes the agent, once he is on a link, stay at its start until
// [Agent.FinishCrossing], so that the game can play a climb. Otherwise he crosses
// in the time that he takes to walk the link's cost.
func (a *Agent) SetManualCrossing(manual bool) { a.inner().SetManualCrossing(manual) }

// FinishCrossing puts the agent down at the far end of his link, in the next step that finds room there.
func (a *Agent) FinishCrossing() { a.inner().FinishCrossing() }
