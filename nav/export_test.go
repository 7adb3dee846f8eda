package nav

// NewCrowdQuery returns a query that searches as a crowd's does: with no survey of the mesh.
func NewCrowdQuery(m *Mesh) *Query { return &Query{given: m, mesh: m} }

// NewQueryWithLandmarks returns a query that uses landmarks even for a short path on a small mesh.
func NewQueryWithLandmarks(m *Mesh) (*Query, bool) {
	q := NewQuery(m)
	if q.guide == nil || m.corners.Len() == 0 {
		return nil, false
	}
	s := newSurvey(m)
	q.guide = &guide{pockets: q.guide.pockets, landmarks: s.measure(), island: s.island}
	return q, q.guide.landmarks != nil
}

// WorkFor finds a path, and returns how many polygons that crossed.
func (q *Query) WorkFor(from, to Vec) int {
	q.work = 0
	q.Path(nil, from, to)
	return q.work
}
