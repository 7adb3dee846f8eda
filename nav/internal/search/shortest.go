package search

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// polyanya finds the shortest way over the ground, whatever that costs. The method is in polyanya.go.
type polyanya struct {
	mesh *mesh.Mesh

	goal   Vec
	starts []int32 // the polygons that touch the start
	goals  []int32 // and those that touch the goal
	roots  []root
	cones  []cone
	open   plane.Queue
	best   []visit // for each corner of the mesh
	search uint32  // tells this search's visits from older ones
	work   int     // polygons crossed, for a caller with a budget

	pruning

	lookUp LookUp // in an index of the mesh, or nil
}

// LookUp appends the bends of the shortest path between two points, which some polygons hold, and
// reports whether there is one. It is a function so that a program with no index links none of that code.
type LookUp func(buf []Vec, start, goal Vec, starts, goals []int32) ([]Vec, bool)

func (q *polyanya) use(m *mesh.Mesh) {
	if m != q.mesh {
		q.mesh, q.guide = m, GuideFor(m)
	}
}

// shortest appends the shortest path over the ground, if there is one.
func (q *polyanya) shortest(buf []Vec, start mesh.Location, goal Vec) []Vec {
	if _, hit := q.mesh.Cast(start, goal); !hit {
		return append(buf, start.At, goal)
	}
	q.setEnds(start.At, goal)
	if !q.connected(func(from, to int32) bool { return from == to }) {
		return buf
	}
	if slices.ContainsFunc(q.starts, func(p int32) bool { return slices.Contains(q.goals, p) }) {
		return append(buf, start.At, goal)
	}
	if q.lookUp != nil {
		return q.lookUpPath(buf, start.At)
	}
	last := q.find(start.At)
	if last == none {
		return buf
	}
	begin := len(buf)
	buf = append(buf, goal)
	for r, after := q.roots[last], goal; r.parent != none; r = q.roots[r.parent] {
		if plane.Side(q.roots[r.parent].at, r.at, after) != 0 {
			buf, after = append(buf, r.at), r.at
		}
	}
	buf = append(buf, start.At)
	slices.Reverse(buf[begin:])
	return buf
}

// lookUpPath appends the path that the index gives, without the points at which it goes straight on.
func (q *polyanya) lookUpPath(buf []Vec, start Vec) []Vec {
	begin := len(buf)
	buf, ok := q.lookUp(append(buf, start), start, q.goal, q.starts, q.goals)
	if !ok {
		return buf[:begin]
	}
	buf = append(buf, q.goal)
	kept := buf[:begin+1]
	for i := begin + 1; i < len(buf)-1; i++ {
		if plane.Side(kept[len(kept)-1], buf[i], buf[i+1]) != 0 {
			kept = append(kept, buf[i])
		}
	}
	return append(kept, q.goal)
}

func (q *polyanya) setEnds(start, goal Vec) {
	q.starts, q.goals, q.goal = q.mesh.Holding(q.starts[:0], start), q.mesh.Holding(q.goals[:0], goal), goal
}

func (q *polyanya) beginSearch() {
	q.best = roomFor(q.best, int(q.mesh.CornerCount()))
	q.sightings = roomFor(q.sightings, int(q.mesh.CornerCount()))
	q.search++
	if q.search == 0 {
		clear(q.best)
		clear(q.sightings)
		q.search++
	}
	q.open, q.sighted = q.open[:0], q.sighted[:0]
}

// connected reports whether a polygon of the start leads to one of the goal.
// A point on a thin wall, or where obstacles touch, is on both sides.
func (q *polyanya) connected(leads func(from, to int32) bool) bool {
	for _, s := range q.starts {
		for _, g := range q.goals {
			if leads(q.mesh.IslandOf(s), q.mesh.IslandOf(g)) {
				return true
			}
		}
	}
	return false
}
