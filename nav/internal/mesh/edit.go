package mesh

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Edit is one change to what a mesh is made from: an obstacle or an area that comes or goes, or a link.
type Edit struct {
	Obstacle Polygon
	Area     *Area
	Link     *Link
	Remove   bool
	Lent     bool  // it is a crowd's
	Number   int64 // of the link, or what tells one of a crowd's shapes from the others. A crowd counts its own from 0
}

// history is the edits since a mesh was built, the last first.
type history struct {
	Edit
	before *history
	length int
}

func (h *history) len() int {
	if h == nil {
		return 0
	}
	return h.length
}

// With is described in nav.
func (m *Mesh) With(obstacles ...Polygon) (*Mesh, error) { return m.withEach(obstacles, false) }

// Without is described in nav.
func (m *Mesh) Without(obstacles ...Polygon) (*Mesh, error) { return m.withEach(obstacles, true) }

func (m *Mesh) withEach(obstacles []Polygon, remove bool) (_ *Mesh, err error) {
	if err := checkOutlines("obstacle", obstacles); err != nil {
		return nil, err
	}
	for i, outline := range obstacles {
		m, err = m.Edited(Edit{Obstacle: slices.Clone(outline), Remove: remove})
		if errors.Is(err, errNotThere) {
			return nil, fmt.Errorf("obstacle %d, which starts at %v, is %w; give the same corners as when it was added", i, outline[0], err)
		}
		if err != nil {
			return nil, err
		}
	}
	return m, nil
}

// WithLink is described in nav.
func (m *Mesh) WithLink(index int, on bool) (*Mesh, error) {
	if index < 0 || index >= m.LinkCount() {
		return nil, fmt.Errorf("there is no link %d; the mesh has %d, numbered from 0", index, m.LinkCount())
	}
	l := m.Link(index).Link
	l.Off = !on
	return m.Edited(Edit{Link: &l, Number: int64(index)})
}

var errNotThere = errors.New("not in the mesh")

// Edited returns the mesh after an edit, which it keeps.
func (m *Mesh) Edited(e Edit) (*Mesh, error) {
	c := m.beginChange()
	c.history = &history{e, m.history, m.history.len() + 1}
	changed, err := c.take(e)
	next := c.Mesh
	switch {
	case err != nil:
	case m.IsWorn():
		next, err = c.rebuilt(m.radius)
	case changed != nil:
		next, err = c.recut(changed.box)
	default:
		c.findRegions()
	}
	if err != nil {
		return nil, err
	}
	next.under = nil
	if e.Lent && (m.under != nil || !m.hasLent) {
		next.under = m.Bare()
	}
	return next, nil
}

// BuiltWith returns the mesh built afresh, after some edits of a crowd's.
func (m *Mesh) BuiltWith(edits []Edit) (*Mesh, error) {
	c := m.beginChange()
	for _, e := range edits {
		if _, err := c.take(e); err != nil {
			return nil, err
		}
	}
	next, err := c.rebuilt(m.radius)
	if err == nil && !m.hasLent {
		next.under = m
	}
	return next, err
}

// take notes an edit, and returns the shape that came or went, if any. It leaves the polygons as they are.
func (c *change) take(e Edit) (*shape, error) {
	var changed *shape
	set := &c.obstacles
	c.hasLent = c.hasLent || e.Lent
	order := e.Number + int64(plane.OneIf(e.Lent))*FirstLent
	switch {
	case e.Link != nil && e.Lent && int(e.Number) > c.network.lent:
		return nil, errNotThere
	case e.Link != nil && e.Lent:
		own := c.OwnLinks()
		c.putLink(int32(own)+int32(e.Number), *e.Link)
		c.network.lent = c.LinkCount() - own
		return nil, nil
	case e.Link != nil:
		c.putLink(int32(e.Number), *e.Link)
		return nil, nil
	case e.Area != nil && len(e.Area.Outline) >= 3:
		set, changed = &c.areas, newArea(*e.Area, c.surfaceFor(*e.Area), order)
	case len(e.Obstacle) > 0:
		changed = newObstacle(e.Obstacle, c.radius, false, order)
	default:
		return nil, nil
	}
	if !e.Remove {
		*set = set.with(changed)
		return changed, nil
	}
	slot := set.find(changed)
	if slot == none {
		return nil, errNotThere
	}
	*set = set.without(slot)
	return changed, nil
}

