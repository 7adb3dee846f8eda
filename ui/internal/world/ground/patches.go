package ground

import (
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/world/dressing"
)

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
