package mesh

import (
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/paged"
	"github.com/gatherer/gatherer/nav/internal/plane"
	"github.com/gatherer/gatherer/nav/internal/spatial"
)

// Link is described in nav.
type Link struct {
	From, To Vec
	Cost     float64
	OneWay   bool
	Off      bool
	Width    float64
	Kind     string
}

func (l Link) check() error {
	switch {
	case !plane.World.Contains(l.From) || !plane.World.Contains(l.To):
		return fmt.Errorf("it joins %v and %v; use numbers within ±%d", l.From, l.To, plane.MaxCoordinate)
	case !(l.Cost > 0 && l.Cost <= MaxCost):
		return fmt.Errorf("the cost is %v; use a number above 0 and up to %d, such as its length", l.Cost, MaxCost)
	case !(l.Width >= 0):
		return fmt.Errorf("the width is %v; use 0 for any unit, or more", l.Width)
	}
	return nil
}

// laidLink is a Link as it lies on one mesh.
type laidLink struct {
	Link
	ends [2]Location
	open bool
	in   [2][]int32 // the polygons that list each end
}

// Passage is a link in one direction: twice its number, and one more if it is taken backwards.
// It also stands for the end at which it begins.
type Passage int32

// Link returns the number of the link.
func (p Passage) Link() int { return int(p / 2) }

// Back returns the same link in the other direction.
func (p Passage) Back() Passage { return p ^ 1 }

// network is the links of a mesh, and how they join its islands.
type network struct {
	links  paged.Array[laidLink]
	ends   paged.Array[[]Passage] // of open links, by polygon
	index  spatial.Rows           // of all ends, as they were given
	kinds  []surface              // of link, each with the least that a metre of one has cost
	barred []string               // the kinds that are closed
	lent   int                    // the last so many belong to a crowd
	regions
}

// LinkCount returns how many links the mesh has, open or not.
func (m *Mesh) LinkCount() int { return int(m.network.links.Len()) }

// OwnLinks returns how many links the mesh has that are not a crowd's.
func (m *Mesh) OwnLinks() int { return m.LinkCount() - m.network.lent }

// Link returns a link by its number, for reading.
func (m *Mesh) Link(number int) *laidLink { return m.network.links.At(int32(number)) }

// EntryOf returns where a passage begins.
func (m *Mesh) EntryOf(p Passage) Location { return m.Link(p.Link()).ends[p%2] }

// ExitOf returns where a passage ends.
func (m *Mesh) ExitOf(p Passage) Location { return m.EntryOf(p.Back()) }

// CanTake reports whether there is such a link, and it is open in that direction.
func (m *Mesh) CanTake(p Passage) bool {
	if p < 0 || p.Link() >= m.LinkCount() {
		return false
	}
	l := m.Link(p.Link())
	return l.open && (p%2 == 0 || !l.OneWay)
}

// EndsIn returns the ends of open links that a polygon holds.
func (m *Mesh) EndsIn(polygon int32) []Passage {
	if polygon >= m.network.ends.Len() {
		return nil
	}
	return *m.network.ends.At(polygon)
}

// PassagesIn appends the open passages that begin in a box.
func (m *Mesh) PassagesIn(buf []Passage, box Rect) []Passage {
	wide := m.reachRound(box)
	for end := range m.network.index.InBox(exact.Point(wide.Min), exact.Point(wide.Max)) {
		if p := Passage(end); m.CanTake(p) && box.Contains(m.EntryOf(p).At) {
			buf = append(buf, p)
		}
	}
	return buf
}

// reachRound returns a box round all the ends that may lie in one, once they are moved onto the mesh.
func (m *Mesh) reachRound(box Rect) Rect { return box.Grow(m.linkReach() + ChangeMargin) }

// linkReach returns how far the end of a link may move to get onto the mesh.
func (m *Mesh) linkReach() float64 {
	const mostRadii = 1.5
	return float64(mostRadii * m.radius)
}

// LinkEnds is described in nav.
func (m *Mesh) LinkEnds(index int) (from, to Vec, open bool) {
	if index < 0 || index >= m.LinkCount() || !m.Link(index).open {
		return Vec{}, Vec{}, false
	}
	ends := m.Link(index).ends
	return ends[0].At, ends[1].At, true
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
		*ends = slices.DeleteFunc(slices.Clone(*ends), func(p Passage) bool { return p.Link() == int(number) })
	}
	from, fromOK := m.linkEnd(l.From)
	to, toOK := m.linkEnd(l.To)
	fits := l.Width == 0 || l.Width >= 2*m.radius
	*l = laidLink{Link: l.Link, ends: [2]Location{from, to}}
	l.open = fromOK && toOK && fits && !l.Off && !slices.Contains(n.barred, l.Kind)
	if !l.open {
		return
	}
	n.ends.Grow(m.polygons.Len() - n.ends.Len())
	for which, end := range l.ends {
		l.in[which] = m.Sharing(nil, end)
		for _, polygon := range l.in[which] {
			ends := n.ends.Edit(polygon)
			*ends = append(slices.Clip(*ends), Passage(2*int(number)+which))
		}
	}
	n.noteRate(l.Kind, l.Cost/max(from.At.Dist(to.At), OnWall))
}

func (n *network) noteRate(kind string, rate float64) {
	if i := slices.IndexFunc(n.kinds, func(s surface) bool { return s.kind == kind }); i >= 0 {
		n.kinds[i].cost = min(n.kinds[i].cost, rate)
	} else {
		n.kinds = append(n.kinds, surface{kind, rate})
	}
}

func (m *Mesh) linkEnd(p Vec) (Location, bool) {
	if at, ok := m.Locate(p); ok {
		return at, true
	}
	return m.NearestWall(none, p, m.linkReach())
}

// Sharing appends the polygons that hold a location, but for those beyond a thin wall on another island.
func (m *Mesh) Sharing(polygons []int32, at Location) []int32 {
	return slices.DeleteFunc(m.Holding(polygons, at.At), func(p int32) bool { return m.IslandOf(p) != m.IslandOf(at.Polygon) })
}
