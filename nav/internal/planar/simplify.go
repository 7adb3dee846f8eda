package planar

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// simplified triangulates again without the points that nothing needs: those in
// the middle of a straight wall, unless they are pinned, and those of hidden areas.
func (t *Triangles) simplified(hasAreas bool, pinned map[exact.Point]bool) *Triangles {
	count, after := make([]int32, len(t.Points)), make([]int32, len(t.Points))
	var edges []int32 // the walls, and both sides of each border between labels
	for e := range int32(len(t.From)) {
		if twin := t.Twin[e]; t.Free[e/3] && (twin == None || t.Label[twin/3] != t.Label[e/3]) {
			edges = append(edges, e)
			count[t.From[e]]++
			after[t.From[e]] = t.From[Next(e)]
		}
	}
	needless := make([]bool, len(t.Points))
	for _, e := range edges {
		a, b := t.From[e], t.From[Next(e)]
		if count[b] == 1 && after[b] != a && exact.Side(t.Points[a], t.Points[b], t.Points[after[b]]) == 0 {
			needless[b] = !pinned[t.Points[b]]
		}
	}
	if len(edges) == 0 || !hasAreas && !slices.Contains(needless, true) {
		return t
	}
	var segments []segment
	var labels []int32
	for _, e := range edges {
		a, b := t.From[e], t.From[Next(e)]
		if needless[a] {
			continue
		}
		for needless[b] {
			b = after[b]
		}
		if t.Twin[e] == None {
			segments = append(segments, segment{t.Points[a], t.Points[b], 0})
		}
		if label := t.Label[e/3]; label > 0 { // outline n goes round all that has label n
			segments = append(segments, segment{t.Points[a], t.Points[b], label})
			for int32(len(labels)) < label {
				labels = append(labels, int32(len(labels)+1))
			}
		}
	}
	return fill(segments, 1, labels)
}
