package goap

// These two keep their room from one search to the next, and are emptied in
// a time that does not depend on it. A map and container/heap do neither.

// stateIndex is a hash table of the numbers of visits, from 1.
type stateIndex struct{ slots []int32 }

func (x *stateIndex) reset() { x.resize(128) }

func (x *stateIndex) resize(size int) {
	x.slots = append(x.slots[:0], make([]int32, size)...)
}

// place returns the index of a state's visit or, for a new state, the next index.
func (x *stateIndex) place(state State, visits []visit) (at int32, known bool) {
	if 2*len(visits) >= len(x.slots) {
		x.resize(4 * len(x.slots))
		for i, v := range visits {
			*x.slot(v.state, visits) = int32(i + 1)
		}
	}
	slot := x.slot(state, visits)
	known = *slot != 0
	if !known {
		*slot = int32(len(visits) + 1)
	}
	return *slot - 1, known
}

func (x *stateIndex) slot(state State, visits []visit) *int32 {
	const golden = 0x9e3779b97f4a7c15 // spreads neighbouring numbers over all bits
	for i := int((state ^ state>>32) * golden >> 40); ; i++ {
		slot := &x.slots[i&(len(x.slots)-1)]
		if *slot == 0 || visits[*slot-1].state == state {
			return slot
		}
	}
}

// queue is a binary heap, cheapest first.
type queue []waiting

type waiting struct {
	price
	visit int32
}

func (q *queue) push(w waiting) {
	*q = append(*q, w)
	heap, i := *q, len(*q)-1
	for ; i > 0 && w.less(heap[(i-1)/2].price); i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = w
}

func (q *queue) pop() (visit int32) {
	heap := *q
	visit, last := heap[0].visit, heap[len(heap)-1]
	*q = heap[:len(heap)-1]
	i := 0
	for child := 1; child < len(*q); child = 2*i + 1 {
		if child+1 < len(*q) && heap[child+1].less(heap[child].price) {
			child++
		}
		if !heap[child].less(last.price) {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = last
	return visit
}
