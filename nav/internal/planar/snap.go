package planar

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/spatial"
)

const (
	maxCrossings = 2_000_000
	// weldGap is more than snapping can open between a corner and a side that touched.
	weldGap = 2 * exact.Step
)

// segment is a piece of an outline.
type segment struct {
	a, b    exact.Point
	outline int32
}

// untangle cuts closed outlines until their segments meet only at their ends.
//
// This is snap rounding: each segment is bent through every corner and every
// rounded crossing that one of its own points would snap to, which is known
// to make no new crossing.
func untangle(segments []segment, frame []exact.Point) ([]segment, error) {
	index, corners := fittingIndex(segments, frame), starts(segments)
	if welded := bend(segments, &index, corners, touches); len(welded) > len(segments) {
		segments, index = welded, indexSegments(index.Grid, welded)
	}
	points, err := crossings(segments, &index)
	if err != nil {
		return nil, err
	}
	if len(points) > 16*len(segments) { // then the cost is in the points, each of which is tried with all in its cell
		lo, hi := box(frame)
		if finer := spatial.NewGrid(lo, hi, len(points)); finer.Columns > index.Columns {
			index = indexSegments(finer, segments)
		}
	}
	return bend(segments, &index, distinct(append(points, corners...)), exact.Visits), nil
}

// fittingIndex makes its cells finer for as long as that pays, since the
// obstacles of a large map may all be in one corner.
func fittingIndex(segments []segment, frame []exact.Point) spatial.Index {
	const maxCells, fewPairs = 1 << 24, 100
	lo, hi := box(frame)
	count := 2 * len(segments)
	index := indexSegments(spatial.NewGrid(lo, hi, count), segments)
	for pairs := index.Pairs(); pairs > fewPairs*int64(len(segments)) && count < maxCells/16; {
		count *= 16
		finer := indexSegments(spatial.NewGrid(lo, hi, count), segments)
		if finer.Pairs() > pairs {
			break
		}
		index, pairs = finer, finer.Pairs()
	}
	return index
}

func indexSegments(grid spatial.Grid, segments []segment) spatial.Index {
	return spatial.NewIndex(grid, len(segments), func(buf []exact.Point, i int) []exact.Point {
		return append(buf, segments[i].a, segments[i].b)
	})
}

// crossings returns the points at which segments cross, snapped to the grid.
func crossings(segments []segment, index *spatial.Index) ([]exact.Point, error) {
	var (
		points  []exact.Point
		covered []int32
		met     = make([]int32, len(segments)) // the last segment that each was tried with
	)
	for i, s := range segments {
		covered = index.Cover(covered[:0], []exact.Point{s.a, s.b})
		for _, cell := range covered {
			for _, j := range index.In(int(cell)) {
				if int(j) >= i {
					break
				}
				if t := segments[j]; met[j] != int32(i) && exact.Cross(s.a, s.b, t.a, t.b) {
					points = append(points, exact.Crossing(s.a, s.b, t.a, t.b))
				}
				met[j] = int32(i)
			}
		}
		if len(points) > maxCrossings {
			return nil, fmt.Errorf("the obstacles' sides cross more than %d times; merge or remove some", maxCrossings)
		}
	}
	return points, nil
}

// bend cuts each segment at the points that it meets.
func bend(segments []segment, index *spatial.Index, points []exact.Point, meets func(a, b, p exact.Point) bool) []segment {
	type cut struct {
		segment int32
		at      exact.Point
	}
	var cuts []cut
	for _, p := range points {
		for _, i := range index.In(index.Cell(p)) {
			if s := &segments[i]; p != s.a && p != s.b && meets(s.a, s.b, p) {
				cuts = append(cuts, cut{i, p})
			}
		}
	}
	if len(cuts) == 0 {
		return segments
	}
	slices.SortFunc(cuts, func(c, d cut) int {
		if c.segment != d.segment {
			return int(c.segment - d.segment)
		}
		s := segments[c.segment]
		return cmp.Or(cmp.Compare(dot(c.at.Sub(d.at), s.b.Sub(s.a)), 0), exact.Compare(c.at, d.at))
	})
	pieces := make([]segment, 0, len(segments)+len(cuts))
	for i, s := range segments {
		for ; len(cuts) > 0 && int(cuts[0].segment) == i; cuts = cuts[1:] {
			pieces = append(pieces, segment{s.a, cuts[0].at, s.outline})
			s.a = cuts[0].at
		}
		pieces = append(pieces, s)
	}
	return pieces
}

// touches reports whether p is within weldGap of the segment ab.
func touches(a, b, p exact.Point) bool {
	d, fromA, fromB := b.Sub(a), p.Sub(a), p.Sub(b)
	switch {
	case dot(fromA, d) <= 0:
		return dot(fromA, fromA) <= weldGap*weldGap
	case dot(fromB, d) >= 0:
		return dot(fromB, fromB) <= weldGap*weldGap
	}
	area := float64(d.X*fromA.Y) - float64(d.Y*fromA.X)
	return area*area <= weldGap*weldGap*dot(d, d)
}

func dot(u, v exact.Point) float64 { return float64(u.X*v.X) + float64(u.Y*v.Y) }

// starts returns the corners of closed outlines, sorted and distinct.
func starts(segments []segment) []exact.Point {
	points := make([]exact.Point, len(segments))
	for i, s := range segments {
		points[i] = s.a
	}
	return distinct(points)
}

func distinct(points []exact.Point) []exact.Point {
	slices.SortFunc(points, exact.Compare)
	return slices.Compact(points)
}

func box(points []exact.Point) (lo, hi exact.Point) {
	lo, hi = points[0], points[0]
	for _, p := range points {
		lo = exact.Point{X: min(lo.X, p.X), Y: min(lo.Y, p.Y)}
		hi = exact.Point{X: max(hi.X, p.X), Y: max(hi.Y, p.Y)}
	}
	return lo, hi
}
