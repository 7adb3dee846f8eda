package dressing

import (
	"iter"
	"math"
	"strings"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// Kind is how an area of the map is shown.
type Kind uint8

// The kinds of feature.
const (
	Boulder Kind = iota // one stone that covers a small, round obstacle
	Crag                // a ledge of rock in the obstacle's very shape
	Fence
	Tent
	Forest
	Pond
	Mud // this and the rest can be walked on
	Shallows
	Paving
	Meadow // grass, over another of those
)

// Feature is an area of the map with the look that suits it.
type Feature struct {
	Kind    Kind
	Outline []geom.Vec
	Bounds  geom.Rect
	nth     int // of the tents, so that neighbours differ; or of the patches, of which the later lies on top
	strips  [][4]geom.Vec

	paintedIn *Dressing // which has the other pieces; nil unless it is a piece of a tile layer
	border    [][2]geom.Vec
}

// Painted reports whether the feature is a piece of a tile layer.
func (f *Feature) Painted() bool { return f.paintedIn != nil }

// Border yields the edges at which the feature meets other ground.
func (f *Feature) Border() iter.Seq2[geom.Vec, geom.Vec] {
	if !f.Painted() {
		return geom.Edges(f.Outline)
	}
	if f.border == nil {
		f.findBorder()
	}
	return func(yield func(a, b geom.Vec) bool) {
		for _, edge := range f.border {
			if !yield(edge[0], edge[1]) {
				return
			}
		}
	}
}

// Depth returns how far a point is inside the feature, which is negative outside it. Past a limit it may stop counting.
func (f *Feature) Depth(at geom.Vec, limit float64) float64 {
	if !f.Painted() {
		return geom.Depth(f.Outline, at)
	}
	return paintedDepth(f.paintedIn.pieces(f.Kind, geom.Around(at, 2*limit, 2*limit)), at, limit)
}

// thickness of a painted piece is at least that of a wall of whole tiles, since it is seldom all there is.
func (f *Feature) thickness() float64 {
	if f.Painted() {
		return max(thickness(f.Outline), min(f.Bounds.W(), f.Bounds.H(), 1))
	}
	return thickness(f.Outline)
}

// Strips returns quadrilaterals that fill the feature.
func (f *Feature) Strips() [][4]geom.Vec {
	if f.strips == nil {
		f.strips = geom.Trapezoids(f.Outline)
	}
	return f.strips
}

// thickness is the width of a long thin shape, and the radius of a round one.
func thickness(outline []geom.Vec) float64 {
	perimeter := 0.0
	for a, b := range geom.Edges(outline) {
		perimeter += a.Dist(b)
	}
	return 2 * math.Abs(geom.Area(outline)) / perimeter
}

// kindOf follows an obstacle's name where its shape allows, because what is drawn must be what blocks.
func kindOf(area level.Area) Kind {
	box := geom.Bounds(area.Outline...)
	long, short := max(box.W(), box.H()), min(box.W(), box.H())
	filled := math.Abs(geom.Area(area.Outline)) / (long * short)
	compact := long < 2.6*short && filled > 0.6
	named := func(look string) bool { return strings.Contains(area.Look, look) }
	switch {
	case named("forest"):
		return Forest
	case named("fence"):
		return Fence
	case area.Painted && len(area.Outline) > 2: // a piece's shape says nothing of the whole
		return Crag
	case named("tent") && compact && long < 9:
		return Tent
	case compact && (long <= 2.2 || long <= 4.5 && filled < 0.9):
		return Boulder
	case !named("rock") && thickness(area.Outline) < 0.3:
		return Fence
	default:
		return Crag
	}
}
