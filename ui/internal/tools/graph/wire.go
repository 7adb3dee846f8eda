package graph

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
)

// The ways in which a wire leaves or meets a node.
var (
	North = geom.V(0, -1)
	South = geom.V(0, 1)
	West  = geom.V(-1, 0)
	East  = geom.V(1, 0)
)

// Wire is a cubic curve.
type Wire [4]geom.Vec

// Connect returns the wire between two points, each with the way that faces out of its node.
func Connect(from, out, to, in geom.Vec) Wire {
	ahead := to.Sub(from).Dot(out)
	reach := max(ahead/2, min(from.Dist(to)/3, 24))
	if out == in {
		reach = geom.Clamp(from.Dist(to)/4, 20, 44)
	} else if ahead < 0 {
		reach = min(40-ahead/3, 160)
	}
	return Wire{from, from.Add(out.Scale(reach)), to.Add(in.Scale(reach)), to}
}

// Elbow returns the wire that runs down from one point and turns right to another.
func Elbow(from, to geom.Vec) Wire { return Wire{from, geom.V(from.X, to.Y), geom.V(from.X, to.Y), to} }

// Between returns the wire from a row of one node to the header of another, by their nearer sides.
func Between(row, header geom.Rect) Wire {
	switch {
	case header.Min.X > row.Max.X:
		return Connect(row.East(), East, header.West(), West)
	case header.Max.X < row.Min.X:
		return Connect(row.West(), West, header.East(), East)
	case header.Min.Y > row.Min.Y:
		return Connect(row.West(), West, header.West(), West)
	default:
		return Connect(row.East(), East, header.East(), East)
	}
}

// Move returns the wire shifted.
func (w Wire) Move(by geom.Vec) Wire {
	return Wire{w[0].Add(by), w[1].Add(by), w[2].Add(by), w[3].Add(by)}
}

// At returns the point that lies the share t along the wire.
func (w Wire) At(t float64) geom.Vec {
	a, b, c := w[0].Lerp(w[1], t), w[1].Lerp(w[2], t), w[2].Lerp(w[3], t)
	return a.Lerp(b, t).Lerp(b.Lerp(c, t), t)
}

// Bounds returns a box that holds the wire.
func (w Wire) Bounds() geom.Rect { return geom.Bounds(w[:]).Grow(4) }

// Distance returns about how far a point is from the wire.
func (w Wire) Distance(p geom.Vec) float64 {
	nearest, steps := math.Inf(1), math.Ceil(w.Bounds().Size().Len()/3)
	for i := 0.0; i <= steps; i++ {
		nearest = min(nearest, w.At(i/steps).Dist(p))
	}
	return nearest
}

// Draw draws the wire, in no more steps than it needs at a zoom.
func (w Wire) Draw(c *paint.Canvas, zoom, width float64, color paint.Color) {
	var room [33]geom.Vec
	if zoom < DetailZoom {
		across := w[3].Sub(w[0]).Unit().Perp().Scale(0.5 / zoom)
		c.Quad([4]geom.Vec{w[0].Add(across), w[3].Add(across), w[3].Sub(across), w[0].Sub(across)}, color)
		return
	}
	points := room[:int(geom.Clamp(2.2*math.Sqrt(w.Bounds().Size().Len()*zoom), 8, float64(len(room))))]
	for i := range points {
		points[i] = w.At(float64(i) / float64(len(points)-1))
	}
	c.Polyline(points, width, color)
}

// Head draws an arrowhead at the wire's end.
func (w Wire) Head(c *paint.Canvas, color paint.Color) {
	back := w[2].Sub(w[3]).Unit()
	base, across := w[3].Add(back.Scale(9)), back.Perp().Scale(5)
	c.Fan(w[3].Add(back.Scale(6)), []geom.Vec{w[3], base.Sub(across), base.Add(across)}, color)
}
