package game

import "github.com/gatherer/gatherer/nav"

// scratch is the memory that one core thinks with. The world itself uses the first.
type scratch struct {
	due   []*Unit
	deeds []deed
	near  []*nav.Agent
	found []placed

	located      located
	longestStall int64 // ticks, since the world last looked

	query    *nav.Query // nil unless costs vary
	places   []nav.Vec
	nearby   []nav.Nearby
	compared [mostCompared]found
}

// hire makes scratch ready for so many cores.
func (w *World) hire(workers int) {
	for len(w.scratch) < workers {
		s := &scratch{}
		if w.costsVary { // else nothing asks, and a query would survey the mesh for nothing
			s.query = nav.NewQuery(w.mesh)
		}
		w.scratch = append(w.scratch, s)
	}
}

// agentsNear returns the agents within a distance of a point. The slice is good until the next call.
func (s *scratch) agentsNear(w *World, p nav.Vec, within float64) []*nav.Agent {
	s.near = w.crowd.Near(s.near[:0], p, within)
	return s.near
}

// regionAt returns the connected part of the mesh that is at or nearest to p.
func (s *scratch) regionAt(w *World, p nav.Vec) int32 {
	if last := &s.located; last.mesh != w.mesh || last.at != p {
		region := w.mesh.Region(p)
		if region < 0 {
			region = w.mesh.Region(w.snap(p))
		}
		*last = located{w.mesh, p, int32(region)}
	}
	return s.located.region
}

// located is the last answer of regionAt, which one search asks several times.
type located struct {
	mesh   *nav.Mesh
	at     nav.Vec
	region int32
}
