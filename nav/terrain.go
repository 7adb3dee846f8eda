package nav

import (
	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// Terrain is all that a mesh is made from. Only Bounds is needed.
type Terrain struct {
	Bounds    Rect
	Obstacles []Polygon // as for [Build]
	Pits      []Polygon // obstacles that hide nothing from [Mesh.Sight], such as ponds
	Areas     []Area    // where they overlap, the later one counts
	Links     []Link
}

// Area is ground that is slower or quicker to cross than open ground. It counts
// where a unit's centre is, so it is not grown by the radius.
type Area struct {
	Outline Polygon
	// Cost is the time that a metre takes there, where open ground is 1: say 3 for
	// mud and 0.6 for a road. Nobody enters an area whose cost is infinite.
	Cost float64
	Kind string // the name by which [Costs] knows it, if any
}

// Link is a way between two points that does not lead over the ground: a ladder, a jump, a portal.
//
// An end may lie as close to an obstacle as you like: it moves onto the mesh, by
// at most one and a half radii. If it is further off than that, the link is
// closed for as long as that lasts: see [Mesh.LinkEnds].
type Link struct {
	From, To Vec
	Cost     float64 // the metres of open ground that take as long
	OneWay   bool
	Off      bool
	Width    float64 // it is closed on a mesh for wider units; 0 lets all through
	Kind     string  // the name by which [Costs] knows it, if any
}

// Costs are somebody's own costs, by kind. For an area, a cost takes the place
// of the area's own; for a link it is a factor. Infinity bars the way:
//
//	boat := nav.Costs{"lake": 1, nav.OpenGround: math.Inf(1)}
type Costs map[string]float64

// OpenGround is the kind of the ground that is in no area.
const OpenGround = mesh.OpenGround

// The least and the greatest cost of an area, short of infinity.
const (
	MinCost = mesh.MinCost
	MaxCost = mesh.MaxCost
)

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

// Build is the function [Build], with pits, areas and links.
func (t Terrain) Build(radius float64) (*Mesh, error) {
	inner := mesh.Terrain{Bounds: t.Bounds, Obstacles: t.Obstacles, Pits: t.Pits}
	for _, a := range t.Areas {
		inner.Areas = append(inner.Areas, mesh.Area(a))
	}
	for _, l := range t.Links {
		inner.Links = append(inner.Links, mesh.Link(l))
	}
	m, err := inner.Build(radius)
	return (*Mesh)(m), err
}

func terrainOf(inner mesh.Terrain) Terrain {
	t := Terrain{Bounds: inner.Bounds, Obstacles: inner.Obstacles, Pits: inner.Pits}
	for _, a := range inner.Areas {
		t.Areas = append(t.Areas, Area(a))
	}
	for _, l := range inner.Links {
		t.Links = append(t.Links, Link(l))
	}
	return t
}
