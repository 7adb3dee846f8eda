package nav

import (
	"errors"
	"fmt"
	"slices"
)

// edit is one change to what a mesh is made from: an obstacle or an area that comes or goes, or a link.
type edit struct {
	obstacle Polygon
	area     *Area
	link     *Link
	remove   bool
	lent     bool  // it is a crowd's
	number   int64 // of the link, or what tells one of a crowd's shapes from the others. A crowd counts its own from 0
}

// history is the edits since a mesh was built, the last first.
type history struct {
	edit
	before *history
	length int
}

func (h *history) len() int {
	if h == nil {
		return 0
	}
	return h.length
}

// With returns the mesh with more obstacles. It shares all that they do not
// touch, so it costs little however large the map is, and its paths are as long
// as on a mesh built afresh. The mesh itself stays as it is.
func (m *Mesh) With(obstacles ...Polygon) (*Mesh, error) { return m.withEach(obstacles, false) }

// Without is [Mesh.With] for taking obstacles or pits away. Each is known by its outline, as it was given.
func (m *Mesh) Without(obstacles ...Polygon) (*Mesh, error) { return m.withEach(obstacles, true) }

func (m *Mesh) withEach(obstacles []Polygon, remove bool) (_ *Mesh, err error) {
	if err := checkOutlines("obstacle", obstacles); err != nil {
		return nil, err
	}
	for i, outline := range obstacles {
		m, err = m.edited(edit{obstacle: slices.Clone(outline), remove: remove})
		if errors.Is(err, errNotThere) {
			return nil, fmt.Errorf("obstacle %d, which starts at %v, is %w; give the same corners as when it was added", i, outline[0], err)
		}
		if err != nil {
			return nil, err
		}
	}
	return m, nil
}

// WithLink returns the mesh with a link, known by its place in [Terrain.Links], switched on or off. It costs little.
func (m *Mesh) WithLink(index int, on bool) (*Mesh, error) {
	if index < 0 || index >= m.linkCount() {
		return nil, fmt.Errorf("there is no link %d; the mesh has %d, numbered from 0", index, m.linkCount())
	}
	l := m.link(index).Link
	l.Off = !on
	return m.edited(edit{link: &l, number: int64(index)})
}

var errNotThere = errors.New("not in the mesh")

// edited returns the mesh after an edit, which it keeps.
func (m *Mesh) edited(e edit) (*Mesh, error) {
	c := m.beginChange()
	c.history = &history{e, m.history, m.history.len() + 1}
	changed, err := c.take(e)
	next := c.Mesh
	switch {
	case err != nil:
	case m.isWorn():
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
	if e.lent && (m.under != nil || !m.hasLent) {
		next.under = m.bare()
	}
	return next, nil
}

// builtWith returns the mesh built afresh, after some edits of a crowd's.
func (m *Mesh) builtWith(edits []edit) (*Mesh, error) {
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
func (c *change) take(e edit) (*shape, error) {
	var changed *shape
	set := &c.obstacles
	c.hasLent = c.hasLent || e.lent
	order := e.number + int64(oneIf(e.lent))*firstLent
	switch {
	case e.link != nil && e.lent && int(e.number) > c.network.lent:
		return nil, errNotThere
	case e.link != nil && e.lent:
		own := c.ownLinks()
		c.putLink(int32(own)+int32(e.number), *e.link)
		c.network.lent = c.linkCount() - own
		return nil, nil
	case e.link != nil:
		c.putLink(int32(e.number), *e.link)
		return nil, nil
	case e.area != nil && len(e.area.Outline) >= 3:
		set, changed = &c.areas, newArea(*e.area, c.surfaceFor(*e.area), order)
	case len(e.obstacle) > 0:
		changed = newObstacle(e.obstacle, c.radius, false, order)
	default:
		return nil, nil
	}
	if !e.remove {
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

// isWorn reports whether changes have piled up so that the mesh is better built afresh.
// That takes so many that it adds little to the cost of each.
func (m *Mesh) isWorn() bool {
	const (
		growth, slack = 4, 4096
		fewEdits      = 512
	)
	cells := m.wallIndex.Columns * m.wallIndex.Rows
	if m.walls > growth*cells+slack || len(m.islands) > cells+slack || len(m.sparePolygons) > cells/growth+slack {
		return true
	}
	return m.history.len() > fewEdits+cells/growth+m.built.linkCount()+m.built.areas.count()
}

// mirror keeps a mesh for another radius in step with one that changes. It makes the same
// edits in the same order, so its polygons follow from the model's alone.
type mirror struct {
	radius      float64
	model       *Mesh
	built, mesh *Mesh // for the radius: the model as it was built, and as it is
}

func (r *mirror) follow(model *Mesh) (_ *Mesh, err error) {
	next := *r
	if r.model == nil || r.model.built != model.built {
		if next.built, err = model.built.rebuilt(r.radius); err != nil {
			return nil, err
		}
		next.model, next.mesh = model.built, next.built
	}
	var edits []edit
	h := model.history
	for ; h != nil && h != next.model.history; h = h.before {
		edits = append(edits, h.edit)
	}
	if h == nil {
		next.mesh = next.built
	}
	for _, e := range slices.Backward(edits) {
		if next.mesh, err = next.mesh.edited(e); err != nil {
			return nil, err
		}
	}
	next.model = model
	*r = next
	return r.mesh, nil
}

// changes is how one mesh differs from another.
type changes struct {
	total          bool   // in its bounds or its radius
	added, removed []Rect // round obstacles
	repriced       []Rect // round areas that came or went
	links          []int  // that were opened, closed or moved
}

func (m *Mesh) changesSince(old *Mesh) changes {
	if m.bounds != old.bounds || m.radius != old.radius {
		return changes{total: true}
	}
	c := changes{
		added:    m.obstacles.beyond(&old.obstacles),
		removed:  old.obstacles.beyond(&m.obstacles),
		repriced: append(m.areas.beyond(&old.areas), old.areas.beyond(&m.areas)...),
	}
	for i, l := range m.network.links.Unshared(&old.network.links) {
		if int(i) >= old.linkCount() || !l.isLike(old.link(int(i))) {
			c.links = append(c.links, int(i))
		}
	}
	for i := m.linkCount(); i < old.linkCount(); i++ {
		c.links = append(c.links, i)
	}
	return c
}

func (l *link) isLike(other *link) bool {
	return l.Link == other.Link && l.open == other.open && l.ends[0].at == other.ends[0].at && l.ends[1].at == other.ends[1].at
}

func (e *edit) check() error {
	switch {
	case e.link != nil:
		if err := e.link.check(); err != nil {
			return fmt.Errorf("the link: %w", err)
		}
		return nil
	case e.area != nil:
		if err := checkCost(e.area.Cost); err != nil {
			return fmt.Errorf("the area: %w", err)
		}
		return checkOutline("the area", e.area.Outline)
	}
	return checkOutline("the obstacle", e.obstacle)
}
