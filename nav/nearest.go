package nav

import "math"

// Nearby is one of several places, and what the way to it costs.
type Nearby struct {
	Index int
	Cost  float64
}

// place is a point that [Query.Nearest] looks for, in the list of one polygon that holds it.
type place struct{ node, next int32 }

// Nearest appends to buf those of some places that are cheapest to reach, cheapest first, up
// to a count. It takes about as long as one path to the last of them. With areas, a cost may
// be a little more than that of [Query.Path]. Places that no way leads to are left out.
func (q *Query) Nearest(buf []Nearby, from Vec, places []Vec, count int) []Nearby {
	m, s := q.mesh, &q.weighted
	start, ok := m.locate(from)
	if !ok {
		return buf
	}
	q.starts, q.goals, q.goal = m.holding(q.starts[:0], start.at), q.goals[:0], start.at
	s.Query, s.banned, s.bound, s.outlook = q, none, math.Inf(1), outlook{shortcuts: s.outlook.shortcuts[:0]}
	s.begin(start.at)
	distances, least, reachable := 0.0, math.Inf(1), 0
	for i, p := range places {
		if at, ok := m.locate(p); ok && m.isReached(m.islandOf(start.polygon), at.polygon) {
			s.addPlace(at, i)
			distances, least, reachable = distances+from.Dist(p), min(least, from.Dist(p)), reachable+1
		}
	}
	typical := (least + distances/float64(max(reachable, 1))) / 2
	s.spacing = max(typical/samplesAPath, changeMargin)
	for range min(count, reachable) {
		n := s.advance()
		if n == nil {
			break
		}
		buf = append(buf, Nearby{int(n.edge), n.cost})
	}
	return buf
}

func (s *weightedSearch) addPlace(at location, index int) {
	node := s.add(placeNode, at.at, int32(index))
	s.polygons = s.mesh.sharing(s.polygons[:0], at)
	for _, polygon := range s.polygons {
		s.places = append(s.places, place{node, s.lastPlace[polygon]})
		s.lastPlace[polygon] = int32(len(s.places))
	}
}

func (s *weightedSearch) reachPlaces(polygon int32, b *beam) {
	for i := s.lastPlace[polygon]; i > 0; i = s.places[i-1].next {
		if node := s.places[i-1].node; b.lights(s.nodes[node].at.Sub(s.nodes[s.source].at)) {
			s.reach(node)
		}
	}
}
