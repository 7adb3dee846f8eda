package scene

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/world/camera"
)

func TestAChopperSweatsAndHisStumpStaysInThePicture(t *testing.T) {
	match, err := session.New(session.Options{Map: "arena", Brain: "my-team", Rival: "idlers", Seed: 1})
	require.NoError(t, err)
	w := match.World()
	assert.False(t, slices.ContainsFunc(w.Units(), sweats))
	felled := -1
	for ; felled < 0; match.Step() {
		require.Less(t, w.Tick(), session.MatchTicks)
		felled = slices.IndexFunc(w.Sources(), func(s *game.Source) bool { return s.Tree() != nil && s.Depleted() })
	}
	assert.True(t, slices.ContainsFunc(w.Units(), sweats))

	stump := w.Sources()[felled].Position()
	var drawn []geom.Vec
	New(w, camera.New(w.Level().Size, stump, geom.Box(0, 0, 1280, 720))).fixtures(func(at geom.Vec, _ int, _ drawer) { drawn = append(drawn, at) })
	assert.Contains(t, drawn, stump)
}
