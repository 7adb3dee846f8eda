package nav

import (
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/paged"
	"github.com/gatherer/gatherer/nav/internal/spatial"
)

// Link is a way between two points that does not lead over the ground: a ladder, a jump, a portal.
//
// An end may lie as close to an obstacle as you like: it moves onto the mesh, by
// at most one and a half radii. If it is further off than that, the link is
// closed for as long as that lasts: see [Mesh.LinkEnds].
type Link struct {
	From, To Vec
	Cost     float64 // the metres of open ground that take as long
	OneWay   bool
	Off      bool
	Width    float64 // it is closed on a mesh for wider units; 0 lets all through
	Kind     string  // the name by which [Costs] knows it, if any
}

func (l Link) check() error {
	switch {
	case !world.Contains(l.From) || !world.Contains(l.To):
		return fmt.Errorf("it joins %v and %v; use numbers within ±%d", l.From, l.To, MaxCoordinate)
	case !(l.Cost > 0 && l.Cost <= MaxCost):
		return fmt.Errorf("the cost is %v; use a number above 0 and up to %d, such as its length", l.Cost, MaxCost)
	case !(l.Width >= 0):
		return fmt.Errorf("the width is %v; use 0 for any unit, or more", l.Width)
	}
	return nil
}

// link is a Link as it lies on one mesh.
type link struct {
	Link
	ends [2]location
	open bool
	in   [2][]int32 // the polygons that list each end
}

// passage is a link in one direction: twice its number, and one more if it is taken backwards.
// It also stands for the end at which it begins.
type passage int32

func (p passage) link() int { return int(p / 2) }

// back returns the same link in the other direction.
func (p passage) back() passage { return p ^ 1 }

// network is the links of a mesh, and how they join its islands.
type network struct {
	links  paged.Array[link]
	ends   paged.Array[[]passage] // of open links, by polygon
	index  spatial.Rows           // of all ends, as they were given
	kinds  []surface              // of link, each with the least that a metre of one has cost
	barred []string               // the kinds that are closed
	lent   int                    // the last so many belong to a crowd
	regions
}

func (m *Mesh) linkCount() int { return int(m.network.links.Len()) }

// ownLinks returns how many links the mesh has that are not a crowd's.
func (m *Mesh) ownLinks() int { return m.linkCount() - m.network.lent }

func (m *Mesh) link(number int) *link { return m.network.links.At(int32(number)) }

func (m *Mesh) entryOf(p passage) location { return m.link(p.link()).ends[p%2] }

func (m *Mesh) exitOf(p passage) location { return m.entryOf(p.back()) }

// canTake reports whether there is such a link, and it is open in that direction.
func (m *Mesh) canTake(p passage) bool {
	if p < 0 || p.link() >= m.linkCount() {
		return false
	}
	l := m.link(p.link())
	return l.open && (p%2 == 0 || !l.OneWay)
}

// endsIn returns the ends of open links that a polygon holds.
func (m *Mesh) endsIn(polygon int32) []passage {
	if polygon >= m.network.ends.Len() {
		return nil
	}
	return *m.network.ends.At(polygon)
}

// passagesIn appends the open passages that begin in a box.
func (m *Mesh) passagesIn(buf []passage, box Rect) []passage {
	wide := m.reachRound(box)
	for end := range m.network.index.InBox(exact.Point(wide.Min), exact.Point(wide.Max)) {
		if p := passage(end); m.canTake(p) && box.Contains(m.entryOf(p).at) {
			buf = append(buf, p)
		}
	}
	return buf
}

// reachRound returns a box round all the ends that may lie in one, once they are moved onto the mesh.
func (m *Mesh) reachRound(box Rect) Rect { return box.grow(m.linkReach() + changeMargin) }

// linkReach returns how far the end of a link may move to get onto the mesh.
func (m *Mesh) linkReach() float64 {
	const mostRadii = 1.5
	return float64(mostRadii * m.radius)
}

// LinkEnds returns where a link's ends lie on the mesh, if it is open. It is closed
// if it is switched off, too narrow for the mesh's radius, or has an end off the mesh.
func (m *Mesh) LinkEnds(index int) (from, to Vec, open bool) {
	if index < 0 || index >= m.linkCount() || !m.link(index).open {
		return Vec{}, Vec{}, false
	}
	ends := m.link(index).ends
	return ends[0].at, ends[1].at, true
}

