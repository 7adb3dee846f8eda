package nav

import "math"

// pockets knows the edges that are the only way into a part of the mesh, and what lies beyond each. A shortest
// path crosses such an edge only towards its goal. They are the bridges of the graph of polygons, found
// by a depth-first walk (Tarjan, 1974), which numbers the polygons so that those beyond a bridge are a run.
type pockets struct {
	order  []uint32   // by polygon
	behind []orderRun // by edge: the polygons that a path may be heading for if it comes in by it
}

// orderRun wraps round, so that all that is outside a run is also a run.
type orderRun struct{ first, count uint32 }

func (r orderRun) holds(order uint32) bool { return order-r.first < r.count }

func findPockets(m *Mesh) pockets {
	p := pockets{make([]uint32, m.polygons.Len()), make([]orderRun, m.edges.Len())}
	for e := range p.behind {
		p.behind[e].count = math.MaxUint32
	}
	type frame struct {
		polygon, entry, next int32
		earliest             uint32 // that the walk from here has touched
	}
	var stack []frame
	var count uint32
	enter := func(polygon, entry int32) {
		count++
		p.order[polygon], stack = count, append(stack, frame{polygon, entry, m.polygons.At(polygon).first, count})
	}
	for start := range m.polygons.Len() {
		if p.order[start] == 0 {
			enter(start, none)
		}
		for len(stack) > 0 {
			f := &stack[len(stack)-1]
			if e := f.next; e < m.polygons.At(f.polygon).end {
				f.next++
				twin := m.edges.At(e).twin
				if twin == none || e == f.entry {
					continue
				}
				if beyond := m.edges.At(twin).polygon; p.order[beyond] == 0 {
					enter(beyond, twin)
				} else {
					f.earliest = min(f.earliest, p.order[beyond])
				}
				continue
			}
			if stack = stack[:len(stack)-1]; f.entry == none {
				continue
			}
			parent := &stack[len(stack)-1]
			parent.earliest = min(parent.earliest, f.earliest)
			if first := p.order[f.polygon]; f.earliest == first {
				size := count + 1 - first
				p.behind[f.entry], p.behind[m.edges.At(f.entry).twin] = orderRun{first, size}, orderRun{first + size, -size}
			}
		}
	}
	return p
}
