package crowd

import "github.com/gatherer/gatherer/nav/internal/plane"

// MoveState says how an agent's last order stands.
type MoveState uint8

// The states of an agent.
const (
	Idle MoveState = iota
	Moving
	Arrived
	Unreachable
)

const (
	minGap         = 0.02 // the nearest to its goal that an agent is asked to come
	replanDistance = 1.0  // a goal that moves less than this is still the same trip,
	replanShare    = 0.15 // and so is one that moves by less than this share of its distance
)

// order is what an agent has been told to do, and how that stands.
type order struct {
	kind   orderKind `save:"kind"`
	easing bool      `save:"easing"` // he has arrived, and is taking his last small step
	goal   Vec       `save:"goal"`
	within float64   `save:"within"`
	route  []Vec     `save:"route"` // the points that come after the goal
	whose  int64     `save:"whose"` // the index of his quarry, or of his formation

	drift      Vec     `save:"drift"`       // how the goal moves, or how he is driven
	driftUntil float64 `save:"drift_until"` // on the crowd's clock
	aimedAt    float64 `save:"aimed_at"`    // when the goal last moved
}

type orderKind uint8

const (
	goTo orderKind = iota
	followRoute
	pursue
	keepSlot
	drive
)

// State is described in nav.
func (a *Agent) State() MoveState { return a.state }

// walking reports whether the agent is following a path.
func (a *Agent) walking() bool { return len(a.path) > 0 && (a.state == Moving || a.easing) }

// MoveTo is described in nav.
func (a *Agent) MoveTo(goal Vec, within float64) {
	if a.Removed() {
		return
	}
	if a.kind != goTo || !goal.Finite() {
		a.cancel()
	}
	if !goal.Finite() {
		a.halt(Unreachable)
		return
	}
	goal, within = plane.IntoWorld(goal), bounded(within, plane.MaxCoordinate)
	if a.scaled {
		goal, within = a.ground.inMetres(goal), within/a.ground.units
	}
	within = max(within, minGap)
	if a.state == Idle || a.state == Unreachable || goal != a.goal || within != a.within {
		a.noteDrift(goal)
		a.aim(goal, within)
	}
}

// noteDrift works out how a goal moves, from where it was the last time.
func (a *Agent) noteDrift(goal Vec) {
	const longestPause = 0.5 // seconds between two orders that are taken for one goal that moves
	now := a.crowd().clock
	pause := now - a.aimedAt
	switch moved := goal.Sub(a.goal); {
	case a.state == Idle, pause > longestPause, moved.Len() > max(replanDistance, float64(2*a.topSpeed*pause)):
		a.driftUntil = 0
	case pause > 0:
		a.drift, a.driftUntil = moved.Scale(1/pause).Limit(maxSpeed), now+float64(2*pause)+maxStep
	}
	a.aimedAt = now
}

// goalVelocity returns how the agent's goal is moving.
func (a *Agent) goalVelocity() Vec {
	if a.driftUntil <= a.crowd().clock {
		return Vec{}
	}
	return a.drift
}

// aim moves the agent's goal, which is a new trip unless it moves only a little.
func (a *Agent) aim(goal Vec, within float64) {
	near := a.state != Idle && goal.Dist(a.goal) < a.leeway()
	isNew := within != a.within
	a.goal, a.within = goal, within
	switch {
	case near && a.state == Arrived && a.position.Dist(goal) <= within:
		a.easing = true
	case near && a.state == Moving:
		a.fruitless = 0 // he cannot tell how he gets on with a goal that moves
		if !isNew && len(a.path) > 0 && !a.isEndStale() {
			return
		}
	case near && a.state == Arrived && a.reach > a.within && goal.Dist(a.aimedGoal) < returnDistance:
		return // he is as near as others let him be
	default:
		if !near && a.kind == goTo {
			a.faces = false
		}
		a.startTrip()
	}
	a.request = max(a.request, requestEnd)
	a.wake()
}

// leeway returns how far the agent's goal may move before he needs a new path.
func (a *Agent) leeway() float64 {
	return max(replanDistance, float64(replanShare*a.position.Dist(a.goal)))
}

// isEndStale reports whether the goal has moved enough to matter from where the agent is. From afar a little does not.
func (a *Agent) isEndStale() bool {
	const share = 0.1
	return a.goal != a.aimedGoal && a.goal.Dist(a.aimedGoal) > share*(a.position.Dist(a.goal)-a.within-lookAhead)
}

func (a *Agent) startTrip() {
	// One who is held up keeps his turn, or a game that tries again each second would put him last for ever.
	if a.blocked <= pushDelay || a.state == Arrived {
		a.tripStart, a.pushedInVain = a.crowd().steps, 0
		a.blocked, a.jammed, a.backOffs = 0, 0, 0
	}
	a.state, a.easing = Moving, false
	if a.speed == briskSpeed { // his limit while he stood
		a.feelGround()
	}
	a.sinceDecision = 0
	a.blockedAtPost, a.returns = 0, 0
	a.leastLeft, a.mostLeft, a.fruitless = 0, 0, 0
	a.detours, a.plugs = 0, a.plugs[:0]
	a.avoidedLink, a.turnsBack = 0, 0
	if a.stage != crossing || a.isPerched() {
		a.ticket, a.waited, a.returning = 0, 0, false
	}
	a.request = min(a.request, requestPath)
	a.dropPath()
}

// Stop is described in nav.
func (a *Agent) Stop() {
	if !a.Removed() {
		a.cancel()
		a.stallOrigin, a.stalled = a.position, 0
	}
}

// cancel ends whatever order the agent has, before he gets another.
func (a *Agent) cancel() {
	a.halt(Idle)
	a.kind, a.route = goTo, a.route[:0]
	a.whose, a.drift, a.driftUntil = 0, Vec{}, 0
}

// begin gives the agent an order of some kind, with nothing to do yet.
func (a *Agent) begin(kind orderKind, whose int64) {
	a.cancel()
	a.kind, a.whose, a.faces = kind, whose, false
	a.wake()
}

func (a *Agent) halt(state MoveState) {
	if a.state != state {
		a.wake()
	}
	a.state, a.request, a.easing = state, noRequest, false
	a.dropPath()
}
