package dressing

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

// plot is one cell that is being dressed, with all that reaches into it.
type plot struct {
	box, land geom.Rect
	features  []*Feature
	pieces    map[Kind][]*Feature // those of the features that are painted
	roads     [][2]geom.Vec
	clearings []Clearing
	placed    []level.Marker
	links     []level.Link
	patches   []*Feature // lowest first
	props     []Prop
}

func (d *Dressing) plot(box geom.Rect) *plot {
	p := &plot{
		box: box, land: d.Map,
		features: d.Features.In(box), roads: d.Roads.In(box), clearings: d.Clearings.In(box), placed: d.placed.In(box),
		links: d.links.In(box), pieces: map[Kind][]*Feature{},
	}
	p.patches = Patches(p.features)
	for _, f := range p.features {
		if f.Painted() {
			p.pieces[f.Kind] = append(p.pieces[f.Kind], f)
		}
	}
	return p
}

// put keeps a prop if it stands in this plot, so that neighbours never both have it.
func (p *plot) put(prop Prop) {
	if p.box.Has(prop.At) {
		p.props = append(p.props, prop)
	}
}

func sized(frame *sprite.Frame, at geom.Vec, size float64) Prop {
	return Prop{Sprite: frame, At: at, Scale: geom.V(size, size), Tint: paint.White}
}

func (prop Prop) tinted(tint paint.Color) Prop {
	prop.Tint = tint
	return prop
}

// reach is how far, in metres, from its border a feature makes a difference to scenery.
const reach = 2

// depth returns how far at is inside a feature of one of the kinds.
func (p *plot) depth(at geom.Vec, kinds ...Kind) float64 {
	depth := math.Inf(-1)
	for _, f := range p.features {
		if !f.Painted() && slices.Contains(kinds, f.Kind) && f.Bounds.Grow(reach).Has(at) {
			depth = max(depth, f.Depth(at, reach))
		}
	}
	for _, kind := range kinds {
		depth = max(depth, paintedDepth(p.pieces[kind], at, reach))
	}
	return depth
}

// onEarth reports whether at is within a margin of a road or a clearing.
func (p *plot) onEarth(at geom.Vec, margin float64) bool {
	for _, road := range p.roads {
		if geom.SegmentDistance(at, road[0], road[1]) < RoadWidth/2+margin {
			return true
		}
	}
	for _, c := range p.clearings {
		if math.Hypot((at.X-c.At.X)/(c.Radii.X+margin), (at.Y-c.At.Y)/(c.Radii.Y+margin)) < 1 {
			return true
		}
	}
	return false
}

// along calls visit at even steps from a to b, with the step, where they are near the plot.
func (p *plot) along(a, b geom.Vec, spacing float64, visit func(at, step geom.Vec)) {
	steps := max(1, math.Round(a.Dist(b)/spacing))
	middle := p.box.Centre().Sub(a).Dot(b.Sub(a).Unit()) / max(a.Dist(b), spacing) * steps
	near := 2 * p.box.W() / spacing
	for i := max(0, math.Floor(middle-near)); i < min(steps, middle+near); i++ {
		visit(a.Lerp(b, i/steps), b.Sub(a).Scale(1/steps))
	}
}
