// Cheese is a tiny game on the packages ai, brain and nav. Click to send the
// mouse to the cheese, and keep out of the cat's sight.
package main

import (
	_ "embed"
	"errors"
	"fmt"
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/ui/inspector"
)

const pixels = 42 // to the metre

var (
	room         = nav.Rect{Max: nav.Vec{X: 16, Y: 12}}
	crates       = []nav.Rect{{Min: nav.Vec{X: 4, Y: 2}, Max: nav.Vec{X: 6, Y: 8}}, {Min: nav.Vec{X: 9, Y: 5}, Max: nav.Vec{X: 14, Y: 7}}}
	hole, cheese = nav.Vec{X: 1, Y: 1}, nav.Vec{X: 15, Y: 11}
	//go:embed cat.yaml
	catBrain []byte
)

// Game is the agent too: it is what the cat's behaviours are given.
type Game struct {
	crowd         *nav.Crowd
	cat, mouse    *nav.Agent
	mind          *ai.Mind[*Game]
	hub           *inspect.Hub
	panel         *inspector.Panel
	eaten, caught int
}

// SeesMouse is a condition with a parameter.
type SeesMouse struct {
	Within float64 `yaml:"within" help:"How far the cat sees." min:"0"`
}

// Holds implements [ai.Condition].
func (s SeesMouse) Holds(g *Game, _ *ai.Context) bool {
	_, hidden := g.crowd.Mesh().Raycast(g.cat.Position(), g.mouse.Position())
	return !hidden && g.cat.Position().Dist(g.mouse.Position()) < s.Within
}

// Chase is an action that runs until the mouse is caught.
type Chase struct{}

// Tick implements [ai.Action].
func (Chase) Tick(g *Game, _ *ai.Context) ai.Status {
	g.cat.MoveTo(g.mouse.Position(), 0.7)
	if g.cat.Position().Dist(g.mouse.Position()) > 0.9 {
		return ai.Running
	}
	g.caught++
	g.cat.Place(cheese)
	g.mouse.Place(hole)
	return ai.Success
}

// Wander is an action with something to do on entry.
type Wander struct{}

// Enter picks a place, by the cat's own chance.
func (Wander) Enter(g *Game, c *ai.Context) {
	g.cat.MoveTo(nav.Vec{X: c.Rand().Float64() * room.Max.X, Y: c.Rand().Float64() * room.Max.Y}, 1)
}

// Tick implements [ai.Action].
func (Wander) Tick(g *Game, _ *ai.Context) ai.Status {
	if g.cat.State() == nav.Moving {
		return ai.Running
	}
	return ai.Success
}

func newGame() (*Game, error) {
	catalogue := brain.NewCatalogue[*Game]()
	brain.AddCondition(catalogue, SeesMouse{Within: 5}, "The mouse is in sight.")
	brain.AddAction(catalogue, Chase{}, "Runs after the mouse.")
	brain.AddAction(catalogue, Wander{}, "Walks to somewhere.")
	cat, brainErr := catalogue.Parse("cat.yaml", catBrain)
	mesh, meshErr := nav.Build(room, []nav.Polygon{crates[0].Polygon(), crates[1].Polygon()}, 0.3)
	if err := errors.Join(brainErr, meshErr); err != nil {
		return nil, err
	}
	crowd := nav.NewCrowd(mesh)
	g := &Game{crowd: crowd, cat: crowd.Add(cheese, 0.3, 3), mouse: crowd.Add(hole, 0.2, 4), mind: cat.NewMind(1), hub: inspect.New()}
	inspect.Offer(g.hub, catalogue)
	inspect.Watch(g.hub, "cat", g.mind, g)
	g.panel = inspector.New(g.hub)
	return g, nil
}

// Update implements [ebiten.Game].
func (g *Game) Update() error {
	g.panel.Update()
	if !g.hub.Step() {
		return nil
	}
	if x, y := ebiten.CursorPosition(); ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) && !g.panel.HasInput() {
		g.mouse.MoveTo(nav.Vec{X: float64(x) / pixels, Y: float64(y) / pixels}, 0.1)
	}
	g.mind.Tick(g, 1.0/60)
	g.crowd.Step(1.0 / 60)
	if g.mouse.Position().Dist(cheese) < 0.5 {
		g.eaten++
		g.mouse.Place(hole)
	}
	return nil
}

// Draw implements [ebiten.Game].
func (g *Game) Draw(screen *ebiten.Image) {
	px := func(metres float64) float32 { return float32(metres * pixels) }
	screen.Fill(color.RGBA{30, 26, 24, 255})
	vector.FillRect(screen, 0, 0, px(room.Max.X), px(room.Max.Y), color.RGBA{58, 50, 44, 255}, false)
	for _, c := range crates {
		vector.FillRect(screen, px(c.Min.X), px(c.Min.Y), px(c.Max.X-c.Min.X), px(c.Max.Y-c.Min.Y), color.RGBA{138, 90, 54, 255}, false)
	}
	dot := func(p nav.Vec, r float64, c color.Color) { vector.FillCircle(screen, px(p.X), px(p.Y), px(r), c, true) }
	dot(cheese, 0.3, color.RGBA{242, 194, 62, 255})
	dot(g.cat.Position(), 0.3, color.RGBA{238, 138, 43, 255})
	dot(g.mouse.Position(), 0.2, color.White)
	ebitenutil.DebugPrint(screen, fmt.Sprintf("cheese %d, caught %d", g.eaten, g.caught))
	g.panel.Draw(screen)
}

// Layout implements [ebiten.Game].
func (*Game) Layout(int, int) (int, int) { return 1280, 720 }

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
