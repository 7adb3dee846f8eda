package search

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// outlook is the wave's heuristic: the least that the rest of a path can cost. The zero outlook knows nothing.
type outlook struct {
	goal           Vec
	open, quickest float64 // the cost of a metre of open ground, and on the quickest shortcut
	saving         float64 // of all shortcuts together, against open ground
}

// from returns that cost for a point, and its gradient.
func (o *outlook) from(p Vec) (cost float64, slope Vec) {
	if o.open == 0 {
		return 0, Vec{}
	}
	away := p.Sub(o.goal)
	distance := away.Len()
	cost, rate := float64(o.open*distance)-o.saving, o.open
	if quick := float64(o.quickest * distance); quick > cost {
		cost, rate = quick, o.quickest
	}
	return cost, away.Scale(rate / (distance + fuzz))
}

// shortcut is a link, or an area that is cheaper than open ground.
type shortcut struct {
	way    float64 // the length of the straight ways to it and from it
	toll   float64 // the cost of a link
	alone  float64 // the least that a path by it costs, if it takes no other
	rate   float64
	saving float64
}

// shortcuts are those that may serve one path.
type shortcuts struct {
	all      []shortcut
	passages []mesh.Passage // scratch
}

// find lists the shortcuts that a path of less than some cost could take, and returns the outlook that follows.
func (s *shortcuts) find(m *mesh.Priced, start, goal Vec, bound float64) outlook {
	open := m.OpenRate()
	s.all = s.all[:0]
	if m.Quickest < open/2 { // a portal brings all the map within reach, but only if one can get to a shortcut
		s.gather(m, start, goal, plane.Around(start, min(bound/open, 2*plane.MaxCoordinate)))
		if len(s.all) == 0 {
			return s.outlook(goal, open)
		}
	}
	s.gather(m, start, goal, boxOfEllipse(start, goal, bound/m.Quickest))
	const rounds = 4 // with each, the outlook gets better and rules out more
	o := s.outlook(goal, open)
	for range rounds {
		count := len(s.all)
		s.all = slices.DeleteFunc(s.all, func(cut shortcut) bool {
			others := o.saving - cut.saving
			return max(float64(o.quickest*cut.way)+cut.toll, cut.alone-others) >= bound
		})
		if len(s.all) == count {
			break
		}
		o = s.outlook(goal, open)
	}
	return o
}

func (s *shortcuts) gather(m *mesh.Priced, start, goal Vec, box Rect) {
	open := m.OpenRate()
	s.all = s.all[:0]
	for a := range m.QuickAreasIn(box) {
		s.all = append(s.all, shortcut{
			way:    a.Box.Distance(start) + a.Box.Distance(goal),
			alone:  leastBy(a.Box, a.Rate, open, start, goal),
			rate:   a.Rate,
			saving: float64((open - a.Rate) * a.Box.Min.Dist(a.Box.Max)),
		})
	}
	s.passages = m.PassagesIn(s.passages[:0], box)
	for _, p := range s.passages {
		entry, exit, cost := m.EntryOf(p).At, m.ExitOf(p).At, m.LinkCost(p)
		way, length := start.Dist(entry)+exit.Dist(goal), entry.Dist(exit)
		if m.CanTake(p.Back()) && box.Contains(exit) { // no path takes a link both ways, so it counts once
			if p > p.Back() {
				continue
			}
			way = min(way, start.Dist(exit)+entry.Dist(goal))
		}
		s.all = append(s.all, shortcut{way, cost, float64(open*way) + cost, cost / length, max(float64(open*length)-cost, 0)})
	}
}

// leastBy returns the least cost of a path that goes over open ground to a box, along it at some rate, and on to the goal.
func leastBy(box Rect, rate, open float64, start, goal Vec) float64 {
	slope := rate / math.Sqrt(float64(open*open)-float64(rate*rate)) // at which light would enter it
	alongX := func(box Rect, start, goal Vec) float64 {
		sign := math.Copysign(1, goal.X-start.X)
		touch := func(p Vec, sign float64) Vec {
			y := min(max(p.Y, box.Min.Y), box.Max.Y)
			return Vec{X: min(max(p.X+float64(sign*slope*math.Abs(y-p.Y)), box.Min.X), box.Max.X), Y: y}
		}
		in, out := touch(start, sign), touch(goal, -sign)
		return float64(open*(start.Dist(in)+out.Dist(goal))) + float64(rate*sign*(out.X-in.X))
	}
	flip := func(p Vec) Vec { return Vec{X: p.Y, Y: p.X} }
	return max(alongX(box, start, goal), alongX(Rect{Min: flip(box.Min), Max: flip(box.Max)}, flip(start), flip(goal)))
}

func (s *shortcuts) outlook(goal Vec, open float64) outlook {
	o := outlook{goal: goal, open: open, quickest: open}
	for _, cut := range s.all {
		o.quickest = min(o.quickest, cut.rate)
		o.saving += cut.saving
	}
	return o
}

// boxOfEllipse returns the box round all that a way of some length between two points can touch.
func boxOfEllipse(a, b Vec, length float64) Rect {
	length = min(length, 8*plane.MaxCoordinate)
	leg := b.Sub(a)
	half := func(across float64) float64 {
		return float64(math.Sqrt(max(float64(length*length)-float64(across*across), 0)) / 2)
	}
	middle, size := a.Lerp(b, 0.5), Vec{X: half(leg.Y), Y: half(leg.X)}
	return Rect{Min: middle.Sub(size), Max: middle.Add(size)}.Grow(mesh.ChangeMargin)
}
