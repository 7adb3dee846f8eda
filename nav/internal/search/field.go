package search

import (
	"math"

	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// Field is one search that spreads from a goal, for all who go there. Each of them then
// only looks up the light that falls on him, and follows it back.
type Field struct {
	wave  wave
	Goal  Vec
	Steps int // that the wave has taken. With the arguments of newField they are all that it takes to make it again
}

// NewField returns nil if the goal is off the mesh. If it is for one walker, it spreads towards where he is.
func NewField(m *mesh.Priced, goal Vec, walker *Vec) *Field {
	at, ok := m.Locate(goal)
	if !ok {
		return nil
	}
	f := &Field{Goal: goal}
	f.wave.begin(m)
	f.wave.backward, f.wave.keeps = true, true
	if walker != nil {
		var s shortcuts
		f.wave.outlook = s.find(m, goal, *walker, math.Inf(1))
	}
	f.wave.start(at.At, m.Holding(nil, at.At))
	return f
}

// Spread goes on until it has taken so many steps in all, or done so much work. It returns that work.
func (f *Field) Spread(steps, work int) int {
	w := &f.wave
	for w.work = 0; len(w.open) > 0 && f.Steps < steps && w.work < work; f.Steps++ {
		w.step()
	}
	return w.work
}

// frontier returns the cost up to which all ways are known.
func (f *Field) frontier() float64 {
	if len(f.wave.open) == 0 {
		return math.Inf(1)
	}
	return f.wave.open[0].Cost
}

// IsWhole reports whether the field has spread as far as it can.
func (f *Field) IsWhole() bool { return len(f.wave.open) == 0 }

// LookUp puts the way from a point to the goal into a route, if the field has spread that far. It changes
// nothing else, so many may ask at once.
func (f *Field) LookUp(r *route, from Vec) bool {
	w := &f.wave
	rest, _ := w.outlook.from(from)
	if float64(from.Dist(f.Goal)*w.mesh.Quickest)+rest > f.frontier() {
		return false
	}
	start, ok := w.mesh.Locate(from)
	if !ok || w.polygons[start.Polygon].search != w.search {
		return false
	}
	best, least := int32(none), f.frontier()-rest
	for i := w.polygons[start.Polygon].light; i != none; i = w.lights[i].next {
		if l := &w.lights[i]; w.reaches(l, start.At) {
			if cost := w.costAt(l.source, start.At); cost < least {
				best, least = l.source, cost
			}
		}
	}
	if best == none {
		return false
	}
	r.Clear()
	r.Cost, r.IsRough = least, false
	w.trace(r, start.At, best)
	r.Points[0], r.Points[len(r.Points)-1] = from, f.Goal
	return true
}
