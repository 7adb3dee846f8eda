package crowd

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

const (
	// Detours have a ration of their own. A search may overdraw it, and the next ones wait until that is paid.
	detourWorkPerAgent = 16
	mostDetourRation   = 30_000
	longestSearch      = 80_000
	briefSearch        = 1000

	detourHorizon  = 40  // metres along the path at which a detour joins it again
	shortHorizon   = 4   // the same among areas, where the path knows better what is cheap
	clearHorizon   = 64  // metres of free way that are as good as arriving
	greed          = 1.3 // the weight of the heuristic: a detour need not be the very shortest
	checkTargetAt  = 40  // expansions after which a search looks whether its target is shut in
	worthwhileGain = 2   // metres nearer to the target that a search which runs out of time must get,
	groping        = 5   // after so many seconds without progress
)

// detour finds the way through posts, where steering alone would be trapped. It is A* over
// the points round posts and along walls, from tile to neighbouring tile (tiles.go).
type detour struct {
	waypoints
	tiles    map[[2]int32]tile
	posts    []disc // scratch
	front    []int32
	rejoins  int     // the point of the path that it leads to
	rate     float64 // the mean cost of a metre on the path to there
	deadline int     // the crowd's work at which the search must stop
}

func (c *Crowd) detourRation() uint32 {
	return uint32(min(workPerStep+detourWorkPerAgent*len(c.agents), mostDetourRation))
}

// mayDetour keeps half of the ration for those who get nowhere, and are in no queue that moves.
func (c *Crowd) mayDetour(a *Agent) bool {
	return c.debt < c.detourRation()/2 || c.debt < c.detourRation() && a.sinceProgress > queueTimeout
}

// isThick reports whether the agent's path runs into a statue, or into posts so thick that steering will not get him through.
func (c *Crowd) isThick(a *Agent) bool {
	const thick = 4 // posts in the way within two looks ahead
	from, left, before := a.position, float64(detourHorizon), 0
	for _, to := range a.path {
		dir, length := to.Sub(from).Unit(), min(from.Dist(to), left)
		for along := 0.0; along < length; along += lookAhead {
			start, count := from.Add(dir.Scale(along)), 0
			for _, l := range c.posts.near(start) {
				offset := l.centre.Sub(start)
				if ahead := offset.Dot(dir); l.solid && ahead >= 0 && ahead < min(lookAhead, length-along) && math.Abs(offset.Cross(dir)) < l.radius+a.radius {
					count += 1 + thick*plane.OneIf(l.id >= firstStatue)
				}
			}
			if before+count >= thick {
				return true
			}
			before = count
		}
		from, left = to, left-length
	}
	return false
}

// planDetour puts a way through the posts at the front of the agent's path. If there is none he
// looks for another way altogether, and then gives up.
func (c *Crowd) planDetour(a *Agent, end Vec) {
	before, d, p := c.work, &c.detour, &c.workers[0].planner
	result := d.plan(a)
	mayGoRound := result == outOfWork || result != found && a.ground.mesh.LinkCount() > 0
	switch {
	case result == found:
		d.apply()
	case mayGoRound && p.goRoundPlugs(a, end):
	case result == outOfWork && d.isWorthGroping():
		d.apply()
	case a.stage >= toLink && a.avoidedLink == 0:
		a.avoidedLink, a.turnsBack = int32(a.passage.Link())+1, max(a.turnsBack, 1)
		a.request = requestPath
	default:
		a.halt(Unreachable)
	}
	c.debt += uint32(c.work - before + p.spent())
	c.work = before
}

func (d *detour) plan(a *Agent) outcome {
	d.begin(a)
	d.deadline = d.crowd.work + longestSearch
	rejoin, last := d.rejoin(), len(a.path)-1
	result := d.searchTo(rejoin)
	if result == targetEnclosed && rejoin < last {
		rejoin = last
		result = d.searchTo(last)
	}
	if result == agentEnclosed && a.detours < 2 { // try harder
		a.detours = 2
		result = d.searchTo(rejoin)
	}
	if result == agentEnclosed && len(d.touching) > 0 {
		// He may have been pushed through a gap that no detour would choose, and must go back by it.
		d.room, d.touching = 0, d.touching[:0]
		result = d.searchTo(rejoin)
	}
	d.rejoins = rejoin
	return result
}

