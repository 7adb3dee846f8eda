// Package layout places the nodes of a graph, given their sizes, so that none
// overlap. Each function returns top left corners, none less than zero.
package layout

import "github.com/gatherer/gatherer/ui/internal/kit/geom"

// Edge leads from one node to another, by index.
type Edge struct{ From, To int }

// forest returns each node's children, in the order of the edges, and the nodes that
// have no parent. An edge to a node that already has one, or that closes a loop, is left out.
func forest(count int, edges []Edge) (children [][]int, roots []int) {
	out, entered, seen := successors(count, edges), make([]bool, count), make([]bool, count)
	for _, e := range edges {
		entered[e.To] = true
	}
	children = make([][]int, count)
	var visit func(int)
	visit = func(n int) {
		seen[n] = true
		for _, child := range out[n] {
			if !seen[child] {
				children[n] = append(children[n], child)
				visit(child)
			}
		}
	}
	for _, evenIfEntered := range []bool{false, true} {
		for n := range count {
			if !seen[n] && (evenIfEntered || !entered[n]) {
				roots = append(roots, n)
				visit(n)
			}
		}
	}
	return children, roots
}

func successors(count int, edges []Edge) [][]int {
	out := make([][]int, count)
	for _, e := range edges {
		out[e.From] = append(out[e.From], e.To)
	}
	return out
}

// Indent is how far a listed child stands to the right of its parent.
const Indent = 20

// Tree puts each parent above the middle of its children, down to a depth. From
// there on children are listed under their parent, indented, which is far narrower.
func Tree(sizes []geom.Vec, edges []Edge, rows int, gap geom.Vec) []geom.Vec {
	children, roots := forest(len(sizes), edges)
	t := treeLayout{sizes: sizes, children: children, rows: rows, gap: gap, at: make([]geom.Vec, len(sizes)), widths: make([]float64, len(sizes))}
	left := 0.0
	for _, root := range roots {
		t.measure(root, 0)
		t.place(root, 0, geom.V(left, 0))
		left += t.widths[root] + 2*gap.X
	}
	return t.at
}

type treeLayout struct {
	sizes, at []geom.Vec
	children  [][]int
	widths    []float64 // of each node with all under it
	rows      int
	gap       geom.Vec
}

func (t *treeLayout) measure(n, depth int) {
	for _, child := range t.children[n] {
		t.measure(child, depth+1)
		if depth >= t.rows {
			t.widths[n] = max(t.widths[n], Indent+t.widths[child])
		}
	}
	t.widths[n] = max(t.widths[n], t.sizes[n].X)
	if depth < t.rows {
		t.widths[n] = max(t.widths[n], t.rowWidth(n))
	}
}

func (t *treeLayout) rowWidth(n int) float64 {
	width := -t.gap.X
	for _, child := range t.children[n] {
		width += t.widths[child] + t.gap.X
	}
	return width
}

// place returns the bottom of a list.
func (t *treeLayout) place(n, depth int, corner geom.Vec) float64 {
	t.at[n] = corner
	bottom := corner.Y + t.sizes[n].Y
	if depth >= t.rows {
		for _, child := range t.children[n] {
			bottom = t.place(child, depth+1, geom.V(corner.X+Indent, bottom+t.gap.Y/3))
		}
		return bottom
	}
	t.at[n].X += (t.widths[n] - t.sizes[n].X) / 2
	next := geom.V(corner.X+(t.widths[n]-t.rowWidth(n))/2, bottom+t.gap.Y)
	for _, child := range t.children[n] {
		t.place(child, depth+1, next)
		next.X += t.widths[child] + t.gap.X
	}
	return bottom
}
