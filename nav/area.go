package nav

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
)

// The least and the greatest cost of an area, short of infinity.
const (
	MinCost = 0.001
	MaxCost = 1_000_000
)

// Area is ground that is slower or quicker to cross than open ground. It counts
// where a unit's centre is, so it is not grown by the radius.
type Area struct {
	Outline Polygon
	// Cost is the time that a metre takes there, where open ground is 1: say 3 for
	// mud and 0.6 for a road. Nobody enters an area whose cost is infinite.
	Cost float64
	Kind string // the name by which [Costs] knows it, if any
}

// OpenGround is the kind of the ground that is in no area.
const OpenGround = "open ground"

// Costs are somebody's own costs, by kind. For an area, a cost takes the place
// of the area's own; for a link it is a factor. Infinity bars the way:
//
//	boat := nav.Costs{"lake": 1, nav.OpenGround: math.Inf(1)}
type Costs map[string]float64

func checkCost(cost float64) error {
	if cost >= MinCost && cost <= MaxCost || math.IsInf(cost, 1) {
		return nil
	}
	return fmt.Errorf("the cost is %v; use a number from %v to %d, where open ground is 1, or infinity", cost, MinCost, MaxCost)
}

func (c Costs) check() error {
	for _, kind := range slices.Sorted(maps.Keys(c)) {
		if kind == "" {
			return fmt.Errorf("a cost has no kind; name a kind of area or link, or %q", OpenGround)
		}
		if err := checkCost(c[kind]); err != nil {
			return fmt.Errorf("%s: %w", kind, err)
		}
	}
	return nil
}

// surface is what areas of one kind and cost have in common.
type surface struct {
	kind string
	cost float64
}

type area struct {
	outline Polygon
	box     Rect
	surface int32
}

func (m *Mesh) setAreas(areas []Area) {
	m.surfaces = []surface{{OpenGround, 1}}
	known := map[surface]int32{}
	terms := hash(0).points(m.bounds.Min, m.bounds.Max).number(m.radius)
	for _, a := range areas {
		if len(a.Outline) < 3 { // it covers nothing
			continue
		}
		s := surface{a.Kind, a.Cost}
		if known[s] == 0 {
			known[s], m.surfaces = int32(len(m.surfaces)), append(m.surfaces, s)
		}
		m.areas = append(m.areas, area{slices.Clone(a.Outline), a.Outline.bounds(), known[s]})
		terms = terms.points(a.Outline...).number(a.Cost).text(a.Kind)
	}
	m.terms = uint64(terms)
}

// AreaAt returns the kind and the cost of the ground at p. Off the mesh they are "" and infinity.
func (m *Mesh) AreaAt(p Vec) (kind string, cost float64) {
	at, ok := m.locate(p)
	if !ok {
		return "", math.Inf(1)
	}
	s := m.surfaces[m.polygons.At(at.polygon).surface]
	return s.kind, s.cost
}

func (m *Mesh) costIn(polygon int32) float64 { return m.surfaces[m.polygons.At(polygon).surface].cost }

// isPlain reports whether the cheapest way is always the shortest.
func (m *Mesh) isPlain() bool {
	return len(m.areas) == 0 && len(m.links) == 0 && m.surfaces[0].cost == 1
}

// priced returns the mesh as it is for someone with costs of his own. Ground that he cannot enter is no part of it.
func (m *Mesh) priced(costs Costs) *Mesh {
	isBarred := func(s surface) bool { return math.IsInf(s.cost, 1) }
	if len(costs) == 0 && !slices.ContainsFunc(m.surfaces, isBarred) {
		return m
	}
	c := m.beginChange()
	c.surfaces, c.links = slices.Clone(m.surfaces), slices.Clone(m.links)
	for i, s := range m.surfaces {
		c.surfaces[i].cost = cmp.Or(costs[s.kind], s.cost)
	}
	for i, l := range m.links {
		c.links[i].Cost *= cmp.Or(costs[l.Kind], 1)
	}
	var barred []int32
	if slices.ContainsFunc(c.surfaces, isBarred) {
		for i := range m.polygons.Len() {
			if p := m.polygons.At(i); p.label != none && isBarred(c.surfaces[p.surface]) {
				barred = append(barred, i)
			}
		}
	}
	return c.finish(nil, c.remove(barred))
}

// costAlong returns the cost of a straight walk, which is infinite through a wall, and the polygon in which it ends.
func (m *Mesh) costAlong(start location, to Vec) (cost float64, last int32) {
	from, polygon := start.at, start.polygon
	dir := to.Sub(from)
	for at := from; at != to; {
		e, atPoint := m.exit(polygon, from, dir)
		exit, end := m.edges.At(e), m.to(e)
		leaves, beyond := exit.from, int32(none)
		switch {
		case atPoint && to.Sub(exit.from).Dot(dir) <= 0, !atPoint && side(exit.from, end, to) >= 0:
			leaves, beyond = to, polygon
		case atPoint:
			beyond = m.polygonFacing(e, dir)
		case exit.twin != none:
			leaves, beyond = meet(from, dir, exit.from, end), m.edges.At(exit.twin).polygon
		}
		if beyond == none {
			return math.Inf(1), none
		}
		cost += float64(at.Dist(leaves) * m.costBetween(polygon, at, leaves))
		at, polygon = leaves, beyond
	}
	return cost, polygon
}

// costBetween returns the cost of a metre between two points of a polygon. Along a border it is that of the cheaper side.
func (m *Mesh) costBetween(polygon int32, a, b Vec) float64 {
	cost := m.costIn(polygon)
	for i, e := range m.edgesOf(polygon) {
		if e.twin == none {
			continue
		}
		if other := m.costIn(m.edges.At(e.twin).polygon); other < cost {
			along := m.to(i).Sub(e.from).Unit()
			if max(along.Cross(a.Sub(e.from)), along.Cross(b.Sub(e.from))) < onWall {
				return other
			}
		}
	}
	return cost
}

// pathCost returns the cost of a path over the ground, or infinity if it is empty.
func (m *Mesh) pathCost(path []Vec) (sum float64) {
	if len(path) == 0 {
		return math.Inf(1)
	}
	var room [8]int32
	for i, to := range path[1:] {
		least := math.Inf(1)
		for _, polygon := range m.holding(room[:0], path[i]) { // a point on a thin wall is on both sides
			if math.IsInf(least, 1) {
				least, _ = m.costAlong(location{path[i], polygon}, to)
			}
		}
		sum += least
	}
	return sum
}

// swapping returns a copy of the costs with one cost in the place of another.
func (c Costs) swapping(old, cost float64) Costs {
	swapped := Costs{}
	for kind, x := range c {
		swapped[kind] = x
		if x == old {
			swapped[kind] = cost
		}
	}
	return swapped
}
