package screens

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

func TestLabelsKeepOffAHuddle(t *testing.T) {
	h := newHand(t, laptop)
	for id := 1; id <= game.SquadSize; id++ {
		require.True(t, h.do(game.Send{Unit: id, To: openingPlace(h.world).Add(geom.V(0, 3))}))
	}
	h.wait(0.5)
	h.hit(" ", "F1")
	h.wait(1)
	labels := slices.DeleteFunc(h.words(), func(w word) bool { return w.text != "Obey" && w.text != "MoveToSelectedResource" })
	assert.LessOrEqual(t, len(labels), 3, "those who do the same share a label")
	for id := 1; id <= game.SquadSize; id++ {
		assert.True(t, slices.ContainsFunc(h.words(), func(badge word) bool {
			return badge.text == strconv.Itoa(id) && slices.ContainsFunc(labels, func(label word) bool { return math.Abs(label.box.Centre().Y-badge.box.Centre().Y) < 1 })
		}), "footman %d has no badge", id)
	}
	for _, label := range labels {
		for _, u := range h.scene.Seen() {
			body := geom.Around(h.camera.ToScreen(u.Position().Sub(geom.V(0, 0.9))), 0.8*h.camera.Zoom(), 1.7*h.camera.Zoom())
			assert.False(t, label.box.Overlaps(body), "a label covers %s", u.Name())
		}
	}
}

func TestWhatCanBePickedDoesNotDependOnDrawing(t *testing.T) {
	h := newHand(t, laptop)
	h.wait(1)
	h.swipe(h.camera.ToScreen(h.world.Unit(5).Position().Sub(geom.V(0, 0.8))))
	assert.Equal(t, h.world.Unit(5), h.selected)
}

func TestASheetOverTheDebuggerHasTheWholeWorldBehindIt(t *testing.T) {
	a := camp(t)
	a.hit("i", "m")
	assert.InDelta(t, a.bounds.W(), a.camera.Visible().W()*a.camera.Zoom(), 1e-6)
}
