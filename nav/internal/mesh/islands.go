package mesh

import "slices"

// IslandOf returns the island that a polygon is part of.
func (m *Mesh) IslandOf(polygon int32) int32 { return m.islands[m.polygons.At(polygon).label] }

func (m *Mesh) newIsland() int32 {
	m.islands = append(m.islands, int32(len(m.islands)))
	return int32(len(m.islands) - 1)
}

// numberIslands gives the same label to polygons that can reach each other.
func (m *Mesh) numberIslands() {
	var stack []int32
	for start := range m.polygons.Len() {
		if m.polygons.At(start).label != none {
			continue
		}
		island := m.newIsland()
		m.polygons.Edit(start).label = island
		for stack = append(stack, start); len(stack) > 0; {
			p := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, e := range m.EdgesOf(p) {
				if e.Twin == none {
					continue
				}
				if beyond := m.edges.At(e.Twin).Polygon; m.polygons.At(beyond).label == none {
					m.polygons.Edit(beyond).label = island
					stack = append(stack, beyond)
				}
			}
		}
	}
}

// flood is polygons that are known to hang together.
type flood struct {
	joined  *flood  // the flood that it has become part of
	wet     []int32 // all its polygons
	front   []int32 // those from which it has yet to spread
	islands []int32 // that its polygons were in
}

func (f *flood) root() *flood {
	for f.joined != nil {
		f = f.joined
	}
	return f
}

func (f *flood) join(g *flood) {
	f, g = f.root(), g.root()
	if f == g {
		return
	}
	if len(f.wet) < len(g.wet) {
		f, g = g, f
	}
	f.wet, f.front = append(f.wet, g.wet...), append(f.front, g.front...)
	for _, island := range g.islands {
		if !slices.Contains(f.islands, island) {
			f.islands = append(f.islands, island)
		}
	}
	*g = flood{joined: f}
}

// mendIslands joins and splits islands after a change to some polygons. It floods
// from all of them in turn until no island is in two floods that still spread,
// so a change that splits an island costs only as much as the smaller part.
func (m *Mesh) mendIslands(touched []int32) {
	floodOf := map[int32]*flood{}
	var floods []*flood
	for _, p := range touched {
		if floodOf[p] == nil {
			f := &flood{wet: []int32{p}}
			if m.polygons.At(p).label != none {
				f.islands = []int32{m.IslandOf(p)}
			}
			floodOf[p], floods = f, append(floods, f)
		}
	}
	spread := func(p int32) {
		for _, e := range m.EdgesOf(p) {
			if e.Twin == none {
				continue
			}
			f, beyond := floodOf[p].root(), m.edges.At(e.Twin).Polygon
			if other := floodOf[beyond]; other != nil {
				f.join(other)
			} else {
				floodOf[beyond], f.wet, f.front = f, append(f.wet, beyond), append(f.front, beyond)
			}
		}
	}
	for _, p := range touched {
		spread(p)
	}
	spreading, holders := slices.Clone(floods), map[int32]int{}
	for contested := true; contested; {
		spreading = slices.DeleteFunc(spreading, func(f *flood) bool { return len(f.front) == 0 })
		clear(holders)
		for _, f := range spreading {
			for _, island := range f.islands {
				holders[island]++
			}
		}
		contested = false
		for _, f := range spreading {
			if len(f.front) > 0 && slices.ContainsFunc(f.islands, func(island int32) bool { return holders[island] > 1 }) {
				p := f.front[0]
				f.front, contested = f.front[1:], true
				spread(p)
			}
		}
	}
	for _, f := range floods {
		if f.joined == nil {
			m.label(f, holders)
		}
	}
}

// label puts all of a flood in one island. Holders counts the floods that keep each old island's number.
func (m *Mesh) label(f *flood, holders map[int32]int) {
	var island int32
	switch {
	case len(f.front) > 0: // it goes on into ground that keeps its labels
		island = slices.Min(f.islands)
		for label := 0; label < len(m.islands) && len(f.islands) > 1; label++ {
			if slices.Contains(f.islands, m.islands[label]) {
				m.islands[label] = island
			}
		}
	case len(f.islands) > 0 && holders[f.islands[0]] == 0:
		island = f.islands[0]
		holders[island]++
	default:
		island = m.newIsland()
	}
	for _, p := range f.wet {
		if label := m.polygons.At(p).label; label == none || m.islands[label] != island {
			m.polygons.Edit(p).label = island
		}
	}
}
