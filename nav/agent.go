package nav

import "strconv"

// MoveState says how an agent's last order stands.
type MoveState uint8

// The states of an agent.
const (
	Idle        MoveState = iota // it has no order
	Moving                       // it is on its way, or waits for a path
	Arrived                      // it is at its goal, or as near as it can get
	Unreachable                  // no path leads to its goal, or it has given up on a way that others block
)

// String returns the name of the state.
func (s MoveState) String() string {
	if s > Unreachable {
		return "MoveState(" + strconv.Itoa(int(s)) + ")"
	}
	return [...]string{"Idle", "Moving", "Arrived", "Unreachable"}[s]
}

const (
	minGap         = 0.02 // the nearest to its goal that an agent is asked to come
	replanDistance = 1.0  // a goal that moves less than this is still the same trip
	stallRadius    = 0.5  // an agent that stays within this of one spot is stalling
)

// Agent is one member of a [Crowd].
type Agent struct {
	// The fields are in order of how often they are read, in groups of one cache
	// line. In a large crowd, waiting for memory is most of the cost of a step.
	// Seven lines are quicker than eight, which would crowd into a few sets of the cache.
	position      Vec       `save:"position"`
	velocity      Vec       `save:"velocity"`
	stalled       float64   `save:"stalled"`
	coastLeft     float64   `save:"coast_left"` // seconds for which it may still coast
	sinceDecision float64   `save:"coasted"`    // and for which it has
	state         MoveState `save:"state"`
	request       request   `save:"request"`
	stage         stage     `save:"stage"`
	active        bool      `save:"active"`
	easing        bool      `save:"easing"` // it has arrived, and is taking its last small step
	asleep        bool      // it stands, and both of its motions say so
	scaled        bool      // its game does not count in metres
	watching      uint8     `save:"watching"` // how many of watched count

	newVelocity Vec               `save:"aim"` // the velocity that it has decided on
	radius      float64           `save:"radius"`
	speed       float64           `save:"speed"`     // that it can make where it is
	clearance   float64           `save:"clearance"` // no wall is nearer than this
	watched     [maxWatched]int32 `save:"watched"`   // the agents that it could touch while it coasts
	index       int32             // its place in Crowd.agents
	beat        float32           `save:"beat"` // the share of a brisk agent's times that it takes: see speed.go

	strideEnd       float64  `save:"stride_end"` // on the crowd's clock: see think.go
	goal            Vec      `save:"goal"`
	within          float64  `save:"within"`
	desiredVelocity Vec      `save:"desired"`  // the velocity it would take if lesser agents made way
	priority        priority `save:"rank"`     // its right of way: its own, or lent by whoever pushes it
	pushing         float64  `save:"pressing"` // seconds for which it will still insist on that right
	sinceProgress   float64  `save:"flow"`     // seconds since it, or the queue ahead of it, last got anywhere

	path          []Vec   `save:"path"`
	reach         float64 `save:"reach"`     // how near to the path's end is near enough
	unchecked     float64 `save:"unchecked"` // seconds since it last looked along its path
	bestDistance  float64 `save:"closest"`   // the least distance so far to the path's next point
	blocked       float64 `save:"blocked"`   // seconds since that shrank
	blockedAtPost float64 `save:"snagged"`   // those of them spent at a post

	pushedInVain float64 `save:"jammed"` // seconds of pushing in vain
	stallOrigin  Vec     `save:"anchor"` // the spot at which it may be stalling
	topSpeed     float64 `save:"top_speed"`
	ground       *ground // nil once it is removed
	tripStart    uint32  `save:"trip_began"` // the step at which the trip began
	detourPoints uint32  `save:"pinned"`     // how many of the path's first points lead round posts
	detours      uint8   `save:"detours"`    // detours searched since the last corner of the plain path
	passSide     int8    `save:"side"`       // the way that it is going round something: 1 left, -1 right
	backOffs     uint8   `save:"back_offs"`  // times that it has acted on a jam since its last progress
	returns      uint8   `save:"returns"`    // times that it has walked back to its goal
	alerts       bool    `save:"alerts"`     // it has appeared or sped up, and those who coast near it must hear of that
	planted      bool    `save:"planted"`    // it is a statue
	ownRoute     bool    `save:"own_route"`  // it was told to follow one
	manual       bool    `save:"manual"`     // the game says when its crossings end

	id          int64   `save:"id"`
	plannedGoal Vec     `save:"searched"`   // the goal for which the path was last searched
	leastLeft   float32 `save:"least_left"` // of its way, so far; 0 before it has looked
	mostLeft    float32 `save:"most_left"`  // and the most since then
	fruitless   float32 `save:"fruitless"`  // seconds since then
	jammed      float32 `save:"held_up"`    // those of them spent blocked since it last acted on that
	route       []Vec   `save:"route"`      // the points that come after the goal

	groundIndex  int32   `save:"ground"`
	passage      passage `save:"passage"`     // that its stage leads to
	bannedLink   int32   `save:"banned_link"` // one more than the number of a link that its paths must not take
	ticket       uint32  `save:"ticket"`      // the step at which it joined the link's queue
	crossingTime float32 `save:"crossing_time"`
	waited       float32 `save:"waited"`    // seconds in the link's queue
	timeLeft     float64 `save:"time_left"` // of its crossing, or of its stay in a refuge
	beyond       []Vec   `save:"beyond"`    // the link's far end, and for showing, the path from there
	shown        *[]Vec  // what Path returned last, if that was not the path itself
}

