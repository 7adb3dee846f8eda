package nav

import (
	"math"
	"slices"
)

// With areas or links, the search is A* over points: the corners, the ends of
// links, and samples along the borders between areas (samples.go). From each point it
// shines light through the polygons of one surface, to find those that a straight
// leg reaches. Then the samples on the best way slide along their borders until
// it bends as Snell's law says (refract.go).

// node is a point at which a path may bend.
type node struct {
	at      Vec
	cost    float64 // of the best way to here
	rest    float64 // the least that the way from here can cost; negative until it is needed
	rate    float64 // the cost of a metre of the last leg
	parent  int32
	edge    int32 // one that starts at a corner; or that a sample lies on, on the side from which it was reached
	passage passage
	kind    nodeKind
	done    bool
}

type nodeKind uint8

const (
	startNode nodeKind = iota // these two are also the numbers of the start and the goal
	goalNode
	placeNode // its edge is its index
	entryNode
	exitNode
	cornerNode
	sampleNode
)

// span is a run of nodes.
type span struct{ first, end int32 }

// beam is light that has yet to cross the polygon beyond an edge.
type beam struct {
	right, left Vec
	entry       int32
}

type weightedSearch struct {
	*Query
	nodes     []node
	entries   map[passage]int32 // the node of each entry; its exit's is the next
	samples   map[int32]span    // by the lesser of a border's two edges
	places    []place
	lastPlace map[int32]int32 // by polygon, from 1
	beams     []beam
	banned    int // a link
	outlook   outlook
	spacing   float64 // of the samples, near the ends
	bound     float64 // the cost of the best path so far

	source int32   // the node that shines
	rate   float64 // the cost of a metre where it does

	polygons []int32 // scratch
	marks    []float64
	way      []node
}

// improve replaces the shortest path over the ground, which is buf from begin on and may be empty, by the cheapest.
func (s *weightedSearch) improve(q *Query, buf []Vec, begin int, start, goal Vec, banned int) []Vec {
	s.Query, s.banned = q, banned
	s.setEnds(start, goal)
	if !s.connected(&s.mesh.network) {
		return buf
	}
	shortest := buf[begin:]
	s.cost = s.mesh.pathCost(shortest)
	s.bound = s.cost
	s.outlook.prepare(s.mesh, start, goal, s.bound)
	length, least := PathLength(shortest), s.outlook.from(start)
	if len(s.outlook.shortcuts) > 0 || len(shortest) == 0 {
		length = least / s.outlook.cheapest
	} else {
		least = float64(length * s.outlook.cheapest)
	}
	const rounding = 1 + 1e-9
	if s.cost <= least*rounding {
		return buf
	}
	s.spacing = max(length/samplesAPath, changeMargin)
	s.bound *= samplingError // the way through samples that is a little dearer may be cheaper once they slide
	s.begin(start)
	if s.advance() == nil {
		return buf
	}
	if cost := s.refract(); cost*rounding < s.cost {
		s.cost = cost
		return s.appendWay(buf[:begin])
	}
	return buf
}

func (s *weightedSearch) begin(start Vec) {
	s.beginSearch()
	if s.samples == nil {
		s.samples, s.entries, s.lastPlace = map[int32]span{}, map[passage]int32{}, map[int32]int32{}
	}
	clear(s.samples)
	clear(s.entries)
	clear(s.lastPlace)
	s.nodes, s.places = append(s.nodes[:0], node{at: start, parent: none}), s.places[:0]
	s.add(goalNode, s.goal, none)
	s.open.push(0, int32(startNode))
}

// advance searches on to the goal or to the next place, and returns nil if none costs less than the bound.
func (s *weightedSearch) advance() *node {
	for len(s.open) > 0 {
		s.source = s.open.pop()
		n := &s.nodes[s.source]
		if n.done {
			continue
		}
		n.done = true
		if n.kind == goalNode || n.kind == placeNode {
			return n
		}
		s.expand(*n)
	}
	return nil
}

func (s *weightedSearch) add(kind nodeKind, at Vec, edge int32) int32 {
	s.nodes = append(s.nodes, node{at: at, cost: math.Inf(1), rest: -1, edge: edge, kind: kind})
	return int32(len(s.nodes) - 1)
}

func (s *weightedSearch) expand(n node) {
	m := s.mesh
	switch n.kind {
	case startNode:
		for _, p := range s.starts {
			s.shine(p, Vec{}, Vec{})
		}
	case entryNode:
		s.offer(s.source+1, n.cost+m.links[n.passage.link()].Cost)
	case exitNode:
		s.polygons = m.sharing(s.polygons[:0], m.exitOf(n.passage))
		for _, p := range s.polygons {
			s.shine(p, Vec{}, Vec{})
		}
	case sampleNode: // to bend and stay on the same side is never cheaper
		beyond := m.edges.At(n.edge).twin
		s.shine(m.edges.At(beyond).polygon, Vec{}, Vec{})
	case cornerNode:
		right, left, taut := s.shadow(n)
		for e := range m.fan(n.edge) {
			if taut {
				s.shine(m.edges.At(e).polygon, right, left)
			}
		}
	}
}

