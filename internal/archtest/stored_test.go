package archtest

import (
	"encoding"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

type storable interface {
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}

// gameSave is a game's own.
type gameSave struct {
	Mind  *ai.Mind[int]
	Board *ai.Board
	Crowd *nav.Crowd
}

func (g gameSave) parts() []storable { return []storable{g.Mind, g.Board, g.Crowd} }

func newGame(t *testing.T, steps int) gameSave {
	var blackboard ai.Blackboard
	count := ai.DeclareShared(&blackboard, "count", 0.0)
	brain, err := ai.NewBrain(ai.DoFunc("<count>", func(_ int, c *ai.Context) ai.Status {
		count.Set(c, count.Get(c)+1)
		return ai.Running
	}), &blackboard)
	require.NoError(t, err)
	mesh, err := nav.Build(nav.Rect{Max: nav.Vec{X: 9, Y: 9}}, nil, 0.3)
	require.NoError(t, err)
	g := gameSave{brain.NewMind(1), &ai.Board{}, nav.NewCrowd(mesh)}
	g.Mind.Share(g.Board)
	g.Crowd.Add(nav.Vec{X: 1, Y: 1}, 0.3, 1).MoveTo(nav.Vec{X: 8, Y: 8}, 0)
	for range steps {
		g.Mind.Tick(0, 0.1)
		g.Crowd.Step(0.1)
	}
	return g
}

func TestMindsBoardsAndCrowdsAreStoredAlike(t *testing.T) {
	played, viaBytes, viaJSON := newGame(t, 5), newGame(t, 0), newGame(t, 0)
	indented, err := json.MarshalIndent(played, "", "  ")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(indented, &viaJSON))
	for i, part := range played.parts() {
		saved, err := part.MarshalBinary()
		require.NoError(t, err)
		require.NoError(t, viaBytes.parts()[i].UnmarshalBinary(saved))
		for _, loaded := range []gameSave{viaBytes, viaJSON} {
			again, err := loaded.parts()[i].MarshalBinary()
			require.NoError(t, err)
			assert.Equal(t, string(saved), string(again))
		}
		assert.ErrorContains(t, played.parts()[(i+1)%3].UnmarshalBinary(saved), "this is a saved")
		saved[len(saved)-3] ^= 1
		assert.ErrorContains(t, part.UnmarshalBinary(saved), "is damaged")
	}
}

func TestAMindThatAGamesJSONHoldsAsBase64StillLoads(t *testing.T) {
	saved, err := newGame(t, 5).Mind.MarshalBinary()
	require.NoError(t, err)
	old, err := json.Marshal(struct{ Mind []byte }{saved})
	require.NoError(t, err)
	loaded := newGame(t, 0)
	require.NoError(t, json.Unmarshal(old, &loaded))
	assert.InDelta(t, 0.5, loaded.Mind.Context().Now(), 1e-9)
}
