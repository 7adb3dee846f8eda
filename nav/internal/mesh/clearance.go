package mesh

import (
	"sync/atomic"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/spatial"
)

const (
	cellsPerWall = 8
	farthestWall = 3   // cells; a wall beyond that is not looked for
	mostMarks    = 254 // of distance, in a byte
)

// distanceField has the distance from the middle of each cell to the nearest wall, as a byte, so that even that
// of a large map is quick to read. A cell is 0 until it is first asked for. Cores that race to fill one agree.
type distanceField struct {
	spatial.Grid
	words []atomic.Uint32 // of four cells
}

// Clearance returns a distance within which a point has no wall. It is nearly free, and falls short of the true one.
func (m *Mesh) Clearance(p Vec) float64 {
	if m.IsEmpty() {
		return 0
	}
	f := &m.memo.distances
	m.memo.distancesOnce.Do(func() {
		f.Grid = spatial.NewGrid(exact.Point(m.bounds.Min), exact.Point(m.bounds.Max), cellsPerWall*m.walls+minCells)
		f.words = make([]atomic.Uint32, f.Columns*f.Rows/4+1)
	})
	column, row := f.Column(p.X), f.Row(p.Y)
	middle := Vec(f.Origin).Add(Vec{X: float64(column) + 0.5, Y: float64(row) + 0.5}.Scale(f.Size))
	cell, mark := row*f.Columns+column, farthestWall*f.Size/mostMarks
	word, shift := &f.words[cell/4], 8*(cell%4)
	marks := uint8(word.Load() >> shift)
	if marks == 0 {
		marks = 1 + uint8(m.wallDistance(middle, farthestWall*f.Size)/mark)
		word.Or(uint32(marks) << shift)
	}
	return float64(float64(marks-1)*mark) - middle.Dist(p) - OnWall
}

// IsClear reports whether a few looks at the clearance show that no wall comes between two points.
func (m *Mesh) IsClear(from, to Vec) bool {
	const looks = 8
	for range looks {
		left, clearance := from.Dist(to), m.Clearance(from)
		if clearance <= 0 || clearance > left {
			return clearance > 0
		}
		from = from.Lerp(to, clearance/left)
	}
	return false
}

// wallDistance returns the distance to the nearest wall, or reach if that is less.
func (m *Mesh) wallDistance(p Vec, reach float64) float64 {
	if wall, ok := m.NearestWall(none, p, reach); ok {
		return min(wall.At.Dist(p), reach)
	}
	return reach
}
