package mesh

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

// Area is described in nav.
type Area struct {
	Outline Polygon
	Cost    float64
	Kind    string
}

// OpenGround is the kind of the ground that is in no area.
const OpenGround = "open ground"

// Costs is described in nav.
type Costs map[string]float64

func checkCost(cost float64) error {
	if cost >= MinCost && cost <= MaxCost || math.IsInf(cost, 1) {
		return nil
	}
	return fmt.Errorf("the cost is %v; use a number from %v to %d, where open ground is 1, or infinity", cost, MinCost, MaxCost)
}

// Check returns an error, with the cure, if a kind or a cost is bad.
func (c Costs) Check() error {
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
		box:     a.Outline.Bounds().Grow(ChangeMargin),
		hash:    uint64(Hash(order).Points(a.Outline...).number(a.Cost).text(a.Kind)),
		surface: surface,
		order:   order,
	}
}

// AreaAt is described in nav.
func (m *Mesh) AreaAt(p Vec) (kind string, cost float64) {
	at, ok := m.Locate(p)
	if !ok {
		return "", math.Inf(1)
	}
	s := m.surfaces[m.polygons.At(at.Polygon).surface]
	return s.kind, s.cost
}

// Swapping returns a copy of the costs with one cost in the place of another.
func (c Costs) Swapping(old, cost float64) Costs {
	swapped := Costs{}
	for kind, x := range c {
		swapped[kind] = x
		if x == old {
			swapped[kind] = cost
		}
	}
	return swapped
}
