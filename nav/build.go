package nav

import (
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/planar"
)

// MaxCoordinate is how far from the origin, along each axis, a map and its
// obstacles may reach.
const MaxCoordinate = 500_000

// Build returns the mesh of the places within bounds where a round unit of
// the given radius fits, clear of the obstacles and of the map's edge.
//
// Obstacles may overlap, touch, cross themselves and cross the edge. One of
// two points is a thin wall. Nothing passes between obstacles that touch, even
// at radius 0. The same obstacles give the same mesh, in any order.
//
// A map with no room left is not an error: its mesh is empty.
func Build(bounds Rect, obstacles []Polygon, radius float64) (*Mesh, error) {
	if err := checkInput(bounds, obstacles, radius); err != nil {
		return nil, err
	}
	m := &Mesh{bounds: bounds}
	room := bounds.grow(-radius)
	if lo, hi := snap(room.Min), snap(room.Max); lo.X < hi.X && lo.Y < hi.Y {
		shapes := []Polygon{room.Polygon()}
		for _, o := range obstacles {
			if len(o) > 0 && o.bounds().overlaps(bounds) {
				shapes = inflate(shapes, o, radius)
			}
		}
		triangles, err := planar.Subtract(snapAll(shapes))
		if err != nil {
			return nil, err
		}
		m.merge(triangles)
	}
	m.numberRegions()
	m.index()
	return m, nil
}

func checkInput(bounds Rect, obstacles []Polygon, radius float64) error {
	switch {
	case !world.Contains(bounds.Min) || !world.Contains(bounds.Max):
		return fmt.Errorf("the map's bounds are %v; use numbers within ±%d", bounds, MaxCoordinate)
	case bounds.Min.X >= bounds.Max.X || bounds.Min.Y >= bounds.Max.Y:
		return fmt.Errorf("the map's bounds %v hold no area; make Max greater than Min", bounds)
	case !(radius >= 0 && radius <= MaxCoordinate):
		return fmt.Errorf("the radius is %v; use a number from 0 to %d", radius, MaxCoordinate)
	}
	for i, o := range obstacles {
		for _, p := range o {
			if !world.Contains(p) {
				return fmt.Errorf("obstacle %d has a corner at %v; use numbers within ±%d", i, p, MaxCoordinate)
			}
		}
	}
	return nil
}

// snapAll returns the map's frame and then the distinct obstacles, on the grid.
func snapAll(shapes []Polygon) [][]exact.Point {
	outlines := make([][]exact.Point, len(shapes))
	for i, shape := range shapes {
		outlines[i] = make([]exact.Point, len(shape))
		for j, p := range shape {
			outlines[i][j] = exact.Snap(p.X, p.Y)
		}
	}
	// Copies of one shape add nothing, and would all be tried against each other.
	obstacles := outlines[1:]
	slices.SortFunc(obstacles, func(a, b []exact.Point) int { return slices.CompareFunc(a, b, exact.Compare) })
	return outlines[:1+len(slices.CompactFunc(obstacles, slices.Equal))]
}
