package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Finder finds the cheapest paths, for a query or for a crowd. It owns the memory for that.
//
// It first finds the shortest way over the ground, which is quick. That is the answer unless
// it leads through dear ground or a shortcut lies near, and otherwise it bounds the wave.
type Finder struct {
	Route     route // the last that it found
	polyanya  polyanya
	wave      wave
	shortcuts shortcuts
}

// Use moves the finder to a mesh, which it surveys if nobody has. It looks paths up in an index, unless that is nil.
func (f *Finder) Use(m *mesh.Mesh, index LookUp) {
	f.polyanya.use(m)
	f.polyanya.lookUp = index
}

// Work returns how much the finder has done since it was last asked. A polygon that Polyanya crosses is 1.
func (f *Finder) Work() int {
	work := f.polyanya.work + f.wave.work
	f.polyanya.work, f.wave.work = 0, 0
	return work
}

// Terms are what a way must keep to.
type Terms struct {
	Avoided int     // a link, or none
	Limit   float64 // a way by links that costs more is not looked for
	Work    int     // after so much, a rough way will do
}

// AnyWay asks for the cheapest way, however long that takes.
var AnyWay = Terms{none, math.Inf(1), math.MaxInt / 2}

// Find reports whether there is a way between two points.
func (f *Finder) Find(m *mesh.Priced, from, to Vec, t Terms) bool {
	r := &f.Route
	r.Clear()
	r.Cost, r.IsRough = math.Inf(1), false
	start, ok := m.Locate(from)
	if !ok {
		return false
	}
	goal, ok := m.Locate(to)
	if !ok {
		return false
	}
	f.polyanya.use(m.Mesh)
	r.Points = f.polyanya.shortest(r.Points, start, goal.At)
	r.Cost = m.PathCost(r.Points)
	if !m.IsPlain() {
		f.improve(m, start.At, goal.At, t)
	}
	if len(r.Points) == 0 {
		return false
	}
	r.Points[0], r.Points[len(r.Points)-1] = from, to
	return true
}

// improve replaces the shortest way over the ground, which may be missing, by the cheapest.
func (f *Finder) improve(m *mesh.Priced, start, goal Vec, t Terms) {
	r, ends := &f.Route, &f.polyanya
	if len(r.Points) == 0 && !ends.connected(m.Leads) {
		return
	}
	const rounding = 1 + 1e-9
	bound := min(r.Cost/rounding, t.Limit)
	outlook := f.shortcuts.find(m, start, goal, bound)
	if len(r.Points) > 0 && len(f.shortcuts.all) == 0 && r.Cost <= plane.PathLength(r.Points)*outlook.open*rounding {
		return
	}
	ends.setEnds(start, goal)
	t.Limit = bound
	if f.spread(m, start, goal, outlook, t) {
		return
	}
	// A wave that counts on no shortcut, and even on a little less than open ground, goes straight for the goal.
	const greed = 1.05
	r.IsRough = true
	if len(r.Points) == 0 {
		t.Work = AnyWay.Work
	}
	rate := float64(greed * outlook.open)
	outlook.open, outlook.quickest, outlook.saving = rate, rate, 0
	t.Limit *= greed
	f.spread(m, start, goal, outlook, t)
}

// spread puts the wave's way into the route, if it finds a cheaper one. It reports false if it ran out of work.
func (f *Finder) spread(m *mesh.Priced, start, goal Vec, o outlook, t Terms) bool {
	r, w := &f.Route, &f.wave
	starts, goals := f.polyanya.starts, f.polyanya.goals
	w.begin(m)
	// Light that ends in dear ground would first flood all that is round it.
	if w.backward = m.RateIn(goals[0]) > m.RateIn(starts[0]); w.backward {
		start, goal, starts, goals = goal, start, goals, starts
	}
	o.goal = goal
	w.outlook, w.bound, w.avoided = o, t.Limit, t.Avoided
	w.addTarget(goal, goals, 0)
	w.start(start, starts)
	deadline := w.work + t.Work
	end, ok := w.advance(deadline)
	if !ok || end.cost >= r.Cost {
		return w.work < deadline
	}
	r.Clear()
	r.Cost = end.cost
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

// Nearest appends those of some places that are cheapest to reach, cheapest first, up to a count.
func (f *Finder) Nearest(buf []Nearby, m *mesh.Priced, from Vec, places []Vec, count int) []Nearby {
	start, ok := m.Locate(from)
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
		if at, ok := m.Locate(p); ok && m.IsReached(m.IslandOf(start.Polygon), at.Polygon) {
			w.holders = m.Sharing(w.holders[:0], at)
			w.addTarget(at.At, w.holders, i)
			reachable++
		}
	}
	w.holders = m.Holding(w.holders[:0], start.At)
	w.start(start.At, w.holders)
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
func (f *Finder) nearestOfFew(m *mesh.Priced, from Vec, places []Vec) (best Nearby, ok bool) {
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
		if next == none || least*m.Quickest >= best.Cost {
			return best, best.Index != none
		}
		if len(tried) == few {
			return best, false
		}
		tried = append(tried, next)
		if f.Find(m, from, places[next], Terms{none, best.Cost, AnyWay.Work}) && f.Route.Cost < best.Cost {
			best = Nearby{next, f.Route.Cost}
		}
	}
}
