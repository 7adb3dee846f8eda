package search

import (
	"math"

	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// Polyanya follows many cones that no shortest path takes. The pruned search drops a cone if an
// end of its edge is known to give a shorter way to all of it (Xin and Wang, 2009), keeps
// out of pockets (pockets.go), and knows from landmarks how far is left to go (landmarks.go).

// pruning is what a query needs for the pruned search.
type pruning struct {
	straight bool // light goes round no corner
	guide    *mesh.Guide

	sightings []sighting // by corner
	sighted   []int32    // the corners that this search has seen

	behind    []mesh.OrderRun // of the guide, if it serves this goal
	goalOrder uint32
	guided    bool           // by landmarks
	goalFrom  mesh.Distances // the landmarks
}

// sighting is what a search knows of a corner, whether or not a path can bend there.
type sighting struct {
	length float64 // of the shortest way found to it
	rest   float64 // the least that the way on from it can be
	search uint32
}

// longer is the factor by which a way must be longer than another, for rounding not to be the cause.
const longer = 1 + 1e-12

// find returns the last root of the shortest path, whose ends share no polygon.
func (q *polyanya) find(start Vec) int32 {
	defer func() { q.behind, q.guided = nil, false }()
	if q.guide == nil || !q.goalHasOneSide() {
		last, _ := q.searchPruned(start, math.MaxInt)
		return last
	}
	q.behind, q.goalOrder = q.guide.Behind, q.guide.Order[q.goals[0]]
	if q.guide.Landmarks != nil && q.mesh.IslandOf(q.goals[0]) == q.guide.Island {
		if last, done := q.searchPruned(start, q.work+q.guide.ShortSearch); done {
			return last
		}
		q.placeGoal()
	}
	last, _ := q.searchPruned(start, math.MaxInt)
	return last
}

// goalHasOneSide reports whether the goal is surely not on a thin wall, nor where obstacles touch.
func (q *polyanya) goalHasOneSide() bool {
	if len(q.goals) == 2 {
		for _, e := range q.mesh.EdgesOf(q.goals[0]) {
			if e.Twin != none && q.holdsGoal(e.Twin) {
				return true
			}
		}
	}
	return len(q.goals) == 1
}

// searchPruned gives up when the query's work reaches a deadline.
func (q *polyanya) searchPruned(start Vec, deadline int) (last int32, done bool) {
	q.shineFrom(start, q.starts)
	for next := q.chooseCone(0); next != none; {
		if q.work >= deadline {
			return none, false
		}
		c, mark := q.cones[next], len(q.cones)
		switch {
		case q.isStale(c):
		case !q.holdsGoal(c.edge):
			q.follow(c)
		default:
			if last := q.finish(c); last != none {
				return last, true
			}
		}
		next = q.chooseCone(mark)
	}
	return none, true
}

// chooseCone queues the cones from number first on, and takes the best of all, if any is left.
func (q *polyanya) chooseCone(first int) int32 {
	best, least := int32(none), math.Inf(1)
	for i := int32(first); i < int32(len(q.cones)); i++ {
		c := &q.cones[i]
		bound, beaten := q.judge(c)
		if beaten {
			continue
		}
		if corner := q.roots[c.root].corner; corner != none {
			bound = max(bound, q.roots[c.root].length+q.sightings[corner].rest)
		}
		cone, length := i, max(bound, q.estimate(c))
		if length < least {
			cone, length, best, least = best, least, cone, length
		}
		if cone != none {
			q.open.Push(length, cone)
		}
	}
	if len(q.open) == 0 || least <= q.open[0].Cost { // the best of the new ones needs no turn in the queue
		return best
	}
	if best != none {
		q.open.Push(least, best)
	}
	return q.open.Pop()
}

// judge notes the ends of a cone's edge if it lights them. It returns the least that a path through the
// edge can be by the landmarks, and whether the way by one end is shorter even to the other.
func (q *polyanya) judge(c *cone) (least float64, beaten bool) {
	if c.left == (Vec{}) { // the root is on the goal's polygon
		return 0, false
	}
	r, leftEnd := &q.roots[c.root], q.mesh.Edge(c.edge)
	rightEnd := q.mesh.Edge(leftEnd.Next)
	left, right := leftEnd.From.Sub(r.at), rightEnd.From.Sub(r.at)
	toLeft, toRight, width := r.length+left.Len(), r.length+right.Len(), left.Dist(right)
	if leftEnd.Corner != none {
		s := q.sighting(leftEnd.Corner)
		if left == c.left && toLeft < s.length {
			s.length = toLeft
		}
		least, beaten = toRight+s.rest-width, (s.length+width)*longer < toRight
	}
	if rightEnd.Corner != none {
		s := q.sighting(rightEnd.Corner)
		if right == c.right && toRight < s.length {
			s.length = toRight
		}
		least, beaten = max(least, toLeft+s.rest-width), beaten || (s.length+width)*longer < toLeft
	}
	return least, beaten
}

// isLate notes a way to a corner, and reports whether a shorter one is known.
func (q *polyanya) isLate(corner int32, length float64) bool {
	s := q.sighting(corner)
	if length < s.length {
		s.length = length
	}
	return length > s.length*longer
}

func (q *polyanya) sighting(corner int32) *sighting {
	s := &q.sightings[corner]
	if s.search != q.search {
		q.firstSight(s, corner)
	}
	return s
}

func (q *polyanya) firstSight(s *sighting, corner int32) {
	*s, q.sighted = sighting{length: math.Inf(1), search: q.search}, append(q.sighted, corner)
	if q.guided {
		s.rest = q.guide.Landmarks[corner].Apart(&q.goalFrom)
	}
}
