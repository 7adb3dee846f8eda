package nav

import (
	"cmp"
	"math"
	"slices"
)

// finder finds the cheapest paths, for a query or for a crowd. It owns the memory for that.
//
// It first finds the shortest way over the ground, which is quick. That is the answer unless
// it leads through dear ground or a shortcut lies near, and otherwise it bounds the wave.
type finder struct {
	route     route // the last that it found
	polyanya  polyanya
	wave      wave
	shortcuts shortcuts
}

// work returns how much the finder has done since it was last asked. A polygon that Polyanya crosses is 1.
func (f *finder) work() int {
	work := f.polyanya.work + f.wave.work
	f.polyanya.work, f.wave.work = 0, 0
	return work
}

// terms are what a way must keep to.
type terms struct {
	avoided int     // a link, or none
	limit   float64 // a way by links that costs more is not looked for
	work    int     // after so much, a rough way will do
}

var anyWay = terms{none, math.Inf(1), math.MaxInt / 2}

// find reports whether there is a way between two points.
func (f *finder) find(m *priced, from, to Vec, t terms) bool {
	r := &f.route
	r.clear()
	r.cost, r.isRough = math.Inf(1), false
	start, ok := m.locate(from)
	if !ok {
		return false
	}
	goal, ok := m.locate(to)
	if !ok {
		return false
	}
	f.polyanya.use(m.Mesh)
	r.points = f.polyanya.shortest(r.points, start, goal.at)
	r.cost = m.pathCost(r.points)
	if !m.isPlain() {
		f.improve(m, start.at, goal.at, t)
	}
	if len(r.points) == 0 {
		return false
	}
	r.points[0], r.points[len(r.points)-1] = from, to
	return true
}

// improve replaces the shortest way over the ground, which may be missing, by the cheapest.
func (f *finder) improve(m *priced, start, goal Vec, t terms) {
	r, ends := &f.route, &f.polyanya
	if len(r.points) == 0 && !ends.connected(m.leads) {
		return
	}
	const rounding = 1 + 1e-9
	bound := min(r.cost/rounding, t.limit)
	outlook := f.shortcuts.find(m, start, goal, bound)
	if len(r.points) > 0 && len(f.shortcuts.all) == 0 && r.cost <= PathLength(r.points)*outlook.open*rounding {
		return
	}
	ends.setEnds(start, goal)
	t.limit = bound
	if f.spread(m, start, goal, outlook, t) {
		return
	}
	// A wave that counts on no shortcut, and even on a little less than open ground, goes straight for the goal.
	const greed = 1.05
	r.isRough = true
	if len(r.points) == 0 {
		t.work = anyWay.work
	}
	rate := float64(greed * outlook.open)
	outlook.open, outlook.quickest, outlook.saving = rate, rate, 0
	t.limit *= greed
	f.spread(m, start, goal, outlook, t)
}

// spread puts the wave's way into the route, if it finds a cheaper one. It reports false if it ran out of work.
func (f *finder) spread(m *priced, start, goal Vec, o outlook, t terms) bool {
	r, w := &f.route, &f.wave
	starts, goals := f.polyanya.starts, f.polyanya.goals
	w.begin(m)
	// Light that ends in dear ground would first flood all that is round it.
	if w.backward = m.rateIn(goals[0]) > m.rateIn(starts[0]); w.backward {
		start, goal, starts, goals = goal, start, goals, starts
	}
	o.goal = goal
	w.outlook, w.bound, w.avoided = o, t.limit, t.avoided
	w.addTarget(goal, goals, 0)
	w.start(start, starts)
	deadline := w.work + t.work
	end, ok := w.advance(deadline)
	if !ok || end.cost >= r.cost {
		return w.work < deadline
	}
	r.clear()
	r.cost = end.cost
	w.trace(r, goal, end.source)
	if !w.backward {
		r.reverse()
	}
	r.straighten(m)
	return true
}

// Nearby is one of several places, and what the way to it costs.
type Nearby struct {
	Index int
	Cost  float64
}

// nearest appends those of some places that are cheapest to reach, cheapest first, up to a count.
func (f *finder) nearest(buf []Nearby, m *priced, from Vec, places []Vec, count int) []Nearby {
	start, ok := m.locate(from)
	if !ok {
		return buf
	}
	if count == 1 {
		if best, ok := f.nearestOfFew(m, from, places); ok {
			return append(buf, best)
		}
	}
	w, reachable, begin := &f.wave, 0, len(buf)
	w.begin(m)
	for i, p := range places {
		if at, ok := m.locate(p); ok && m.isReached(m.islandOf(start.polygon), at.polygon) {
			w.holders = m.sharing(w.holders[:0], at)
			w.addTarget(at.at, w.holders, i)
			reachable++
		}
	}
	w.holders = m.holding(w.holders[:0], start.at)
	w.start(start.at, w.holders)
	for range min(count, reachable) {
		end, ok := w.advance(math.MaxInt)
		if !ok {
			break
		}
		t := &w.targets[end.number]
		buf = append(buf, Nearby{t.index, end.cost})
		t.cost = math.Inf(-1) // so that it is found only once
	}
	slices.SortStableFunc(buf[begin:], func(a, b Nearby) int { return cmp.Compare(a.Cost, b.Cost) })
	return buf
}

// nearestOfFew finds paths to the places that are nearest as the crow flies, which is quicker than
// a wave that spreads every way. It reports false if a few of those do not rule out the rest.
func (f *finder) nearestOfFew(m *priced, from Vec, places []Vec) (best Nearby, ok bool) {
	const few = 4
	best = Nearby{none, math.Inf(1)}
	tried := make([]int, 0, few)
	for {
		next, least := none, math.Inf(1)
		for i, p := range places {
			if distance := from.Dist(p); distance < least && !slices.Contains(tried, i) {
				next, least = i, distance
			}
		}
		if next == none || least*m.quickest >= best.Cost {
			return best, best.Index != none
		}
		if len(tried) == few {
			return best, false
		}
		tried = append(tried, next)
		if f.find(m, from, places[next], terms{none, best.Cost, anyWay.work}) && f.route.cost < best.Cost {
			best = Nearby{next, f.route.cost}
		}
	}
}
