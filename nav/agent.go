package nav

import "strconv"

// MoveState says how an agent's last order stands.
type MoveState uint8

// The states of an agent.
const (
	Idle        MoveState = iota // it has no order
	Moving                       // it is on its way, or waits for a path
	Arrived                      // it is at its goal, or as near as it can get
	Unreachable                  // no path leads to its goal
)

// String returns the name of the state.
func (s MoveState) String() string {
	if s > Unreachable {
		return "MoveState(" + strconv.Itoa(int(s)) + ")"
	}
	return [...]string{"Idle", "Moving", "Arrived", "Unreachable"}[s]
}

const (
	maxSpeed       = 1000
	minGap         = 0.02 // the nearest to its goal that an agent is asked to come
	replanDistance = 1.0  // a goal that moves less than this is still the same trip
	stallRadius    = 0.5  // an agent that stays within this of one spot is stalling
)

// Agent is one member of a [Crowd].
type Agent struct {
	// The fields are in order of how often they are read, and fill whole cache
	// lines. In a large crowd, waiting for memory is most of the cost of a step.
	position      Vec       `save:"position"`
	velocity      Vec       `save:"velocity"`
	stalled       float64   `save:"stalled"`
	coastLeft     float64   `save:"coast_left"` // seconds for which it may still coast
	sinceDecision float64   `save:"coasted"`    // and for which it has
	state         MoveState `save:"state"`
	request       request   `save:"request"`
	active        bool      `save:"active"`
	easing        bool      `save:"easing"` // it has arrived, and is taking its last small step
	asleep        bool      // it stands, and both of its bodies say so
	watching      uint8     `save:"watching"` // how many of watched count
	detours       uint8     `save:"detours"`  // detours searched since the last corner of the plain path
	passSide      int8      `save:"side"`     // the way that it is going round something: 1 left, -1 right

	goal        Vec     `save:"goal"`
	within      float64 `save:"within"`
	newVelocity Vec     `save:"aim"` // the velocity that it has decided on
	radius      float64
	speed       float64 `save:"speed"`
	clearance   float64 `save:"clearance"` // no wall is nearer than this

	watched         [maxWatched]int32 `save:"watched"` // the agents that it could touch while it coasts
	index           int32
	tripStart       uint32   `save:"trip_began"` // the step at which the trip began
	desiredVelocity Vec      `save:"desired"`    // the velocity it would take if lesser agents made way
	priority        priority `save:"rank"`       // its right of way: its own, or lent by whoever pushes it
	pushing         float64  `save:"pressing"`   // seconds for which it will still insist on that right
	sinceProgress   float64  `save:"flow"`       // seconds since it, or the queue ahead of it, last got anywhere

	path          []Vec   `save:"path"`
	reach         float64 `save:"reach"`     // how near to the path's end is near enough
	unchecked     float64 `save:"unchecked"` // seconds since it last looked along its path
	bestDistance  float64 `save:"closest"`   // the least distance so far to the path's next point
	blocked       float64 `save:"blocked"`   // seconds since that shrank
	blockedAtPost float64 `save:"snagged"`   // those of them spent at a post

	pushedInVain float64 `save:"jammed"`   // seconds of pushing in vain
	stallOrigin  Vec     `save:"anchor"`   // the spot at which it may be stalling
	plannedGoal  Vec     `save:"searched"` // the goal for which the path was last searched
	crowd        *Crowd
	detourPoints uint32 `save:"pinned"` // how many of the path's first points lead round posts
	_            [12]byte
}

// Index returns how many agents were added to the crowd before this one.
func (a *Agent) Index() int { return int(a.index) }

// Position returns the agent's centre.
func (a *Agent) Position() Vec { return a.position }

// Velocity returns how the agent moved in the last step, in metres a second.
// It is exactly zero once the agent has settled.
func (a *Agent) Velocity() Vec { return a.velocity }

// Radius returns the agent's radius.
func (a *Agent) Radius() float64 { return a.radius }

// Speed returns the agent's top speed.
func (a *Agent) Speed() float64 { return a.speed }

// Active reports whether the agent is in the world.
func (a *Agent) Active() bool { return a.active }

