// Package overlay draws what the brains and the navigation are up to: each
// unit's state, path, trigger volume and sight, and the mesh with its areas and links.
package overlay

import (
	"math"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/world/camera"
	"github.com/gatherer/gatherer/ui/internal/world/scene"
)

// Layers says which parts of the overlay are drawn.
type Layers struct{ States, Paths, Triggers, Sight, Mesh bool }

// Overlay is the debug view of one world.
type Overlay struct {
	World  *game.World
	Scene  *scene.Scene
	Camera *camera.Camera

	indexed  *nav.Mesh
	polygons geom.Index[nav.Polygon]
	areas    geom.Index[area]
}

// DrawGround draws the layers that lie on the ground, in metres. The selected unit may be nil.
func (o *Overlay) DrawGround(c *paint.Canvas, layers Layers, selected *game.Unit) {
	c.Rect(o.Camera.Visible(), theme.Panel.Fade(0.16))
	point := 1 / o.Camera.Zoom()
	if layers.Mesh {
		o.drawMesh(c, point)
		o.drawAreas(c, point)
		o.drawLinks(c, point)
	}
	for _, u := range o.subjects(selected) {
		if layers.Sight {
			o.drawSight(c, u, point)
		}
		if layers.Triggers && u.Kind() != game.Beast {
			o.drawTrigger(c, u, point)
		}
		if layers.Paths {
			o.drawPath(c, u, point)
		}
	}
}

// subjects returns the selected unit and then others in view.
func (o *Overlay) subjects(selected *game.Unit) []*game.Unit {
	var units []*game.Unit
	if selected != nil && selected.On() {
		units = append(units, selected)
	}
	if seen := o.Scene.Seen(); len(seen) <= scene.MostLabelled {
		for _, u := range seen {
			if u != selected {
				units = append(units, u)
			}
		}
	}
	return units
}

func (o *Overlay) drawMesh(c *paint.Canvas, point float64) {
	if mesh := o.World.Mesh(); mesh != o.indexed {
		o.indexed, o.polygons, o.areas = mesh, geom.Index[nav.Polygon]{}, geom.Index[area]{}
		for polygon := range mesh.Polygons() {
			o.polygons.Add(polygon, geom.Bounds(polygon...))
			o.noteArea(polygon)
		}
	}
	for _, polygon := range o.polygons.In(o.Camera.Visible()) {
		for a, b := range geom.Edges(polygon) { // an outline would pinch at a sliver's sharp corners
			c.Line(a, b, point, paint.White.Fade(0.17))
		}
	}
}

func (o *Overlay) drawTrigger(c *paint.Canvas, u *game.Unit, point float64) {
	const radius, dashes = game.DetectionRadius, 56
	at := o.Scene.Where(u)
	if u.Alarmed() {
		if u.EnemyInside() {
			c.Disc(at, radius, theme.Failure.Fade(0.24))
		}
		c.Ring(at, radius, radius, 2*point, theme.Failure)
		return
	}
	const step = 2 * math.Pi / dashes
	for angle := 0.0; angle < 2*math.Pi-step/2; angle += step {
		c.Line(at.Add(geom.Polar(radius, angle)), at.Add(geom.Polar(radius, angle+step*0.6)), 1.3*point, scene.Color(u).Mix(paint.White, 0.5).Fade(0.6))
	}
}

func (o *Overlay) drawSight(c *paint.Canvas, u *game.Unit, point float64) {
	reach, degrees, sees := u.SightCone()
	if !sees || !u.Active() {
		return
	}
	const rays = 48
	eye, degrees := u.Position(), min(degrees, 360)
	cone := []geom.Vec{eye}
	for ray := range rays + 1 {
		end, _ := o.World.Mesh().Sight(eye, eye.Add(u.Facing().Rotate(degrees*(float64(ray)/rays-0.5)).Scale(reach)))
		cone = append(cone, end)
	}
	c.Fan(eye, cone, theme.Running.Fade(0.16))
	c.Outline(cone, 1.2*point, theme.Running.Fade(0.7))
}

func (o *Overlay) drawPath(c *paint.Canvas, u *game.Unit, point float64) {
	corners := u.Path()
	if len(corners) == 0 {
		return
	}
	color, line := scene.Color(u).Mix(paint.White, 0.2), append([]geom.Vec{o.Scene.Where(u)}, corners...)
	c.Polyline(line, 5*point, theme.Panel.Fade(0.55))
	c.Polyline(line, 2.6*point, color)
	for i, corner := range corners {
		radius := 3.4 * point
		if i == len(corners)-1 {
			radius *= 1.9
		}
		c.Disc(corner, radius, color)
		c.Disc(corner, radius*0.62, theme.Panel)
	}
}
