package mesh

import "math"

// Pockets knows the edges that are the only way into a part of the mesh, and what lies beyond each. A shortest
// path crosses such an edge only towards its goal. They are the bridges of the graph of polygons, found
// by a depth-first walk (Tarjan, 1974), which numbers the polygons so that those beyond a bridge are a run.
type Pockets struct {
	Order  []uint32   // by polygon
	Behind []OrderRun // by edge: the polygons that a path may be heading for if it comes in by it
}

// OrderRun wraps round, so that all that is outside a run is also a run.
type OrderRun struct{ first, count uint32 }

// Holds reports whether the polygon with some place in the order is in the run.
func (r OrderRun) Holds(order uint32) bool { return order-r.first < r.count }

// FindPockets walks a mesh that has not been changed.
func FindPockets(m *Mesh) Pockets {
	p := Pockets{make([]uint32, m.polygons.Len()), make([]OrderRun, m.edges.Len())}
	for e := range p.Behind {
		p.Behind[e].count = math.MaxUint32
	}
	type frame struct {
		polygon, entry, next int32
		earliest             uint32 // that the walk from here has touched
	}
	var stack []frame
	var count uint32
	enter := func(polygon, entry int32) {
		count++
		p.Order[polygon], stack = count, append(stack, frame{polygon, entry, m.polygons.At(polygon).first, count})
	}
	for start := range m.polygons.Len() {
		if p.Order[start] == 0 {
			enter(start, none)
		}
		for len(stack) > 0 {
			f := &stack[len(stack)-1]
			if e := f.next; e < m.polygons.At(f.polygon).end {
				f.next++
				twin := m.edges.At(e).Twin
				if twin == none || e == f.entry {
					continue
				}
				if beyond := m.edges.At(twin).Polygon; p.Order[beyond] == 0 {
					enter(beyond, twin)
				} else {
					f.earliest = min(f.earliest, p.Order[beyond])
				}
				continue
			}
			if stack = stack[:len(stack)-1]; f.entry == none {
				continue
			}
			parent := &stack[len(stack)-1]
			parent.earliest = min(parent.earliest, f.earliest)
			if first := p.Order[f.polygon]; f.earliest == first {
				size := count + 1 - first
				p.Behind[f.entry], p.Behind[m.edges.At(f.entry).Twin] = OrderRun{first, size}, OrderRun{first + size, -size}
			}
		}
	}
	return p
}
