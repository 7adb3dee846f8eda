package tiled

import (
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/nav"
)

// object is a map's object, or a painted tile, with all that it inherits.
type object struct {
	tiledObject
	rank     int     // how many objects and layers come before it
	label    string  // what messages call it
	offset   nav.Vec // of its layer and groups, in pixels
	tileSize nav.Vec // in pixels
	unit     nav.Vec // pixels to the map's unit
	class    string  // in lower case
	layer    *layer
	tile     *tile   // nil unless it is one
	anchor   nav.Vec // of a tile
}

// shape is an outline or a line.
type shape struct {
	points []nav.Vec
	isLine bool
	// Of a collision shape:
	class string
	own   Properties
}

func (s shape) mapped(to func(nav.Vec) nav.Vec) shape {
	s.points = slices.Clone(s.points)
	for i, p := range s.points {
		s.points[i] = to(p)
	}
	return s
}

func valueOf[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

func (o *object) name() string { return strings.TrimSpace(valueOf(o.Name)) }

func (o *object) size() nav.Vec {
	if o.Point {
		return nav.Vec{}
	}
	return nav.Vec{X: valueOf(o.Width), Y: valueOf(o.Height)}
}

// toPixels takes a point from the object's own pixels to its layer's.
func (o *object) toPixels(local nav.Vec) nav.Vec {
	return local.Rotate(valueOf(o.Rotation)).Add(nav.Vec{X: o.X, Y: o.Y})
}

// toMap takes a point from the object's own pixels to the map.
func (o *object) toMap(local nav.Vec) nav.Vec {
	return divided(o.toPixels(local).Add(o.offset), o.unit)
}

func divided(pixels, by nav.Vec) nav.Vec {
	return nav.Vec{X: pixels.X / by.X, Y: pixels.Y / by.Y}
}

// shapes returns what the object covers, in its own pixels. Only a tile can have more than one.
func (o *object) shapes() []shape {
	if o.tile != nil && o.size() != (nav.Vec{}) {
		return o.tileShapes()
	}
	return []shape{o.ownShape()}
}

// corners returns the points of the object's shapes, on the map.
func (o *object) corners() (corners []nav.Vec) {
	for _, s := range o.shapes() {
		corners = append(corners, s.mapped(o.toMap).points...)
	}
	return corners
}

// centre returns the middle of the object's shapes, on the map.
func (o *object) centre() nav.Vec { return o.toMap(middle(o.shapes())) }

func middle(shapes []shape) nav.Vec {
	var points []nav.Vec
	for _, s := range shapes {
		points = append(points, s.points...)
	}
	if points == nil {
		return nav.Vec{}
	}
	box := extend(nav.Rect{Min: points[0], Max: points[0]}, points...)
	return box.Min.Lerp(box.Max, 0.5)
}

// extend returns a box that also holds some points.
func extend(box nav.Rect, points ...nav.Vec) nav.Rect {
	for _, p := range points {
		box.Min = nav.Vec{X: min(box.Min.X, p.X), Y: min(box.Min.Y, p.Y)}
		box.Max = nav.Vec{X: max(box.Max.X, p.X), Y: max(box.Max.Y, p.Y)}
	}
	return box
}

func (o *object) ownShape() shape {
	size := o.size()
	switch {
	case o.Polygon != nil:
		return shape{points: o.Polygon}
	case o.Polyline != nil:
		return shape{points: o.Polyline, isLine: true}
	case size == nav.Vec{}:
		return shape{points: []nav.Vec{{}}}
	case bool(o.Ellipse):
		return shape{points: o.rounded(size, size.Scale(0.5))}
	case bool(o.Capsule):
		radius := min(size.X, size.Y) / 2
		return shape{points: o.rounded(size, nav.Vec{X: radius, Y: radius})}
	}
	return shape{points: nav.Rect{Max: size}.Polygon()}
}

// curveTolerance is how far, in tiles, a straight side may cut inside a curve.
const curveTolerance = 0.02

// rounded returns a box whose corners are quarter ellipses.
func (o *object) rounded(size, radii nav.Vec) []nav.Vec {
	tiles := max(math.Abs(radii.X)/o.tileSize.X, math.Abs(radii.Y)/o.tileSize.Y)
	// A side that spans the angle a lies r·a²/8 inside a circle.
	const minSides, maxSides = 3, 128 // of a quarter
	sides := minSides
	for sides < maxSides && tiles > 8*curveTolerance*float64(sides*sides)/(math.Pi*math.Pi/4) {
		sides++
	}
	centres := []nav.Vec{size.Sub(radii), {X: radii.X, Y: size.Y - radii.Y}, radii, {X: size.X - radii.X, Y: radii.Y}}
	var corners []nav.Vec
	for quarter, centre := range centres {
		for i := range sides + 1 {
			unit := nav.Vec{X: 1}.Rotate(float64(90*(quarter*sides+i)) / float64(sides))
			corner := centre.Add(nav.Vec{X: float64(unit.X * radii.X), Y: float64(unit.Y * radii.Y)})
			if len(corners) == 0 || corner != corners[len(corners)-1] && corner != corners[0] {
				corners = append(corners, corner)
			}
		}
	}
	return corners
}
