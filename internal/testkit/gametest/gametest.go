// Package gametest is what the tests of several packages need to play the game.
package gametest

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/nav"
	"github.com/stretchr/testify/require"
)

// Gatherers are the two brains that must play alike.
var Gatherers = []string{"gatherer-machine", "gatherer-tree"}

// Seeds returns how many seeds to try: one with -short, all with GATHERER_LONG=1, and else a few.
func Seeds(few, all uint64) uint64 {
	switch {
	case os.Getenv("GATHERER_LONG") != "":
		return all
	case testing.Short():
		return 1
	}
	return few
}

// At is short for a point.
func At(x, y float64) nav.Vec { return nav.Vec{X: x, Y: y} }

// Box is a rectangular obstacle.
func Box(left, top, right, bottom float64) level.Area {
	return level.Area{Outline: nav.Polygon{At(left, top), At(right, top), At(right, bottom), At(left, bottom)}}
}

// Field is an empty level of 40 by 40 m, with a stockpile at 5, 20.
func Field() *level.Level { return &level.Level{Size: At(40, 40), Stockpiles: []nav.Vec{At(5, 20)}} }

// World makes a world whose brains are built-in ones, or the texts of brain files.
func World(t testing.TB, place *level.Level, footmen int, brain string) *game.World {
	t.Helper()
	return From(t, game.Setup{Level: place, Footmen: footmen, Brain: brain})
}

// From is [World] for a whole setup, but for its seed and how it finds brains.
func From(t testing.TB, setup game.Setup) *game.World {
	t.Helper()
	setup.Seed, setup.Brains = 1, func(name string) (*game.Brain, error) {
		if session.BuiltInBrainText(name) != "" {
			return session.OpenBrain(name).Brain()
		}
		return session.OpenBrainText("test.yaml", []byte(name)).Brain()
	}
	w, err := game.New(setup)
	require.NoError(t, err)
	return w
}

// Run steps a world for so many seconds.
func Run(w *game.World, seconds float64) {
	for range int(seconds * game.TicksPerSecond) {
		w.Step()
	}
}

// Until steps a world until something is so, and fails if that takes longer than so many seconds.
func Until(t testing.TB, w *game.World, seconds float64, so func() bool) {
	t.Helper()
	for limit := w.Seconds() + seconds; !so(); w.Step() {
		require.Less(t, w.Seconds(), limit, "it did not happen within %v s", seconds)
	}
}

// RandomCommand draws something that a player might do. The world may refuse it.
func RandomCommand(random *rand.Rand, w *game.World) game.Command {
	u, size := w.Units()[random.IntN(len(w.Units()))], w.Level().Size
	somewhere := At(random.Float64()*size.X, random.Float64()*size.Y)
	if w.Conversation() != nil && random.IntN(3) > 0 {
		return game.Answer{Option: random.IntN(2)}
	} else if fires := w.Bonfires(); len(w.Quests()) > 0 && random.IntN(5) == 0 {
		return game.Send{Unit: u.ID(), To: fires[random.IntN(len(fires))].At}
	}
	switch random.IntN(9) {
	case 0, 1:
		return game.Switch{Unit: u.ID(), On: random.IntN(3) > 0}
	case 2:
		return game.Send{Unit: u.ID(), To: somewhere}
	case 3:
		return game.CallTiger{To: u.Position()}
	case 4:
		return game.PlaceFence{From: somewhere, To: somewhere.Add(At(4, 0).Rotate(float64(random.IntN(360))))}
	case 5:
		return game.RemoveFence{Index: random.IntN(2)}
	case 6:
		return game.SetBrain{Unit: u.ID(), Brain: session.Brains()[random.IntN(len(session.Brains()))]}
	case 7:
		return game.SetEntry{Unit: u.ID(), Name: "sight", Value: ai.ValueOf(random.Float64() * 12)}
	default:
		return game.Force{Unit: u.ID(), Node: ai.NodeID(random.IntN(len(u.Mind().Brain().Outline()))), Override: ai.Override(random.IntN(4))}
	}
}