func (c *change) surfaceFor(a Area) int32 {
	s := surface{a.Kind, a.Cost}
	if i := slices.Index(c.surfaces[1:], s); i >= 0 {
		return int32(1 + i)
	}
	c.surfaces = append(slices.Clip(c.surfaces), s)
	return int32(len(c.surfaces) - 1)
}

// IsWorn reports whether changes have piled up so that the mesh is better built afresh.
// That takes so many that it adds little to the cost of each.
func (m *Mesh) IsWorn() bool {
	const (
		growth, slack = 4, 4096
		fewEdits      = 512
	)
	cells := m.wallIndex.Columns * m.wallIndex.Rows
	if m.walls > growth*cells+slack || len(m.islands) > cells+slack || len(m.sparePolygons) > cells/growth+slack {
		return true
	}
	return m.history.len() > fewEdits+cells/growth+m.built.LinkCount()+m.built.areas.count()
}

// Mirror keeps a mesh for another radius in step with one that changes. It makes the same
// edits in the same order, so its polygons follow from the model's alone.
type Mirror struct {
	Radius      float64
	model       *Mesh
	built, Mesh *Mesh // for the radius: the model as it was built, and as it is
}

// Follow returns the mesh for the radius that is in step with a model.
func (r *Mirror) Follow(model *Mesh) (_ *Mesh, err error) {
	next := *r
	if r.model == nil || r.model.built != model.built {
		if next.built, err = model.built.rebuilt(r.Radius); err != nil {
			return nil, err
		}
		next.model, next.Mesh = model.built, next.built
	}
	var edits []Edit
	h := model.history
	for ; h != nil && h != next.model.history; h = h.before {
		edits = append(edits, h.Edit)
	}
	if h == nil {
		next.Mesh = next.built
	}
	for _, e := range slices.Backward(edits) {
		if next.Mesh, err = next.Mesh.Edited(e); err != nil {
			return nil, err
		}
	}
	next.model = model
	*r = next
	return r.Mesh, nil
}

// Changes is how one mesh differs from another.
type Changes struct {
	Total          bool   // in its bounds or its radius
	Added, Removed []Rect // round obstacles
	Repriced       []Rect // round areas that came or went
	Links          []int  // that were opened, closed or moved
}

// ChangesSince returns how the mesh differs from another. That is quick if they share their memory.
func (m *Mesh) ChangesSince(old *Mesh) Changes {
	if m.bounds != old.bounds || m.radius != old.radius {
		return Changes{Total: true}
	}
	c := Changes{
		Added:    m.obstacles.beyond(&old.obstacles),
		Removed:  old.obstacles.beyond(&m.obstacles),
		Repriced: append(m.areas.beyond(&old.areas), old.areas.beyond(&m.areas)...),
	}
	for i, l := range m.network.links.Unshared(&old.network.links) {
		if int(i) >= old.LinkCount() || !l.isLike(old.Link(int(i))) {
			c.Links = append(c.Links, int(i))
		}
	}
	for i := m.LinkCount(); i < old.LinkCount(); i++ {
		c.Links = append(c.Links, i)
	}
	return c
}

func (l *laidLink) isLike(other *laidLink) bool {
	return l.Link == other.Link && l.open == other.open && l.ends[0].At == other.ends[0].At && l.ends[1].At == other.ends[1].At
}

// Check returns an error, with the cure, if the edit is past a limit.
func (e *Edit) Check() error {
	switch {
	case e.Link != nil:
		if err := e.Link.check(); err != nil {
			return fmt.Errorf("the link: %w", err)
		}
		return nil
	case e.Area != nil:
		if err := checkCost(e.Area.Cost); err != nil {
			return fmt.Errorf("the area: %w", err)
		}
		return checkOutline("the area", e.Area.Outline)
	}
	return checkOutline("the obstacle", e.Obstacle)
}
