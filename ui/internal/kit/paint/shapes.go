package paint

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// Quad fills four corners with hard edges, so that neighbours join without a seam.
func (c *Canvas) Quad(corners [4]geom.Vec, color Color) {
	first := c.start()
	for _, p := range corners {
		c.vertex(c.view.pixel(p), white, color)
	}
	c.quad(first, first+1, first+2, first+3)
}

// Rect fills a box with hard edges.
func (c *Canvas) Rect(r geom.Rect, color Color) { c.Quad([4]geom.Vec(r.Corners()), color) }

// Fan fills a clockwise outline, all of which can be seen from centre. Its edge fades over a pixel.
func (c *Canvas) Fan(centre geom.Vec, outline []geom.Vec, color Color) {
	hub, n := c.start(), uint32(len(outline))
	c.vertex(c.view.pixel(centre), white, color)
	for i, p := range outline {
		pixel, inwards := c.view.pixel(p), mitre(outline, i, true).Scale(0.5)
		c.vertex(pixel.Add(inwards), white, color)
		c.vertex(pixel.Sub(inwards), white, color.Fade(0))
		this, next := hub+1+2*uint32(i), hub+1+2*((uint32(i)+1)%n)
		c.indices = append(c.indices, hub, this, next)
		c.quad(this, this+1, next+1, next)
	}
}

// Polyline draws a smooth line through points.
func (c *Canvas) Polyline(points []geom.Vec, width float64, color Color) {
	c.stroke(points, false, width, color)
}

// Outline draws a smooth line through points and back to the first.
func (c *Canvas) Outline(points []geom.Vec, width float64, color Color) {
	c.stroke(points, true, width, color)
}

// Line draws a smooth line with square ends.
func (c *Canvas) Line(a, b geom.Vec, width float64, color Color) {
	c.stroke([]geom.Vec{a, b}, false, width, color)
}

func (c *Canvas) stroke(points []geom.Vec, closed bool, width float64, color Color) {
	pixels := width * c.view.Scale
	color = color.Fade(min(1, pixels))
	core := max(0, pixels-1) / 2
	first, n := c.start(), uint32(len(points))
	for i, p := range points {
		pixel, across := c.view.pixel(p), mitre(points, i, closed)
		c.vertex(pixel.Sub(across.Scale(core+1)), white, color.Fade(0))
		c.vertex(pixel.Sub(across.Scale(core)), white, color)
		c.vertex(pixel.Add(across.Scale(core)), white, color)
		c.vertex(pixel.Add(across.Scale(core+1)), white, color.Fade(0))
		if closed || i+1 < len(points) {
			this, next := first+4*uint32(i), first+4*((uint32(i)+1)%n)
			for band := range uint32(3) {
				c.quad(this+band, this+band+1, next+band+1, next+band)
			}
		}
	}
}

// mitre returns the step from point i that is one unit to the right of both of its sides.
func mitre(points []geom.Vec, i int, closed bool) geom.Vec {
	n := len(points)
	in, out := points[i].Sub(points[(i+n-1)%n]).Unit(), points[(i+1)%n].Sub(points[i]).Unit()
	switch {
	case !closed && i == 0, in == geom.Vec{}:
		in = out
	case !closed && i == n-1, out == geom.Vec{}:
		out = in
	}
	return in.Add(out).Perp().Scale(1 / max(0.5, 1+in.Dot(out)))
}

// arc adds part of an ellipse to the scratch outline, in as many steps as its size needs.
func (c *Canvas) arc(centre geom.Vec, rx, ry, from, to float64) {
	steps := geom.Clamp(math.Ceil(math.Sqrt(max(rx, ry)*c.view.Scale)*(to-from)), 2, 120)
	for i := 0.0; i <= steps; i++ {
		sin, cos := math.Sincos(geom.Mix(from, to, i/steps))
		c.outline = append(c.outline, geom.V(centre.X+rx*cos, centre.Y+ry*sin))
	}
}

func (c *Canvas) ellipse(centre geom.Vec, rx, ry float64) []geom.Vec {
	c.outline = c.outline[:0]
	c.arc(centre, rx, ry, 0, 2*math.Pi)
	return c.outline[1:]
}

// Disc fills a circle.
func (c *Canvas) Disc(centre geom.Vec, radius float64, color Color) {
	c.Fan(centre, c.ellipse(centre, radius, radius), color)
}

// Ring draws the outline of an ellipse.
func (c *Canvas) Ring(centre geom.Vec, rx, ry, width float64, color Color) {
	c.Outline(c.ellipse(centre, rx, ry), width, color)
}

// Capsule draws a line with round ends.
func (c *Canvas) Capsule(a, b geom.Vec, width float64, color Color) {
	angle := math.Atan2(b.Y-a.Y, b.X-a.X)
	c.outline = c.outline[:0]
	c.arc(b, width/2, width/2, angle-math.Pi/2, angle+math.Pi/2)
	c.arc(a, width/2, width/2, angle+math.Pi/2, angle+math.Pi*3/2)
	c.Fan(a.Lerp(b, 0.5), c.outline, color)
}

func (c *Canvas) rounded(r geom.Rect, radius float64) []geom.Vec {
	radius = min(radius, r.W()*0.499, r.H()*0.499)
	c.outline = c.outline[:0]
	for i, corner := range [4]geom.Vec(r.Grow(-radius).Corners()) {
		from := math.Pi * (1 + float64(i)/2)
		c.arc(corner, radius, radius, from, from+math.Pi/2)
	}
	return c.outline
}

// RoundRect fills a box with round corners.
func (c *Canvas) RoundRect(r geom.Rect, radius float64, color Color) {
	if r.W() > 0 && r.H() > 0 {
		c.Fan(r.Centre(), c.rounded(r, radius), color)
	}
}

// RoundTop fills a box whose upper corners are round.
func (c *Canvas) RoundTop(r geom.Rect, radius float64, color Color) {
	c.outline = c.outline[:0]
	c.arc(r.Min.Add(geom.V(radius, radius)), radius, radius, math.Pi, math.Pi*3/2)
	c.arc(geom.V(r.Max.X-radius, r.Min.Y+radius), radius, radius, math.Pi*3/2, 2*math.Pi)
	c.outline = append(c.outline, r.Max, geom.V(r.Min.X, r.Max.Y))
	c.Fan(r.Centre(), c.outline, color)
}

// DashedFrame is [Canvas.RoundFrame] with gaps along its sides.
func (c *Canvas) DashedFrame(r geom.Rect, radius, width float64, color Color) {
	const dash, period = 5, 9
	r = r.Grow(-width / 2)
	inner := r.Grow(-radius).Corners()
	for i, corner := range inner {
		angle := math.Pi * (1 + float64(i)/2)
		c.outline = c.outline[:0]
		c.arc(corner, radius, radius, angle+0.3, angle+math.Pi/2-0.3)
		c.Polyline(c.outline, width, color)
		out := geom.Polar(radius, angle+math.Pi/2)
		from, to := corner.Add(out), inner[(i+1)%4].Add(out)
		for along, length := 2.0, from.Dist(to); along < length; along += period {
			c.Line(from.Lerp(to, along/length), from.Lerp(to, min(1, (along+dash)/length)), width, color)
		}
	}
}

// RoundFrame draws the outline of a box with round corners, just inside it.
func (c *Canvas) RoundFrame(r geom.Rect, radius, width float64, color Color) {
	c.Outline(c.rounded(r.Grow(-width/2), radius-width/2), width, color)
}
