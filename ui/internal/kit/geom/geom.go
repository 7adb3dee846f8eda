// Package geom holds the plane geometry that drawing needs. Unlike the world's
// arithmetic, it need not give the same bits on every platform.
package geom

import (
	"math"

	"github.com/gatherer/gatherer/nav"
)

// Vec is a point or a direction.
type Vec = nav.Vec

// V returns the vector x, y.
func V(x, y float64) Vec { return Vec{X: x, Y: y} }

// Polar returns the vector of a length and an angle in radians.
func Polar(length, angle float64) Vec {
	sin, cos := math.Sincos(angle)
	return V(length*cos, length*sin)
}

// Clamp returns the number nearest to x between low and high.
func Clamp(x, low, high float64) float64 { return max(low, min(high, x)) }

// Mix returns the number that lies the share t of the way from a to b.
func Mix(a, b, t float64) float64 { return a + (b-a)*t }

// Ease goes gently from 0 to 1 as t does.
func Ease(t float64) float64 {
	t = Clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}
