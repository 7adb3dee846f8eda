package plane

// Queue is a binary heap of numbered items, cheapest first.
type Queue []queued

type queued struct {
	Cost float64
	item int32
}

// Push adds an item.
func (q *Queue) Push(cost float64, item int32) {
	*q = append(*q, queued{})
	q.rise(len(*q)-1, queued{cost, item})
}

// Pop sinks the hole to the bottom before filling it, which takes half the
// comparisons of sinking the last item.
func (q *Queue) Pop() int32 {
	h := *q
	top, last := h[0].item, h[len(h)-1]
	h = h[:len(h)-1]
	*q = h
	if len(h) == 0 {
		return top
	}
	hole := 0
	for child := 1; child < len(h); child = 2*hole + 1 {
		if child+1 < len(h) {
			child += OneIf(h[child+1].Cost < h[child].Cost) // without a branch, which the processor could not foretell
		}
		h[hole], hole = h[child], child
	}
	h.rise(hole, last)
	return top
}

func (q Queue) rise(hole int, x queued) {
	for hole > 0 && x.Cost < q[(hole-1)/2].Cost {
		q[hole], hole = q[(hole-1)/2], (hole-1)/2
	}
	q[hole] = x
}
