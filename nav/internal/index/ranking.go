package index

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

// ranking chooses the next hub: the pivot that is on the most shortest ways that pass no hub
// yet. It counts them in a sample of trees (Delling, Goldberg, Pajor and Werneck, 2014).
type ranking struct {
	grower  *treeGrower
	left    int // pivots that are not hubs
	root    int // of the last tree in the sample
	twigs   []twig
	live    int         // twigs whose way passes no hub
	last    []int32     // each pivot's last twig
	scores  []int64     // the weight of each pivot's twigs
	queue   plane.Queue // of pivots, by the scores that they once had
	pending []int32     // scratch
}

// twig is a branch of a tree in the sample.
type twig struct {
	pivot, parent  int32
	child, sibling int32
	same           int32 // the pivot's twig in an earlier tree
	ways           int32 // that end at it or beyond; 0 once it is cut off
}

const (
	sampleSize             = 100_000 // twigs in the first sample, within these bounds for each pivot
	fewestTwigs, mostTwigs = 6, 32
	renewal                = 8 // the sample is taken again when only one twig in so many lives
)

// stride is a prime, so that steps of it round the pivots visit them all, and far apart.
const stride = 1_000_003

// weight grows slowly, or a pivot would win just for being near the root of one tree.
func weight(ways int32) int64 {
	const precision = 16
	return int64(precision * math.Sqrt(float64(ways)))
}

func newRanking(g *treeGrower) *ranking {
	n := len(g.pivots)
	return &ranking{grower: g, left: n, last: make([]int32, n), scores: make([]int64, n)}
}

func (r *ranking) next() int32 {
	if r.live*renewal <= len(r.twigs) {
		r.sample()
	}
	for {
		queued := -r.queue[0].Cost
		p := r.queue.Pop()
		if score := float64(r.scores[p]); score < queued {
			r.queue.Push(-score, p)
			continue
		}
		for t := r.last[p]; t != none; t = r.twigs[t].same {
			r.cut(t)
		}
		r.left--
		return p
	}
}

// sample starts afresh, with trees from pivots all over the map.
func (r *ranking) sample() {
	g := r.grower
	r.twigs, r.queue = r.twigs[:0], r.queue[:0]
	for p := range r.last {
		r.last[p], r.scores[p] = none, 0
	}
	wanted := r.left * min(max(sampleSize/len(g.pivots), fewestTwigs), mostTwigs)
	for tried := 0; tried < len(g.pivots) && len(r.twigs) < wanted; tried++ {
		if r.root = (r.root + stride) % len(g.pivots); !g.isHub[r.root] {
			g.grow(int32(r.root), false)
			r.add(g.tree)
		}
	}
	r.live = len(r.twigs)
	for p, score := range r.scores {
		if !g.isHub[p] {
			r.queue.Push(-float64(score), int32(p))
		}
	}
}

func (r *ranking) add(tree []branch) {
	first := int32(len(r.twigs))
	for i, b := range tree {
		r.twigs = append(r.twigs, twig{pivot: b.pivot, parent: none, child: none, sibling: none, same: r.last[b.pivot], ways: 1})
		r.last[b.pivot] = first + int32(i)
	}
	for i, b := range slices.Backward(tree) {
		t := &r.twigs[first+int32(i)]
		r.scores[b.pivot] += weight(t.ways)
		if b.parent != none {
			parent := &r.twigs[first+b.parent]
			t.parent, t.sibling, parent.child = first+b.parent, parent.child, first+int32(i)
			parent.ways += t.ways
		}
	}
}

// cut takes the ways through a twig out of the sample.
func (r *ranking) cut(at int32) {
	ways := r.twigs[at].ways
	if ways == 0 {
		return
	}
	r.live -= int(ways)
	for t := r.twigs[at].parent; t != none; t = r.twigs[t].parent {
		r.scores[r.twigs[t].pivot] += weight(r.twigs[t].ways-ways) - weight(r.twigs[t].ways)
		r.twigs[t].ways -= ways
	}
	for r.pending = append(r.pending, at); len(r.pending) > 0; {
		t := &r.twigs[r.pending[len(r.pending)-1]]
		r.pending = r.pending[:len(r.pending)-1]
		r.scores[t.pivot] -= weight(t.ways)
		t.ways = 0
		for child := t.child; child != none; child = r.twigs[child].sibling {
			if r.twigs[child].ways > 0 {
				r.pending = append(r.pending, child)
			}
		}
	}
}