func (l *Link) end(which int32) []exact.Point {
	return []exact.Point{exact.Point([...]Vec{l.From, l.To}[which])}
}

// setLinks lays the links on a new mesh.
func (m *Mesh) setLinks(links []Link) {
	n := &m.network
	grid := spatial.NewGrid(exact.Point(m.bounds.Min), exact.Point(m.bounds.Max), len(links)+minCells)
	n.index = spatial.NewIndex(grid, 2*len(links), func(buf []exact.Point, end int) []exact.Point {
		return append(buf, links[end/2].end(int32(end%2))...)
	}).Rows()
	for _, l := range links {
		number := n.links.Grow(1)
		n.links.Edit(number).Link = l
		m.lay(number)
	}
	m.findRegions()
}

// putLink gives a link a number that is in use, or the next. The network must be the mesh's own.
func (m *Mesh) putLink(number int32, l Link) {
	n := &m.network
	edit := n.index.Edit()
	if number == n.links.Len() {
		n.links.Grow(1)
	} else {
		edit.Remove(2*number, n.links.At(number).end(0))
		edit.Remove(2*number+1, n.links.At(number).end(1))
	}
	edit.Add(2*number, l.end(0))
	edit.Add(2*number+1, l.end(1))
	n.index = edit.Done()
	n.links.Edit(number).Link = l
	m.lay(number)
}

func (n *network) fork() {
	n.links, n.ends = n.links.Fork(), n.ends.Fork()
	n.kinds = slices.Clone(n.kinds)
}

// layAgain mends the links after the polygons in a box have changed.
func (m *Mesh) layAgain(box Rect) {
	wide := m.reachRound(box)
	for end := range m.network.index.InBox(exact.Point(wide.Min), exact.Point(wide.Max)) {
		m.lay(end / 2)
	}
	m.findRegions()
}

// lay finds a link's ends on the mesh, and lists them in their polygons if it is open.
func (m *Mesh) lay(number int32) {
	n := &m.network
	l := n.links.Edit(number)
	for _, polygon := range slices.Concat(l.in[0], l.in[1]) {
		ends := n.ends.Edit(polygon)
		*ends = slices.DeleteFunc(slices.Clone(*ends), func(p passage) bool { return p.link() == int(number) })
	}
	from, fromOK := m.linkEnd(l.From)
	to, toOK := m.linkEnd(l.To)
	fits := l.Width == 0 || l.Width >= 2*m.radius
	*l = link{Link: l.Link, ends: [2]location{from, to}}
	l.open = fromOK && toOK && fits && !l.Off && !slices.Contains(n.barred, l.Kind)
	if !l.open {
		return
	}
	n.ends.Grow(m.polygons.Len() - n.ends.Len())
	for which, end := range l.ends {
		l.in[which] = m.sharing(nil, end)
		for _, polygon := range l.in[which] {
			ends := n.ends.Edit(polygon)
			*ends = append(slices.Clip(*ends), passage(2*int(number)+which))
		}
	}
	n.noteRate(l.Kind, l.Cost/max(from.at.Dist(to.at), onWall))
}

func (n *network) noteRate(kind string, rate float64) {
	if i := slices.IndexFunc(n.kinds, func(s surface) bool { return s.kind == kind }); i >= 0 {
		n.kinds[i].cost = min(n.kinds[i].cost, rate)
	} else {
		n.kinds = append(n.kinds, surface{kind, rate})
	}
}

func (m *Mesh) linkEnd(p Vec) (location, bool) {
	if at, ok := m.locate(p); ok {
		return at, true
	}
	return m.nearestWall(none, p, m.linkReach())
}

// sharing appends the polygons that hold a location, but for those beyond a thin wall on another island.
func (m *Mesh) sharing(polygons []int32, at location) []int32 {
	return slices.DeleteFunc(m.holding(polygons, at.at), func(p int32) bool { return m.islandOf(p) != m.islandOf(at.polygon) })
}
