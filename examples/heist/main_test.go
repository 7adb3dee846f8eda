package main

import (
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/tiled"
)

func at(x, y float64) nav.Vec { return nav.Vec{X: x * metre, Y: y * metre} }

func start(t *testing.T) *Game {
	g, err := newGame()
	require.NoError(t, err)
	return g
}

// watch plays until the night ends, and returns the names of all the nodes that a guard was in.
func (g *Game) watch(guard *Guard, seconds float64) map[string]bool {
	did := map[string]bool{}
	for i := 0; i < int(seconds/tick) && g.ending == ""; i++ {
		g.step()
		for id, info := range guard.mind.Brain().Outline() {
			did[info.Label] = did[info.Label] || guard.mind.Status(ai.NodeID(id)) == ai.Running
		}
	}
	return did
}

func TestAThiefWhoStandsInTheHallIsCaught(t *testing.T) {
	g := start(t)
	g.thief.Place(at(12, 10.5))
	g.watch(g.guards[0], 10)
	assert.Equal(t, "Caught!", g.ending)
	g.Draw(ebiten.NewImage(g.Layout(0, 0)))
}

func TestAPebbleLuresAGuardAndAHitSendsHimToCover(t *testing.T) {
	g := start(t)
	g.thief.Place(at(2, 12.3))
	g.throw(at(4, 9))
	g.thief.Place(at(2, 19))
	did := g.watch(g.guards[0], 30)
	assert.True(t, did["Search"] && did["Round"] && !did["Take cover"], did)

	g = start(t)
	g.thief.Place(at(1, 10.5))
	g.throw(g.guards[0].Position())
	assert.True(t, g.watch(g.guards[0], 3)["Take cover"])
	_, hidden := g.crowd.Mesh().Sight(g.thief.Position(), g.guards[0].Position())
	assert.True(t, hidden)
}

func TestTheCaptainRingsTheBellForANoiseAndAllComeToSearch(t *testing.T) {
	g := start(t)
	g.senses.Noise(g.thief, at(35, 9), 4*metre)
	assert.True(t, g.watch(g.guards[3], 3)["Ring the bell"])
	assert.True(t, g.watch(g.guards[0], 3)["Search"])
}

func TestTheKeyOpensTheVaultAndOnlyTheThiefTakesALadder(t *testing.T) {
	g := start(t)
	vault := g.loot[2].At
	assert.False(t, g.crowd.Mesh().Reachable(g.thief.Position(), vault))
	for _, guard := range g.guards {
		guard.Agent().SetActive(false)
	}
	climbed := false
	for _, thing := range []*tiled.Object{g.loot[3], g.loot[0], g.loot[1], g.loot[2], g.level.Named("start", "start")} {
		for g.thief.MoveTo(thing.At, 2); g.thief.State() == nav.Moving && g.ending == ""; g.step() {
			_, onLadder := g.thief.Crossing()
			climbed = climbed || onLadder
		}
	}
	assert.True(t, climbed)
	assert.Equal(t, "You got away with it!", g.ending)
}

func TestTheGameIsUnder400LinesAndUsesNothingOfTheDemo(t *testing.T) {
	var source string
	for _, file := range []string{"main.go", "night.go", "draw.go"} {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		source += string(text)
	}
	assert.Less(t, strings.Count(source, "\n"), 400)
	assert.NotRegexp(t, `gatherer/(game|states|assets|internal)`, source)
}
