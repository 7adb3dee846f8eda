package plane

import "math"

// Vec is a point or a direction in the plane.
//
// Its arithmetic gives the same bits on every platform. Go may fuse x*y + z
// into one rounding on some processors unless the product is converted, so
// every product here is; and only math.Sqrt, which is exact, is used.
type Vec struct{ X, Y float64 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v stretched by k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross returns the signed area of the parallelogram that v and w span.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance from v to w.
func (v Vec) Dist(w Vec) float64 { return v.Sub(w).Len() }

// Unit returns v with length 1, or the zero vector if v is zero.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return Vec{}
	}
	return Vec{v.X / length, v.Y / length}
}

// Perp returns v turned a quarter turn from the x axis towards the y axis.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Lerp returns the point that lies the share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Rotate returns v turned from the x axis towards the y axis, which is
// clockwise on a screen. Multiples of 90 degrees are exact.
func (v Vec) Rotate(degrees float64) Vec {
	degrees = math.Mod(degrees, 360)
	quarters := math.Round(degrees / 90)
	sin, cos := sincos(float64((degrees - float64(quarters*90)) * (math.Pi / 180)))
	for range int(quarters) & 3 {
		v = v.Perp()
	}
	return v.Scale(cos).Add(v.Perp().Scale(sin))
}

// sincos sums Taylor series for |x| <= π/4, because math.Sin differs by platform.
func sincos(x float64) (sin, cos float64) {
	square := float64(x * x)
	sin, cos = 1, 1
	for n := 18.0; n > 0; n -= 2 {
		sin = 1 - float64(sin*square/(n*(n+1)))
		cos = 1 - float64(cos*square/(n*(n-1)))
	}
	return float64(x * sin), cos
}

// Polygon is a closed outline, in either winding. It may be concave.
type Polygon []Vec

// Rect is a box whose sides follow the axes.
type Rect struct{ Min, Max Vec }

// Contains reports whether p is inside the box or on its edge.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Polygon returns the box's outline.
func (r Rect) Polygon() Polygon {
	return Polygon{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
}

// PathLength returns the length of a path.
func PathLength(path []Vec) float64 {
	sum := 0.0
	for i := 1; i < len(path); i++ {
		sum += path[i].Dist(path[i-1])
	}
	return sum
}
