package mesh

import "github.com/gatherer/gatherer/nav/internal/plane"

// Raycast is described in nav.
func (m *Mesh) Raycast(from, to Vec) (end Vec, hit bool) {
	start, ok := m.Locate(from)
	if !ok || !to.Finite() {
		return from, true
	}
	target := to
	if !plane.World.Contains(to) {
		target = from.Add(plane.IntoWorld(to.Sub(from)).Scale(2))
	}
	stop, hit := m.Cast(start, plane.Snap(target))
	const hair = OnWall / 2 // so that a point which is reached still counts as on the mesh after rounding
	if !hit || stop.At.Sub(to).Squared() <= hair*hair {
		return to, false
	}
	return stop.At, true
}

// Cast follows a line from polygon to polygon.
func (m *Mesh) Cast(start Location, to Vec) (stop Location, hit bool) {
	from, polygon := start.At, start.Polygon
	dir := to.Sub(from)
	if dir == (Vec{}) {
		return start, false
	}
	for {
		e, atPoint := m.exit(polygon, from, dir)
		exit := m.edges.At(e)
		switch {
		case atPoint && to.Sub(exit.From).Dot(dir) <= 0, !atPoint && plane.Side(exit.From, m.To(e), to) >= 0:
			return Location{to, polygon}, false
		case atPoint:
			beyond := m.polygonFacing(e, dir)
			if beyond == none {
				return Location{exit.From, polygon}, true
			}
			polygon = beyond
		case exit.Twin == none:
			return m.settle(polygon, plane.Meet(from, dir, exit.From, m.To(e))), true
		default:
			polygon = m.edges.At(exit.Twin).Polygon
		}
	}
}

// exit returns the edge by which a line leaves a polygon that it touches, and
// whether it leaves exactly at that edge's start.
func (m *Mesh) exit(polygon int32, from, dir Vec) (e int32, atPoint bool) {
	p := m.polygons.At(polygon)
	e = none
	previous := p.end - 1
	before := plane.Turn(dir, m.edges.At(previous).From.Sub(from))
	for i := p.first; i < p.end; i++ {
		s := plane.Turn(dir, m.edges.At(i).From.Sub(from))
		if before < 0 && s > 0 {
			return previous, false
		}
		if s == 0 && (e == none || m.edges.At(i).From.Sub(m.edges.At(e).From).Dot(dir) > 0) {
			e = i
		}
		previous, before = i, s
	}
	return e, true
}

// polygonFacing returns the polygon that lies in direction dir from the start
// of edge e, looking round that point as far as the walls, or none.
func (m *Mesh) polygonFacing(e int32, dir Vec) int32 {
	at := m.edges.At(e).From
	for e := range m.Fan(e) {
		if plane.Turn(m.To(e).Sub(at), dir) >= 0 && plane.Turn(m.edges.At(m.Previous(e)).From.Sub(at), dir) <= 0 {
			return m.edges.At(e).Polygon
		}
	}
	return none
}
