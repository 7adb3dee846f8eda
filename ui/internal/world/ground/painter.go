package ground

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/world/dressing"
)

var (
	patches     = []paint.Color{paint.Hex(0x6a9c4c).Fade(0.4), paint.Hex(0x96c468).Fade(0.5), paint.Hex(0x8cbc60).Fade(0.6)}
	forestFloor = paint.Hex(0x5f944b)
	canopy      = paint.Hex(0x2c5f38)
	deepWoods   = paint.Hex(0x173626)
	verge       = paint.Hex(0x9dbb62)
	earthEdge   = paint.Hex(0xb38f58)
	earth       = paint.Hex(0xc9a46a)
	track       = paint.Hex(0xd3b179)
	bank        = paint.Hex(0x6a9c4c)
	sand        = paint.Hex(0xe2cb94)
	foam        = paint.Hex(0xcdeef5)
	shallows    = paint.Hex(0x74bfd6)
	water       = paint.Hex(0x5aa7c7)
	rockShadow  = paint.Hex(0x648f4b)
	rockSide    = paint.Hex(0x6c7382)
	rockTop     = paint.Hex(0x7b828e)
	rockRim     = paint.Hex(0x8d949c)
)

// How many square metres may be in view before something is left out.
const (
	detailView  = 110 * 110 // tufts and flowers
	sceneryView = 520 * 300 // the trees of the woods and the boulders, for which plain colour stands in
)

// painter paints one view of the ground. Each layer is painted for all shapes
// before the next, so shapes that overlap merge into one.
type painter struct {
	*paint.Canvas
	*dressing.Dressing
	visible  geom.Rect
	features []*dressing.Feature
	plain    bool // so much is in view that a metre is about a pixel
	crowded  bool // so many pieces of painted ground are that their borders are left out
}

func (p *painter) paint() {
	const maxBordered = 4000
	p.crowded = len(p.features) > maxBordered
	detailed := p.visible.W()*p.visible.H() < detailView
	p.grass(26)
	if detailed {
		p.grass(6.5)
	}
	p.forestFloor(detailed)
	p.earth()
	p.banks()
	p.patches()
	p.ponds(detailed)
	p.crags()
	if detailed {
		for prop := range p.Litter(p.visible.Grow(2)) {
			prop.Draw(p.Canvas, 0)
		}
	}
	if p.plain {
		p.areas(dressing.Forest, geom.Vec{}, 0.5, canopy)
		for _, f := range p.features {
			if f.Kind == dressing.Boulder {
				p.Rect(f.Bounds, rockRim)
			}
		}
	}
	p.gloom()
}

func (p *painter) grass(size float64) {
	land, near := p.Map.Grow(dressing.Outskirts+size), p.visible.Grow(size) // the gloom hides all beyond
	for at, dice := range geom.Scatter(land.Clip(near), size, 11) {
		radius := size * dice.Between(0.35, 0.7)
		p.blob(at, geom.V(radius, radius*0.5), 0.16, dice, geom.Pick(&dice, patches))
	}
}

// blob fills an oval whose edge wanders by a share of its radius.
func (p *painter) blob(at, radii geom.Vec, wander float64, dice geom.Dice, color paint.Color) {
	var room [56]geom.Vec
	outline := room[:]
	if p.plain {
		outline = room[:12]
	}
	a, b, c := dice.Between(0, 7), dice.Between(0, 7), dice.Between(0, 7)
	for i := range outline {
		angle := float64(i) * 2 * math.Pi / float64(len(outline))
		spoke := geom.Polar(1+wander*(math.Sin(2*angle+a)+0.8*math.Sin(3*angle+b)+0.45*math.Sin(5*angle+c)), angle)
		outline[i] = at.Add(geom.V(spoke.X*radii.X, spoke.Y*radii.Y))
	}
	p.Fan(at, outline, color)
}

// areas fills every feature of a kind, shifted, and grown by a margin.
func (p *painter) areas(kind dressing.Kind, shift geom.Vec, margin float64, color paint.Color) {
	p.fill(p.features, kind, shift, margin, color)
}

func (p *painter) fill(features []*dressing.Feature, kind dressing.Kind, shift geom.Vec, margin float64, color paint.Color) {
	for _, f := range features {
		if f.Kind != kind {
			continue
		}
		for _, strip := range f.Strips() {
			for i := range strip {
				strip[i] = strip[i].Add(shift)
			}
			p.Quad(strip, color)
		}
		if p.crowded && f.Painted() {
			continue
		}
		for a, b := range f.Border() {
			p.Capsule(a.Add(shift), b.Add(shift), 2*margin, color)
		}
	}
}

// forestFloor darkens the grass under the woods, and lets their shade spill out unevenly.
func (p *painter) forestFloor(detailed bool) {
	if detailed {
		for at, dice := range geom.Scatter(p.visible.Grow(4), 1.7, 14) {
			for _, f := range p.features {
				if f.Kind == dressing.Forest && f.Bounds.Grow(1).Has(at) && math.Abs(f.Depth(at, 1)) < 0.9 {
					p.blob(at, geom.V(2.4, 1.5).Scale(dice.Between(0.7, 1.2)), 0.08, dice, forestFloor.Fade(0.4))
					break
				}
			}
		}
	}
	p.areas(dressing.Forest, geom.Vec{}, 0.02, forestFloor)
}

