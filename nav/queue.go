package nav

// queue is a binary heap of numbered items, cheapest first.
type queue []queued

type queued struct {
	cost float64
	item int32
}

func (q *queue) push(cost float64, item int32) {
	*q = append(*q, queued{})
	q.rise(len(*q)-1, queued{cost, item})
}

// pop sinks the hole to the bottom before filling it, which takes half the
// comparisons of sinking the last item.
func (q *queue) pop() int32 {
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
			child += oneIf(h[child+1].cost < h[child].cost) // without a branch, which the processor could not foretell
		}
		h[hole], hole = h[child], child
	}
	h.rise(hole, last)
	return top
}

func (q queue) rise(hole int, x queued) {
	for hole > 0 && x.cost < q[(hole-1)/2].cost {
		q[hole], hole = q[(hole-1)/2], (hole-1)/2
	}
	q[hole] = x
}
