// Package scene draws the world, back to front, and only reads it.
//
// What a scene remembers is for looks alone: which way a figure has turned, when
// a tree was last hit. After the world jumps, [Scene.Reset] makes it all anew.
package scene

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/camera"
	"github.com/gatherer/gatherer/ui/internal/dressing"
	"github.com/gatherer/gatherer/ui/internal/fx"
	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/ground"
	"github.com/gatherer/gatherer/ui/internal/paint"
)

const (
	tallest    = 4.5 // metres that a sprite may reach from where it stands
	detailZoom = 9   // with fewer points to a metre, limbs and particles are left out
	afarZoom   = 4   // with fewer still, it cannot be seen what is in front of what
	longAgo    = -1e9
)

// Scene is the picture of one world.
type Scene struct {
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

	seen  []*game.Unit
	queue []thing // scratch for one frame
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
	s.particles, s.order, s.lag, s.seen = fx.Particles{}, mark{time: longAgo}, 0, s.seen[:0]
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
		if u.On() && region.Has(u.Position()) {
			s.seen = append(s.seen, u)
		}
	}
}

// Seen returns the units of the last [Scene.Look], in order of id.
func (s *Scene) Seen() []*game.Unit { return s.seen }

// DrawGround begins a frame on a screen that has scale pixels to a point, and
// leaves the canvas in metres. What lies on the ground is drawn next, then [Scene.DrawThings].
func (s *Scene) DrawGround(c *paint.Canvas, screen *ebiten.Image, scale float64) {
	view := paint.View{Scale: s.camera.Zoom() * scale, Offset: s.camera.ToScreen(geom.Vec{}).Scale(scale)}
	s.ground.Draw(c, screen, view, s.camera.Visible(), s.afar())
	s.drawFirelight(c, s.region())
	s.drawOrder(c)
}

// region is where a thing may stand and still show.
func (s *Scene) region() geom.Rect {
	region := s.camera.Visible().Grow(2)
	region.Max.Y += tallest - 2
	return region
}

// thing is something that stands in the scene, waiting for its turn to be drawn.
type thing struct {
	y     float64
	prop  *dressing.Prop
	index int // of what draw draws
	draw  func(s *Scene, c *paint.Canvas, index int)
}

// DrawThings draws all that stands or flies. The selected unit may be nil.
func (s *Scene) DrawThings(c *paint.Canvas, selected *game.Unit) {
	if selected != nil && selected.On() {
		s.drawSelection(c, selected)
	}
	s.gather()
	if !s.afar() {
		slices.SortFunc(s.queue, func(a, b thing) int { return cmp.Or(cmp.Compare(a.y, b.y), a.index-b.index) })
	}
	for _, t := range s.queue {
		if t.prop != nil {
			s.drawProp(c, *t.prop)
		} else {
			t.draw(s, c, t.index)
		}
	}
	s.particles.Draw(c, s.now())
	for _, u := range s.seen {
		s.drawAlarm(c, u)
	}
}

func (s *Scene) gather() {
	region := s.region()
	s.queue = s.queue[:0]
	add := func(at geom.Vec, index int, draw func(*Scene, *paint.Canvas, int)) {
		if region.Has(at) {
			s.queue = append(s.queue, thing{y: at.Y, index: index, draw: draw})
		}
	}
	addProp := func(prop *dressing.Prop) {
		s.queue = append(s.queue, thing{y: prop.At.Y, index: int(prop.At.X * 100), prop: prop})
	}
	if !s.afar() {
		for prop := range s.dressing.Standing(region) {
			addProp(prop)
		}
	}
	for i := range s.fences {
		if region.Has(s.fences[i].At) {
			addProp(&s.fences[i])
		}
	}
	for _, source := range s.world.Sources() {
		add(source.Position(), source.ID(), (*Scene).drawSource)
	}
	for i, pile := range s.world.Stockpiles() {
		add(pile.Position(), i, (*Scene).drawStockpile)
	}
	for i, fire := range s.world.Bonfires() {
		add(fire.At, i, (*Scene).drawBonfire)
		add(fire.At.Add(travellersPlace), i, (*Scene).drawTraveller)
	}
	for i, item := range s.world.Items() {
		add(item.Position(), i, (*Scene).drawItem)
	}
	for _, u := range s.seen {
		add(s.Where(u), u.ID(), (*Scene).drawUnit)
	}
}
