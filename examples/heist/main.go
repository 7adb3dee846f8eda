// Heist is a small stealth game on the packages nav, sense, tiled, actor and brain.
// Take three gems from the manor, and get back to where you began.
package main

import (
	"embed"
	"io/fs"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/ui/inspector"
)

const width, height = 1280, 720

//go:embed files
var embedded embed.FS

// Game is what outlasts a night in the manor.
type Game struct {
	*Night
	files  fs.FS
	brains *inspect.Brains[*Guard]
	hub    *inspect.Hub
	panel  *inspector.Panel
	scene  *ebiten.Image
}

func newGame() (g *Game, err error) {
	catalogue := brain.NewCatalogue[*Guard]()
	actor.Add(catalogue, func(guard *Guard) actor.Body { return guard })
	brain.AddAction(catalogue, Arrest{}, "Ends the night.")
	brain.AddCondition(catalogue, Caught{}, "The thief has been arrested.")

	g = &Game{Night: &Night{}, hub: inspect.New(), scene: ebiten.NewImage(width, height)}
	if g.files, err = fs.Sub(embedded, "files"); err != nil {
		return nil, err
	}
	g.brains = inspect.WatchBrains(g.hub, catalogue, "files", g.files)
	g.panel = inspector.New(g.hub)
	g.panel.SetCamera(func(p ai.Point) ai.Point { return ai.Point(nav.Vec(p).Scale(g.zoom())) })
	return g, g.begin()
}

// Update implements [ebiten.Game].
func (g *Game) Update() error {
	g.panel.Update()
	if !g.panel.HasInput() {
		g.steer()
	}
	if !g.hub.Step() {
		return nil
	}
	if g.step(); g.endedFor > 2.5 {
		return g.begin()
	}
	return nil
}

func (g *Game) steer() {
	x, y := ebiten.CursorPosition()
	fingers := ebiten.AppendTouchIDs(nil)
	if len(fingers) > 0 {
		x, y = ebiten.TouchPosition(fingers[0])
	}
	pointer := nav.Vec{X: float64(x), Y: float64(y)}.Scale(1 / g.zoom())
	g.running = ebiten.IsKeyPressed(ebiten.KeyShift)
	switch {
	case inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight), inpututil.IsKeyJustPressed(ebiten.KeySpace), len(fingers) > 1:
		g.throw(pointer)
	case ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft), len(fingers) == 1:
		if guard := g.guardAt(pointer); guard != nil {
			g.panel.Select(guard.name)
		}
		g.thief.MoveTo(pointer, 2)
	}
}

// zoom fits the manor into the room that the debugger leaves.
func (g *Game) zoom() float64 {
	return min(float64(g.panel.Room().Dx())/width, float64(g.panel.Room().Dy())/height)
}

// Layout implements [ebiten.Game].
func (*Game) Layout(int, int) (int, int) { return width, height }

func main() {
	game, err := newGame()
	if err == nil {
		ebiten.SetWindowSize(game.Layout(0, 0))
		err = ebiten.RunGame(game)
	}
	if err != nil {
		log.Fatal(err)
	}
}
