package game

import (
	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/nav"
)

// scratch is the memory that one core thinks with.
type scratch struct {
	due    []*Unit
	others []actor.Other
	deeds  []deed
	near   []*nav.Agent
	found  []placed

	longestStall int64 // ticks, since the world last looked

	batch int
	await func() // the batches before it

	searches int // of the batch
	query    *nav.Query
	queried  *nav.Mesh
	places   []nav.Vec
	nearby   []nav.Nearby
	compared [mostCompared]found
}

// queryOn returns the core's query. It is made when it is first needed, since it may have to survey the mesh.
func (s *scratch) queryOn(mesh *nav.Mesh) *nav.Query {
	switch {
	case s.query == nil:
		s.query = nav.NewQuery(mesh)
	case s.queried != mesh:
		s.query.SetMesh(mesh)
	}
	s.queried = mesh
	return s.query
}

// agentsNear returns the agents within a distance of a point. The slice is good until the next call.
func (s *scratch) agentsNear(w *World, p nav.Vec, within float64) []*nav.Agent {
	s.near = w.crowd.Near(s.near[:0], p, within)
	return s.near
}
