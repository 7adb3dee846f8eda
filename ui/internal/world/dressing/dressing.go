// Package dressing makes scenery for any map from its level alone: the look
// of each obstacle, the woods beyond the edge, tufts, flowers and reeds.
//
// Scenery is a pure function of the map and the place, and is made a cell at a
// time when it first comes into view, so the size of a map costs nothing.
package dressing

import (
	"iter"
	"math"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// Measures in metres.
const (
	Outskirts = 22 // how far the woods reach beyond the map
	RoadWidth = 1.3
	southGap  = 1.6 // between the map and the woods below it, whose crowns would hide its edge
)

const maxCached = 6000 // cells

// Prop is one piece of scenery.
type Prop struct {
	Sprite *sprite.Frame
	At     geom.Vec
	Scale  geom.Vec // 1 for the size it was drawn at; a negative X mirrors
	Tint   paint.Color
	Rail   geom.Vec // from a fence post to the next one
	Swims  bool
}

// Clearing is an oval of worn earth.
type Clearing struct{ At, Radii geom.Vec }

// Dressing is the scenery of one map.
type Dressing struct {
	Map       geom.Rect
	Features  geom.Index[*Feature]
	Roads     geom.Index[[2]geom.Vec] // in short straight pieces
	Clearings geom.Index[Clearing]

	tents    int
	links    geom.Index[level.Link]
	placed   geom.Index[level.Marker]
	standing map[geom.Cell][]Prop
	litter   map[geom.Cell][]Prop
}

// New reads a level's objects.
func New(l *level.Level) *Dressing {
	d := &Dressing{Map: geom.Rect{Max: l.Size}, standing: map[geom.Cell][]Prop{}, litter: map[geom.Cell][]Prop{}}
	open := d.Map
	open.Max.Y += southGap
	for _, woods := range open.Frame(d.Map.Grow(Outskirts)) {
		d.addFeature(Forest, level.Area{Outline: woods.Corners()})
	}
	for _, area := range l.Obstacles {
		if len(area.Outline) > 1 {
			d.addFeature(kindOf(area), area)
		}
	}
	d.findBoulders()
	for _, area := range l.Water {
		if len(area.Outline) < 2 {
			continue
		}
		if !area.Painted {
			area.Outline = geom.Round(area.Outline, 0.35)
		}
		d.addFeature(Pond, area)
	}
	d.addPatches(l)
	for _, road := range l.Roads {
		line := road.Points
		if nav.PathLength(line) > RoadWidth { // a painted road comes a cell at a time
			line = geom.Smooth(geom.Smooth(geom.Smooth(line)))
		}
		for i := 1; i < len(line); i++ {
			d.Roads.Add([2]geom.Vec(line[i-1:]), geom.Bounds(line[i-1:i+1]...).Grow(2*RoadWidth))
		}
	}
	for _, at := range l.Stockpiles {
		d.addClearing(at.Sub(geom.V(0, 0.4)), 3.9, 2.7)
	}
	for _, fire := range l.Bonfires {
		d.addClearing(fire.At.Sub(geom.V(0, 0.6)), 3.2, 2.3)
	}
	for _, prop := range l.Props {
		d.placed.Add(prop, geom.Around(prop.At, 2, 2))
	}
	return d
}

func (d *Dressing) addFeature(kind Kind, area level.Area) *Feature {
	f := &Feature{Kind: kind, Outline: area.Outline, Bounds: geom.Bounds(area.Outline...)}
	if area.Painted {
		f.paintedIn = d
	}
	d.Features.Add(f, f.Bounds.Grow(2))
	if kind == Tent {
		f.nth, d.tents = d.tents, d.tents+1
		d.addClearing(f.Bounds.Centre().Add(geom.V(0.2, 0.7)), f.Bounds.W()*0.85, f.Bounds.H()*1.15)
	}
	return f
}

func (d *Dressing) addClearing(at geom.Vec, rx, ry float64) {
	d.Clearings.Add(Clearing{at, geom.V(rx, ry)}, geom.Around(at, 3*rx, 3*ry))
}

// Standing yields the props in a region that figures can pass behind.
func (d *Dressing) Standing(region geom.Rect) iter.Seq[*Prop] {
	return d.props(region, d.standing, (*plot).addStanding)
}

// Litter yields the props in a region that lie flat on the ground.
func (d *Dressing) Litter(region geom.Rect) iter.Seq[*Prop] {
	return d.props(region, d.litter, (*plot).addLitter)
}

func (d *Dressing) props(region geom.Rect, cache map[geom.Cell][]Prop, dress func(*plot)) iter.Seq[*Prop] {
	return func(yield func(*Prop) bool) {
		if len(cache) > maxCached {
			clear(cache)
		}
		land := d.Map.Grow(Outskirts)
		for cell := range geom.Cells(land.Clip(region)) {
			props, made := cache[cell]
			if !made {
				p := d.plot(cell.Box())
				dress(p)
				props, cache[cell] = p.props, p.props
			}
			for i := range props {
				if region.Has(props[i].At) && !yield(&props[i]) {
					return
				}
			}
		}
	}
}

var railWood = paint.Hex(0xb98450)

// Draw paints the prop, in metres, as it is at a time in seconds.
func (prop *Prop) Draw(c *paint.Canvas, time float64) {
	place := paint.At(prop.At, sprite.Unit)
	if prop.Swims {
		place = place.Move(14*math.Sin(time*0.35), 1.2*math.Sin(time*2+prop.At.X*4))
	}
	if prop.Rail != (geom.Vec{}) {
		// The rails stop at the next post's side, so it does not matter which is drawn first.
		end := prop.At.Add(prop.Rail).Sub(prop.Rail.Unit().Scale(0.08))
		for _, height := range [...]float64{0.2, 0.42} {
			a, b := prop.At.Sub(geom.V(0, height)), end.Sub(geom.V(0, height))
			c.Line(a, b, 4.6*sprite.Unit, theme.Ink.Fade(float64(prop.Tint.A)))
			c.Line(a, b, 2.4*sprite.Unit, railWood.Fade(float64(prop.Tint.A)))
		}
	}
	c.Sprite(prop.Sprite, place.Scale(prop.Scale.X, prop.Scale.Y), prop.Tint)
}
