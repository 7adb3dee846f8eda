package screens

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

func atThePedlars(t *testing.T, size geom.Vec) *hand {
	h := newHand(t, size)
	h.visit(h.world.Bonfires()[2])
	return h
}

func TestAnAnswerKeepsItsNumberAndNoKeyFallsThrough(t *testing.T) {
	h := atThePedlars(t, laptop)
	h.hit("2", "Enter", "2", "2")
	assert.Contains(t, h.read(), "5 Another time.")
	h.hit("5")
	for h.conversing() {
		h.hit("1")
	}
	for range 4 {
		h.wait(0.5)
		h.hit("5", " ")
		require.True(t, h.world.Unit(5).On())
		require.False(t, h.paused)
	}
	h.wait(1.1)
	h.hit("5")
	assert.False(t, h.world.Unit(5).On())
}

func TestEveryAnswerIsInViewOrThereIsASign(t *testing.T) {
	const last = "Pack up for good. We'll trust our legs."
	for _, size := range everySize {
		h := atThePedlars(t, size)
		assert.Contains(t, h.read(), "Pack up for good.", size)
		assert.NotContains(t, h.read(), "More", size)
	}
	h := atThePedlars(t, geom.V(480, 390))
	require.Contains(t, h.read(), "More")
	for range 8 {
		if strings.Contains(h.read(), "More") {
			h.pick("More")
		}
	}
	assert.NotContains(t, h.read(), "More")
	assert.Contains(t, h.read(), last)
}

func TestABookSendsAFootmanToTheManInThePortrait(t *testing.T) {
	h := newHand(t, laptop)
	require.NotEmpty(t, h.beacons)
	book := h.beacons[0]
	waiting := h.scene.Host(book.fire)
	h.aim(book.box.Centre())
	h.playUntil(t, talking)
	assert.Equal(t, book.fire, h.world.Conversation().LastVisit())
	assert.NotEmpty(t, waiting)

	h = newHand(t, laptop)
	waiting = h.scene.Host("grove")
	h.visit(h.world.Bonfires()[2])
	assert.Equal(t, h.world.Conversation().Scene("").Speaker.Picture, waiting)
	for _, face := range game.Cast().Faces {
		assert.NotNil(t, sprite.Find("traveller-head-"+face), face)
	}
}

func TestTheLastHintLeadsToTheQuests(t *testing.T) {
	h := newHand(t, laptop)
	h.hints.on, h.settings.Hints = true, len(hints)-1
	h.touch()
	assert.Contains(t, h.read(), questHint)
}

func TestHelpListsOnlyWhatWorks(t *testing.T) {
	h := newHand(t, laptop)
	h.hit("h")
	assert.Regexp(t, "tiger.*F11", h.read())

	h = newHand(t, phones["upright"])
	h.pick("Help")
	assert.NotContains(t, h.read(), "F11")

	h = &hand{App: start(t, session.Options{Map: "arena"}), t: t, glass: target}
	h.hit("h")
	assert.Contains(t, h.read(), "Inspect his brain")
	assert.NotRegexp(t, "tiger|fence|Swap|Journal|Send|Switch", h.read())
}

func TestWhyShowsEveryScoreAndWhereCandidatesAre(t *testing.T) {
	h := &hand{App: start(t, session.Options{Brain: "gatherer-utility", Seed: 1, Footmen: 1}), t: t, glass: target}
	h.wait(1)
	h.hit(" ", "i")
	h.pick("Chop")
	assert.Regexp(t, "It began.*Stay alive.*Follow orders.*Deliver.*Chop.*Make do", h.read())
	h.pick("Sources")
	assert.Regexp(t, `(\d+ m (north|south|east|west).*){5}`, h.read())
}

func TestCandidatesKeepClearOfTheHUD(t *testing.T) {
	h := &hand{App: start(t, session.Options{Brain: "gatherer-utility", Seed: 1, Footmen: 1}), t: t, glass: target}
	h.wait(1)
	h.hit(" ", "i")
	score, seen := regexp.MustCompile(`^0\.\d\d$`), 0
	for range 40 { // the best tree passes under the tools
		playScreen{&h.shared}.pan(geom.V(8, -6))
		h.touch()
		for _, w := range h.words() {
			if score.MatchString(w.text) && h.current.worldRoom().Has(w.box.Centre()) {
				seen++
				require.False(t, slices.ContainsFunc(h.layer.Boxes(), w.box.Overlaps))
			}
		}
	}
	assert.Positive(t, seen)
}
