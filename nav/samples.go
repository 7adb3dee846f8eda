package nav

import (
	"math"
	"slices"
)

const (
	samplesAPath  = 40   // a border as long as the path gets this many samples
	samplingError = 1.02 // the most by which a way through samples is taken to be too dear
	closeSpacings = 4    // a point this close to a border gets samples of its own there
)

// samplesOn returns the nodes along a border, and makes them when they are first needed.
func (s *weightedSearch) samplesOn(e int32) span {
	e = min(e, s.mesh.edges.At(e).twin)
	if samples, ok := s.samples[e]; ok {
		return samples
	}
	a, b := s.mesh.edges.At(e).from, s.mesh.to(e)
	if b.X < a.X || b.X == a.X && b.Y < a.Y {
		a, b = b, a
	}
	along, length := b.Sub(a).Unit(), a.Dist(b)
	s.marks = s.marks[:0]
	s.markEvenly(a, along, length)
	s.markFacing(e, a, along)
	s.markFacing(s.mesh.edges.At(e).twin, a, along)
	slices.Sort(s.marks)
	first, last := int32(len(s.nodes)), 0.0
	for _, mark := range s.marks {
		if gap := min(s.spacing, length) / samplesAPath; mark > last+gap && mark < length-gap {
			s.add(sampleNode, snap(a.Add(along.Scale(mark))), e)
			last = mark
		}
	}
	s.samples[e] = span{first, int32(len(s.nodes))}
	return s.samples[e]
}

// markEvenly marks a border at even steps, which double with the distance from the path's ends.
// All count from the start, so that the samples on the two sides of a narrow strip face each other.
func (s *weightedSearch) markEvenly(a, along Vec, length float64) {
	start := s.nodes[startNode].at
	offset := a.Sub(start).Dot(along)
	for mark := 0.0; mark < length; {
		p := a.Add(along.Scale(mark))
		distance := min(p.Dist(start), p.Dist(s.goal))
		for _, link := range s.outlook.shortcuts {
			distance = min(distance, p.Dist(link.entry), p.Dist(link.exit))
		}
		step := s.spacing
		for step*samplesAPath < distance {
			step *= 2
		}
		const halfway = 1.5
		mark = float64(math.Floor((offset+mark)/step+halfway)*step) - offset
		s.marks = append(s.marks, mark)
	}
}

// markFacing marks where a path would cross border e from the points close by on its side. Even steps are too coarse for those.
func (s *weightedSearch) markFacing(e int32, a, along Vec) {
	m := s.mesh
	polygon := m.edges.At(e).polygon
	near, far := m.costIn(polygon), m.costIn(m.edges.At(m.edges.At(e).twin).polygon)
	mark := func(p Vec, spacings float64) {
		foot, distance := p.Sub(a).Dot(along), math.Abs(along.Cross(p.Sub(a)))
		if distance < onWall || distance > spacings*s.spacing || side(m.edges.At(e).from, m.to(e), p) < 0 {
			return
		}
		s.marks = append(s.marks, foot)
		if far < near { // at this angle it goes on along the border
			aside := distance * far / math.Sqrt(float64(near*near)-float64(far*far))
			s.marks = append(s.marks, foot-aside, foot+aside)
		}
	}
	mark(s.nodes[startNode].at, closeSpacings)
	mark(s.goal, closeSpacings)
	for _, p := range m.network.passages {
		mark(m.entryOf(p).at, closeSpacings)
		mark(m.exitOf(p).at, closeSpacings)
	}
	for i := s.lastPlace[polygon]; i > 0; i = s.places[i-1].next {
		mark(s.nodes[s.places[i-1].node].at, closeSpacings)
	}
	for _, edge := range m.edgesOf(polygon) {
		switch {
		case edge.corner == none:
		case m.corners.At(edge.corner).juts:
			mark(edge.from, closeSpacings)
		default: // a curved border has many, and only those across a narrow strip matter
			mark(edge.from, 0.5)
		}
	}
}

// reachFoot adds a sample straight across from the source, if that is the way out of a strip of
// dear ground that is narrower than the samples' spacing. Any other would cross it aslant.
func (s *weightedSearch) reachFoot(e int32, light *beam) {
	m, from := s.mesh, s.nodes[s.source].at
	if m.costIn(m.edges.At(m.edges.At(e).twin).polygon) >= s.rate {
		return
	}
	a, b := m.edges.At(e).from, m.to(e)
	foot := snap(closestOn(a, b, from))
	distance := foot.Dist(from)
	if distance > onWall && distance < s.spacing && min(foot.Dist(a), foot.Dist(b)) > changeMargin && light.lights(foot.Sub(from)) {
		s.reach(s.add(sampleNode, foot, e))
	}
}
