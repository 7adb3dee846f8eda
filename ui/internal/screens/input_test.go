package screens

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

func (h *hand) doubleTap(text string) {
	at := h.find(text)
	h.aim(at)
	h.swipe(at.Add(geom.V(6, -9)))
}

func TestADoubleTapTurnsOnePageAndAnswersNothing(t *testing.T) {
	for _, size := range []geom.Vec{laptop, phones["upright"]} {
		h := newHand(t, size)
		h.visit(h.world.Bonfires()[1])
		h.doubleTap("Continue")
		assert.Contains(t, h.read(), "That is hot water")
		h.pick("That is hot water, and you know it.")
		h.doubleTap("Close")
		assert.Equal(t, playing, h.state())
		for _, u := range h.world.Units() {
			assert.True(t, u.On(), u.Name())
		}
	}
}

func TestADoubleTapOnNextLevelLeavesItsStoryWhichCanBeReadAgain(t *testing.T) {
	h := launch(t, store.Folder(t.TempDir()))
	h.pick("Campaign", "1. First wood", "Start")
	h.winFirstLevel()
	h.touch()
	h.doubleTap("Next level")
	assert.Equal(t, story, h.state())
	h.pick("Start", "Read the story again")
	assert.Contains(t, h.read(), campaign.Levels[1].Story)
	level := h.world
	h.pick("Back to the game")
	assert.Same(t, level, h.world)
}

func TestQuickTapsOnAButtonThatStaysAllCount(t *testing.T) {
	h := newHand(t, laptop)
	h.doubleTap("Faster (+)")
	assert.Equal(t, normalSpeed+2, h.speed)
}

func TestF5SavesOnEverySheetAndInAField(t *testing.T) {
	for _, way := range [][]string{{"Save and load"}, {"Save and load", "Its path, such as game.save"}, {"How to play (H)"}, {"Journal (J)"}} {
		h := newHand(t, laptop)
		h.pick(way...)
		h.hit("F5")
		assert.Contains(t, h.read(), "Saved. Load (F9)", way)
		assert.Len(t, h.profile.List(quickPrefix), 1)
	}
}
