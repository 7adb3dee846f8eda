package nav

// Raycast walks in a straight line and returns where it ends: at to, or at the
// first wall, and then hit is true. The end is on the mesh. Grazing a wall is
// not a hit, so !hit is line of sight for a unit of the mesh's radius. For
// what an eye sees, use [Mesh.Sight].
//
// From a point off the mesh, or towards one that is not finite, it hits at once.
func (m *Mesh) Raycast(from, to Vec) (end Vec, hit bool) {
	start, ok := m.locate(from)
	if !ok || !to.finite() {
		return from, true
	}
	target := to
	if !world.Contains(to) {
		target = from.Add(intoWorld(to.Sub(from)).Scale(2))
	}
	stop, hit := m.cast(start, snap(target))
	if !hit || stop.at.Sub(to).squared() <= onWall*onWall {
		return to, false
	}
	return stop.at, true
}

// cast follows a line from polygon to polygon.
func (m *Mesh) cast(start location, to Vec) (stop location, hit bool) {
	from, polygon := start.at, start.polygon
	dir := to.Sub(from)
	if dir == (Vec{}) {
		return start, false
	}
	for {
		e, atPoint := m.exit(polygon, from, dir)
		exit := m.edges.At(e)
		switch {
		case atPoint && to.Sub(exit.from).Dot(dir) <= 0, !atPoint && side(exit.from, m.to(e), to) >= 0:
			return location{to, polygon}, false
		case atPoint:
			beyond := m.polygonFacing(e, dir)
			if beyond == none {
				return location{exit.from, polygon}, true
			}
			polygon = beyond
		case exit.twin == none:
			return m.settle(polygon, meet(from, dir, exit.from, m.to(e))), true
		default:
			polygon = m.edges.At(exit.twin).polygon
		}
	}
}

// exit returns the edge by which a line leaves a polygon that it touches, and
// whether it leaves exactly at that edge's start.
func (m *Mesh) exit(polygon int32, from, dir Vec) (e int32, atPoint bool) {
	p := m.polygons.At(polygon)
	e = none
	previous := p.end - 1
	before := turn(dir, m.edges.At(previous).from.Sub(from))
	for i := p.first; i < p.end; i++ {
		s := turn(dir, m.edges.At(i).from.Sub(from))
		if before < 0 && s > 0 {
			return previous, false
		}
		if s == 0 && (e == none || m.edges.At(i).from.Sub(m.edges.At(e).from).Dot(dir) > 0) {
			e = i
		}
		previous, before = i, s
	}
	return e, true
}

// polygonFacing returns the polygon that lies in direction dir from the start
// of edge e, looking round that point as far as the walls, or none.
func (m *Mesh) polygonFacing(e int32, dir Vec) int32 {
	at := m.edges.At(e).from
	for e := range m.fan(e) {
		if turn(m.to(e).Sub(at), dir) >= 0 && turn(m.edges.At(m.previous(e)).from.Sub(at), dir) <= 0 {
			return m.edges.At(e).polygon
		}
	}
	return none
}
