package dressing

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

var (
	woodland  = sprite.Family("tree-", "pine", "pine", "pine", "pine", "pine", "oak", "oak", "oak", "pine", "oak", "pine", "lime")
	rocks     = sprite.Family("rock", "", "-bare")
	tents     = sprite.Family("tent-", "blue", "red")
	ducks     = sprite.Family("duck", "", "ling", "ling")
	bush      = sprite.Named("bush")
	reeds     = sprite.Named("reeds")
	fencePost = sprite.Named("fence-post")

	// standingProps are the names that a map may give to a prop that stands up.
	standingProps = map[string]*sprite.Frame{
		"barrel": sprite.Named("barrel"), "log": sprite.Named("log"), "stump": sprite.Named("stump"), "reeds": reeds,
		"bush": bush, "berry-bush": sprite.Named("berry-bush"), "flower-bush": sprite.Named("flower-bush"),
		"duck": ducks[0], "lantern": sprite.Named("item-lantern"),
	}

	// Woods that cannot be felled are cooler and darker than trees that can.
	woodsEdge, woodsDeep = paint.Hex(0xd2e0de), paint.Hex(0x506868)
)

// addStanding makes the plot's standing props.
func (p *plot) addStanding() {
	for _, f := range p.features {
		switch f.Kind {
		case Boulder:
			p.boulder(f)
		case Tent:
			p.tent(f)
		case Fence:
			p.fence(f)
		case Crag:
			p.rim(f)
		case Forest:
			p.undergrowth(f)
		case Pond:
			p.pondLife(f)
		}
	}
	p.woods()
	p.scree()
	p.burrows()
	for _, marker := range p.placed {
		if frame, ok := standingProps[marker.Name]; ok {
			p.put(sized(frame, marker.At, 1))
		} else if _, flat := flatProps[marker.Name]; !flat {
			p.put(sized(bush, marker.At, 1))
		}
	}
}

func (p *plot) boulder(f *Feature) {
	const drawnWidth, drawnHeight = 54 * sprite.Unit, 40 * sprite.Unit
	dice, w, h := geom.DiceAt(f.Bounds.Min, 1), f.Bounds.W(), f.Bounds.H()
	stone := sized(geom.Pick(&dice, rocks), geom.V(f.Bounds.Centre().X, f.Bounds.Max.Y-h*0.15), 1)
	stone.Scale = geom.V(w*1.06/drawnWidth, (h+w*0.2)/drawnHeight)
	p.put(stone)
}

func (p *plot) tent(f *Feature) {
	const drawnWidth = 98 * sprite.Unit
	size := f.Bounds.W() / drawnWidth
	tent := sized(tents[f.nth%len(tents)], geom.V(f.Bounds.Centre().X-0.2*size, f.Bounds.Max.Y-0.15*size), size)
	tent.Scale.Y = max(size, f.Bounds.H()/1.7)
	p.put(tent)
}

// fence runs down the middle of a thin box, and round any other shape.
func (p *plot) fence(f *Feature) {
	if o := f.Outline; len(o) == 4 && f.thickness() < 0.6 {
		a, b := o[0].Lerp(o[1], 0.5), o[2].Lerp(o[3], 0.5)
		if c, d := o[1].Lerp(o[2], 0.5), o[3].Lerp(o[0], 0.5); c.Dist(d) > a.Dist(b) {
			a, b = c, d
		}
		p.rails(a, b)
		p.put(sized(fencePost, b, 1))
		return
	}
	for a, b := range f.Border() {
		p.rails(a, b)
	}
}

func (p *plot) rails(a, b geom.Vec) {
	p.along(a, b, PostSpacing, func(at, step geom.Vec) { p.put(Post(at, step)) })
}

// PostSpacing is about how many metres lie between the posts of a fence.
const PostSpacing = 0.8

// Post returns a fence post, with rails that reach to the next if rail is not zero.
func Post(at, rail geom.Vec) Prop {
	post := sized(fencePost, at, 1)
	post.Rail = rail
	return post
}

