package mesh

import (
	"maps"
	"slices"
)

// regions is how the open links join the islands. In one region there is a way there and back between any two.
type regions struct {
	joined map[int32]int32          // a lesser island of the same region, for all but its least
	leadTo map[int32]map[int32]bool // the regions that one-way links lead to from each, however many it takes
}

func (m *Mesh) findRegions() {
	r := regions{joined: map[int32]int32{}, leadTo: map[int32]map[int32]bool{}}
	var oneWay [][2]int32
	for i := range m.LinkCount() {
		l := m.Link(i)
		if !l.open {
			continue
		}
		switch from, to := m.IslandOf(l.ends[0].Polygon), m.IslandOf(l.ends[1].Polygon); {
		case from == to:
		case l.OneWay:
			oneWay = append(oneWay, [2]int32{from, to})
		default:
			r.join(from, to)
		}
	}
	r.follow(oneWay)
	for _, island := range slices.Sorted(maps.Keys(r.joined)) {
		r.joined[island] = r.regionOf(island) // so that each is found in one step
	}
	m.network.regions = r
}

func (r *regions) join(a, b int32) {
	if a, b = r.regionOf(a), r.regionOf(b); a != b {
		r.joined[max(a, b)] = min(a, b)
	}
}

// follow works out where one-way links lead, and joins the regions that lie on a ring of them.
func (r *regions) follow(links [][2]int32) {
	next := map[int32][]int32{}
	for i, l := range links {
		from, to := r.regionOf(l[0]), r.regionOf(l[1])
		links[i] = [2]int32{from, to}
		next[from] = append(next[from], to)
	}
	for start, first := range next {
		reached := map[int32]bool{}
		for front := slices.Clone(first); len(front) > 0; front = front[1:] {
			if !reached[front[0]] {
				reached[front[0]] = true
				front = append(front, next[front[0]]...)
			}
		}
		r.leadTo[start] = reached
	}
	for _, l := range links {
		if r.leadTo[l[1]][l[0]] {
			r.join(l[0], l[1])
		}
	}
}

func (r *regions) regionOf(island int32) int32 {
	for len(r.joined) > 0 {
		lesser, ok := r.joined[island]
		if !ok {
			break
		}
		island = lesser
	}
	return island
}

// Leads reports whether there is a way from one island to another.
func (m *Mesh) Leads(from, to int32) bool {
	if from == to {
		return true
	}
	r := &m.network.regions
	from, to = r.regionOf(from), r.regionOf(to)
	return from == to || r.leadTo[from][to]
}
