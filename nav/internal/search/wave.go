package search

import (
	"math"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Among areas and links a path goes the way that light does, which also takes the quickest.
// So the search lets light spread from the start, the most promising beams first. As in
// Polyanya, a beam that crosses a polygon is split among the far edges. Beyond that:
//
//   - at the border of an area it is bent (refract.go);
//   - a corner that it touches lights the shadow behind (diffract.go);
//   - a link whose end it lights shines from the other end.

// wave is that search. It finds the cheapest way from one point to any number of targets.
type wave struct {
	mesh     *mesh.Priced
	outlook  outlook
	bound    float64 // no way that costs this much is of interest
	backward bool    // the walker will go against the light, and so take links the other way
	keeps    bool    // it lists the beams of each polygon, for a field
	avoided  int     // a link
	clearly  float64 // the factor by which a way must be cheaper than another for that one to be dropped
	work     int

	sources []source
	beams   []beam
	stops   []stop
	open    plane.Queue // a beam, or a stop by the complement of its number
	targets []target
	lights  []light

	search   uint32  // tells this search's notes from older ones
	corners  []visit // the least cost of each
	passages []visit // and of the end at which each begins
	polygons []contents

	ring    []sector // scratch
	holders []int32
}

// source is where some light comes from. A point that it reaches costs base, and rate for each metre from there.
type source struct {
	at         Vec
	base, rate float64
	parent     int32        // the source that lit this one
	corner     int32        // that it is at, or none
	passage    mesh.Passage // at whose far end it is, or none

	// Light that has come through a border only seems to come from one point, and
	// its cost is a little more than that says: see [wave.costAt].
	isImage bool
	window  window
}

// window is a part of an edge, with its ends as a source sees them.
type window struct{ right, left Vec }

// beam is light that is about to enter a polygon.
type beam struct {
	light
	window window
	entry  int32

	// If either end of the edge costs less than this, all of the window is cheaper by way of that end.
	rightLimit, leftLimit float64
}

// light is all between two directions from a source. With none it goes every way.
type light struct {
	right, left Vec
	source      int32
	next        int32 // in a polygon's list
}

// stop is a corner, the far end of a link or a target that light has reached.
type stop struct {
	cost   float64
	source int32
	kind   stopKind
	number int32 // an edge that starts at the corner, the passage, or the target's
}

type stopKind uint8

const (
	atCorner stopKind = iota
	atLink
	atTarget
)

// target is a point that is looked for, in the list of one polygon that holds it.
type target struct {
	at    Vec
	cost  float64
	first int32 // the target that stands for this point
	next  int32
	index int // the caller's
}

// contents is the heads of a polygon's lists.
type contents struct {
	search        uint32
	target, light int32
}

// fuzz is how far outside a beam a point still counts as lit, so that rounding leaves no crack between two.
const fuzz = 2e-9

// begin forgets the last search. Targets may be added before the light starts.
func (w *wave) begin(m *mesh.Priced) {
	w.mesh, w.outlook, w.bound = m, outlook{}, math.Inf(1)
	w.backward, w.avoided, w.clearly = false, none, longer
	if !m.IsEven() { // or two beams, whose costs are both a little off, could each leave some ground to the other
		w.clearly = 1 + imageError/2
	}
	w.sources, w.beams, w.stops = w.sources[:0], w.beams[:0], w.stops[:0]
	w.open, w.targets, w.lights = w.open[:0], w.targets[:0], w.lights[:0]
	w.corners = roomFor(w.corners, int(m.CornerCount()))
	w.passages = roomFor(w.passages, 2*m.LinkCount())
	w.polygons = roomFor(w.polygons, int(m.PolygonCount()))
	if w.search++; w.search == 0 {
		clear(w.corners)
		clear(w.passages)
		clear(w.polygons)
		w.search++
	}
}

// roomFor returns a table of notes with room for a count, and for what changes to the mesh will add.
func roomFor[T visit | contents | sighting](notes []T, count int) []T {
	if count > len(notes) {
		return make([]T, count+count/8)
	}
	return notes
}

func (w *wave) contentsOf(polygon int32) *contents {
	c := &w.polygons[polygon]
	if c.search != w.search {
		*c = contents{w.search, none, none}
	}
	return c
}

func (w *wave) addTarget(at Vec, polygons []int32, index int) {
	first := int32(len(w.targets))
	for _, polygon := range polygons {
		c := w.contentsOf(polygon)
		w.targets = append(w.targets, target{at, math.Inf(1), first, c.target, index})
		c.target = int32(len(w.targets) - 1)
	}
}

// start lets light spread from a point that some polygons hold.
func (w *wave) start(at Vec, polygons []int32) {
	w.shine(source{at: at, parent: none, corner: none, passage: none}, polygons)
	w.enqueueFrom(0)
}

// advance searches on to the next target, and reports whether there is one that costs less than the bound.
// It gives up when its work reaches a deadline.
func (w *wave) advance(deadline int) (stop, bool) {
	for len(w.open) > 0 && w.open[0].Cost < w.bound && w.work < deadline {
		if s, ok := w.step(); ok {
			return s, true
		}
	}
	return stop{}, false
}

// step takes the next from the queue, and returns it if it is a target.
func (w *wave) step() (stop, bool) {
	mark, next := len(w.beams), w.open.Pop()
	if next >= 0 {
		w.enter(w.beams[next])
		w.enqueueFrom(mark)
		return stop{}, false
	}
	s := w.stops[^next]
	switch s.kind {
	case atCorner:
		w.diffract(s)
	case atLink:
		w.takeLink(s)
	case atTarget:
		return s, s.cost == w.targets[s.number].cost
	}
	w.enqueueFrom(mark)
	return s, false
}

func (w *wave) add(s source) int32 {
	w.sources = append(w.sources, s)
	return int32(len(w.sources) - 1)
}

// shine sends light every way from a source.
func (w *wave) shine(s source, polygons []int32) {
	m := w.mesh
	for _, polygon := range polygons {
		s.rate = m.RateIn(polygon)
		number := w.add(s)
		w.look(polygon, light{source: number})
		for i, e := range m.EdgesOf(polygon) {
			whole := window{e.From, m.To(i)}
			right, left := whole.right.Sub(s.at), whole.left.Sub(s.at)
			if right != (Vec{}) {
				w.reachCorner(i, number)
			}
			switch {
			case e.Twin == none:
			case plane.Turn(right, left) > 0:
				w.beams = append(w.beams, beam{light: light{right: right, left: left, source: number}, window: whole, entry: e.Twin})
			default: // the source is on this edge
				w.skirt(number, i, whole.right)
				w.skirt(number, i, whole.left)
			}
		}
	}
}

// enter takes a beam into its polygon, unless a cheaper way has been found since it was made.
func (w *wave) enter(b beam) {
	entry, s := w.mesh.Edge(b.entry), &w.sources[b.source]
	switch {
	case w.isBeaten(&b, entry):
	case s.corner != none && w.corners[s.corner].length*w.clearly < s.base:
	case w.mesh.RateIn(entry.Polygon) != s.rate:
		w.refract(&b)
	default:
		w.cross(b.light, entry.Next, b.entry)
	}
}

// cross takes light over a polygon, to its edges from first up to end.
func (w *wave) cross(l light, first, end int32) {
	edges := w.mesh.EdgeTable()
	from := w.sources[l.source].at
	e := edges.At(first)
	w.look(e.Polygon, l)
	rightFuzz, leftFuzz := l.fuzz()
	p := e.From.Sub(from)
	pInside := l.right.Cross(p) >= -rightFuzz
	for {
		next := edges.At(e.Next)
		n, isLast := next.From.Sub(from), e.Next == end
		nRight, nLeft := l.right.Cross(n), l.left.Cross(n)
		nInside := nLeft <= leftFuzz
		if (nRight > rightFuzz || isLast) && e.Twin != none && p.Cross(n) > 0 {
			part, lit := light{right: p, left: n, source: l.source}, window{e.From, next.From}
			if !pInside {
				part.right, lit.right = l.right, plane.Meet(from, l.right, e.From, next.From)
			}
			if !nInside {
				part.left, lit.left = l.left, plane.Meet(from, l.left, e.From, next.From)
			}
			w.beams = append(w.beams, beam{light: part, window: lit, entry: e.Twin})
		}
		if isLast {
			return
		}
		pInside = nRight >= -rightFuzz
		if pInside && nInside {
			w.reachCorner(e.Next, l.source)
		}
		if pInside && nLeft >= -leftFuzz {
			return
		}
		e, p = next, n
	}
}

// fuzz returns how far from zero the cross product with each side may be for a point on it.
func (l *light) fuzz() (right, left float64) {
	return float64(fuzz * (math.Abs(l.right.X) + math.Abs(l.right.Y))), float64(fuzz * (math.Abs(l.left.X) + math.Abs(l.left.Y)))
}

// reaches reports whether the light falls on a point of a polygon that it crosses.
func (w *wave) reaches(l *light, p Vec) bool {
	dir := p.Sub(w.sources[l.source].at)
	right, left := l.fuzz()
	return l.right.Cross(dir) >= -right && l.left.Cross(dir) <= left
}

// look notes the targets and the links that some light finds in a polygon.
func (w *wave) look(polygon int32, l light) {
	w.work += workPerBeam
	if w.keeps {
		c := w.contentsOf(polygon)
		l.next, c.light = c.light, int32(len(w.lights))
		w.lights = append(w.lights, l)
	}
	if c := &w.polygons[polygon]; c.search == w.search {
		for i := c.target; i != none; i = w.targets[i].next {
			if t := &w.targets[i]; w.reaches(&l, t.at) {
				w.reachTarget(t.first, l.source)
			}
		}
	}
	for _, p := range w.mesh.EndsIn(polygon) {
		if w.reaches(&l, w.mesh.EntryOf(p).At) {
			w.reachLink(p, l.source)
		}
	}
}

// workPerBeam is what a beam counts for, where a cone of Polyanya's is 1.
const workPerBeam = 2

func (w *wave) reachTarget(number, source int32) {
	t := &w.targets[number]
	if cost := w.costAt(source, t.at); cost < t.cost {
		t.cost = cost
		w.queueStop(stop{cost, source, atTarget, number}, t.at)
	}
}

func (w *wave) reachLink(p mesh.Passage, source int32) {
	m := w.mesh
	cost := w.costAt(source, m.EntryOf(p).At)
	if cost >= w.known(w.passages, int32(p)) {
		return
	}
	w.passages[p] = visit{cost, w.search}
	if m.CanTake(w.walked(p)) && p.Link() != w.avoided {
		w.queueStop(stop{cost + m.LinkCost(p), source, atLink, int32(p)}, m.ExitOf(p).At)
	}
}

// walked returns the passage that a walker takes where the light takes one.
func (w *wave) walked(p mesh.Passage) mesh.Passage {
	if w.backward {
		return p.Back()
	}
	return p
}

func (w *wave) takeLink(s stop) {
	p := mesh.Passage(s.number)
	exit := w.mesh.ExitOf(p)
	if s.cost > w.passages[p].length+w.mesh.LinkCost(p) || w.known(w.passages, int32(p.Back())) <= s.cost {
		return // one of its ends has been reached more cheaply
	}
	w.holders = w.mesh.Sharing(w.holders[:0], exit)
	w.shine(source{at: exit.At, base: s.cost, parent: s.source, corner: none, passage: p}, w.holders)
}

func (w *wave) queueStop(s stop, at Vec) {
	rest, _ := w.outlook.from(at)
	if s.cost+rest < w.bound {
		w.open.Push(s.cost+rest, ^int32(len(w.stops)))
		w.stops = append(w.stops, s)
	}
}

// known returns the least cost that this search has noted for a corner or a passage.
func (w *wave) known(notes []visit, i int32) float64 {
	if i == none || notes[i].search != w.search {
		return math.Inf(1)
	}
	return notes[i].length
}

// isBeaten is the test of Xin and Wang, as in pruned.go.
func (w *wave) isBeaten(b *beam, entry *mesh.Edge) bool {
	return w.known(w.corners, entry.Corner)*w.clearly < b.leftLimit ||
		w.known(w.corners, w.mesh.Edge(entry.Next).Corner)*w.clearly < b.rightLimit
}

// enqueueFrom queues the beams from some number on, or drops those that are of no use.
func (w *wave) enqueueFrom(first int) {
	kept := first
	for i := first; i < len(w.beams); i++ {
		if least := w.judge(&w.beams[i]); least < w.bound {
			w.beams[kept] = w.beams[i]
			w.open.Push(least, int32(kept))
			kept++
		}
	}
	w.beams = w.beams[:kept]
}

// judge sets a beam's limits, and returns the least that a whole path through it can cost, or infinity if it is beaten.
func (w *wave) judge(b *beam) float64 {
	s, e, lit := &w.sources[b.source], w.mesh.Edge(b.entry), &b.window
	right, left := lit.right.Sub(s.at), lit.left.Sub(s.at)
	toRight, toLeft := right.Len(), left.Len()
	atRight, atLeft := s.base+float64(s.rate*toRight), s.base+float64(s.rate*toLeft)
	along := s.rate
	if s.isImage && s.window == *lit { // it is still on its border
		along = min(along, w.sources[s.parent].rate)
	}
	b.rightLimit = atLeft - float64(along*lit.left.Dist(w.mesh.To(b.entry)))
	b.leftLimit = atRight - float64(along*lit.right.Dist(e.From))
	if w.isBeaten(b, e) {
		return math.Inf(1)
	}
	// The cost of a whole path is convex along the window, so it lies above its tangents at the ends.
	span := lit.left.Sub(lit.right)
	rightRest, rightSlope := w.outlook.from(lit.right)
	leftRest, leftSlope := w.outlook.from(lit.left)
	return lowestBetween(
		atRight+rightRest, rightSlope.Dot(span)+s.rate*right.Dot(span)/(toRight+fuzz),
		atLeft+leftRest, leftSlope.Dot(span)+s.rate*left.Dot(span)/(toLeft+fuzz))
}

// lowestBetween returns the least that a convex function can be from 0 to 1, by its values and slopes there.
func lowestBetween(first, firstSlope, last, lastSlope float64) float64 {
	if firstSlope >= 0 || lastSlope <= 0 {
		return min(first, last)
	}
	return min(first, last, first+firstSlope*(last-lastSlope-first)/(firstSlope-lastSlope))
}

// costAt returns what the way to a point that a source lights truly costs.
func (w *wave) costAt(number int32, p Vec) (cost float64) {
	s := &w.sources[number]
	for ; s.isImage; s = &w.sources[s.parent] {
		crossing := s.crossing(p)
		cost += float64(s.rate * p.Dist(crossing))
		p = crossing
	}
	return cost + s.base + float64(s.rate*p.Dist(s.at))
}

// crossing returns where the light of an image came through its border on the way to a point.
func (s *source) crossing(p Vec) Vec {
	return plane.Meet(p, p.Sub(s.at), s.window.right, s.window.left)
}

// trace appends the way back from a point that a source lights to the start.
func (w *wave) trace(r *route, p Vec, number int32) {
	r.pin(p)
	for {
		s := &w.sources[number]
		switch {
		case s.parent == none:
			r.pin(s.at)
			return
		case s.isImage:
			p = s.crossing(p)
			r.bend(plane.Snap(p))
		case s.passage != none:
			p = w.mesh.EntryOf(s.passage).At
			r.hop(s.at, p, s.passage.Back())
		default:
			p = s.at
			r.bend(plane.Snap(p))
		}
		number = s.parent
	}
}
