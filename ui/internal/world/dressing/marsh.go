package dressing

import (
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

var (
	stones   = sprite.Family("stepping-stone", "", "-mossy")
	burrow   = sprite.Named("burrow")
	cobble   = sprite.Named("cobble")
	puddle   = sprite.Named("puddle")
	mudRidge = sprite.Named("mud-ridge")
	ripple   = sprite.Named("ripple")
	sedge    = sprite.Named("sedge")

	cobbleColors = []paint.Color{paint.Hex(0xcfc8b8), paint.Hex(0xc2bcae), paint.Hex(0xb9b7b2), paint.Hex(0xd6cbb2)}
)

// StoneSpacing is about how many metres lie between stepping stones.
const StoneSpacing = 1.05

// patchKind follows an area's name, or else its cost.
func patchKind(patch level.Patch) Kind {
	named := func(look string) bool { return strings.Contains(patch.Look, look) }
	switch {
	case named("shallows"):
		return Shallows
	case named("mud"), patch.Cost > 1 && !named("paving"):
		return Mud
	case named("paving"), patch.Cost < 1:
		return Paving
	}
	return Meadow
}

// IsBurrow reports whether a link is shown as a hole at each end, and not as stepping stones. It follows its name, or else its length.
func IsBurrow(link level.Link) bool {
	const longestStones = 10 // metres
	return strings.Contains(link.Look, "burrow") || !strings.Contains(link.Look, "stone") && link.From.Dist(link.To) > longestStones
}

func (d *Dressing) addPatches(l *level.Level) {
	for i, patch := range l.Patches {
		kind := patchKind(patch)
		if len(patch.Outline) > 4 && kind != Paving { // a box may be a piece of something larger
			patch.Outline = geom.Round(patch.Outline, 0.6)
		}
		if len(patch.Outline) > 2 {
			d.addFeature(kind, patch.Area).nth = i
		}
	}
	for _, link := range l.Links {
		land := d.Map.Grow(Outskirts)
		d.links.Add(link, geom.Bounds(land.Nearest(link.From), land.Nearest(link.To)).Grow(2))
	}
}

// Patches returns those of some features that can be walked on, lowest first.
func Patches(features []*Feature) []*Feature {
	patches := slices.DeleteFunc(slices.Clone(features), func(f *Feature) bool { return f.Kind < Mud })
	slices.SortFunc(patches, func(a, b *Feature) int { return a.nth - b.nth })
	return patches
}

// patchAt returns the kind of the top patch within a margin of a point, and how far inside that kind the point is.
func (p *plot) patchAt(at geom.Vec, margin float64) (kind Kind, depth float64) {
	for _, f := range slices.Backward(p.patches) {
		if f.Bounds.Grow(margin).Has(at) && geom.Depth(f.Outline, at) > -margin {
			return f.Kind, p.depth(at, f.Kind)
		}
	}
	return Meadow, 0
}

func (p *plot) onPatch(at geom.Vec, margin float64) bool {
	kind, _ := p.patchAt(at, margin)
	return kind != Meadow
}

func (p *plot) texturePatches() {
	if len(p.patches) == 0 {
		return
	}
	for at, dice := range geom.Scatter(p.box, 0.95, 15) {
		kind, depth := p.patchAt(at, 0.5)
		switch roll := dice.Roll(); {
		case kind == Paving || kind == Meadow || depth < 0.1 || p.depth(at, Pond, Crag) > -0.6:
		case depth < 0.7 && roll < 0.55, roll < 0.06:
			p.put(sized(sedge, at, dice.Between(0.8, 1.2)))
		case depth < 0.5:
		case kind == Shallows && roll < 0.6:
			p.put(sized(ripple, at, dice.Between(0.7, 1.1)).tinted(paint.White.Fade(0.8)))
		case kind == Mud && roll < 0.25 && depth > 0.8:
			p.put(sized(puddle, at, dice.Between(0.7, 1.25)))
		case kind == Mud && roll < 0.75:
			p.put(sized(mudRidge, at, dice.Between(0.7, 1.1)))
		}
	}
	p.cobbles()
}

// cobbles lays them in rows, each half a stone along from the last.
func (p *plot) cobbles() {
	const width, height = 0.46, 0.36
	if !slices.ContainsFunc(p.patches, func(f *Feature) bool { return f.Kind == Paving }) {
		return
	}
	for row := math.Floor(p.box.Min.Y / height); row*height <= p.box.Max.Y; row++ {
		for column := math.Floor(p.box.Min.X/width) - 1; column*width <= p.box.Max.X; column++ {
			at := geom.V((column+math.Mod(row, 2)/2)*width, row*height)
			dice := geom.DiceAt(at, 16)
			if kind, depth := p.patchAt(at, 0); kind == Paving && depth > 0.1 && p.depth(at, Pond, Crag) < -0.3 {
				p.put(sized(cobble, at, min(dice.Between(0.92, 1.04), 0.5+2*depth)).tinted(geom.Pick(&dice, cobbleColors)))
			}
		}
	}
}

func (p *plot) nearLink(at geom.Vec, margin float64) bool {
	return slices.ContainsFunc(p.links, func(link level.Link) bool {
		return !IsBurrow(link) && geom.SegmentDistance(at, link.From, link.To) < margin
	})
}

func (p *plot) steppingStones() {
	for _, link := range p.links {
		if IsBurrow(link) {
			continue
		}
		stone := func(at, _ geom.Vec) {
			dice := geom.DiceAt(at, 17)
			at.Y += dice.Between(-0.08, 0.08)
			if p.depth(at, Pond, Shallows) > 0 {
				p.put(sized(ripple, at.Add(geom.V(0, 0.34)), 1.3))
			}
			p.put(sized(geom.Pick(&dice, stones), at, dice.Between(0.95, 1.1)))
		}
		p.along(link.From, link.To, StoneSpacing, stone)
		stone(link.To, geom.Vec{})
	}
}

func (p *plot) burrows() {
	for _, link := range p.links {
		if IsBurrow(link) {
			behind := geom.V(0, -0.2) // so that whoever goes in stands in front of it
			p.put(sized(burrow, link.From.Add(behind), 1.1))
			p.put(sized(burrow, link.To.Add(behind), 1.1))
		}
	}
}
