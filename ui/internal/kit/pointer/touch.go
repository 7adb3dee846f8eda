//go:build !js

package pointer

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

const wheelNotch = 1

func fingers(scale float64) (points []geom.Vec, cancelled bool) {
	ids := ebiten.AppendTouchIDs(nil)
	slices.Sort(ids)
	for _, id := range ids {
		x, y := ebiten.TouchPosition(id)
		points = append(points, geom.V(float64(x), float64(y)).Scale(1/scale))
	}
	return points, false
}