func (p *plot) woods() {
	for at, dice := range geom.Scatter(p.box, 1.8, 2) {
		if p.depth(at, Forest) > 0.1 && p.depth(at, Pond, Crag) < -0.8 && !p.onEarth(at, 0.6) && !p.onEarth(at.Sub(geom.V(0, 1.4)), 0.2) {
			shade := geom.Clamp(at.Dist(p.land.Nearest(at))/Outskirts+dice.Between(-0.1, 0.2), 0, 1)
			p.put(sized(geom.Pick(&dice, woodland), at, dice.Between(0.9, 1.25)).tinted(woodsEdge.Mix(woodsDeep, shade)))
		}
	}
}

// undergrowth marks a forest's very edge, however thin the forest is.
func (p *plot) undergrowth(f *Feature) {
	for a, b := range f.Border() {
		p.along(a, b, 1.5, func(at, step geom.Vec) {
			dice := geom.DiceAt(at, 3)
			at = at.Add(step.Scale(dice.Between(0, 0.6)))
			sparse := f.thickness() > 2 && dice.Roll() < 0.55
			if !sparse && p.land.Grow(2).Has(at) && !p.onEarth(at, 0.5) && p.depth(at, Pond, Crag) < -0.6 {
				p.put(sized(bush, at, dice.Between(0.8, 1.25)).tinted(woodsEdge))
			}
		})
	}
}

// rim lines a crag's edge with boulders, just inside it.
func (p *plot) rim(f *Feature) {
	radius := geom.Clamp(f.thickness()*0.55, 0.22, 0.56)
	inwards := math.Copysign(min(radius*0.7, f.thickness()/2), geom.Area(f.Outline))
	for a, b := range f.Border() {
		p.along(a, b, radius*1.35, func(at, step geom.Vec) {
			dice := geom.DiceAt(at, 9)
			at = at.Add(step.Scale(0.5)).Add(step.Unit().Perp().Scale(inwards))
			if geom.Depth(f.Outline, at) > -0.1 {
				p.put(sized(rocks[1], at.Add(geom.V(0, radius*dice.Between(0.45, 0.75))), radius*dice.Between(1, 1.45)))
			}
		})
	}
}

// scree heaps boulders on crags, each no wider than the ledge under it.
func (p *plot) scree() {
	for at, dice := range geom.Scatter(p.box, 1.15, 4) {
		if depth := p.depth(at, Crag); depth > 0.6 && dice.Roll() < 0.85 {
			p.put(sized(geom.Pick(&dice, rocks), at, min(depth, dice.Between(0.55, 1.35))))
		}
	}
}

func (p *plot) pondLife(f *Feature) {
	for a, b := range f.Border() {
		p.along(a, b, 1.2, func(at, _ geom.Vec) {
			if dice := geom.DiceAt(at, 5); dice.Roll() < 0.3 && p.depth(at, Pond) < 0.1 && !p.onEarth(at, 0.8) && !p.nearLink(at, 1.2) && p.depth(at, Paving) < -0.8 {
				p.put(sized(reeds, at.Add(geom.V(0, 0.2)), dice.Between(0.9, 1.2)))
				p.put(sized(reeds, at.Add(geom.V(0.3, 0.35)), dice.Between(0.7, 0.9)))
			}
		})
	}
	const duckChance = 0.2 // for each piece of a painted lake
	home := f.Bounds.Centre().Sub(geom.V(0, 0.3))
	if dice := geom.DiceAt(home, 10); f.Painted() && dice.Roll() > duckChance {
		return
	}
	if f.Depth(home, reach) > 1.4 {
		for i, frame := range ducks {
			duck := sized(frame, home.Sub(geom.V(0.65*float64(i), -0.15*float64(i%2))), 1.1-0.45*min(1, float64(i)))
			duck.Swims = true
			if !p.nearLink(duck.At, 1.5) {
				p.put(duck)
			}
		}
	}
}
