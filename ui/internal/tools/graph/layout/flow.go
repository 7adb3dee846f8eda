package layout

import (
	"cmp"
	"math"
	"slices"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// Flow puts nodes in columns so that edges run from left to right, except those
// that close a loop. Each node stands level with those that lead to it, where there
// is room. One that only feeds others stands in the column just before them.
// Columns that would start beyond a width go on below, as lines of text do.
func Flow(sizes []geom.Vec, edges []Edge, width float64, gap geom.Vec) []geom.Vec {
	order := flowOrder(len(sizes), edges)
	turn := make([]int, len(sizes))
	for i, n := range order {
		turn[n] = i
	}
	edges = slices.DeleteFunc(slices.Clone(edges), func(e Edge) bool { return turn[e.From] >= turn[e.To] })
	out, in, column := successors(len(sizes), edges), make([][]int, len(sizes)), make([]int, len(sizes))
	for _, n := range order {
		for _, next := range out[n] {
			column[next], in[next] = max(column[next], column[n]+1), append(in[next], n)
		}
	}
	columns := make([][]int, len(sizes))
	for _, n := range order {
		if len(in[n]) == 0 && len(out[n]) > 0 {
			column[n] = column[slices.MinFunc(out[n], func(a, b int) int { return column[a] - column[b] })] - 1
		}
		columns[column[n]] = append(columns[column[n]], n)
	}

	at, left, line, bottom := make([]geom.Vec, len(sizes)), 0.0, 0.0, 0.0
	for _, nodes := range columns {
		if left > width {
			left, line = 0, bottom+gap.Y
		}
		for _, n := range nodes {
			at[n].Y = math.Inf(1)
			for _, before := range in[n] {
				at[n].Y = min(at[n].Y, at[before].Y)
			}
		}
		slices.SortStableFunc(nodes, func(a, b int) int { return cmp.Compare(at[a].Y, at[b].Y) })
		top, widest := line, 0.0
		for _, n := range nodes {
			if len(in[n]) > 0 {
				top = max(top, at[n].Y)
			}
			at[n] = geom.V(left, top)
			top, widest = top+sizes[n].Y+gap.Y, max(widest, sizes[n].X+gap.X)
		}
		left, bottom = left+widest, max(bottom, top)
	}
	return at
}

// Bands lays out each part of a graph by itself, and stacks them in the order of their first nodes.
func Bands(sizes []geom.Vec, edges []Edge, parts []int, gap float64, place func([]geom.Vec, []Edge) []geom.Vec) []geom.Vec {
	type band struct {
		nodes []int
		sizes []geom.Vec
		edges []Edge
	}
	bands, order, index := map[int]*band{}, []*band{}, make([]int, len(sizes))
	for n, part := range parts {
		if bands[part] == nil {
			bands[part] = &band{}
			order = append(order, bands[part])
		}
		b := bands[part]
		index[n], b.nodes, b.sizes = len(b.nodes), append(b.nodes, n), append(b.sizes, sizes[n])
	}
	for _, e := range edges {
		if b := bands[parts[e.From]]; parts[e.From] == parts[e.To] {
			b.edges = append(b.edges, Edge{index[e.From], index[e.To]})
		}
	}
	at, bottom := make([]geom.Vec, len(sizes)), 0.0
	for _, b := range order {
		top := bottom
		for i, p := range place(b.sizes, b.edges) {
			at[b.nodes[i]], bottom = geom.V(p.X, p.Y+top), max(bottom, p.Y+top+b.sizes[i].Y+gap)
		}
	}
	return at
}

// flowOrder lists the nodes so that only edges that close a loop lead backwards,
// and a node's first successor comes before its second.
func flowOrder(count int, edges []Edge) []int {
	out, seen := successors(count, edges), make([]bool, count)
	var order []int
	var visit func(int)
	visit = func(n int) {
		seen[n] = true
		for _, next := range slices.Backward(out[n]) {
			if !seen[next] {
				visit(next)
			}
		}
		order = append(order, n)
	}
	_, roots := forest(count, edges)
	for _, root := range roots {
		if !seen[root] {
			visit(root)
		}
	}
	slices.Reverse(order)
	// Nodes that nothing leads to may come in any order: keep the file's.
	entered := make([]bool, count)
	for _, e := range edges {
		entered[e.To] = true
	}
	sources := slices.DeleteFunc(roots, func(n int) bool { return entered[n] })
	return append(sources, slices.DeleteFunc(order, func(n int) bool { return !entered[n] })...)
}
