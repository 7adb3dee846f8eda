package layout

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// Machine puts states on a grid of about the given width to its height, with
// those that transitions join near one another. The first stays at the top left.
// Rightwards is for wires that leave on the right and enter on the left, and so are longer in any other direction.
func Machine(sizes []geom.Vec, edges []Edge, aspect float64, gap geom.Vec, rightwards bool) []geom.Vec {
	if len(sizes) == 0 {
		return nil
	}
	var mean geom.Vec
	for _, size := range sizes {
		mean = mean.Add(size.Add(gap).Scale(1 / float64(len(sizes))))
	}
	columns := max(1, int(math.Round(math.Sqrt(float64(len(sizes))*aspect*mean.Y/mean.X))))
	cells := settle(len(sizes), edges, columns, rightwards)

	lefts, tops := make([]float64, columns+1), make([]float64, len(sizes)/columns+2)
	for n, cell := range cells {
		lefts[cell%columns+1] = max(lefts[cell%columns+1], sizes[n].X+gap.X)
		tops[cell/columns+1] = max(tops[cell/columns+1], sizes[n].Y+gap.Y)
	}
	for _, sums := range [][]float64{lefts, tops} {
		for i := 1; i < len(sums); i++ {
			sums[i] += sums[i-1]
		}
	}
	at := make([]geom.Vec, len(sizes))
	for n, cell := range cells {
		at[n] = geom.V(lefts[cell%columns], tops[cell/columns])
	}
	return at
}

// settle returns each node's cell. It swaps nodes that are close in the file
// for as long as that shortens their wires.
func settle(count int, edges []Edge, columns int, rightwards bool) []int {
	const passes, reach, mostNeighbours = 8, 40, 16
	type neighbour struct{ node, way int } // the way is 1 if the edge leads to it, and -1 if from it
	cells, neighbours := make([]int, count), make([][]neighbour, count)
	for n := range cells {
		cells[n] = n
	}
	for _, e := range edges {
		neighbours[e.From], neighbours[e.To] = append(neighbours[e.From], neighbour{e.To, 1}), append(neighbours[e.To], neighbour{e.From, -1})
	}
	length := func(n int) (sum int) {
		for _, other := range neighbours[n][:min(len(neighbours[n]), mostNeighbours)] {
			across, down := cells[other.node]%columns-cells[n]%columns, cells[other.node]/columns-cells[n]/columns
			sum += across*across + down*down
			if rightwards && across*other.way <= 0 {
				sum++
			}
		}
		return sum
	}
	for range passes {
		for a := 1; a < count; a++ {
			for b := a + 1; b < min(count, a+reach); b++ {
				before := length(a) + length(b)
				cells[a], cells[b] = cells[b], cells[a]
				if length(a)+length(b) >= before {
					cells[a], cells[b] = cells[b], cells[a]
				}
			}
		}
	}
	return cells
}
