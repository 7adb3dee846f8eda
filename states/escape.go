package states

import (
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/nav"
)

// escape is what a fleeing unit remembers: the point that it is running to.
type escape struct {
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
	longerRun       = 2                   // times as far, when the usual run leads nearer to a threat
	passingPoint    = 0.4                 // how far along a way out he checks that he does not brush past a threat
	sameWay         = 0.5                 // the cosine within which a heading counts as the one that was blocked
	fanStep         = 15.0                // degrees between the ways out that he weighs
	rethinkAfter    = 0.25                // seconds between second thoughts
	blockedAfter    = 2 * rethinkAfter    // seconds without progress
)

// follow is one tick of a flight from some threats.
func (e *escape) follow(u *game.Unit, c *ai.Context, threats []nav.Vec, distance float64) ai.Status {
	at := u.Position()
	arrived := !e.cornered && at.Dist(e.goal) <= nextPointWithin
	doubtful := e.cornered || u.Stalled() > blockedAfter || !e.dashing && clearance(e.goal, threats) < clearance(at, threats)
	if !e.chosen || arrived || doubtful && c.Passed(rethinkAfter, e.chosenAt) {
		e.choose(u, threats, distance)
		e.chosen, e.chosenAt = true, c.Now()
	}
	u.SetCornered(e.cornered)
	if e.cornered {
		u.Halt()
		u.Face(threats[0])
		return c.Continue("cornered")
	}
	u.SetRunning(true)
	walk := u.GoTo(e.beyond, overrunWithin)
	if walk == nav.Unreachable {
		e.chosen = false
	}
	return ai.Running
}

// choose picks the next point to run to, or finds that he is cornered.
func (e *escape) choose(u *game.Unit, threats []nav.Vec, distance float64) {
	at := u.Position()
	now := clearance(at, threats)
	goal := e.wayOut(u, threats, distance)
	if clearance(goal, threats) <= now && now <= game.DetectionRadius {
		// Out of a corner, every way leads nearer to the threat before it leads away.
		longer := e.wayOut(u, threats, longerRun*distance)
		if clearance(longer, threats) > now {
			goal = longer
		}
	}
	gains := clearance(goal, threats) > now
	e.goal, e.dashing = goal, !gains
	e.beyond, _ = u.World().Mesh().Raycast(goal, goal.Add(goal.Sub(at).Unit().Scale(nextPointWithin)))
	e.cornered = goal == at || !gains && now > dashWithin
}

// wayOut returns the point directly away from the threats, if the way there is
// open; else the best of a fan of others, which slips him along a wall.
func (e *escape) wayOut(u *game.Unit, threats []nav.Vec, distance float64) nav.Vec {
	at, away := u.Position(), awayFrom(u, threats)
	blocked, last := e.chosen && u.Stalled() > blockedAfter, e.goal.Sub(at).Unit()
	best, bestScore := at, math.Inf(-1)
	for i := range int(fullCircle / fanStep) {
		heading := away.Rotate(fanAngle(i))
		end, hit := u.World().Mesh().Raycast(at, at.Add(heading.Scale(distance)))
		if end.Dist(at) < shortestRun || u.BlockedByStockpile(end) || blocked && heading.Dot(last) > sameWay {
			continue
		}
		// A good way out ends far from the threats, and does not brush past them.
		ends, passes := clearance(end, threats), clearance(at.Lerp(end, passingPoint), threats)
		if i == 0 && !hit && min(ends, passes) > clearance(at, threats) {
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
func awayFrom(u *game.Unit, threats []nav.Vec) nav.Vec {
	var sum nav.Vec
	for _, threat := range threats {
		offset := u.Position().Sub(threat)
		sum = sum.Add(offset.Unit().Scale(1 / max(offset.Len(), game.FootmanRadius)))
	}
	if sum == (nav.Vec{}) {
		return u.Facing()
	}
	return sum.Unit()
}

// clearance returns the distance from a point to the nearest threat.
func clearance(p nav.Vec, threats []nav.Vec) float64 {
	nearest := math.Inf(1)
	for _, threat := range threats {
		nearest = min(nearest, p.Dist(threat))
	}
	return nearest
}
