package nav

import (
	"fmt"
	"math"
	"slices"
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
}

// passage is a link in one direction: twice its number, and one more if it is taken backwards.
type passage int32

func (p passage) link() int { return int(p / 2) }

func (m *Mesh) entryOf(p passage) location { return m.links[p/2].ends[p%2] }

func (m *Mesh) exitOf(p passage) location { return m.links[p/2].ends[1-p%2] }

// network is how the open links join the islands.
type network struct {
	passages []passage
	entries  map[int32][]passage // by the polygons that hold them
	nodes    map[int32]int       // a number for each island that has an end of a link
	reaches  [][]bool            // by those numbers
	regions  []int32             // the least island that each can reach and come back from
	hash     uint64              // of the links as they were given
}

// WithLink returns the mesh with a link, known by its place in [Terrain.Links], switched on or off. It costs little.
func (m *Mesh) WithLink(index int, on bool) (*Mesh, error) {
	if index < 0 || index >= len(m.links) {
		return nil, fmt.Errorf("there is no link %d; the mesh has %d, numbered from 0", index, len(m.links))
	}
	next := *m
	next.links = slices.Clone(m.links)
	next.links[index].Off = !on
	next.connect()
	return &next, nil
}

// LinkEnds returns where a link's ends lie on the mesh, if it is open. It is closed
// if it is switched off, too narrow for the mesh's radius, or has an end off the mesh.
func (m *Mesh) LinkEnds(index int) (from, to Vec, open bool) {
	if index < 0 || index >= len(m.links) || !m.links[index].open {
		return Vec{}, Vec{}, false
	}
	ends := m.links[index].ends
	return ends[0].at, ends[1].at, true
}

// connect lays the links on the mesh.
func (m *Mesh) connect() {
	if len(m.links) == 0 {
		return
	}
	m.links, m.network = slices.Clone(m.links), network{entries: map[int32][]passage{}, nodes: map[int32]int{}}
	n := &m.network
	for i := range m.links {
		l := &m.links[i]
		flags := uint64(oneIf(l.OneWay) + 2*oneIf(l.Off))
		n.hash = uint64(hash(n.hash).points(l.From, l.To).number(l.Cost).number(l.Width).word(flags).text(l.Kind))
		from, fromOK := m.linkEnd(l.From)
		to, toOK := m.linkEnd(l.To)
		fits := l.Width == 0 || l.Width >= 2*m.radius
		l.ends, l.open = [2]location{from, to}, fromOK && toOK && fits && !l.Off && !math.IsInf(l.Cost, 1)
		for way := 0; l.open && way < 2-oneIf(l.OneWay); way++ {
			p := passage(2*i + way)
			n.passages = append(n.passages, p)
			for _, polygon := range m.sharing(nil, l.ends[way]) {
				n.entries[polygon] = append(n.entries[polygon], p)
			}
		}
	}
	m.findRegions()
}

func (m *Mesh) linkEnd(p Vec) (location, bool) {
	const mostRadii = 1.5
	if at, ok := m.locate(p); ok {
		return at, true
	}
	return m.nearestWall(none, p, mostRadii*m.radius)
}

// sharing appends the polygons that hold a location, but for those beyond a thin wall on another island.
func (m *Mesh) sharing(polygons []int32, at location) []int32 {
	return slices.DeleteFunc(m.holding(polygons, at.at), func(p int32) bool { return m.islandOf(p) != m.islandOf(at.polygon) })
}

// findRegions works out which islands the links lead to from each.
func (m *Mesh) findRegions() {
	n := &m.network
	var islands []int32
	var leads [][]int
	node := func(at location) int {
		island := m.islandOf(at.polygon)
		if _, ok := n.nodes[island]; !ok {
			n.nodes[island], islands, leads = len(islands), append(islands, island), append(leads, nil)
		}
		return n.nodes[island]
	}
	for _, p := range n.passages {
		from, to := node(m.entryOf(p)), node(m.exitOf(p))
		leads[from] = append(leads[from], to)
	}
	for start := range islands {
		reached := make([]bool, len(islands))
		reached[start] = true
		for next := []int{start}; len(next) > 0; next = next[1:] {
			for _, to := range leads[next[0]] {
				if !reached[to] {
					reached[to], next = true, append(next, to)
				}
			}
		}
		n.reaches = append(n.reaches, reached)
	}
	n.regions = slices.Clone(islands)
	for i := range islands {
		for j, island := range islands {
			if n.reaches[i][j] && n.reaches[j][i] {
				n.regions[i] = min(n.regions[i], island)
			}
		}
	}
}

// leads reports whether there is a way from one island to another.
func (n *network) leads(from, to int32) bool {
	if from == to || len(n.passages) == 0 {
		return from == to
	}
	i, fromOK := n.nodes[from]
	j, toOK := n.nodes[to]
	return fromOK && toOK && n.reaches[i][j]
}

func (n *network) regionOf(island int32) int32 {
	if len(n.passages) > 0 {
		if i, ok := n.nodes[island]; ok {
			return n.regions[i]
		}
	}
	return island
}
