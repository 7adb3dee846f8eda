package paint

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// Transform places a sprite. Its methods apply as SVG's nested transforms do:
// each works in the space that those before it have made.
type Transform struct{ origin, right, down geom.Vec }

// At returns the transform that puts a sprite's origin at p, with each of its units scale long.
func At(p geom.Vec, scale float64) Transform {
	return Transform{p, geom.V(scale, 0), geom.V(0, scale)}
}

// Point returns where the sprite's point x, y lands.
func (t Transform) Point(x, y float64) geom.Vec {
	return geom.V(t.origin.X+t.right.X*x+t.down.X*y, t.origin.Y+t.right.Y*x+t.down.Y*y)
}

// Move shifts the origin.
func (t Transform) Move(x, y float64) Transform {
	t.origin = t.Point(x, y)
	return t
}

// Turn rotates clockwise about the origin.
func (t Transform) Turn(degrees float64) Transform {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	t.right, t.down = t.right.Scale(cos).Add(t.down.Scale(sin)), t.down.Scale(cos).Sub(t.right.Scale(sin))
	return t
}

// Scale stretches about the origin. A negative x mirrors.
func (t Transform) Scale(x, y float64) Transform {
	t.right, t.down = t.right.Scale(x), t.down.Scale(y)
	return t
}

// Sway leans what stands above the origin to the right, and leaves the ground where it is.
func (t Transform) Sway(slope float64) Transform {
	t.down = t.down.Sub(t.right.Scale(slope))
	return t
}