// apply puts the way that was found into the agent's path.
func (d *detour) apply() {
	a := d.agent
	a.path = slices.Replace(a.path, 0, d.rejoins, d.route...)
	a.detourPoints, a.detours = uint32(len(d.route)), min(a.detours+1, 2)
	a.headForNext()
}

// rejoin returns the point of the agent's path that a detour should lead to.
func (d *detour) rejoin() int {
	a, horizon := d.agent, float64(detourHorizon)
	if a.ground.varies {
		horizon = shortHorizon
	}
	from := a.position
	for i, p := range a.path {
		from, horizon = p, horizon-from.Dist(p)
		if horizon <= 0 && i >= int(a.detourPoints) && d.crowd.posts.covering(p, a.radius) == nil {
			return i
		}
	}
	return len(a.path) - 1
}

// searchTo leaves in d.route the bends of a way to a point of the agent's path.
func (d *detour) searchTo(point int) outcome {
	a := d.agent
	d.target, d.reach = a.path[point], 0
	if point == len(a.path)-1 {
		d.reach = a.reach
		if a.stage >= toLink {
			d.reach = a.ring()
		}
	}
	d.reset()
	d.rate = a.meanRateTo(point)
	expansions, best, least := 0, int32(none), math.Inf(1)
	for i := d.next(); i != none; i = d.next() {
		p := d.points[i]
		if (i > 0 || d.opensTowards(d.target.Sub(p.at))) && d.finishes(p.at) {
			if cost := p.length + d.lastLegCost(p.at); cost < least || best == none {
				best, least = i, cost
			}
		}
		isLate := d.crowd.work > d.deadline
		if best != none && (least <= p.length+float64(greed*d.rate*p.at.Dist(d.target)) || isLate) {
			break
		}
		if isLate {
			d.trace(i)
			return outOfWork
		}
		d.expand(i, greed*d.rate)
		expansions++
		if expansions == checkTargetAt && best == none && d.targetIsEnclosed() {
			return targetEnclosed
		}
	}
	if best != none {
		d.trace(best)
		return found
	}
	if expansions > checkTargetAt {
		return targetEnclosed
	}
	return agentEnclosed
}

// meanRateTo returns what a metre costs on the agent's path, as far as one of its points.
func (a *Agent) meanRateTo(point int) float64 {
	g, from := a.ground, a.position
	if !g.varies {
		return 1
	}
	var cost, length float64
	for _, to := range a.path[:point+1] {
		cost += g.costOf(from, to)
		length += from.Dist(to)
		from = to
	}
	return min(max(cost/max(length, minGap), g.mesh.Cheapest), g.mesh.Dearest)
}

func (d *detour) lastLegCost(from Vec) float64 {
	if g := d.agent.ground; g.varies {
		return g.costOf(from, d.target)
	}
	return from.Dist(d.target)
}

// isWorthGroping reports whether the agent should go where a search that ran out of work has led, and search again from there.
func (d *detour) isWorthGroping() bool {
	a := d.agent
	if len(d.route) == 0 {
		return false
	}
	gain := a.position.Dist(d.target) - d.route[len(d.route)-1].Dist(d.target)
	return gain >= worthwhileGain || a.fruitless <= groping && gain > -clearHorizon // down a long passage it may lead far astray
}

func (d *detour) trace(i int32) {
	for ; i > 0; i = d.points[i].parent {
		d.route = append(d.route, d.points[i].at)
	}
	slices.Reverse(d.route)
}

// finishes reports whether the way from a point to within reach of the target is straight and free.
func (d *detour) finishes(from Vec) bool {
	leg := d.target.Sub(from)
	stop := from.Add(leg.Limit(min(max(leg.Len()-d.reach, 0), clearHorizon)))
	if left := leg.Len() - clearHorizon; left > d.reach && left > d.agent.position.Dist(d.target)-clearHorizon/2 {
		return false // to step back is not to arrive
	}
	return d.isFree(from, stop) && (stop == d.target || d.agent.ground.sees(from, d.target))
}

