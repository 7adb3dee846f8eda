package nav

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/planar"
)

// Terrain is all that a mesh is made from. Only Bounds is needed.
type Terrain struct {
	Bounds    Rect
	Obstacles []Polygon // as for [Build]
	Pits      []Polygon // obstacles that hide nothing from [Mesh.Sight], such as ponds
	Areas     []Area    // where they overlap, the later one counts
	Links     []Link
}

// Build returns the mesh of the places within bounds where a round unit of
// the given radius fits, clear of the obstacles and of the map's edge.
//
// Obstacles may overlap, touch, cross themselves and cross the edge. One of
// two points is a thin wall. Nothing passes between obstacles that touch, even
// at radius 0. The same obstacles give the same mesh, in any order.
//
// A map with no room left is not an error: its mesh is empty.
func Build(bounds Rect, obstacles []Polygon, radius float64) (*Mesh, error) {
	return Terrain{Bounds: bounds, Obstacles: obstacles}.Build(radius)
}

// Build is the function [Build], with pits, areas and links. Build one mesh for each size of unit.
func (t Terrain) Build(radius float64) (*Mesh, error) {
	if err := t.check(radius); err != nil {
		return nil, err
	}
	m := &Mesh{bounds: t.Bounds, radius: radius, origin: new(byte)}
	m.obstacles = newObstacleSet(t, radius)
	m.setAreas(t.Areas)
	for _, l := range t.Links {
		m.links = append(m.links, link{Link: l})
	}
	if m.hasFrame() {
		triangles, err := m.plan(slices.Collect(m.obstacles.all()), world).Triangulate()
		if err != nil {
			return nil, err
		}
		for _, p := range m.merge(triangles) {
			m.walls += m.markThrough(p)
		}
		for e := range m.edges.Len() {
			if m.edges.At(e).twin == none || len(m.areas) > 0 && m.isBorder(e) {
				m.markCorner(e)
			}
		}
	}
	m.numberIslands()
	m.index()
	m.connect()
	m.guide = sync.OnceValue(m.newGuide)
	return m, nil
}

// Terrain returns a copy of what the mesh is made from, with all changes since it was built.
func (m *Mesh) Terrain() Terrain {
	t := Terrain{Bounds: m.bounds}
	for o := range m.obstacles.all() {
		if o.pit {
			t.Pits = append(t.Pits, slices.Clone(o.outline))
		} else {
			t.Obstacles = append(t.Obstacles, slices.Clone(o.outline))
		}
	}
	for _, a := range m.areas {
		s := m.surfaces[a.surface]
		t.Areas = append(t.Areas, Area{Outline: slices.Clone(a.outline), Cost: s.cost, Kind: s.kind})
	}
	for _, l := range m.links {
		t.Links = append(t.Links, l.Link)
	}
	return t
}

func (t Terrain) check(radius float64) error {
	switch bounds := t.Bounds; {
	case !world.Contains(bounds.Min) || !world.Contains(bounds.Max):
		return fmt.Errorf("the map's bounds are %v; use numbers within ±%d", bounds, MaxCoordinate)
	case bounds.Min.X >= bounds.Max.X || bounds.Min.Y >= bounds.Max.Y:
		return fmt.Errorf("the map's bounds %v hold no area; make Max greater than Min", bounds)
	case !(radius >= 0 && radius <= MaxCoordinate):
		return fmt.Errorf("the radius is %v; use a number from 0 to %d", radius, MaxCoordinate)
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
		for _, p := range outline {
			if !world.Contains(p) {
				return fmt.Errorf("%s %d has a corner at %v; use numbers within ±%d", what, i, p, MaxCoordinate)
			}
		}
	}
	return nil
}

// hasFrame reports whether a unit fits within the bounds at all.
func (m *Mesh) hasFrame() bool {
	room := m.bounds.grow(-m.radius)
	lo, hi := snap(room.Min), snap(room.Max)
	return lo.X < hi.X && lo.Y < hi.Y
}

// plan returns the frame, and what a window holds of some obstacles and of the areas, on the grid.
func (m *Mesh) plan(obstacles []*obstacle, window Rect) planar.Plan {
	plan := planar.Plan{Frame: m.bounds.grow(-m.radius).Polygon().snapped()}
	var shapes []Polygon
	for _, o := range obstacles {
		if !o.outline.bounds().overlaps(m.bounds) {
			continue
		}
		shapes = inflate(shapes[:0], o.outline, m.radius)
		for _, shape := range shapes {
			if len(shape) > 0 && (window == world || shape.bounds().overlaps(window)) {
				plan.Holes = append(plan.Holes, shape.snapped())
			}
		}
	}
	// Copies of one shape add nothing, and would all be tried against each other.
	slices.SortFunc(plan.Holes, func(a, b []exact.Point) int { return slices.CompareFunc(a, b, exact.Compare) })
	plan.Holes = slices.CompactFunc(plan.Holes, slices.Equal)
	for _, a := range m.areas {
		if a.box.overlaps(window) && a.box.overlaps(m.bounds) {
			plan.Areas = append(plan.Areas, planar.Area{Outline: a.outline.snapped(), Label: a.surface})
		}
	}
	return plan
}

// Fingerprint returns a hash of all that the mesh is made from. It does not
// depend on the order of the obstacles, or on whether they were there from the start.
func (m *Mesh) Fingerprint() uint64 {
	return uint64(hash(m.terms).word(m.obstacles.sum).word(m.network.hash))
}

// hash is a 64-bit hash in the making.
type hash uint64

func (h hash) word(x uint64) hash {
	const golden, half = 0x9e3779b97f4a7c15, 32 // the first spreads each bit over those above it
	for range 2 {
		h = (h ^ hash(x) + 1) * golden
		h ^= h >> half
	}
	return h
}

func (h hash) number(x float64) hash { return h.word(math.Float64bits(x + 0)) } // adding 0 turns -0 into 0

func (h hash) points(points ...Vec) hash {
	for _, p := range points {
		h = h.number(p.X).number(p.Y)
	}
	return h
}

func (h hash) text(s string) hash {
	for _, r := range s {
		h = h.word(uint64(r))
	}
	return h.word(0)
}
