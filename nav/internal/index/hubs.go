package index

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Hub labelling gives each pivot the lengths of its ways to a few others, its hubs, so that
// any two pivots share a hub on the shortest way between them. The pivots become hubs one at
// a time, and each grows a tree of shortest ways, cut off wherever an earlier hub serves as
// well (Akiba, Iwata and Yoshida, 2013).

// branch is a pivot in a tree. The root comes first, and each parent before its children.
type branch struct {
	pivot  int32
	parent int32 // its place in the tree; none for the root
}

// hubWay is a pivot's way to a hub. It only cuts trees off, so its hub is known by rank.
type hubWay struct {
	length float64
	hub    int32
}

// treeGrower is Dijkstra's search along taut paths.
type treeGrower struct {
	cornerGraph
	ways    [][]hubWay // of each pivot, to the hubs so far
	isHub   []bool
	viaRoot []float64 // by rank: the root's way to each hub
	reached []reach   // by pivot
	touched []int32
	open    plane.Queue
	tree    []branch
	lengths []float64 // of the way to each branch
	work    int64
}

// reach is the shortest way found to a pivot.
type reach struct {
	length  float64
	parent  int32
	bearing float32
	leadsOn bool
	done    bool
}

var unreached = reach{length: math.Inf(1)}

// growHubTrees returns the tree of every pivot, in order of rank. It fails if they have too many branches, or take too much work.
func growHubTrees(graph cornerGraph, most int, mostWork int64) (trees [][]branch, ok bool) {
	n := len(graph.pivots)
	g := &treeGrower{
		cornerGraph: graph, ways: make([][]hubWay, n), isHub: make([]bool, n),
		viaRoot: slices.Repeat([]float64{math.Inf(1)}, n), reached: slices.Repeat([]reach{unreached}, n),
	}
	ranking, branches := newRanking(g), 0
	for rank := range int32(n) {
		hub := ranking.next()
		g.grow(hub, true)
		g.isHub[hub] = true
		for i, b := range g.tree {
			g.ways[b.pivot] = append(g.ways[b.pivot], hubWay{g.lengths[i], rank})
		}
		trees, branches = append(trees, slices.Clone(g.tree)), branches+len(g.tree)-1
		if branches > most || g.work > mostWork {
			return nil, false
		}
	}
	return trees, true
}

// grow finds the shortest ways from a pivot that pass no hub. Without the dead ends, the tree is only a sketch.
func (g *treeGrower) grow(root int32, deadEnds bool) {
	for _, w := range g.ways[root] {
		g.viaRoot[w.hub] = w.length
	}
	g.tree, g.lengths = g.tree[:0], g.lengths[:0]
	g.offer(root, reach{parent: none, leadsOn: true})
	for len(g.open) > 0 {
		p := g.open.Pop()
		r := &g.reached[p]
		if r.done {
			continue
		}
		r.done = true
		if !g.isHub[p] && !g.isServed(p, r.length) {
			g.branchOut(p, *r, deadEnds)
		}
	}
	for _, p := range g.touched {
		g.reached[p] = unreached
	}
	g.touched = g.touched[:0]
	for _, w := range g.ways[root] {
		g.viaRoot[w.hub] = math.Inf(1)
	}
}

// isServed reports whether the way from the root to a pivot by some hub is no longer than a length.
func (g *treeGrower) isServed(p int32, length float64) bool {
	const rounding = 1 + 1e-14
	length *= rounding
	g.work += int64(len(g.ways[p]))
	for _, w := range slices.Backward(g.ways[p]) { // the later hubs are the nearer, and the likelier
		if g.viaRoot[w.hub]+w.length <= length {
			return true
		}
	}
	return false
}

func (g *treeGrower) branchOut(p int32, r reach, deadEnds bool) {
	g.work += workPerBranch
	place := int32(len(g.tree))
	g.tree, g.lengths = append(g.tree, branch{p, r.parent}), append(g.lengths, r.length)
	if !r.leadsOn {
		return
	}
	arcs, i, step := g.arcs[p], 0, 1
	if r.bearing < 0 { // the taut arcs are at the far end
		i, step = len(arcs)-1, -1
	}
	for ; i >= 0 && i < len(arcs) && (r.parent == none || g.pivots[p].isTaut(r.bearing, arcs[i].leaves)); i += step {
		if a := &arcs[i]; a.leadsOn || deadEnds {
			g.offer(a.to, reach{length: r.length + a.length, parent: place, bearing: a.arrives, leadsOn: a.leadsOn})
		}
	}
}

func (g *treeGrower) offer(p int32, r reach) {
	g.work++
	if best := &g.reached[p]; r.length < best.length {
		if *best == unreached {
			g.touched = append(g.touched, p)
		}
		*best = r
		g.open.Push(r.length, p)
	}
}
