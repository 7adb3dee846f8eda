package index

import "slices"

// labels are the hubs' trees, laid out for a query: pivot by pivot.
type labels struct {
	all  []label
	next []step     // for each label, where its first leg ends
	runs []labelRun // by pivot
}

// labelRun is a pivot's labels, in order of bearing. It has none for itself.
type labelRun struct {
	first, end int32
	bearings   spread // which spares most queries a look at the labels
}

// label is the shortest way from a pivot to a hub.
type label struct {
	length  float64
	bearing float32 // of its first leg
	hub     int32
}

// step is a pivot and its label for some hub, or none if it is that hub.
type step struct{ pivot, label int32 }

func newLabels(pivots []pivot, trees [][]branch) labels {
	l := labels{runs: make([]labelRun, len(pivots))}
	for _, tree := range trees {
		for _, b := range tree[1:] {
			l.runs[b.pivot].end++
		}
	}
	var count int32
	for i := range l.runs {
		run := &l.runs[i]
		run.first, run.end, count = count, count, count+run.end
	}
	l.all, l.next = make([]label, count), make([]step, count)
	var steps []step
	for _, tree := range trees {
		steps = append(steps[:0], step{tree[0].pivot, none})
		for _, b := range tree[1:] {
			p, run, next := &pivots[b.pivot], &l.runs[b.pivot], steps[b.parent]
			leg := pivots[next.pivot].at.Sub(p.at)
			bearing := p.bearing(leg)
			l.all[run.end], l.next[run.end] = label{l.lengthFrom(next) + leg.Len(), bearing, tree[0].pivot}, next
			run.bearings.add(bearing)
			steps = append(steps, step{b.pivot, run.end})
			run.end++
		}
	}
	l.sortByBearing()
	return l
}

func (l *labels) lengthFrom(s step) float64 {
	if s.label == none {
		return 0
	}
	return l.all[s.label].length
}

func (l *labels) sortByBearing() {
	type entry struct {
		label
		next  step
		place int32
	}
	var entries []entry
	moved := make([]int32, len(l.all))
	for _, run := range l.runs {
		entries = entries[:0]
		for i := run.first; i < run.end; i++ {
			entries = append(entries, entry{l.all[i], l.next[i], i})
		}
		slices.SortFunc(entries, func(a, b entry) int { return byBearing(a.bearing, b.bearing, a.hub-b.hub) })
		for i, e := range entries {
			place := run.first + int32(i)
			l.all[place], l.next[place], moved[e.place] = e.label, e.next, place
		}
	}
	for i, next := range l.next {
		if next.label != none {
			l.next[i].label = moved[next.label]
		}
	}
}

// taut returns the labels by which a path can go on that has a leg at a bearing. They are at the far end of the run.
func (l *labels) taut(p *pivot, run *labelRun, bearing float32) (first, end int32) {
	switch {
	case !p.goesOn(bearing, run.bearings):
		return 0, 0
	case bearing >= 0:
		for end = run.first; end < run.end && p.isTaut(bearing, l.all[end].bearing); {
			end++
		}
		return run.first, end
	}
	for first = run.end; first > run.first && p.isTaut(bearing, l.all[first-1].bearing); {
		first--
	}
	return first, run.end
}

// trees undoes newLabels. They come in order of their roots.
func (l *labels) trees() [][]branch {
	trees := make([][]branch, len(l.runs))
	for root := range trees {
		trees[root] = []branch{{int32(root), none}}
	}
	places := make([]int32, len(l.all)) // of each label's branch; 0 until it has one
	var placeOf func(s step) int32
	placeOf = func(s step) int32 {
		if s.label == none {
			return 0
		}
		if places[s.label] == 0 {
			parent, tree := placeOf(l.next[s.label]), &trees[l.all[s.label].hub]
			places[s.label], *tree = int32(len(*tree)), append(*tree, branch{s.pivot, parent})
		}
		return places[s.label]
	}
	for pivot, run := range l.runs {
		for i := run.first; i < run.end; i++ {
			placeOf(step{int32(pivot), i})
		}
	}
	return trees
}