// Index returns how many agents were added to the crowd before this one. It never changes, and saves keep it.
func (a *Agent) Index() int { return int(a.id) }

func (a *Agent) crowd() *Crowd { return a.ground.crowd }

// units returns how many of the game's make a metre.
func (a *Agent) units() float64 {
	if a.scaled {
		return a.ground.units
	}
	return 1
}

func (a *Agent) inUnits(v Vec) Vec {
	if a.scaled {
		return v.Scale(a.ground.units)
	}
	return v
}

// Position returns the agent's centre.
func (a *Agent) Position() Vec { return a.inUnits(a.position) }

// Velocity returns how the agent moved in the last step, in metres a second.
// It is exactly zero once the agent has settled.
func (a *Agent) Velocity() Vec { return a.inUnits(a.velocity) }

// Radius returns the agent's radius.
func (a *Agent) Radius() float64 { return float64(a.radius * a.units()) }

// Mesh returns the mesh that the agent walks on, or nil if he is removed.
func (a *Agent) Mesh() *Mesh {
	if a.Removed() {
		return nil
	}
	return a.ground.given
}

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
	if !a.scaled && a.stage == toGoal {
		return a.path
	}
	if a.shown == nil {
		a.shown = &[]Vec{}
	}
	shown := append(append(append((*a.shown)[:0], a.path...), a.beyond...), a.route...)
	for i, p := range shown {
		shown[i] = p.Scale(a.units())
	}
	*a.shown = shown
	return shown
}

// Stalled returns the seconds for which the agent, with somewhere to go, has
// stayed within half a metre of one spot. Time spent in a queue whose head is
// moving does not count. Stop and arrival reset it; a new MoveTo does not.
func (a *Agent) Stalled() float64 { return a.stalled }

// HeldUp returns the seconds since the agent, with somewhere to go, last got nearer to
// it. Unlike [Agent.Stalled] it counts time in a queue.
func (a *Agent) HeldUp() float64 {
	if a.state != Moving {
		return 0
	}
	return max(a.blocked, float64(a.fruitless))
}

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
	goal, within = intoWorld(goal), bounded(within, MaxCoordinate)
	if a.scaled {
		goal, within = a.ground.inMetres(goal), within/a.ground.units
	}
	within = max(within, minGap)
	isSame := a.state != Idle && a.state != Unreachable && goal == a.goal && within == a.within
	if isSame && (within > minGap || !a.ownRoute) || a.Removed() {
		return
	}
	near := a.state != Idle && goal.Dist(a.goal) < replanDistance && !a.ownRoute
	switch {
	case near && a.state == Arrived && a.position.Dist(goal) <= within:
		a.easing = true
	case near && a.state == Moving:
		a.fruitless = 0 // he cannot tell how he gets on with a goal that moves
	default:
		a.startTrip()
	}
	if a.ownRoute {
		a.route, a.ownRoute = a.route[:0], false
	}
	a.goal, a.within, a.request = goal, within, max(a.request, requestEnd)
	a.wake()
}

