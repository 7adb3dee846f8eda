package dressing

import (
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

var (
	grasses = []*sprite.Frame{sprite.Named("tuft"), sprite.Named("blades"), sprite.Named("blades")}
	greens  = []paint.Color{paint.Hex(0x5c9447), paint.Hex(0x669c4a), paint.Hex(0xa2cc72)}
	earths  = []paint.Color{paint.Hex(0xb08a54), paint.Hex(0xe0c48e)}
	flowers = sprite.Family("flower-", "white", "yellow", "pink", "violet")
	lilies  = sprite.Family("lily", "", "", "-flower")
	speck   = sprite.Named("disc")

	// flatProps are the names that a map may give to a prop that lies on the ground.
	flatProps = map[string]*sprite.Frame{
		"mushroom": sprite.Named("mushroom"), "dock": sprite.Named("dock"), "lily": lilies[2], "flowers": nil,
	}
)

// addLitter makes the plot's litter.
func (p *plot) addLitter() {
	for at, dice := range geom.Scatter(p.box, 1.05, 6) {
		water := p.depth(at, Pond)
		switch {
		case p.nearLink(at, 0.8):
		case water > 0.6:
			p.float(at, water, dice)
		case water > -0.7 || p.depth(at, Crag) > -0.4 || p.onPatch(at, 0.3):
		case p.onEarth(at, -0.3):
			pebble := sized(speck, at, dice.Between(0.06, 0.15)).tinted(geom.Pick(&dice, earths))
			pebble.Scale.Y *= 0.55
			p.put(pebble)
		case !p.onEarth(at, 0.3) && dice.Roll() < 0.6:
			p.put(sized(geom.Pick(&dice, grasses), at, dice.Between(0.6, 1)).tinted(geom.Pick(&dice, greens)))
		}
	}
	for at, dice := range geom.Scatter(p.box.Grow(1), 6.5, 7) {
		if dice.Roll() < 0.5 {
			p.flowerBed(at, dice)
		}
	}
	p.texturePatches()
	p.steppingStones()
	for _, marker := range p.placed {
		if frame, ok := flatProps[marker.Name]; frame != nil {
			p.put(sized(frame, marker.At, 1))
		} else if ok {
			p.flowerBed(marker.At, geom.DiceAt(marker.At, 8))
		}
	}
}

// float puts lilies near the shore and glints further out.
func (p *plot) float(at geom.Vec, depth float64, dice geom.Dice) {
	switch roll := dice.Roll(); {
	case depth < 1.3 && roll < 0.4:
		p.put(sized(geom.Pick(&dice, lilies), at, dice.Between(0.8, 1.1)))
	case depth > 1 && roll > 0.6:
		glint := sized(speck, at, 0.05).tinted(paint.White.Fade(0.7))
		glint.Scale.X = dice.Between(0.4, 0.9)
		p.put(glint)
	}
}

func (p *plot) flowerBed(centre geom.Vec, dice geom.Dice) {
	flower := geom.Pick(&dice, flowers)
	for range 8 {
		at := centre.Add(geom.V(dice.Between(-0.8, 0.8), dice.Between(-0.55, 0.55)))
		size := dice.Between(0.75, 1.05)
		if !p.onEarth(at, 0.2) && !p.onPatch(at, 0.3) && p.depth(at, Pond, Crag, Forest) < -0.7 {
			p.put(sized(flower, at, size))
		}
	}
}
