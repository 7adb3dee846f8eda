package graph

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
)

// Path is the line of a wire.
type Path interface {
	Bounds() geom.Rect
	Distance(p geom.Vec) float64
	Draw(c *paint.Canvas, zoom, width float64, color paint.Color)
}

// Route returns the path from a port on the right of one node to a port on the left
// of another, whose top is given. One that leads backwards goes round above that node, so
// that it is not lost under both. Wires in different lanes keep apart.
func Route(from, to geom.Vec, top float64, lane int) Path {
	if to.X > from.X-10 {
		return Connect(from, East, to, West)
	}
	apart := 16 + 5*float64(lane%4)
	right, left, above := from.X+apart, to.X-apart, top-apart+4
	return detour{from, geom.V(right, from.Y), geom.V(right, above), geom.V(left, above), geom.V(left, to.Y), to}
}

// detour is straight runs with round corners.
type detour [6]geom.Vec

func (d detour) Bounds() geom.Rect { return geom.Bounds(d[:]).Grow(4) }

func (d detour) Distance(p geom.Vec) float64 {
	nearest := math.Inf(1)
	for i := range d[1:] {
		nearest = min(nearest, geom.Bounds(d[i:i+2]).Nearest(p).Dist(p))
	}
	return nearest
}

func (d detour) Draw(c *paint.Canvas, zoom, width float64, color paint.Color) {
	const radius, steps = 14, 5
	if zoom < DetailZoom {
		Wire{0: d[0], 3: d[5]}.Draw(c, zoom, width, color)
		return
	}
	points := append(make([]geom.Vec, 0, 4*(steps+1)+2), d[0])
	for i := 1; i < len(d)-1; i++ {
		corner := d[i]
		towards := func(p geom.Vec) geom.Vec {
			return corner.Add(p.Sub(corner).Unit().Scale(min(radius, p.Dist(corner)*0.49)))
		}
		in, out := towards(d[i-1]), towards(d[i+1])
		for step := range steps + 1 {
			t := float64(step) / steps
			points = append(points, in.Lerp(corner, t).Lerp(corner.Lerp(out, t), t))
		}
	}
	c.Polyline(append(points, d[5]), width, color)
}
