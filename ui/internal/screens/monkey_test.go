package screens

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
)

var (
	monkeyKeys = strings.Split("1|2|3|4|5|6|7|8|Tab|b|e|f|g|h|i|j|m|t|F1|F5|F9| |.|,|[|]|-|+|Esc|Esc|Enter", "|")
	// The clipboard's keys are left out: it belongs to whoever runs the tests.
	monkeyStrokes = strings.Fields("a d f g s z z Left Right Up Down Backspace Delete Enter Esc Esc Tab")
	monkeyScreens = []geom.Vec{{X: 1280, Y: 720}, {X: 1280, Y: 720}, {X: 390, Y: 844}, {X: 844, Y: 390}, {X: 320, Y: 320}, {X: 3840, Y: 2160}}
)

// monkeyInputs returns one random thing that a player might do, as the updates that it takes.
func monkeyInputs(random *rand.Rand, a *App) []Input {
	anywhere := func() geom.Vec {
		box := a.bounds
		if boxes := a.layer.Boxes(); len(boxes) > 0 && random.IntN(4) > 0 {
			box = boxes[random.IntN(len(boxes))]
		}
		return box.Min.Add(geom.V(random.Float64()*box.W(), random.Float64()*box.H()))
	}
	at, to := anywhere(), anywhere()
	down := pointer.Gesture{At: at, From: at, Down: true, Zoom: 1, Shift: random.IntN(9) == 0}
	switch random.IntN(12) {
	case 0, 1:
		return []Input{{Keys: []Key{Key(monkeyKeys[random.IntN(len(monkeyKeys))])}}}
	case 2:
		stroke := keyboard.Stroke{Key: monkeyStrokes[random.IntN(len(monkeyStrokes))], Ctrl: random.IntN(2) == 0, Shift: random.IntN(4) == 0}
		return []Input{{Typed: keyboard.Input{Strokes: []keyboard.Stroke{stroke}}}}
	case 3:
		return []Input{{Typed: keyboard.Input{Text: []string{"a", "7", "$", " ", "é", "{", "日"}[random.IntN(7)]}}}
	case 4:
		return []Input{{Gesture: pointer.Gesture{At: at, From: at, Hovering: true, Zoom: 0.7 + 0.7*random.Float64()}}}
	case 5:
		return []Input{{Gesture: pointer.Gesture{At: at, From: at, Order: true, Zoom: 1}}}
	case 6, 7:
		return []Input{{Gesture: down}, {Gesture: pointer.Gesture{At: to, From: at, Down: true, Drag: to.Sub(at), Zoom: 1}}, {Gesture: pointer.Gesture{At: to, From: at, Zoom: 1}}}
	default:
		return []Input{{Gesture: down}, {Gesture: pointer.Gesture{At: at, From: at, Tap: true, Double: random.IntN(8) == 0, Zoom: 1}}}
	}
}

func TestAMonkeyCannotBreakTheGameOnAnyScreen(t *testing.T) {
	inputs := 20_000
	if testing.Short() {
		inputs = 2000
	} else if os.Getenv("GATHERER_LONG") != "" {
		inputs = 100_000
	}
	t.Chdir(t.TempDir()) // it saves files
	a, random, seen := camp(t), rand.New(rand.NewPCG(1, 2)), map[string]int{}
	a.crowd = 150
	for i := range inputs {
		switch {
		case i%1000 == 0: // so that no screen keeps it for good
			a.Resize(monkeyScreens[random.IntN(len(monkeyScreens))], 1)
			[]func(){a.showTitle, a.showLevels, func() { a.open(showcasesScreen{&a.shared}) }, func() { a.showGames(a.dismiss) }}[i/1000%4]()
		case i%10_000 == 500:
			a.startLevel(0)
			a.dismiss()
			for a.world.Outcome() == game.Undecided {
				a.session.Step()
			}
		case i%10_000 == 1500:
			a.startGame(session.Options{Footmen: 8})
			a.dismiss()
			a.visitABonfire(t)
		}
		for _, input := range monkeyInputs(random, a) {
			a.Advance(1.0/60, input)
		}
		seen[a.state()]++
		if i%400 == 0 {
			a.Draw(target)
		}
		require.True(t, a.world.Wood().Balanced(), "after %d inputs", i)
	}
	t.Log(seen)
	for _, state := range allScreens {
		assert.True(t, testing.Short() || seen[state] > 0, "it never got to %s", state)
	}
}

func (a *App) visitABonfire(t *testing.T) {
	require.True(t, a.do(game.Send{Unit: 1, To: a.world.Bonfires()[0].At}))
	for range 300 {
		a.step()
	}
}
