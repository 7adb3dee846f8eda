package screens

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

var laptop = geom.V(1280, 720)

func (h *hand) visit(fire game.Bonfire) {
	require.True(h.t, h.do(game.Send{Unit: 1, To: fire.At}))
	h.playUntil(h.t, talking)
}

func TestTheDialogBoxLeavesEveryFireInView(t *testing.T) {
	for _, size := range []geom.Vec{laptop, phones["upright"], phones["on its side"]} {
		for i := range camp(t).world.Bonfires() {
			h := newHand(t, size)
			fire := h.world.Bonfires()[i]
			h.hit("i") // which has had part of the screen
			h.visit(fire)
			h.wait(1.5)
			free := geom.Box(0, 0, size.X, size.Y-h.covered)
			assert.Positive(t, h.covered)
			assert.True(t, free.Has(h.camera.ToScreen(fire.At.Add(geom.V(0, 0.6)))), "the foot of the %s fire on %v", fire.Name, size)
			assert.True(t, free.Has(h.camera.ToScreen(fire.At.Sub(geom.V(0, 1.8)))), "the top of the %s fire on %v", fire.Name, size)
			assert.Equal(t, h.bounds, h.current.worldRoom())
		}
	}
}

func TestAReplayShowsAConversationAsItWasAnswered(t *testing.T) {
	h := newHand(t, laptop)
	h.visit(h.world.Bonfires()[2])
	h.pick("Then why are you selling it?", "Continue", "We'll trust our legs.")
	for h.conversing() {
		h.hit("Enter")
	}
	h.wait(1)
	recording, err := h.session.Recording()
	require.NoError(t, err)
	played := h.world.Hash()

	h.load(store.File{Name: "talk.recording", Data: recording})
	h.playUntil(t, talking)
	stood := h.world.Tick()
	assert.Contains(t, h.read(), "Tiger trouble?")
	h.pick("What does it cost?")
	assert.Contains(t, h.read(), "Thinkers get a special price", "a tap only turns the page")
	assert.Equal(t, stood, h.world.Tick())
	h.playUntil(t, paused)
	assert.True(t, h.session.Replaying())
	assert.Equal(t, played, h.world.Hash())
}
