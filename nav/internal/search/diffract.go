package search

import "math"

// A path bends at a corner only to go where no light does that passes close by. So a corner
// follows the ray that passes just right of it, and the one just left, through the borders that
// meet there, and lights what lies between the two.

// sector is the part of a polygon at one corner, or the wall there.
type sector struct {
	right Vec     // the direction in which it begins, of length 1
	edge  int32   // that leaves the corner in that direction; none for the wall
	rate  float64 // infinite for the wall
}

// kink is the sine of the widest angle that counts as none. Snapping may leave such a one in a straight border.
const kink = 1e-5

// reachCorner notes that a source lights the start of an edge.
func (w *wave) reachCorner(e, source int32) {
	edge, s := w.mesh.Edge(e), &w.sources[source]
	if edge.Corner == none {
		return
	}
	dir, known := edge.From.Sub(s.at), w.known(w.corners, edge.Corner)
	distance := dir.Len()
	cost := s.base + float64(s.rate*distance)
	if cost < known && s.isImage {
		cost = w.costAt(source, edge.From)
	}
	if cost*longer >= known {
		return
	}
	w.corners[edge.Corner] = visit{cost, w.search}
	c, margin := w.mesh.Corner(edge.Corner), float64(kink*distance)
	back, on := dir.Cross(c.Back), dir.Cross(c.On)
	isHeadOn := back > margin*c.Back.Len() && on < -margin*c.On.Len() || back < -margin*c.Back.Len() && on > margin*c.On.Len()
	if c.OnBorder || !isHeadOn {
		w.queueStop(stop{cost, source, atCorner, e}, edge.From)
	}
}

// diffract lights the shadow behind a corner.
func (w *wave) diffract(s stop) {
	edge := w.mesh.Edge(s.number)
	if s.cost > w.corners[edge.Corner].length {
		return
	}
	w.work++
	w.findSectors(s.number)
	dir := edge.From.Sub(w.sources[s.source].at).Unit()
	first, right := w.passRight(dir)
	last, left := w.passLeft(dir)
	glow := source{at: edge.From, base: s.cost, parent: s.source, corner: edge.Corner, passage: none}
	for i := max(first, 1); i <= min(last+1, len(w.ring)-2); i++ {
		spoke := w.ring[i].right
		if (i > first || isAlong(right, spoke)) && (i <= last || isAlong(left, spoke)) {
			w.runAlong(glow, i)
		}
	}
	for i := max(first, 1); i <= min(last, len(w.ring)-2); i++ {
		l := light{right: w.ring[i].right, left: w.ring[i+1].right}
		if i == first {
			l.right = wider(right, l.right, -1)
		}
		if i == last {
			l.left = wider(left, l.left, 1)
		}
		w.lightSector(glow, i, l)
	}
}

// wider turns the side of a shadow a little further out, as far as a spoke. The light that passes may
// have another source than the corner's, and no crack must open between the two.
func wider(side, spoke Vec, hand float64) Vec {
	const overlap = 1e-3
	turned := side.Add(side.Perp().Scale(overlap * hand))
	if turned.Cross(spoke)*hand < 0 && turned.Dot(spoke) > 0 {
		return spoke
	}
	return turned
}

func isAlong(u, v Vec) bool { return math.Abs(u.Cross(v)) <= kink && u.Dot(v) > 0 }

// findSectors lists those round the start of an edge, from right to left. The edge's own comes second and
// last but one, since the light comes in through it, and beyond each of those is its neighbour.
func (w *wave) findSectors(first int32) {
	m := w.mesh
	at := m.Edge(first).From
	sectorOf := func(e int32) sector { return sector{m.To(e).Sub(at).Unit(), e, m.RateIn(m.Edge(e).Polygon)} }
	w.ring = append(w.ring[:0], sector{}, sectorOf(first))
	for e := first; len(w.ring) == 2 || e != first; {
		arriving := m.Edge(m.Previous(e))
		if e = arriving.Twin; e == none {
			w.ring = append(w.ring, sector{arriving.From.Sub(at).Unit(), none, math.Inf(1)})
			for e = first; m.Edge(e).Twin != none; {
				e = m.Edge(m.Edge(e).Twin).Next
			}
		}
		w.ring = append(w.ring, sectorOf(e))
	}
	w.ring[0] = w.ring[len(w.ring)-2]
	w.ring = append(w.ring, w.ring[2])
}

