package screens

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
)

func TestTheFirstRivalFallsToTheEditThatTheScreenLeadsTo(t *testing.T) {
	onEachPhone(t, func(t *testing.T, h *hand) {
		h.showTitle()
		h.touch()
		h.pick("Arena", "1. Idlers")
		h.playUntil(t, ended)
		assert.Contains(t, h.read(), "You lose")
		assert.Contains(t, h.read(), ladder.Rungs[0].Hint)
		h.pick("Edit the team")
		h.swipe(h.under(h.find("Role into Captain"), "2"))
		h.Advance(0, Input{Typed: keyboard.Input{Strokes: []keyboard.Stroke{{Key: "a", Ctrl: true}}}})
		h.Advance(0, Input{Typed: keyboard.Input{Text: "6"}})
		h.pick("Apply", "Back to the game; your work stays open (E)")
		h.playUntil(t, ended)
		require.Contains(t, h.read(), "You win!")
		h.pick("Next rival")
		assert.Contains(t, h.read(), "1. Idlers · won")
		stored, err := h.profile.Read(teamName)
		require.NoError(t, err)
		assert.Contains(t, string(stored), "chop: 6")
	})
}

func TestAChallengeIsPlayedAndOverwritesNothing(t *testing.T) {
	onEachPhone(t, func(t *testing.T, h *hand) {
		link, err := ladder.Link("version: 1\nteam: {name: <b>Moles, roles: {dig: {do: Idle}}}")
		require.NoError(t, err)
		h.takeChallenge(link)
		h.touch()
		h.pick("The challenger")
		assert.Contains(t, h.read(), "<b>Moles")
		assert.Equal(t, session.BuiltInBrainText(ladder.MyTeam), h.myTeam())

		h.pick("Play twenty matches")
		for h.lastSeries.played == 0 {
			h.touch()
		}
		h.touch()
		h.pick(fmt.Sprintf("Match 1: %d to 0", h.lastSeries.matches[0].Wood[0]))
		assert.True(t, h.debugger.Open)
		assert.Equal(t, "blue 1", h.selected.Name())
	})
}
