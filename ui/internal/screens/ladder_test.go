package screens

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

func useRungs(t *testing.T, rungs []ladder.Rung) {
	before := ladder.Rungs
	ladder.Rungs = rungs
	t.Cleanup(func() { ladder.Rungs = before })
}

func TestTwelveRungsAndAChallengerFitWithTheirWords(t *testing.T) {
	useRungs(t, slices.Repeat(ladder.Rungs, 12)[:max(12, len(ladder.Rungs))])
	for _, size := range arenaSizes {
		h := newHand(t, size)
		h.challenger, h.address = firstTeamText(), "page"
		h.showLadder()
		h.touch()
		foot := h.find("Team: my-team").Y - 19
		for _, w := range h.panelWords() {
			assert.NotContains(t, w.text, "…", "on %v", size)
			if slices.ContainsFunc(ladder.Rungs, func(r ladder.Rung) bool { return r.Word == w.text }) {
				assert.Less(t, w.box.Max.Y, foot, "on %v", size)
			}
		}
		for i, rung := range ladder.Rungs {
			assert.Regexp(t, fmt.Sprintf(`(?i) %d\. %s \Q%s\E`, i+1, rung.Team, rung.Word), h.read())
			assert.NotContains(t, h.read(), rung.Hint)
		}
	}
}

func TestEscLeavesTheArenasSheetsTheWayTheyWereEntered(t *testing.T) {
	h := launch(t, store.Folder(t.TempDir()))
	h.pick("Arena", "Rules")
	assert.Contains(t, h.read(), fmt.Sprintf("within %v m, and lands %.2f s later", game.BlowReach, game.StrikeShare/game.BlowsASecond))
	assert.NotContains(t, h.read(), "%!")
	for _, want := range []string{"ladderScreen", title} {
		h.hit("Esc")
		assert.Equal(t, want, h.state())
	}
	h.pick("Arena", "1. Idlers")
	match := h.play
	for _, way := range [][]string{{"Menu", "Arena"}, {"Menu", "The arena's rules"}, {"Read the rules"}} {
		h.pick(way...)
		require.NotEqual(t, playing, h.state())
		h.hit("Esc")
		assert.Equal(t, playing, h.state(), way)
		assert.Same(t, match, h.play)
	}
}

func TestStoredWinsStillCountAndTheLastRungHasAnEnding(t *testing.T) {
	useRungs(t, []ladder.Rung{{Team: "foxes"}, {Team: "idlers"}})
	for stored, ending := range map[string]string{
		`{"version":1,"best":{"arena/foxes":300,"arena/gone":300}}`: "The arena is yours All 2 rivals are beaten",
		`{"version":1}`: "The top of the ladder The idlers are beaten, but not yet the foxes",
	} {
		kept := store.Folder(t.TempDir())
		require.NoError(t, kept.Write(settingsName, []byte(stored)))
		h := launch(t, kept)
		h.startMatch(pairing("arena", winningTeam(), "idlers", ""), series.Match{})
		h.runSeries()
		h.finishSeries(19)
		assert.Contains(t, h.read(), ending)
		h.pick("See the series")
		assert.Contains(t, h.read(), "That is no luck")
		assert.True(t, h.reload(kept).beaten("idlers"))
	}
}