// isFree reports whether a straight way meets no post and no wall.
func (d *detour) isFree(from, to Vec) bool {
	d.crowd.work += workPerTest + len(d.crowd.posts.near(from))/postsPerWork
	return !d.crowd.posts.blocks(from, to, d.agent.radius+d.room) && d.agent.ground.sees(from, to)
}

// expand queues the points to which the way through point i is the cheapest so far.
func (d *detour) expand(i int32, greed float64) {
	from := d.points[i]
	for t := range d.tilesRound(from.at, 1) {
		for j := t.first; j < t.end; j++ {
			to := &d.points[j]
			leg := to.at.Sub(from.at)
			squared := leg.Squared()
			if to.done || !from.isTangent(leg, squared) || !to.isTangent(leg, squared) || i == 0 && !d.opensTowards(leg) {
				continue
			}
			length := from.length + t.costOf(leg, math.Sqrt(squared))
			if g := d.agent.ground; g.varies && length+float64((g.mesh.Cheapest-1)*leg.Len()) < to.length {
				length += g.costOf(from.at, to.at) - leg.Len()
				d.crowd.work += 2 * workPerTest
			}
			if length < to.length && d.isFree(from.at, to.at) {
				to.length, to.parent = length, i
				d.open.Push(length+float64(greed*to.at.Dist(d.target)), j)
			}
		}
	}
}

// targetIsEnclosed spreads from the target, and reports whether that soon ends without meeting the search.
func (d *detour) targetIsEnclosed() bool {
	const mostPoints, widest = 150, 2 // tiles from the target to where it is within reach
	rings := int32(d.reach/tileSide) + 1
	if rings > widest {
		return false
	}
	d.front = d.front[:0]
	spread := func(from Vec, rings int32, leads func(p *waypoint) bool) {
		for t := range d.tilesRound(from, rings) {
			for j := t.first; j < t.end; j++ {
				if p := &d.points[j]; !p.nearTarget && leads(p) {
					p.nearTarget, d.front = true, append(d.front, j)
				}
			}
		}
	}
	spread(d.target, rings, func(p *waypoint) bool { return d.finishes(p.at) })
	for i := 0; i < len(d.front); i++ {
		from := d.points[d.front[i]]
		if len(d.front) > mostPoints || !math.IsInf(from.length, 1) || d.crowd.work > d.deadline {
			return false
		}
		spread(from.at, 1, func(p *waypoint) bool { return d.isFree(p.at, from.at) })
	}
	return true
}

// planRefuge sends an agent whom others block to a place nearby that is out of their way, for a
// while. The place and the while differ from try to try, so that no dance repeats for ever.
func (c *Crowd) planRefuge(a *Agent) {
	const nearest, spread, farthest, shortestStay = 1.5, 1.0, 12, 1.0 // metres, metres a try, metres, seconds
	before, d := c.work, &c.detour
	d.begin(a)
	d.deadline = c.work + longestSearch/8
	d.reset()
	a.tripStart = c.steps // he goes last now
	chance := a.pushTimeout() / meanPushTimeout
	far := float64(min(nearest+float64(spread*float64(a.backOffs)), farthest) * chance)
	ahead, best, most := a.path[0].Sub(a.position).Unit(), int32(0), 0.0
	for i := d.next(); i != none && d.points[i].length < 2*far && c.work < d.deadline; i = d.next() {
		offset := d.points[i].at.Sub(a.position)
		score := min(math.Abs(offset.Cross(ahead)), far) + float64(min(-offset.Dot(ahead), far)/2)
		if score > most && c.isVacant(d.points[i].at, a) {
			best, most = i, score
		}
		if best > 0 && a.backOffs <= 2 && c.work > before+briefSearch { // at his first try, any will do
			break
		}
		d.expand(i, 0)
	}
	c.debt, c.work = c.debt+uint32(c.work-before), before
	if best > 0 {
		d.trace(best)
		a.dropPath()
		a.path = append(a.path, d.route...)
		a.detourPoints, a.stage = uint32(len(d.route)), toRefuge
		a.timeLeft = min(a.wayLeft()/max(a.speed, restSpeed), farthest) + float64(shortestStay*chance)
		a.bestDistance, a.blocked = a.position.Dist(a.path[0]), 0
	}
}