func (p *painter) earth() {
	roads, clearings := p.Roads.In(p.visible), p.Clearings.In(p.visible)
	layer := func(lift, margin float64, color paint.Color) {
		up := geom.V(0, -lift)
		for _, road := range roads {
			width := dressing.RoadWidth * (1 + 0.07*math.Sin(road[0].X*0.7+road[0].Y*0.5))
			p.Capsule(road[0].Add(up), road[1].Add(up), width+2*margin, color)
		}
		for _, c := range clearings {
			p.blob(c.At.Add(up), c.Radii.Add(geom.V(margin, margin)), 0.04, geom.DiceAt(c.At, 12), color)
		}
	}
	if p.plain {
		layer(0, 0, earth)
		return
	}
	layer(0, 0.16, verge)
	layer(0.06, 0, earthEdge)
	layer(0, 0, earth)
	for _, road := range roads {
		p.Capsule(road[0], road[1], dressing.RoadWidth*0.3, track)
	}
	for _, c := range clearings {
		for _, size := range [...]float64{0.88, 0.8, 0.72, 0.64, 0.56} { // the tracks fade away
			p.blob(c.At, c.Radii.Scale(size), 0.04, geom.DiceAt(c.At, 12), earth.Fade(0.5))
		}
	}
}

func (p *painter) banks() {
	p.areas(dressing.Pond, geom.Vec{}, 0.62, bank)
	p.areas(dressing.Pond, geom.Vec{}, 0.36, sand)
	p.areas(dressing.Pond, geom.V(0, -0.13), 0.14, earthEdge)
}

func (p *painter) ponds(detailed bool) {
	p.areas(dressing.Pond, geom.Vec{}, 0.11, foam)
	p.areas(dressing.Pond, geom.Vec{}, 0.03, shallows)
	spacing := 0.4
	if !detailed {
		spacing = p.visible.W() / 120
	}
	// Discs that each keep clear of the shore add up to the deep water.
	const shelf, widest = 0.6, 5
	for _, f := range p.features {
		if f.Kind != dressing.Pond || p.crowded && f.Painted() {
			continue
		}
		near := p.visible.Grow(1)
		for at, dice := range geom.Scatter(near.Clip(f.Bounds), spacing, 13) {
			radius := min(f.Depth(at, shelf+widest*spacing)-shelf, widest*spacing)
			if radius > spacing && (radius < widest*spacing || dice.Roll() < 0.3) {
				p.Disc(at, radius, water)
			}
		}
	}
}

// crags stacks slices of each outline, so the ledge stands exactly on what blocks.
func (p *painter) crags() {
	const height, slices = 0.24, 3
	p.areas(dressing.Crag, geom.V(0.1, 0.1), 0.16, rockShadow)
	for _, layer := range []struct {
		margin float64
		color  paint.Color
	}{{0.1, theme.Ink}, {0.055, rockSide}} {
		for slice := range slices + 1 {
			p.areas(dressing.Crag, geom.V(0, -height*float64(slice)/slices), layer.margin, layer.color)
		}
	}
	p.areas(dressing.Crag, geom.V(0, -height), 0.055, rockRim)
	p.areas(dressing.Crag, geom.V(0, -height), 0.005, rockTop)
}

// gloom darkens the ground step by step beyond the map, until it is all deep woods.
func (p *painter) gloom() {
	const steps = 30
	outer := p.Map.Grow(p.visible.W() + p.visible.H() + dressing.Outskirts)
	for step := steps; step > 0; step-- {
		share := float64(step) / steps
		inner := p.Map.Grow((dressing.Outskirts - 1) * share)
		for _, band := range inner.Frame(outer) {
			p.Rect(band, deepWoods.Fade(share))
		}
		outer = inner
	}
}

// scenery paints the standing props, unless plain colour has stood in for them.
func (p *painter) scenery() {
	if !p.plain {
		for prop := range p.Standing(p.visible.Grow(4)) {
			prop.Draw(p.Canvas, 0)
		}
	}
}

// coat is one layer of a patch's paint: its shape, lifted and grown by so many metres.
type coat struct {
	lift, margin float64
	color        paint.Color
}

var coats = map[dressing.Kind][]coat{
	dressing.Mud:      {{0, 0.26, paint.Hex(0x7d9150)}, {0.08, 0.08, paint.Hex(0x5d452e)}, {0, 0.06, paint.Hex(0x7d5f3f)}},
	dressing.Shallows: {{0, 0.24, paint.Hex(0xb9ab78)}, {0, 0.1, foam}, {0, 0.03, paint.Hex(0x93c9c1)}},
	dressing.Paving:   {{0, 0.2, verge}, {-0.07, 0.08, paint.Hex(0x6f6a62)}, {0, 0.07, paint.Hex(0x938c7e)}},
	dressing.Meadow:   {{0, 0.02, theme.Grass}},
}

// patches paints mud, shallows and paving, lowest first. Those of one kind that follow one another merge into one.
func (p *painter) patches() {
	for left := dressing.Patches(p.features); len(left) > 0; {
		kind, count := left[0].Kind, 1
		for count < len(left) && left[count].Kind == kind {
			count++
		}
		for _, c := range coats[kind] {
			p.fill(left[:count], kind, geom.V(0, -c.lift), c.margin, c.color)
		}
		left = left[count:]
	}
}
