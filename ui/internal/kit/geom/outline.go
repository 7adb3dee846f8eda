package geom

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// Edges yields the sides of a closed outline.
func Edges(outline []Vec) iter.Seq2[Vec, Vec] {
	return func(yield func(Vec, Vec) bool) {
		for i, a := range outline {
			if !yield(a, outline[(i+1)%len(outline)]) {
				return
			}
		}
	}
}

// Area returns an outline's area, which is positive if it runs clockwise on a screen.
func Area(outline []Vec) (area float64) {
	for a, b := range Edges(outline) {
		area += a.Cross(b) / 2
	}
	return area
}

// SegmentDistance returns how far p is from the segment ab.
func SegmentDistance(p, a, b Vec) float64 {
	along := b.Sub(a)
	if along == (Vec{}) {
		return p.Dist(a)
	}
	return p.Dist(a.Lerp(b, Clamp(p.Sub(a).Dot(along)/along.Dot(along), 0, 1)))
}

// Depth returns how far p is inside an outline. Outside, it is negative.
func Depth(outline []Vec, p Vec) float64 {
	distance, sign := math.Inf(1), -1.0
	for a, b := range Edges(outline) {
		distance = min(distance, SegmentDistance(p, a, b))
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < crossing(a, b, p.Y) {
			sign = -sign
		}
	}
	return sign * distance
}

func crossing(a, b Vec, y float64) float64 { return Mix(a.X, b.X, (y-a.Y)/(b.Y-a.Y)) }

// Trapezoids cuts an outline, which may be concave, into level strips that fill it.
func Trapezoids(outline []Vec) [][4]Vec {
	levels := make([]float64, len(outline))
	for i, p := range outline {
		levels[i] = p.Y
	}
	slices.Sort(levels)
	levels = slices.Compact(levels)
	var strips [][4]Vec
	var sides [][2]Vec
	for i := 1; i < len(levels); i++ {
		top, bottom := levels[i-1], levels[i]
		sides = sides[:0]
		for a, b := range Edges(outline) {
			if min(a.Y, b.Y) <= top && max(a.Y, b.Y) >= bottom {
				sides = append(sides, [2]Vec{V(crossing(a, b, top), top), V(crossing(a, b, bottom), bottom)})
			}
		}
		slices.SortFunc(sides, func(a, b [2]Vec) int { return cmp.Compare(a[0].X+a[1].X, b[0].X+b[1].X) })
		for j := 1; j < len(sides); j += 2 {
			strips = append(strips, [4]Vec{sides[j-1][0], sides[j][0], sides[j][1], sides[j-1][1]})
		}
	}
	return strips
}

// Round cuts each corner of a closed outline, by no more than a length.
func Round(outline []Vec, most float64) []Vec {
	var round []Vec
	for a, b := range Edges(outline) {
		cut := min(0.25, most/a.Dist(b))
		round = append(round, a.Lerp(b, cut), b.Lerp(a, cut))
	}
	return round
}

// Smooth rounds the corners of a line by cutting each of them, and keeps its ends.
func Smooth(line []Vec) []Vec {
	if len(line) < 3 {
		return line
	}
	smooth := []Vec{line[0]}
	for i := 1; i < len(line)-1; i++ {
		smooth = append(smooth, line[i].Lerp(line[i-1], 0.25), line[i].Lerp(line[i+1], 0.25))
	}
	return append(smooth, line[len(line)-1])
}
