package screens

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

var everySize = []geom.Vec{laptop, phones["upright"], phones["on its side"], {X: 360, Y: 640}}

func TestTheInspectorKeepsItsFootmanAndTheSaveButtonInView(t *testing.T) {
	for _, size := range everySize {
		h := newHand(t, size)
		h.hit("i")
		for range 3 {
			h.wait(2)
			chest := h.camera.ToScreen(h.selected.Position().Sub(geom.V(0, 0.8)))
			assert.True(t, h.current.worldRoom().Has(chest), size)
			assert.False(t, slices.ContainsFunc(h.layer.Boxes(), func(panel geom.Rect) bool { return panel.Has(chest) }), "a panel hides him on %v", size)
			h.hit("Tab")
		}
		h.pick("Save", "Save (F5)")
		assert.Contains(t, h.read(), "Saved.")
	}
}

func TestEveryToolHasAWord(t *testing.T) {
	for _, size := range everySize {
		assert.Regexp(t, "Minds.*Tiger.*Fence.*Swap.*Inspect.*Edit.*Journal.*Save.*Menu.*Help", newHand(t, size).read())
	}
}

func TestAMachinesRowsSayWhereTheyLead(t *testing.T) {
	h := newHand(t, laptop)
	h.hit("i")
	for _, row := range []string{"› Flee EnemyDetected", "› Move HasTarget", "› Harvest AtTarget", "› Return Full"} {
		assert.Contains(t, h.read(), row)
	}
}

func TestALongNameIsWholeAndItsUnitStaysInspectedOverALoad(t *testing.T) {
	h := &hand{App: start(t, session.Options{Map: session.CrowdMap, Footmen: 250}), t: t, glass: target}
	h.choose(h.world.Unit(202))
	h.hit("i", "F5", "F9")
	assert.Same(t, h.world.Unit(202), h.selected)
	assert.Equal(t, 2, strings.Count(h.read(), "Footman 202"), "in the inspector and on the timeline")
}

func TestAfterALostLevelTheGoalSaysSoAndTheClockStands(t *testing.T) {
	h := &hand{App: start(t, campaign.Levels[0].Options), t: t, glass: target}
	h.playUntil(t, ended)
	h.pick("Look around")
	assert.Zero(t, h.ticksIn(30))
	h.hit("2", "3", "4", "5", "6", "7", "8")
	for h.world.Stockpiled() < h.world.Level().Goal {
		h.step()
	}
	h.touch()
	assert.Contains(t, h.read(), "Goal: missed. Out of time")
	assert.Equal(t, theme.Failure, h.ending.color())
}

func TestAFenceStopsAtTheForestAndCannotStartInIt(t *testing.T) {
	h := newHand(t, laptop)
	h.hit(" ", "g")
	edge := geom.V(h.world.Level().Size.X/2+6, h.world.Level().Size.Y)
	inWoods, inTheOpen := h.camera.ToScreen(edge.Add(geom.V(0, 2))), h.camera.ToScreen(edge.Sub(geom.V(0, 4)))
	h.useTool(inWoods)
	assert.Nil(t, h.post)
	assert.Contains(t, h.notices.text, "cannot start in the forest")
	h.useTool(inTheOpen)
	h.useTool(inWoods)
	require.Len(t, h.world.Fences(), 1)
	assert.InDelta(t, edge.Y, h.world.Fences()[0].To.Y, 0.5)
}