// passRight returns the sector into which a ray goes on that passes just right of the corner, and its direction there.
func (w *wave) passRight(dir Vec) (i int, out Vec) {
	for i = 1; i < len(w.ring)-2 && w.ring[i].edge != none; i++ {
		spoke := w.ring[i+1].right
		if !crosses(dir, spoke, -1, i == 1 || dir.Dot(w.ring[i].right) < 0) {
			break
		}
		dir = bent(dir, spoke, spoke.Perp(), w.ring[i].rate, w.ring[i+1].rate)
	}
	return i, dir
}

func (w *wave) passLeft(dir Vec) (i int, out Vec) {
	for i = len(w.ring) - 2; i > 1 && w.ring[i].edge != none; i-- {
		spoke := w.ring[i].right
		if !crosses(dir, spoke, 1, i == len(w.ring)-2 || dir.Dot(w.ring[i+1].right) < 0) {
			break
		}
		dir = bent(dir, spoke, spoke.Perp().Scale(-1), w.ring[i].rate, w.ring[i-1].rate)
	}
	return i, dir
}

// crosses reports whether a ray that passes left (1) or right (-1) of a corner crosses the spoke at which it
// would leave a sector. One that came along the spoke does, and one that goes on along it does not.
func crosses(dir, spoke Vec, hand float64, isComing bool) bool {
	aside := float64(dir.Cross(spoke) * hand)
	return aside > kink || aside > -kink && isComing && dir.Dot(spoke) < 0
}

// bent returns a direction after a border. Light that cannot get through runs along it.
func bent(dir, along, normal Vec, before, beyond float64) Vec {
	switch {
	case before == beyond:
		return dir
	case math.IsInf(beyond, 1):
		return along
	}
	sin := min(max(dir.Dot(along)*before/beyond, -1), 1)
	return along.Scale(sin).Add(normal.Scale(cosine(sin)))
}

// runAlong sends light from a corner along the spoke at which a sector begins, on its cheaper side.
func (w *wave) runAlong(glow source, i int) {
	m := w.mesh
	before, after := &w.ring[i-1], &w.ring[i]
	var e, end int32 // the spoke as an edge of that side, and the edge that starts at its far end
	if after.rate <= before.rate {
		e, end = after.edge, m.Edge(after.edge).Next
	} else {
		e = m.Previous(before.edge)
		end = e
	}
	glow.rate = min(before.rate, after.rate)
	number := w.add(glow)
	w.look(m.Edge(e).Polygon, light{right: after.right, left: after.right, source: number})
	w.reachCorner(end, number)
	w.skirt(number, e, m.Edge(end).From)
}

// lightSector sends light from a corner across one polygon. Close to cheaper ground it sends none, since what leaks from there is first.
func (w *wave) lightSector(glow source, i int, l light) {
	before, here, after := &w.ring[i-1], &w.ring[i], &w.ring[i+1]
	if here.edge == none || l.right.Cross(l.left) <= 0 {
		return
	}
	if before.rate < here.rate {
		leak := bent(here.right, here.right, here.right.Perp(), before.rate, here.rate)
		if l.right.Cross(leak) > 0 {
			l.right = leak
		}
	}
	if after.rate < here.rate {
		leak := bent(after.right, after.right, after.right.Perp().Scale(-1), after.rate, here.rate)
		if l.left.Cross(leak) < 0 {
			l.left = leak
		}
	}
	if l.right.Cross(l.left) > 0 {
		glow.rate = here.rate
		l.source = w.add(glow)
		w.cross(l, w.mesh.Edge(here.edge).Next, w.mesh.Previous(here.edge))
	}
}