// shadow returns the directions between which a path goes on from a corner, and
// whether it does at all. On a border they are zero, for it may go any way.
func (s *weightedSearch) shadow(n node) (right, left Vec, taut bool) {
	c, dir := s.mesh.corners.At(s.mesh.edges.At(n.edge).corner), n.at.Sub(s.nodes[n.parent].at)
	switch back, on := turn(dir, c.back), turn(dir, c.on); {
	case c.onBorder, back == 0 && on == 0: // or he has come along a thin wall, to its tip
		return Vec{}, Vec{}, true
	case back > 0 && on >= 0:
		return dir, c.back, true
	case back <= 0 && on < 0:
		return c.on, dir, true
	}
	return Vec{}, Vec{}, false
}

// shine lights a polygon that holds the source, and all that is in sight beyond it. The light
// keeps between two directions, unless they are zero.
func (s *weightedSearch) shine(polygon int32, right, left Vec) {
	m, from := s.mesh, s.nodes[s.source].at
	s.rate = m.costIn(polygon)
	s.cross(polygon, beam{right, left, none})
	for len(s.beams) > 0 {
		b := s.beams[len(s.beams)-1]
		s.beams = s.beams[:len(s.beams)-1]
		if s.isWorthwhile(from, b.entry) {
			s.cross(m.edges.At(b.entry).polygon, b)
		}
	}
}

// isWorthwhile reports whether a path from the source through an edge could beat the best so far.
func (s *weightedSearch) isWorthwhile(from Vec, e int32) bool {
	if math.IsInf(s.bound, 1) {
		return true
	}
	a, b := s.mesh.edges.At(e).from, s.mesh.to(e)
	least := s.nodes[s.source].cost + float64(s.rate*closestOn(a, b, from).Dist(from))
	if len(s.outlook.shortcuts) == 0 {
		least += s.outlook.overGround(closestOn(a, b, s.goal).Dist(s.goal))
	}
	return least < s.bound
}

func (b *beam) lights(dir Vec) bool {
	return b.right == Vec{} || turn(b.right, dir) >= 0 && turn(b.left, dir) <= 0
}

// cross takes a beam over one polygon.
func (s *weightedSearch) cross(polygon int32, b beam) {
	s.work++
	m, from := s.mesh, s.nodes[s.source].at
	if slices.Contains(s.goals, polygon) && b.lights(s.goal.Sub(from)) {
		s.reach(int32(goalNode))
	}
	if len(s.places) > 0 {
		s.reachPlaces(polygon, &b)
	}
	if len(m.network.passages) > 0 {
		s.reachEntries(polygon, &b)
	}
	for i, e := range m.edgesOf(polygon) {
		if i == b.entry {
			continue
		}
		right, left := e.from.Sub(from), m.edges.At(e.next).from.Sub(from)
		litRight, litLeft := b.lights(right), b.lights(left)
		if litRight && e.corner != none {
			s.reachCorner(i)
		}
		if e.twin == none {
			continue
		}
		isBorder := m.isBorder(i)
		if turn(right, left) <= 0 {
			if isBorder && b.entry == none { // the source is on this border
				s.reachSamples(i, &b)
			}
			continue
		}
		if !litRight {
			if turn(right, b.right) < 0 || turn(left, b.right) > 0 {
				continue
			}
			right = b.right
		}
		if !litLeft {
			left = b.left
		}
		if isBorder {
			s.reachSamples(i, &b)
		} else if turn(right, left) > 0 {
			s.beams = append(s.beams, beam{right, left, e.twin})
		}
	}
}

func (s *weightedSearch) reachEntries(polygon int32, b *beam) {
	m := s.mesh
	for _, p := range m.network.entries[polygon] {
		if p.link() == s.banned || !b.lights(m.entryOf(p).at.Sub(s.nodes[s.source].at)) {
			continue
		}
		if s.entries[p] == 0 {
			s.entries[p] = s.add(entryNode, m.entryOf(p).at, none)
			exit := s.add(exitNode, m.exitOf(p).at, none)
			s.nodes[exit-1].passage, s.nodes[exit].passage = p, p
		}
		s.reach(s.entries[p])
	}
}

func (s *weightedSearch) reachCorner(e int32) {
	edge := s.mesh.edges.At(e)
	seen := &s.best[edge.corner]
	if seen.search != s.search {
		seen.search, seen.node = s.search, s.add(cornerNode, edge.from, e)
	}
	s.reach(seen.node)
}

func (s *weightedSearch) reachSamples(e int32, b *beam) {
	samples, from := s.samplesOn(e), s.nodes[s.source]
	s.work += int(samples.end-samples.first) / pointsPerWork
	for i := samples.first; i < samples.end; i++ {
		n := &s.nodes[i]
		leg, spare := n.at.Sub(from.at), (n.cost-from.cost)/s.rate
		if spare > 0 && leg.squared() < spare*spare && b.lights(leg) && s.reach(i) {
			n.edge = e
		}
	}
	s.reachFoot(e, b)
}

// reach offers a node the straight leg from the source.
func (s *weightedSearch) reach(i int32) (taken bool) {
	from := &s.nodes[s.source]
	return s.offer(i, from.cost+float64(s.rate*from.at.Dist(s.nodes[i].at)))
}

func (s *weightedSearch) offer(i int32, cost float64) (taken bool) {
	n := &s.nodes[i]
	if cost >= n.cost || n.done {
		return false
	}
	if n.rest < 0 {
		n.rest = s.outlook.from(n.at)
	}
	n.cost, n.parent, n.rate = cost, s.source, s.rate
	if cost+n.rest < s.bound {
		s.open.push(cost+n.rest, i)
		if n.kind == goalNode {
			s.bound = cost
		}
	}
	return true
}
