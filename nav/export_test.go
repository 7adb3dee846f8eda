package nav

import (
	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/search"
)

// NewQueryWithLandmarks returns a query on a mesh like this one, which uses landmarks even for a short path on a small mesh.
func NewQueryWithLandmarks(m *Mesh) (*Query, bool) {
	fresh, _ := m.Terrain().Build(m.Radius())
	guide := fresh.inner().Guide(func(m *mesh.Mesh) *mesh.Guide { return search.NewGuide(m, true) })
	return NewQuery(fresh), guide.Landmarks != nil
}

// NewUnguidedQuery returns a query that searches as it does on a changed mesh: with no survey.
func NewUnguidedQuery(m *Mesh) *Query {
	changed, _ := m.With(Polygon{{X: -1000, Y: -1000}})
	return NewQuery(changed)
}

// WorkFor finds a path, and returns how many polygons that crossed.
func (q *Query) WorkFor(from, to Vec) int {
	q.finder.Work()
	q.Path(nil, from, to)
	return q.finder.Work()
}
