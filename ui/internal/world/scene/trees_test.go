package scene

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

func TestOnlyATreeInFrontOfAFenceIsSeenThrough(t *testing.T) {
	const height = 3.5
	s := &Scene{fencesInView: []game.Fence{{From: geom.V(0, 10), To: geom.V(6, 10)}}}
	assert.Less(t, s.opacity(geom.V(3, 12), height), 0.5)
	for _, root := range []geom.Vec{geom.V(3, 9), geom.V(3, 15), geom.V(9, 12)} {
		assert.Equal(t, 1.0, s.opacity(root, height), root)
	}
}
