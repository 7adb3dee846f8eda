package actor

import (
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

// Escape is what a fleeing unit remembers: the point that it is running to.
type Escape struct {
	goal     nav.Vec
	beyond   nav.Vec // a little past the goal, so that he does not slow down for it
	chosenAt float64
	chosen   bool
	cornered bool
	dashing  bool // past the enemy, so that coming nearer to it is no reason to turn
}

// Distances are metres.
const (
	nextPointWithin = 1.0                 // from one point, he picks the next
	overrunWithin   = nextPointWithin / 4 // how near he aims to come to the point beyond it
	shortestRun     = 1.5                 // a way out must be longer than this
	dashWithin      = 2.5                 // cornered, he runs past an enemy that comes this near
	pressedWithin   = 4.0                 // with a threat this near, he tries a longer run before he gives up
	nearestThreat   = 0.35                // one that is nearer weighs no more
	longerRun       = 2                   // times as far, when the usual run leads nearer to a threat
	passingPoint    = 0.4                 // how far along a way out he checks that he does not brush past a threat
	sameWay         = 0.5                 // the cosine within which a heading counts as the one that was blocked
	fanStep         = 15.0                // degrees between the ways out that he weighs
	rethinkAfter    = 0.25                // seconds between second thoughts
	blockedAfter    = 2 * rethinkAfter    // seconds without progress
)

// UsualStride is how many metres away each point of a flight is, unless a brain says otherwise.
const UsualStride = 5

// RunAway runs from whom and as far as the brain chooses.
type RunAway[A any] struct {
	Way[A]
	Kind  Whom    `yaml:"kind" help:"Whom to run from."`
	Until float64 `yaml:"until" help:"How far away is far enough." min:"1" max:"100"`
}

// Tick implements [ai.ActionWith]. One who turns his back no longer sees his pursuer, so he goes by what he remembers too.
func (r RunAway[A]) Tick(agent A, c *ai.Context, route *Escape) ai.Status {
	const fresh = 3 // seconds
	b := r.Body(agent)
	pursuer, found := Nearest(b, r.Kind, metres(b, r.Until), nil)
	if !found {
		pursuer, found = latest(b, r.Kind, fresh, metres(b, r.Until))
	}
	if !found {
		return c.Succeed("got away")
	}
	return route.Follow(b, c, []nav.Vec{pursuer.At}, UsualStride)
}

// Exit ends the run.
func (r RunAway[A]) Exit(agent A, _ *ai.Context, _ *Escape) { r.Body(agent).Halt() }

// Cornered reports whether he has nowhere left to run.
func (e *Escape) Cornered() bool { return e.cornered }

// Follow is one tick of a flight from some threats, by points that are so many metres apart.
func (e *Escape) Follow(b Body, c *ai.Context, threats []nav.Vec, stride float64) ai.Status {
	at, distance := b.Position(), metres(b, stride)
	arrived := !e.cornered && at.Dist(e.goal) <= metres(b, nextPointWithin)
	doubtful := e.cornered || b.Stalled() > blockedAfter || !e.dashing && Clearance(e.goal, threats) < Clearance(at, threats)
	if !e.chosen || arrived || doubtful && c.Passed(rethinkAfter, e.chosenAt) {
		e.choose(b, threats, distance)
		e.chosen, e.chosenAt = true, c.Now()
	}
	if e.cornered {
		b.Halt()
		b.Face(threats[0])
		return c.Continue("cornered")
	}
	b.SetRunning(true)
	walk := b.GoTo(e.beyond, metres(b, overrunWithin))
	if walk == nav.Unreachable {
		e.chosen = false
	}
	return ai.Running
}

// choose picks the next point to run to, or finds that he is cornered.
func (e *Escape) choose(b Body, threats []nav.Vec, distance float64) {
	at := b.Position()
	now := Clearance(at, threats)
	goal := e.wayOut(b, threats, distance)
	if Clearance(goal, threats) <= now && now <= metres(b, pressedWithin) {
		// Out of a corner, every way leads nearer to the threat before it leads away.
		longer := e.wayOut(b, threats, longerRun*distance)
		if Clearance(longer, threats) > now {
			goal = longer
		}
	}
	gains := Clearance(goal, threats) > now
	e.goal, e.dashing = goal, !gains
	e.beyond, _ = b.Mesh().Raycast(goal, goal.Add(goal.Sub(at).Unit().Scale(metres(b, nextPointWithin))))
	e.cornered = goal == at || !gains && now > metres(b, dashWithin)
}

// wayOut returns the point directly away from the threats, if the way there is
// open; else the best of a fan of others, which slips him along a wall.
func (e *Escape) wayOut(b Body, threats []nav.Vec, distance float64) nav.Vec {
	at, away := b.Position(), awayFrom(b, threats)
	blocked, last := e.chosen && b.Stalled() > blockedAfter, e.goal.Sub(at).Unit()
	best, bestScore := at, math.Inf(-1)
	for i := range int(fullCircle / fanStep) {
		heading := away.Rotate(fanAngle(i))
		end, hit := b.Mesh().Raycast(at, at.Add(heading.Scale(distance)))
		if end.Dist(at) < metres(b, shortestRun) || !b.CanStand(end) || blocked && heading.Dot(last) > sameWay {
			continue
		}
		// A good way out ends far from the threats, and does not brush past them.
		ends, passes := Clearance(end, threats), Clearance(at.Lerp(end, passingPoint), threats)
		if i == 0 && !hit && min(ends, passes) > Clearance(at, threats) {
			return end
		}
		if ends+passes > bestScore {
			best, bestScore = end, ends+passes
		}
	}
	return best
}

// fanAngle returns 0, -15, 15, -30, 30 degrees and so on, so that the straightest ways come first.
func fanAngle(i int) float64 {
	steps := (i + 1) / 2
	if i%2 == 1 {
		steps = -steps
	}
	return float64(steps) * fanStep
}

// awayFrom returns the direction away from all threats, the nearer weighing more.
func awayFrom(b Body, threats []nav.Vec) nav.Vec {
	var sum nav.Vec
	for _, threat := range threats {
		offset := b.Position().Sub(threat)
		sum = sum.Add(offset.Unit().Scale(1 / max(offset.Len(), metres(b, nearestThreat))))
	}
	if sum == (nav.Vec{}) {
		return b.Facing()
	}
	return sum.Unit()
}

// Clearance returns the distance from a point to the nearest threat.
func Clearance(p nav.Vec, threats []nav.Vec) float64 {
	nearest := math.Inf(1)
	for _, threat := range threats {
		nearest = min(nearest, p.Dist(threat))
	}
	return nearest
}
