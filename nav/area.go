package nav

import (
	"fmt"
	"maps"
	"math"
	"slices"
)

// The least and the greatest cost of an area, short of infinity.
const (
	MinCost = 0.001
	MaxCost = 1_000_000
)

// Area is ground that is slower or quicker to cross than open ground. It counts
// where a unit's centre is, so it is not grown by the radius.
type Area struct {
	Outline Polygon
	// Cost is the time that a metre takes there, where open ground is 1: say 3 for
	// mud and 0.6 for a road. Nobody enters an area whose cost is infinite.
	Cost float64
	Kind string // the name by which [Costs] knows it, if any
}

// OpenGround is the kind of the ground that is in no area.
const OpenGround = "open ground"

// Costs are somebody's own costs, by kind. For an area, a cost takes the place
// of the area's own; for a link it is a factor. Infinity bars the way:
//
//	boat := nav.Costs{"lake": 1, nav.OpenGround: math.Inf(1)}
type Costs map[string]float64

func checkCost(cost float64) error {
	if cost >= MinCost && cost <= MaxCost || math.IsInf(cost, 1) {
		return nil
	}
	return fmt.Errorf("the cost is %v; use a number from %v to %d, where open ground is 1, or infinity", cost, MinCost, MaxCost)
}

func (c Costs) check() error {
	for _, kind := range slices.Sorted(maps.Keys(c)) {
		if kind == "" {
			return fmt.Errorf("a cost has no kind; name a kind of area or link, or %q", OpenGround)
		}
		if err := checkCost(c[kind]); err != nil {
			return fmt.Errorf("%s: %w", kind, err)
		}
	}
	return nil
}

// surface is what areas of one kind and cost have in common.
type surface struct {
	kind string
	cost float64
}

func newArea(a Area, surface int32, order int64) *shape {
	return &shape{
		outline: slices.Clone(a.Outline),
		box:     a.Outline.bounds().grow(changeMargin),
		hash:    uint64(hash(order).points(a.Outline...).number(a.Cost).text(a.Kind)),
		surface: surface,
		order:   order,
	}
}

// AreaAt returns the kind and the cost of the ground at p. Off the mesh they are "" and infinity.
func (m *Mesh) AreaAt(p Vec) (kind string, cost float64) {
	at, ok := m.locate(p)
	if !ok {
		return "", math.Inf(1)
	}
	s := m.surfaces[m.polygons.At(at.polygon).surface]
	return s.kind, s.cost
}

// swapping returns a copy of the costs with one cost in the place of another.
func (c Costs) swapping(old, cost float64) Costs {
	swapped := Costs{}
	for kind, x := range c {
		swapped[kind] = x
		if x == old {
			swapped[kind] = cost
		}
	}
	return swapped
}
