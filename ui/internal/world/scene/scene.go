// Package scene draws the world, back to front, and only reads it.
//
// What a scene remembers is for looks alone: which way a figure has turned, when
// a tree was last hit. After the world jumps, [Scene.Reset] makes it all anew.
package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/world/camera"
	"github.com/gatherer/gatherer/ui/internal/world/dressing"
	"github.com/gatherer/gatherer/ui/internal/world/fx"
	"github.com/gatherer/gatherer/ui/internal/world/ground"
)

const (
	tallest    = 4.5                     // metres that a sprite may reach from where it stands
	detailZoom = 9                       // with fewer points to a metre, limbs and particles are left out
	afarZoom   = 4                       // with fewer still, it cannot be seen what is in front of what
	farRefresh = 2 * game.TicksPerSecond // how often trees and racks are then drawn anew
	never      = -1e9
)

// Scene is the picture of one world.
type Scene struct {
	// Fog, if set, is the team as which the world is seen.
	Fog *game.Team

	world    *game.World
	camera   *camera.Camera
	dressing *dressing.Dressing
	ground   *ground.Ground

	actors    []actor      // by unit
	sources   []sourceLook // by source
	fences    []dressing.Prop
	particles fx.Particles
	order     mark    // the player's last
	lag       float64 // seconds by which the picture is behind the world

	seen         []*game.Unit
	fencesInView []game.Fence
	queue        []thing // scratch for one frame

	hosts map[string]string // by bonfire: see [Scene.Host]
}

// New returns the scene of a world, as a camera sees it.
func New(world *game.World, lens *camera.Camera) *Scene {
	d := dressing.New(world.Level())
	s := &Scene{world: world, camera: lens, dressing: d, ground: ground.New(d)}
	s.Reset()
	return s
}

// Reset forgets all that has happened, and takes the world as it is.
func (s *Scene) Reset() {
	s.actors, s.sources = s.actors[:0], s.sources[:0]
	for _, u := range s.world.Units() {
		s.actors = append(s.actors, newActor(u))
	}
	s.particles, s.order, s.lag, s.seen = fx.Particles{}, mark{time: never}, 0, s.seen[:0]
	s.particles.Advance(s.world.Seconds())
	s.buildFences()
}

// SetBetween says how far the picture is from the tick before the world's to the
// world's own, from 0 to 1. It keeps motion smooth at any speed and frame rate.
func (s *Scene) SetBetween(share float64) { s.lag = (1 - share) * game.TickSeconds }

func (s *Scene) now() float64 { return s.world.Seconds() - s.lag }

func (s *Scene) detailed() bool { return s.camera.Zoom() >= detailZoom }

func (s *Scene) afar() bool { return s.camera.Zoom() < afarZoom }

// Where returns the place at which a unit is drawn.
func (s *Scene) Where(u *game.Unit) geom.Vec {
	return u.Position().Sub(u.Velocity().Scale(s.lag)).Add(s.actor(u).lunge)
}

// Look finds the units that are in view, or nearly. Call it when the world or the camera has moved.
func (s *Scene) Look() {
	region := s.region()
	s.seen = s.seen[:0]
	for _, u := range s.world.Units() {
		if u.On() && region.Has(u.Position()) && !s.hidden(u) {
			s.seen = append(s.seen, u)
		}
	}
	s.fencesInView = s.fencesInView[:0]
	for _, fence := range s.world.Fences() {
		if geom.Bounds(fence.From, fence.To).Grow(1).Overlaps(region) {
			s.fencesInView = append(s.fencesInView, fence)
		}
	}
}

// Seen returns the units of the last [Scene.Look], in order of id.
func (s *Scene) Seen() []*game.Unit { return s.seen }

// DrawGround begins a frame on a screen that has scale pixels to a point, and
// leaves the canvas in metres. What lies on the ground is drawn next, then [Scene.DrawThings].
func (s *Scene) DrawGround(c *paint.Canvas, screen *ebiten.Image, scale float64) {
	view := paint.View{Scale: s.camera.Zoom() * scale, Offset: s.camera.ToScreen(geom.Vec{}).Scale(scale)}
	var far *ground.Far
	if s.afar() {
		far = &ground.Far{Draw: s.drawFixtures, Edition: s.world.Tick() / farRefresh}
	}
	s.ground.Draw(c, screen, view, s.camera.Visible(), far)
	s.drawFirelight(c, s.region())
	s.drawOrder(c)
}

// region is where a thing may stand and still show.
func (s *Scene) region() geom.Rect {
	region := s.camera.Visible().Grow(2)
	region.Max.Y += tallest - 2
	return region
}
