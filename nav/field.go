package nav

import "math"

// field is one search that spreads from a goal, for all who go there. Each of them then
// only looks up the light that falls on him, and follows it back.
type field struct {
	wave  wave
	goal  Vec
	steps int // that the wave has taken. With the arguments of newField they are all that it takes to make it again
}

// newField returns nil if the goal is off the mesh. If it is for one walker, it spreads towards where he is.
func newField(m *priced, goal Vec, walker *Vec) *field {
	at, ok := m.locate(goal)
	if !ok {
		return nil
	}
	f := &field{goal: goal}
	f.wave.begin(m)
	f.wave.backward, f.wave.keeps = true, true
	if walker != nil {
		var s shortcuts
		f.wave.outlook = s.find(m, goal, *walker, math.Inf(1))
	}
	f.wave.start(at.at, m.holding(nil, at.at))
	return f
}

// spread goes on until it has taken so many steps in all, or done so much work. It returns that work.
func (f *field) spread(steps, work int) int {
	w := &f.wave
	for w.work = 0; len(w.open) > 0 && f.steps < steps && w.work < work; f.steps++ {
		w.step()
	}
	return w.work
}

// frontier returns the cost up to which all ways are known.
func (f *field) frontier() float64 {
	if len(f.wave.open) == 0 {
		return math.Inf(1)
	}
	return f.wave.open[0].cost
}

// isWhole reports whether the field has spread as far as it can.
func (f *field) isWhole() bool { return len(f.wave.open) == 0 }

// lookUp puts the way from a point to the goal into a route, if the field has spread that far. It changes
// nothing else, so many may ask at once.
func (f *field) lookUp(r *route, from Vec) bool {
	w := &f.wave
	rest, _ := w.outlook.from(from)
	if float64(from.Dist(f.goal)*w.mesh.quickest)+rest > f.frontier() {
		return false
	}
	start, ok := w.mesh.locate(from)
	if !ok || w.polygons[start.polygon].search != w.search {
		return false
	}
	best, least := int32(none), f.frontier()-rest
	for i := w.polygons[start.polygon].light; i != none; i = w.lights[i].next {
		if l := &w.lights[i]; w.reaches(l, start.at) {
			if cost := w.costAt(l.source, start.at); cost < least {
				best, least = l.source, cost
			}
		}
	}
	if best == none {
		return false
	}
	r.clear()
	r.cost, r.isRough = least, false
	w.trace(r, start.at, best)
	r.points[0], r.points[len(r.points)-1] = from, f.goal
	return true
}