func (a *Agent) startTrip() {
	// One who is held up keeps his turn, or a game that tries again each second would put him last for ever.
	if a.blocked <= pushDelay || a.state == Arrived {
		a.tripStart, a.blocked, a.pushedInVain, a.jammed, a.backOffs = a.crowd().steps, 0, 0, 0, 0
	}
	a.state, a.easing, a.detours, a.returns = Moving, false, 0, 0
	a.blockedAtPost, a.sinceDecision, a.leastLeft, a.mostLeft, a.fruitless = 0, 0, 0, 0, 0
	a.bannedLink, a.ticket, a.waited = 0, 0, 0
	a.request = min(a.request, requestPath)
	a.dropPath()
}

// Stop cancels the agent's order. It slows to a stand, and from then on holds
// its ground unless someone cannot get by.
func (a *Agent) Stop() {
	a.halt(Idle)
	a.stallOrigin, a.stalled = a.position, 0
}

func (a *Agent) halt(state MoveState) {
	if a.Removed() {
		return
	}
	if a.state != state {
		a.wake()
	}
	a.state, a.request, a.easing = state, noRequest, false
	a.dropPath()
}

// wake makes the next step look at the agent afresh.
func (a *Agent) wake() {
	a.breakStride()
	a.coastLeft, a.crowd().changed[a.index] = 0, true
}

// SetCosts gives the agent costs of his own, or with nil those of his mesh again. He keeps
// out of ground whose cost is infinite as out of a wall, and steps out if he is in it.
// Until then he goes by the mesh's costs, so [Agent.Place] a boat on its lake afterwards.
func (a *Agent) SetCosts(costs Costs) error {
	err := costs.check()
	if err != nil || a.Removed() {
		return err
	}
	c := a.crowd()
	index := c.groundFor(a.Mesh(), costs)
	if before := a.ground; c.grounds[index] != before {
		c.refresh()
		a.ground, a.groundIndex = c.grounds[index], index
		(&difference{before: before, total: true}).applyTo(a)
		c.displaced = c.displaced[:0]
		a.setTopSpeed(a.topSpeed)
	}
	return nil
}

// Place stops the agent and puts it at the nearest place to at that is on the
// mesh and outside every post. If there is none, it stays where it is.
func (a *Agent) Place(at Vec) {
	if a.Removed() {
		return
	}
	a.standStill()
	if p, ok := a.ground.nearest(a.ground.inMetres(at)); ok {
		a.position = a.crowd().freePlace(p, a)
	}
	a.stallOrigin = a.position
	a.appear()
}

// SetActive takes the agent out of the world, which stops it, or puts it back
// where it was. While it is out it does not move and nobody notices it.
func (a *Agent) SetActive(active bool) {
	if active == a.active || a.Removed() {
		return
	}
	a.active = active
	if active {
		a.position = a.crowd().freePlace(a.position, a)
		a.appear()
	} else {
		a.standStill()
	}
}

func (a *Agent) appear() {
	a.clearance = 0
	a.alerts = a.crowd().steps > 0
	a.crowd().nearby.stale = true
	a.wake()
}

func (a *Agent) standStill() {
	if a.stage == crossing {
		a.stage = toLink
		a.position, _ = a.ground.nearest(a.beyond[0])
	}
	a.Stop()
	a.unplant()
	a.blocked = 0
	a.velocity, a.desiredVelocity, a.newVelocity, a.priority, a.pushing = Vec{}, Vec{}, Vec{}, lowestPriority, 0
	a.crowd().nearby.stale = true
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
