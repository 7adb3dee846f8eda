package mesh

import (
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/planar"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Terrain is described in nav.
type Terrain struct {
	Bounds    Rect
	Obstacles []Polygon
	Pits      []Polygon
	Areas     []Area
	Links     []Link
}

// Build is the function [Build], with pits, areas and links.
func (t Terrain) Build(radius float64) (*Mesh, error) {
	if err := t.check(radius); err != nil {
		return nil, err
	}
	return t.build(radius, extras{})
}

// extras is what a mesh knows of its terrain beyond what a [Terrain] says.
type extras struct {
	obstacles, areas []int64 // the order of each; nil for those of a new terrain
	lentLinks        int     // the last so many belong to a crowd
}

func (t Terrain) build(radius float64, x extras) (*Mesh, error) {
	m := &Mesh{bounds: t.Bounds, radius: radius, memo: &memo{}}
	m.built = m
	m.setShapes(t, x)
	if m.hasFrame() {
		triangles, err := m.plan(slices.Collect(m.obstacles.all()), plane.World).Triangulate()
		if err != nil {
			return nil, err
		}
		for _, p := range m.merge(triangles) {
			m.walls += m.markThrough(p)
		}
		for e := range m.edges.Len() {
			if m.edges.At(e).Twin == none || m.areas.count() > 0 && m.isBorder(e) {
				m.markCorner(e)
			}
		}
	}
	m.numberIslands()
	m.index()
	m.setLinks(t.Links)
	m.network.lent = x.lentLinks
	m.hasLent = x.lentLinks > 0 || slices.Max(slices.Concat(x.obstacles, x.areas, []int64{0})) >= FirstLent
	return m, nil
}

func (m *Mesh) setShapes(t Terrain, x extras) {
	var obstacles, areas []*shape
	for i, outline := range slices.Concat(t.Obstacles, t.Pits) {
		if len(outline) > 0 {
			var order int64
			if i < len(x.obstacles) {
				order = x.obstacles[i]
			}
			obstacles = append(obstacles, newObstacle(outline, m.radius, i >= len(t.Obstacles), order))
		}
	}
	m.surfaces = []surface{{OpenGround, 1}}
	known := map[surface]int32{}
	for i, a := range t.Areas {
		if len(a.Outline) < 3 { // it covers nothing
			continue
		}
		s, order := surface{a.Kind, a.Cost}, int64(i)
		if known[s] == 0 {
			known[s] = int32(len(m.surfaces))
			m.surfaces = append(m.surfaces, s)
		}
		if i < len(x.areas) {
			order = x.areas[i]
		}
		areas = append(areas, newArea(a, known[s], order))
	}
	m.obstacles = newShapeSet(t.Bounds, obstacles)
	m.areas = newShapeSet(t.Bounds, areas)
}

// Terrain is described in nav.
func (m *Mesh) Terrain() Terrain {
	t, _ := m.terrain(true)
	return t
}

// terrain returns what the mesh is made from, with what a crowd has added to it or without.
func (m *Mesh) terrain(withLent bool) (t Terrain, x extras) {
	t.Bounds = m.bounds
	for o := range m.obstacles.all() {
		switch {
		case o.pit:
			t.Pits = append(t.Pits, slices.Clone(o.outline))
		case withLent || o.order < FirstLent:
			t.Obstacles = append(t.Obstacles, slices.Clone(o.outline))
			x.obstacles = append(x.obstacles, o.order)
		}
	}
	for _, a := range m.areas.inOrder(plane.World) {
		if s := m.surfaces[a.surface]; withLent || a.order < FirstLent {
			t.Areas = append(t.Areas, Area{Outline: slices.Clone(a.outline), Cost: s.cost, Kind: s.kind})
			x.areas = append(x.areas, a.order)
		}
	}
	if withLent {
		x.lentLinks = m.network.lent
	}
	for i := range m.OwnLinks() + x.lentLinks {
		t.Links = append(t.Links, m.Link(i).Link)
	}
	return t, x
}

// rebuilt returns the mesh built afresh, for a radius.
func (m *Mesh) rebuilt(radius float64) (*Mesh, error) {
	t, x := m.terrain(true)
	return t.build(radius, x)
}

// Bare returns the mesh without what a crowd has added to it.
func (m *Mesh) Bare() *Mesh {
	if m.under != nil {
		return m.under
	}
	if !m.hasLent {
		return m
	}
	t, x := m.terrain(false)
	bare, err := t.build(m.radius, x)
	if err != nil { // it cannot be too much, since there was more
		return m
	}
	return bare
}

func (t Terrain) check(radius float64) error {
	switch bounds := t.Bounds; {
	case !plane.World.Contains(bounds.Min) || !plane.World.Contains(bounds.Max):
		return fmt.Errorf("the map's bounds are %v; use numbers within ±%d", bounds, plane.MaxCoordinate)
	case bounds.Min.X >= bounds.Max.X || bounds.Min.Y >= bounds.Max.Y:
		return fmt.Errorf("the map's bounds %v hold no area; make Max greater than Min", bounds)
	case !(radius >= 0 && radius <= plane.MaxCoordinate):
		return fmt.Errorf("the radius is %v; use a number from 0 to %d", radius, plane.MaxCoordinate)
	}
	if err := checkOutlines("obstacle", t.Obstacles); err != nil {
		return err
	}
	var areas []Polygon
	for i, a := range t.Areas {
		if err := checkCost(a.Cost); err != nil {
			return fmt.Errorf("area %d: %w", i, err)
		}
		areas = append(areas, a.Outline)
	}
	for i, l := range t.Links {
		if err := l.check(); err != nil {
			return fmt.Errorf("link %d: %w", i, err)
		}
	}
	if err := checkOutlines("pit", t.Pits); err != nil {
		return err
	}
	return checkOutlines("area", areas)
}

func checkOutlines(what string, outlines []Polygon) error {
	for i, outline := range outlines {
		if !slices.ContainsFunc(outline, func(p Vec) bool { return !plane.World.Contains(p) }) {
			continue
		}
		return checkOutline(fmt.Sprint(what, " ", i), outline)
	}
	return nil
}

func checkOutline(what string, outline Polygon) error {
	for _, p := range outline {
		if !plane.World.Contains(p) {
			return fmt.Errorf("%s has a corner at %v; use numbers within ±%d", what, p, plane.MaxCoordinate)
		}
	}
	return nil
}

// hasFrame reports whether a unit fits within the bounds at all.
func (m *Mesh) hasFrame() bool {
	room := m.bounds.Grow(-m.radius)
	lo, hi := plane.Snap(room.Min), plane.Snap(room.Max)
	return lo.X < hi.X && lo.Y < hi.Y
}

// plan returns the frame, and what a window holds of some obstacles and of the areas, on the grid.
func (m *Mesh) plan(obstacles []*shape, window Rect) planar.Plan {
	plan := planar.Plan{Frame: plane.Snapped(m.bounds.Grow(-m.radius).Polygon())}
	var shapes []Polygon
	for _, o := range obstacles {
		if !o.outline.Bounds().Overlaps(m.bounds) {
			continue
		}
		shapes = inflate(shapes[:0], o.outline, m.radius)
		for _, shape := range shapes {
			if len(shape) > 0 && (window == plane.World || shape.Bounds().Overlaps(window)) {
				plan.Holes = append(plan.Holes, plane.Snapped(shape))
			}
		}
	}
	// Copies of one shape add nothing, and would all be tried against each other.
	slices.SortFunc(plan.Holes, func(a, b []exact.Point) int { return slices.CompareFunc(a, b, exact.Compare) })
	plan.Holes = slices.CompactFunc(plan.Holes, slices.Equal)
	for _, a := range m.areas.inOrder(window) {
		if a.outline.Bounds().Overlaps(m.bounds) {
			plan.Areas = append(plan.Areas, planar.Area{Outline: plane.Snapped(a.outline), Label: a.surface})
		}
	}
	return plan
}
