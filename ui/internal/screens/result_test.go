package screens

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

var arenaSizes = []geom.Vec{{X: 1280, Y: 720}, {X: 390, Y: 844}, {X: 844, Y: 390}}

func TestAResultGivesBothTeamsFiguresAndCanBeSeenAgainFromItsTurningPoint(t *testing.T) {
	for _, size := range arenaSizes {
		h := newHand(t, size)
		h.meet("1. Idlers")
		h.skip()
		report, shown := h.session.MatchReport(), h.read()
		a, b := report.Stats[0], report.Stats[1]
		assert.Contains(t, shown, fmt.Sprintf("Logs chopped %d %d Logs stolen %d %d Logs picked up %d %d Logs lost %d %d Knock-outs suffered %d %d",
			a.Chopped, b.Chopped, a.Stolen, b.Stolen, a.PickedUp, b.PickedUp, a.Lost, b.Lost, a.Knockouts, b.Knockouts))
		assert.Regexp(t, `0:00 1:00 .* 5:00 It turned from `+session.Clock(report.Turn.Tick)+`.*Hint: .*Time in each action.* Harvest \d+% \d+%`, shown)
		h.pick("Turning point")
		h.playUntil(t, paused)
		assert.Equal(t, report.Turn.Tick, h.world.Tick())
		assert.True(t, h.debugger.Open)
		h.pick("Result")
		assert.Equal(t, shown, h.read())
	}
}

func TestOneClickInASeriesShowsALossAtItsTurningPointWithAllOfItKnown(t *testing.T) {
	h := newHand(t, arenaSizes[0])
	h.meet("1. Idlers")
	h.pick("Series")
	h.finishSeries(9)
	lost := h.lastSeries.matches[19]
	top := h.find("Your lead in logs, in each match")
	assert.Greater(t, h.under(top, "0").Y, top.Y)
	assert.Regexp(t, `You won 9, lost 1 and drew 10\. That could be luck.* \+\d+ \+\d+ -\d+ -\d+ 0 1 2 .* 20 `, h.read())
	assert.Empty(t, h.settings.Best)

	for _, way := range []string{fmt.Sprintf("Match 20: %d to %d", lost.Wood[0], lost.Wood[1]), "The worst loss"} {
		h.runSeries()
		h.touch()
		h.pick(way)
		h.playUntil(t, paused)
		require.Equal(t, lost.TurningPoint, h.world.Tick())
	}
	assert.True(t, h.debugger.Open)
	assert.Equal(t, lost.First, h.selected.Team().Side())
	assert.Contains(t, h.read(), ladder.Rungs[0].Hint[:20])
	for _, row := range h.session.Hub().Look(inspect.Query{Bands: &[2]int{0, session.MatchTicks}}).Rows[:2*game.TeamSize] {
		assert.LessOrEqual(t, row.Bands[0].From, 1, row.Name)
	}
	slider := h.find("Drag to rewind")
	for _, end := range [][2]int{{1279, session.MatchTicks}, {1, 0}} {
		h.swipe(slider, geom.V(float64(end[0]), slider.Y))
		assert.Equal(t, end[1], h.world.Tick())
		assert.Equal(t, paused, h.state())
		assert.Len(t, h.match().Scores, game.MatchSeconds+1)
	}
}

func TestSkippingLeavesTimeToDrawAndCanBeStopped(t *testing.T) {
	h := launch(t, store.Folder(t.TempDir()))
	slow := "version: 1\ntree: {parallel: [{do: Roam}, {do: Roam}]}" // a new path on every tick
	h.startMatch(pairing("arena", winningTeam(), ladder.Challenger, slow), series.Match{})
	h.hit("r")
	assert.Contains(t, h.read(), "Playing the match out")
	h.hit("Esc")
	assert.Equal(t, paused, h.state())
	assert.Positive(t, h.world.Tick())
	assert.Less(t, h.world.Tick(), session.MatchTicks)
}

func TestAMatchOpensWithBothCampsInViewAtTheSpeedOfTheLast(t *testing.T) {
	for _, size := range append(slices.Clone(arenaSizes), geom.V(390, 664)) {
		h := newHand(t, size)
		for i, name := range session.Arenas() {
			h.arenaMap = name
			h.meet("1. Idlers")
			for _, pile := range h.world.Stockpiles() {
				rack := geom.Around(h.camera.ToScreen(pile.Position()), 3*h.camera.Zoom(), 3*h.camera.Zoom())
				assert.Equal(t, rack, h.bounds.Clip(rack), "%s on %v", name, size)
				assert.False(t, slices.ContainsFunc(h.layer.Boxes(), rack.Overlaps), "a panel hides a camp of %s on %v", name, size)
			}
			assert.Equal(t, normalSpeed+min(i, 1), h.speed)
			h.setSpeed(normalSpeed + 1)
			h.startMap(session.DefaultMap)
			assert.Equal(t, normalSpeed, h.speed)
		}
	}
}
