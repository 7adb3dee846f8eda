package screens

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/quest"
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
	h.pick("If it works, why are you selling it?", "Continue", "Pack up for good. We'll trust our legs.")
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
	h.pick("Another time.")
	assert.Contains(t, h.read(), "Thinkers get a special price", "a tap only turns the page")
	assert.Equal(t, stood, h.world.Tick())
	h.playUntil(t, paused)
	assert.True(t, h.session.Replaying())
	assert.Equal(t, played, h.world.Hash())
}

func TestATradeAndAnotherQuestAreAnnounced(t *testing.T) {
	h := newHand(t, laptop)
	for h.world.Stockpiled() < 20 {
		h.step()
	}
	h.visit(h.world.Bonfires()[2])
	h.pick("If it works, why are you selling it?", "Continue", "I'll take one for 10 logs.", "Trade")
	assert.Regexp(t, `Traded 10 wood for 1 \w+`, h.read())
	h.pick("Pack up for good. We'll trust our legs.")
	assert.Contains(t, h.read(), "At any other fire")

	h.visit(h.world.Bonfires()[1])
	h.pick("Continue", "Continue", "Close")
	assert.Contains(t, h.read(), "Another quest begins: Stone Soup")
}

func TestTheLanguageChangesInAConversation(t *testing.T) {
	h := newHand(t, phones["upright"])
	h.visit(h.world.Bonfires()[2])
	h.pick("English")
	assert.Contains(t, h.read(), "Ärger mit dem Tiger?")
	assert.NotContains(t, h.read(), "Nicht übersetzt")
	h.hit("l")
	assert.Contains(t, h.read(), "Tiger trouble?")
}

func TestEveryBuiltInQuestIsInGermanAndAnotherIsMarked(t *testing.T) {
	for _, name := range session.Quests() {
		text, err := session.ReadQuest(name)
		require.NoError(t, err)
		q, err := quest.Parse(name, text)
		require.NoError(t, err)
		assert.Contains(t, q.Languages(), "de", name)
		assert.Empty(t, q.Check(session.Stage()), "no translation is missing or out of date")
	}
	path := filepath.Join(t.TempDir(), "mine.yaml")
	require.NoError(t, os.WriteFile(path, []byte(`version: 1
quest: {id: mine, title: Mine}
nodes:
  start: {kind: start, hint: Come and see., next: end}
  end: {kind: end, outcome: Seen.}
`), 0o644))
	h := &hand{App: start(t, session.Options{Footmen: 1, Quests: []string{path}}), t: t, glass: target}
	h.hit("j")
	assert.NotContains(t, h.read(), "translated")
	h.settings.setLanguage("de")
	h.touch()
	assert.Equal(t, 1, strings.Count(h.read(), "Nicht übersetzt"))
	assert.Contains(t, h.read(), "Mine Nicht übersetzt")
}
