package crowd

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
	"github.com/gatherer/gatherer/nav/internal/search"
)

// corridor is the way that an agent means to take: a path as far as his next link, and all that comes after.
type corridor struct {
	request request `save:"request"`
	isRough bool    `save:"is_rough"` // its search was cut short, and a cheaper way is still looked for
	detours uint8   `save:"detours"`  // searched since the last corner of the plain path

	reach        float64 `save:"reach"`         // how near to the path's end is near enough
	unchecked    float64 `save:"unchecked"`     // seconds since he last looked along it
	detourPoints uint32  `save:"detour_points"` // how many of its first points lead round posts
	sharpPoints  uint32  `save:"sharp_points"`  // how many of its last are not yet moved off their corners
	legCost      float32 `save:"leg_cost"`      // the least that the way to its next point has cost; 0 before he has looked
	avoidedLink  int32   `save:"avoided_link"`  // one more than the number of a link that he does not take

	aimedGoal Vec    `save:"aimed_goal"` // for which the way's end was last moved
	path      []Vec  `save:"path"`
	pathRoom  [8]Vec // a short path lies here, and so comes from memory with the rest of him

	plannedGoal Vec          `save:"planned_goal"` // for which the way was searched
	beyond      []Vec        `save:"beyond"`       // from the far end of the next link
	hops        []search.Hop `save:"hops"`         // in beyond
	plugs       []plug       `save:"plugs"`        // posts that he has found to shut a way: see plug.go
	shown       []Vec        // what Path returned last, if that was not the path itself
}

// stage says where an agent's path ends.
type stage uint8

const (
	toGoal     stage = iota
	toWaypoint       // a point of a route, short of its last
	toRefuge         // a place where he is out of somebody's way
	toLink
	queuing  // for a link
	nearLink // and on his way to it, or to his place in its queue
	crossing
)

const cornerRoom = 0.25 // how wide of a corner an agent aims, where there is room

// Path is described in nav.
func (a *Agent) Path() []Vec {
	if a.state != Moving {
		return nil
	}
	if !a.scaled && a.stage == toGoal {
		return a.path
	}
	a.shown = append(append(append(a.shown[:0], a.path...), a.beyond...), a.route...)
	for i, p := range a.shown {
		a.shown[i] = a.inUnits(p)
	}
	return a.shown
}

// wayLeft returns the length of the agent's path.
func (a *Agent) wayLeft() float64 {
	if len(a.path) == 0 {
		return 0
	}
	return a.position.Dist(a.path[0]) + plane.PathLength(a.path)
}

// dropPath leaves the agent with no way, but on his link if he is on one.
func (a *Agent) dropPath() {
	a.path, a.hops = a.path[:0], a.hops[:0]
	a.detourPoints, a.sharpPoints, a.legCost = 0, 0, 0
	a.isRough = false
	if a.stage == crossing {
		a.beyond = a.beyond[:1]
	} else {
		a.stage, a.beyond = toGoal, a.beyond[:0]
	}
}

// take makes a way the agent's corridor. It starts where he is, and may be a part of the corridor itself.
func (a *Agent) take(points []Vec, hops []search.Hop) {
	end := len(points)
	a.aimAtGoal()
	if len(hops) > 0 {
		first := hops[0]
		end = int(first.Point) + 1
		a.stage, a.passage, a.standOff = toLink, first.Passage, 0
		hops = hops[1:]
	}
	a.path = append(a.path[:0], points[1:end]...)
	a.beyond = append(a.beyond[:0], points[end:]...)
	a.hops = append(a.hops[:0], hops...)
	for i := range a.hops {
		a.hops[i].Point -= int32(end)
	}
	a.detourPoints, a.sharpPoints = 0, uint32(len(a.path))
	a.headForNext()
}

func (a *Agent) aimAtGoal() {
	a.stage = toGoal
	if len(a.route) > 0 {
		a.stage = toWaypoint
	}
}

// passPoint drops the first point of the path.
func (a *Agent) passPoint() {
	a.path = slices.Delete(a.path, 0, 1)
	a.detourPoints = max(a.detourPoints, 1) - 1
	a.headForNext()
}

// headForNext makes the agent ready for the first point of his path, which is new.
func (a *Agent) headForNext() {
	const ahead = 2 // points that he steers by
	a.sharpPoints = min(a.sharpPoints, uint32(len(a.path))-a.detourPoints)
	for ; a.sharpPoints > 1 && len(a.path)-int(a.sharpPoints) < ahead; a.sharpPoints-- {
		a.widen(len(a.path) - int(a.sharpPoints))
	}
	a.bestDistance, a.legCost = a.position.Dist(a.path[0]), 0
}

// widen moves a point of the path a little off its corner, so that the agent sweeps
// round at full speed. That also keeps him on the cheap side of a border.
func (a *Agent) widen(i int) {
	g, before := a.ground, a.position
	if i > 0 {
		before = a.path[i-1]
	}
	at, after := a.path[i], a.path[i+1]
	away := at.Sub(before).Unit().Sub(after.Sub(at).Unit()).Unit()
	free, _ := g.raycast(at, at.Add(away.Scale(2*cornerRoom)))
	wide := at.Lerp(free, 0.5)
	if g.varies {
		const tries, share = 4, 1.01
		costBy := func(p Vec) float64 { return g.costOf(before, p) + g.costOf(p, after) }
		most := float64(share*costBy(at)) + float64(2*cornerRoom*g.mesh.OpenRate())
		for try := 1; costBy(wide) > most; try++ { // the cheap ground is narrow
			if try == tries {
				return
			}
			wide = at.Lerp(wide, 0.5)
		}
	}
	if g.sees(before, wide) && g.sees(wide, after) {
		a.path[i] = wide
	}
}

// moveEnd keeps an agent's way and changes only its end, if that will do.
func (a *Agent) moveEnd(end Vec) bool {
	last, drifted := len(a.path)-1, a.goal.Dist(a.plannedGoal) > a.leeway()
	if last < 0 || a.stage >= toLink { // he sees to it when he lands
		return last >= 0 && !drifted
	}
	from := a.position
	if last > 0 {
		from = a.path[last-1]
	}
	mayBend := last > 0 || !a.ground.mesh.IsPlain() && a.kind != followRoute
	if drifted && mayBend || !a.ground.sees(from, end) {
		return false
	}
	if last == 0 { // the goal's own motion is neither progress nor a setback
		a.bestDistance += from.Dist(end) - from.Dist(a.path[0])
		a.legCost = 0
	}
	a.path[last] = end
	a.aimAtGoal()
	return true
}
