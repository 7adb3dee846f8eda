package scene

import (
	"cmp"
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/world/dressing"
	"github.com/gatherer/gatherer/ui/internal/world/rig"
)

// thing is something that stands in the scene, waiting for its turn to be drawn.
type thing struct {
	y     float64
	prop  *dressing.Prop
	index int // of what draw draws
	draw  drawer
}

type drawer func(s *Scene, c *paint.Canvas, index int)

// DrawThings draws all that stands or flies. The selected unit may be nil.
func (s *Scene) DrawThings(c *paint.Canvas, selected *game.Unit) {
	s.drawHomes(c)
	if selected != nil && selected.On() {
		s.drawSelection(c, selected)
	}
	if s.afar() {
		s.drawFromAfar(c)
	} else {
		s.drawInOrder(c)
	}
	s.particles.Draw(c, s.now())
	for _, u := range s.seen {
		s.drawAlarm(c, u)
	}
	s.drawFog(c)
	s.drawEmblems(c)
}

// drawInOrder draws everything back to front.
func (s *Scene) drawInOrder(c *paint.Canvas) {
	s.queue = s.queue[:0]
	add := func(at geom.Vec, index int, draw drawer) {
		s.queue = append(s.queue, thing{y: at.Y, index: index, draw: draw})
	}
	addProp := func(prop *dressing.Prop) {
		s.queue = append(s.queue, thing{y: prop.At.Y, index: int(prop.At.X * 100), prop: prop})
	}
	region := s.region()
	for prop := range s.dressing.Standing(region) {
		addProp(prop)
	}
	for i := range s.fences {
		if region.Has(s.fences[i].At) {
			addProp(&s.fences[i])
		}
	}
	s.fixtures(add)
	for _, u := range s.seen {
		add(s.Where(u), u.ID(), (*Scene).drawUnit)
	}
	slices.SortFunc(s.queue, func(a, b thing) int { return cmp.Or(cmp.Compare(a.y, b.y), a.index-b.index) })
	for _, t := range s.queue {
		if t.prop != nil {
			s.drawProp(c, *t.prop)
		} else {
			t.draw(s, c, t.index)
		}
	}
}

// drawFromAfar draws what is not kept with the ground.
func (s *Scene) drawFromAfar(c *paint.Canvas) {
	for _, post := range s.fences {
		post.Draw(c, 0)
	}
	size := max(1, 3/s.camera.Zoom()) * personSize // never under four points tall, or a crowd would vanish
	for _, u := range s.seen {
		if u.Kind() == game.Footman {
			rig.Speck(c, paint.At(s.Where(u), size), TunicOf(u))
		} else {
			s.drawUnit(c, u.ID())
		}
	}
}

func (s *Scene) drawFixtures(c *paint.Canvas) {
	s.fixtures(func(_ geom.Vec, index int, draw drawer) { draw(s, c, index) })
}

// fixtures visits the things of the world that are in view and never move.
func (s *Scene) fixtures(visit func(at geom.Vec, index int, draw drawer)) {
	region := s.region()
	add := func(at geom.Vec, index int, draw drawer) {
		if region.Has(at) {
			visit(at, index, draw)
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
		add(level.Traveller(fire.At), i, (*Scene).drawTraveller)
	}
	for i, item := range s.world.Items() {
		add(item.Position(), i, (*Scene).drawItem)
	}
}
