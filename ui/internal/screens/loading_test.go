package screens

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

func loadCamp(pause func()) (*session.Session, error) {
	return session.NewInParts(session.Options{Seed: 1, Footmen: 8}, pause)
}

// startLoading also returns where each text of the first frame is.
func startLoading(t *testing.T, load Load) (*App, map[string]geom.Vec) {
	canvas, err := sharedCanvas()
	require.NoError(t, err)
	a, places := NewLoading(load, canvas, Options{Store: store.Folder(t.TempDir())}), map[string]geom.Vec{}
	t.Cleanup(a.profile.Close)
	a.Advance(0, Input{})
	canvas.OnText = func(text string, box geom.Rect) { places[text] = box.Centre() }
	a.Draw(target)
	canvas.OnText = nil
	require.Nil(t, a.play)
	require.Contains(t, places, "Sandbox")
	return a, places
}

func TestTheTitleComesFirstAndTheCampFadesInBehindIt(t *testing.T) {
	a, places := startLoading(t, loadCamp)
	frames := 0
	for ; a.play == nil; frames++ {
		require.Less(t, frames, 20)
		a.Keep()
		a.Advance(1.0/60, Input{Gesture: pointer.Gesture{At: places["Editor"], Hovering: true}})
		a.Draw(target)
	}
	assert.Greater(t, frames, 6, "the work is spread over frames")
	assert.InDelta(t, 60, a.ticksIn(60), 1)
	assert.Zero(t, a.loading.veil)
	assert.Equal(t, title, a.state())
}

func TestNoPressIsLostWhileTheCampLoads(t *testing.T) {
	for frames := range 12 {
		a, places := startLoading(t, loadCamp)
		for range frames {
			a.Advance(0, Input{})
		}
		if frames%2 == 0 {
			a.tap(places["Sandbox"])
		} else {
			a.hit(" ")
		}
		assert.Equal(t, playing, a.state(), "after %d frames", frames)
	}
}

func TestAGameThatDoesNotLoadEndsTheApp(t *testing.T) {
	fault := errors.New("no such map")
	a, places := startLoading(t, func(func()) (*session.Session, error) { return nil, fault })
	a.tap(places["Sandbox"])
	assert.ErrorIs(t, a.Update(), fault)
}
