// Package camera decides which part of the world is on the screen.
package camera

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// Zooms, in points to the metre.
const (
	largeZoom   = 40 // the most that a large screen opens at
	phoneZoom   = 20 // the least that a small screen opens at
	closestZoom = 96
	widestZoom  = 1.1
)

const (
	openingView = 40  // metres across
	overscan    = 110 // points past the map's edge that can be brought into view, clear of the HUD
	followRate  = 6   // how quickly the camera closes on its target, per second
)

// Camera maps metres of the world to points of the screen. It never loses sight of the map.
type Camera struct {
	world    geom.Rect
	viewport geom.Rect
	centre   geom.Vec
	zoom     float64
	covered  float64   // points of the viewport's foot
	framed   *geom.Vec // a centre that is allowed, though the map then lies to one side
}

// New returns a camera at the opening zoom that looks at a place in a world of a size.
func New(size, at geom.Vec, viewport geom.Rect) *Camera {
	c := &Camera{world: geom.Rect{Max: size}, viewport: viewport}
	c.Open(at)
	return c
}

// Open looks at a place, at the opening zoom for the size of the viewport.
func (c *Camera) Open(at geom.Vec) {
	c.centre, c.zoom = at, geom.Clamp(c.viewport.W()/openingView, phoneZoom, largeZoom)
	c.confine()
}

// Frame fits a part of the world into some room of the viewport.
func (c *Camera) Frame(part, room geom.Rect) {
	c.zoom = min(room.W()/part.W(), room.H()/part.H(), largeZoom)
	c.centre = part.Centre().Sub(room.Centre().Sub(c.viewport.Centre()).Scale(1 / c.zoom))
	c.framed = new(c.centre)
	c.confine()
}

// SetViewport gives the camera its part of the screen.
func (c *Camera) SetViewport(viewport geom.Rect) {
	c.viewport = viewport
	c.confine()
}

// Zoom returns how many points a metre takes.
func (c *Camera) Zoom() float64 { return c.zoom }

// ToScreen returns where a place in the world is drawn.
func (c *Camera) ToScreen(p geom.Vec) geom.Vec {
	return p.Sub(c.centre).Scale(c.zoom).Add(c.viewport.Centre())
}

// ToWorld returns the place in the world that a point of the screen shows.
func (c *Camera) ToWorld(p geom.Vec) geom.Vec {
	return p.Sub(c.viewport.Centre()).Scale(1 / c.zoom).Add(c.centre)
}

// Visible returns the part of the world that is in view.
func (c *Camera) Visible() geom.Rect {
	return geom.Rect{Min: c.ToWorld(c.viewport.Min), Max: c.ToWorld(c.viewport.Max)}
}

// Drag moves the picture by some points.
func (c *Camera) Drag(by geom.Vec) {
	c.centre = c.centre.Sub(by.Scale(1 / c.zoom))
	c.confine()
}

// ZoomAt magnifies the picture about a point of the screen.
func (c *Camera) ZoomAt(point geom.Vec, factor float64) {
	held := c.ToWorld(point)
	c.zoom *= factor
	c.confine()
	c.Drag(point.Sub(c.ToScreen(held)))
}

// Cover says how many points of the viewport's foot a panel has hidden for some seconds.
// The map may move up by as much, and glides back when the panel has gone.
func (c *Camera) Cover(points, seconds float64) {
	c.covered *= math.Exp(-followRate * seconds)
	if c.covered < points+0.5 {
		c.covered = points
	}
	c.confine()
}

// Follow glides for some seconds, to bring a place to the middle of what is not covered.
func (c *Camera) Follow(target geom.Vec, seconds float64) {
	target.Y += c.covered / 2 / c.zoom
	if c.centre.Dist(target)*c.zoom > 0.5 { // at rest the ground need not be drawn again
		c.centre = c.centre.Lerp(target, 1-math.Exp(-followRate*seconds))
		c.confine()
	}
}

func (c *Camera) confine() {
	const mapShare, mostMetres = 0.8, 1200 // of the viewport at the widest zoom, and across it
	whole := mapShare * min(c.viewport.W()/c.world.W(), c.viewport.H()/c.world.H())
	widest := max(widestZoom, min(whole, phoneZoom), c.viewport.W()/mostMetres)
	c.zoom = geom.Clamp(c.zoom, widest, closestZoom)
	slack := geom.V(
		max(0, c.world.W()+(2*overscan-c.viewport.W())/c.zoom),
		max(0, c.world.H()+(2*overscan-c.viewport.H())/c.zoom))
	allowed := geom.Around(c.world.Centre(), slack.X, slack.Y)
	allowed.Max.Y += c.covered / c.zoom
	if c.framed != nil {
		allowed = allowed.Union(geom.Bounds(*c.framed))
	}
	c.centre = allowed.Nearest(c.centre)
}