// State returns how the agent's last order stands. An agent that is pushed
// away after it arrived is Moving again until it is back.
func (a *Agent) State() MoveState { return a.state }

// Path returns the corners still ahead, and last the end of the way. The slice
// is the agent's own: read it before the next step, and do not change it.
func (a *Agent) Path() []Vec {
	if a.state != Moving {
		return nil
	}
	return a.path
}

// Stalled returns the seconds for which the agent, with somewhere to go, has
// stayed within half a metre of one spot. Time spent in a queue whose head is
// moving does not count. Stop and arrival reset it; a new MoveTo does not.
func (a *Agent) Stalled() float64 { return a.stalled }

// MoveTo sends the agent to within a distance of goal. A goal off the mesh
// stands for the nearest point on it. If a post or settled agents fill the
// goal, the agent arrives beside them. A goal that is not finite is Unreachable.
//
// It is cheap to call at every step, with a goal that stays or drifts.
func (a *Agent) MoveTo(goal Vec, within float64) {
	if !goal.finite() {
		a.halt(Unreachable)
		return
	}
	goal, within = intoWorld(goal), max(bounded(within, MaxCoordinate), minGap)
	if a.state != Idle && a.state != Unreachable && goal == a.goal && within == a.within {
		return
	}
	near := a.state != Idle && goal.Dist(a.goal) < replanDistance
	switch {
	case near && a.state == Arrived && a.position.Dist(goal) <= within:
		a.easing = true
	case near && a.state == Moving:
	default:
		a.state, a.easing, a.tripStart = Moving, false, a.crowd.steps
		a.path, a.detourPoints, a.detours = a.path[:0], 0, 0
		a.blocked, a.blockedAtPost, a.pushedInVain, a.sinceDecision = 0, 0, 0, 0
	}
	a.goal, a.within, a.request = goal, within, max(a.request, requestEnd)
	a.wake()
}

// Stop cancels the agent's order. It slows to a stand, and from then on holds
// its ground unless someone cannot get by.
func (a *Agent) Stop() {
	a.halt(Idle)
	a.stallOrigin, a.stalled = a.position, 0
}

func (a *Agent) halt(state MoveState) {
	if a.state != state {
		a.wake()
	}
	a.state, a.request, a.easing = state, noRequest, false
	a.path, a.detourPoints = a.path[:0], 0
}

// wake makes the next step look at the agent afresh.
func (a *Agent) wake() { a.coastLeft, a.crowd.changed[a.index] = 0, true }

// SetSpeed sets the agent's top speed, in metres a second.
func (a *Agent) SetSpeed(speed float64) {
	speed = bounded(speed, maxSpeed)
	if speed != a.speed {
		a.speed = speed
		a.wake()
	}
}

// Place stops the agent and puts it at the nearest place to at that is on the
// mesh and outside every post. If there is none, it stays where it is.
func (a *Agent) Place(at Vec) {
	if p, ok := a.crowd.mesh.Nearest(at); ok {
		a.position = a.crowd.freePlace(p, a)
	}
	a.clearance = 0
	a.standStill()
}

// SetActive takes the agent out of the world, which stops it, or puts it back
// where it was. While it is out it does not move and nobody notices it.
func (a *Agent) SetActive(active bool) {
	if active == a.active {
		return
	}
	a.active = active
	if active {
		a.position, a.clearance = a.crowd.freePlace(a.position, a), 0
		a.crowd.nearby.stale = true
		a.wake()
	} else {
		a.standStill()
	}
}

func (a *Agent) standStill() {
	a.Stop()
	a.velocity, a.desiredVelocity, a.newVelocity, a.priority, a.pushing = Vec{}, Vec{}, Vec{}, lowestPriority, 0
	a.crowd.nearby.stale = true
	a.wake()
}

// walking reports whether the agent is following a path.
func (a *Agent) walking() bool { return len(a.path) > 0 && (a.state == Moving || a.easing) }

// tieBreaker returns a direction of the agent's own, to settle ties. The golden
// angle keeps those of any run of agents well apart.
func tieBreaker(index int32) Vec {
	const goldenAngle = 137.50776405 // degrees
	return Vec{1, 0}.Rotate(float64(float64(index) * goldenAngle))
}
