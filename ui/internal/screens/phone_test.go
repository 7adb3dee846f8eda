package screens

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

func onEachPhone(t *testing.T, story func(*testing.T, *hand)) {
	for name, size := range phones {
		t.Run(name, func(t *testing.T) { story(t, newHand(t, size)) })
	}
}

// under returns the nearest line that is a text and lies below a point.
func (h *hand) under(above geom.Vec, text string) (found geom.Vec) {
	for _, w := range h.words() {
		if at := w.box.Centre(); w.text == text && at.Y > above.Y && (found == geom.Vec{} || at.Dist(above) < found.Dist(above)) {
			found = at
		}
	}
	require.NotZero(h.t, found, "%q is not in %q", text, h.read())
	return found
}

// scrollTo drags the open menu up until it shows an item.
func (h *hand) scrollTo(item string) {
	top := h.find("Type to search")
	for drags := 0; drags < 20 && !slices.ContainsFunc(h.words(), func(w word) bool { return w.text == item }); drags++ {
		h.swipe(top.Add(geom.V(0, 150)), top.Add(geom.V(0, 50)))
	}
}

// mends do by touch what each level's hint says.
var mends = []func(*hand){
	func(h *hand) {
		for _, n := range "2345678" {
			h.pick("Switch footman " + string(n) + " on (" + string(n) + ")")
		}
	},
	inEditor(func(h *hand) {
		h.swipe(h.under(h.find("State into Chop"), "Add transition"), h.find("State into Go home"))
		h.pick("Add condition", "Succeeded")
		field, _ := h.layer.Typing()
		assert.Empty(h.t, field, "a phone's keyboard would cover the menu")
		h.scrollTo("Full")
		h.pick("Full")
	}),
	inEditor(func(h *hand) {
		h.swipe(h.under(h.find("Flow into Stay alive"), "none"))
		h.pick("both")
	}),
	inEditor(func(h *hand) {
		selector := h.find("Flow into Selector")
		h.swipe(h.under(selector, "2"), h.under(selector, "3"))
	}),
	inEditor(func(h *hand) {
		middle, last := h.find("Point 2, 0.9"), h.find("Point 20, 1")
		h.swipe(middle, geom.V(middle.X+(last.X-middle.X)*0.8, middle.Y))
	}),
	func(h *hand) {
		gate := geom.V(26.1, 13)
		for slices.ContainsFunc(h.world.Units(), func(u *game.Unit) bool { return u.Position().X > gate.X-1 }) {
			h.step()
		}
		h.pick("Pause (Space)", "Fences (G)")
		h.camera.Drag(h.bounds.Centre().Sub(h.camera.ToScreen(gate)))
		h.aim(h.camera.ToScreen(gate.Sub(geom.V(0, 1.8))))
		h.aim(h.camera.ToScreen(gate.Add(geom.V(0, 1.8))))
		h.hit(" ")
	},
}

func inEditor(mend func(*hand)) func(*hand) {
	return func(h *hand) {
		h.pick("Edit brains and quests (E)")
		before := h.world.Tick()
		mend(h)
		h.pick("Apply")
		assert.Contains(h.t, h.read(), "Applied to 8 units. Close the editor to see it run")
		assert.Equal(h.t, before, h.world.Tick(), "the clock does not run unseen")
		h.pick("Back to the game; your work stays open (E)")
	}
}

func TestTheCampaignIsLostAndWonByTouchAlone(t *testing.T) {
	onEachPhone(t, func(t *testing.T, h *hand) {
		h.showTitle()
		h.touch()
		h.pick("Campaign", "1. First wood")
		for i, level := range campaign.Levels {
			assert.Contains(t, h.read(), level.Story)
			h.pick("Start")
			h.playUntil(t, ended)
			assert.Contains(t, h.read(), level.Hint)
			h.pick("Look around", "New game, and the main menu (M)", "Start again")
			mends[i](h)
			h.playUntil(t, ended)
			require.Contains(t, h.read(), level.Lesson)
			assert.False(t, h.editor.Unsaved(), "nobody is asked to save a level's brain")
			h.pick(append(slices.Repeat([]string{"Next level"}, len(campaign.Levels)-1), "Main menu")[i])
		}
		h.pick("Campaign")
		assert.Equal(t, len(campaign.Levels), strings.Count(h.read(), "won in"))
	})
}

func TestNoTextIsCutShortOrOffTheEdgeOfAPhone(t *testing.T) {
	for _, size := range []geom.Vec{{X: 360, Y: 640}, {X: 390, Y: 844}, {X: 844, Y: 390}, {X: 640, Y: 360}} {
		h := newHand(t, size)
		check := func() {
			for _, w := range h.words() {
				assert.NotContains(t, w.text, "…", "on %v", size)
				assert.True(t, h.bounds.Has(w.box.Min) && h.bounds.Has(w.box.Max), "%q on %v", w.text, size)
			}
		}
		h.showTitle()
		h.touch()
		for _, button := range []string{
			"Brain showcases", "Close (Esc)", "Campaign", "Close (Esc)", "Sandbox", "How to play (H)", "Close (Esc)",
			"Save and load", "Close (Esc)", "Journal (J)", "Close (Esc)", "New game, and the main menu (M)", "Close (Esc)",
		} {
			check()
			h.pick(button)
		}
		for _, hint := range hints {
			h.notices.say(hint.text)
			h.touch()
			check()
		}
		for i := range campaign.Levels {
			h.startLevel(i)
			h.touch()
			check()
			h.pick("Start", "Swap brains (B)")
			check()
		}
	}
}

func TestAPinchThatStartsOnANodeZoomsAndMovesNothing(t *testing.T) {
	onEachPhone(t, func(t *testing.T, h *hand) {
		h.pick("Edit brains and quests (E)")
		node, before := h.find("Brain"), h.find("Brain").Dist(h.find("Machine"))
		h.touch(node)
		h.touch(node, node.Add(geom.V(100, 0)))
		h.touch(node.Add(geom.V(8, 0)), node.Add(geom.V(88, 0)))
		h.wait(0.1)
		assert.InDelta(t, 0.8*before, h.find("Brain").Dist(h.find("Machine")), 1)
		h.touch(h.find("Brain"))
		h.touch(h.find("Brain"), h.bounds.Centre())
		h.touch(h.find("Brain").Add(geom.V(20, 0)), h.bounds.Centre())
		h.wait(0.1)
		assert.False(t, h.editor.Unsaved())
	})
}

func TestTheInspectedFootmanStaysInAPhonesSmallView(t *testing.T) {
	onEachPhone(t, func(t *testing.T, h *hand) {
		h.pick("See what everyone is thinking (F1)", "Inspect a brain, and rewind (I)")
		h.wait(4)
		assert.True(t, h.scene.InView(h.selected))
		chest := h.camera.ToScreen(h.selected.Position().Sub(geom.V(0, 0.8)))
		assert.False(t, slices.ContainsFunc(h.layer.Boxes(), func(panel geom.Rect) bool { return panel.Has(chest) }), "a panel hides him")
	})
}
