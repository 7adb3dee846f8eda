package nav

// NewUnguidedQuery returns a query that searches as it does on a changed mesh: with no survey.
func NewUnguidedQuery(m *Mesh) *Query {
	q := NewQuery(m)
	q.finder.polyanya.guide = nil
	return q
}

// NewQueryWithLandmarks returns a query that uses landmarks even for a short path on a small mesh.
func NewQueryWithLandmarks(m *Mesh) (*Query, bool) {
	q := NewQuery(m)
	p := &q.finder.polyanya
	if p.guide == nil || m.corners.Len() == 0 {
		return nil, false
	}
	s := newSurvey(m)
	p.guide = &guide{pockets: p.guide.pockets, landmarks: s.measure(), island: s.island}
	return q, p.guide.landmarks != nil
}

// WorkFor finds a path, and returns how many polygons that crossed.
func (q *Query) WorkFor(from, to Vec) int {
	q.finder.work()
	q.Path(nil, from, to)
	return q.finder.work()
}
