package level

import (
	"math"
	"strings"

	"github.com/gatherer/gatherer/nav"
)

// object is a map's object with all that it inherits.
type object struct {
	tiledObject
	ordinal   int     // its place among the map's objects
	offset    nav.Vec // of its layer and groups, in pixels
	tileSize  nav.Vec // pixels to the metre
	alignment string  // of its tileset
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

// toMetres takes a point from the object's own pixels to the level.
func (o *object) toMetres(local nav.Vec) nav.Vec {
	pixels := local.Rotate(valueOf(o.Rotation)).Add(nav.Vec{X: o.X, Y: o.Y}).Add(o.offset)
	return nav.Vec{X: pixels.X / o.tileSize.X, Y: pixels.Y / o.tileSize.Y}
}

// corners returns the object's outline, or its line, in metres.
func (o *object) corners() []nav.Vec {
	var corners []nav.Vec
	for _, local := range o.localCorners() {
		corners = append(corners, o.toMetres(local))
	}
	return corners
}

// centre returns the middle of the object's shape, in metres.
func (o *object) centre() nav.Vec {
	corners := o.localCorners()
	if len(corners) == 0 {
		return o.toMetres(nav.Vec{})
	}
	low, high := corners[0], corners[0]
	for _, c := range corners {
		low, high = nav.Vec{X: min(low.X, c.X), Y: min(low.Y, c.Y)}, nav.Vec{X: max(high.X, c.X), Y: max(high.Y, c.Y)}
	}
	return o.toMetres(low.Lerp(high, 0.5))
}

func (o *object) localCorners() []nav.Vec {
	size := o.size()
	switch {
	case o.Polygon != nil:
		return o.Polygon
	case o.Polyline != nil:
		return o.Polyline
	case size == nav.Vec{}:
		return []nav.Vec{{}}
	case bool(o.Ellipse):
		return o.rounded(size, size.Scale(0.5))
	case bool(o.Capsule):
		radius := min(size.X, size.Y) / 2
		return o.rounded(size, nav.Vec{X: radius, Y: radius})
	}
	origin := o.boxOrigin(size)
	return []nav.Vec{origin, origin.Add(nav.Vec{X: size.X}), origin.Add(size), origin.Add(nav.Vec{Y: size.Y})}
}

// boxOrigin returns a box's top left. A tile object hangs from the point that
// its tileset names, which is the bottom left unless it says otherwise.
func (o *object) boxOrigin(size nav.Vec) nav.Vec {
	if o.GID&gidMask == 0 {
		return nav.Vec{}
	}
	anchor, ok := anchors[o.alignment]
	if !ok {
		anchor = anchors["bottomleft"]
	}
	return nav.Vec{X: -float64(anchor.X * size.X), Y: -float64(anchor.Y * size.Y)}
}

var anchors = map[string]nav.Vec{
	"topleft": {X: 0, Y: 0}, "top": {X: 0.5, Y: 0}, "topright": {X: 1, Y: 0},
	"left": {X: 0, Y: 0.5}, "center": {X: 0.5, Y: 0.5}, "right": {X: 1, Y: 0.5},
	"bottomleft": {X: 0, Y: 1}, "bottom": {X: 0.5, Y: 1}, "bottomright": {X: 1, Y: 1},
}

// curveTolerance is how far, in metres, a straight side may cut inside a curve.
const curveTolerance = 0.02

// rounded returns a box whose corners are quarter ellipses.
func (o *object) rounded(size, radii nav.Vec) []nav.Vec {
	metres := max(math.Abs(radii.X)/o.tileSize.X, math.Abs(radii.Y)/o.tileSize.Y)
	// A side that spans the angle a lies r·a²/8 inside a circle.
	const minSides, maxSides = 3, 128 // of a quarter
	sides := minSides
	for sides < maxSides && metres > 8*curveTolerance*float64(sides*sides)/(math.Pi*math.Pi/4) {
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
