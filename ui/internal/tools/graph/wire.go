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

const cornerSteps = 6

// Wire is a line through some points.
type Wire []geom.Vec

// Connect returns the curve between two points, each with the way that faces out of its node.
func Connect(from, out, to, in geom.Vec) Wire {
	ahead := to.Sub(from).Dot(out)
	reach := max(ahead/2, min(from.Dist(to)/3, 24))
	if out == in {
		reach = geom.Clamp(from.Dist(to)/4, 20, 44)
	} else if ahead < 0 {
		reach = min(40-ahead/3, 160)
	}
	steps := int(geom.Clamp(2*math.Sqrt(from.Dist(to)), 8, 32))
	return make(Wire, 0, steps+1).curve(from, from.Add(out.Scale(reach)), to.Add(in.Scale(reach)), to, steps)
}

// curve appends a cubic Bézier curve.
func (w Wire) curve(p, q, r, s geom.Vec, steps int) Wire {
	for step := range steps + 1 {
		t := float64(step) / float64(steps)
		a, b, c := p.Lerp(q, t), q.Lerp(r, t), r.Lerp(s, t)
		w = append(w, a.Lerp(b, t).Lerp(b.Lerp(c, t), t))
	}
	return w
}

// Through returns straight runs between some points, with round corners.
func Through(points ...geom.Vec) Wire {
	const radius, roundness = 14, 0.55
	w := Wire{points[0]}
	for i := 1; i < len(points)-1; i++ {
		corner := points[i]
		towards := func(p geom.Vec) geom.Vec {
			return corner.Add(p.Sub(corner).Unit().Scale(min(radius, p.Dist(corner)*0.49)))
		}
		in, out := towards(points[i-1]), towards(points[i+1])
		w = w.curve(in, in.Lerp(corner, roundness), out.Lerp(corner, roundness), out, cornerSteps)
	}
	return append(w, points[len(points)-1])
}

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
	moved := make(Wire, len(w))
	for i, p := range w {
		moved[i] = p.Add(by)
	}
	return moved
}

// Bounds returns a box that holds the wire.
func (w Wire) Bounds() geom.Rect { return geom.Bounds(w...).Grow(4) }

// Distance returns how far a point is from the wire.
func (w Wire) Distance(p geom.Vec) float64 {
	nearest := math.Inf(1)
	for i := range w[1:] {
		nearest = min(nearest, geom.SegmentDistance(p, w[i], w[i+1]))
	}
	return nearest
}

// Draw draws the wire, and from afar only about one point of each corner.
func (w Wire) Draw(c *paint.Canvas, zoom, width float64, color paint.Color) {
	if zoom >= DetailZoom {
		c.Polyline(w, width, color)
		return
	}
	few := append(make([]geom.Vec, 0, 16), w[0])
	for i := cornerSteps/2 + 1; i < len(w)-1; i += cornerSteps + 1 {
		few = append(few, w[i])
	}
	c.Polyline(append(few, w[len(w)-1]), 1/zoom, color)
}

// Head draws an arrowhead at the wire's end.
func (w Wire) Head(c *paint.Canvas, color paint.Color) {
	tip := w[len(w)-1]
	back := w[len(w)-2].Sub(tip).Unit()
	base, across := tip.Add(back.Scale(9)), back.Perp().Scale(5)
	c.Fan(tip.Add(back.Scale(6)), []geom.Vec{tip, base.Sub(across), base.Add(across)}, color)
}
