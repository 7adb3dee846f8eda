// Guards is two guards who stand still, and a thief who drops things behind a wall. Its argument is the folder of guard.yaml.
package main

import (
	"image/color"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/sense"
	"github.com/gatherer/gatherer/ui/inspector"
)

type game struct {
	hub    *inspect.Hub
	panel  *inspector.Panel
	senses *sense.Senses
	guard  *actor.Actor
	mind   *ai.Mind[*actor.Actor]
	ticks  int
}

func (g *game) Update() error {
	g.panel.Update()
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) && !g.panel.HasInput() {
		g.panel.Select(inspect.NameOf(g.hub, g.mind))
	}
	if g.hub.Step() {
		if g.ticks++; g.ticks%50 == 1 {
			g.senses.Noise(nil, nav.Vec{X: 150, Y: 420}, 160)
		}
		g.mind.Tick(g.guard, 1.0/60)
		g.senses.Step(1.0 / 60)
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(color.Gray{Y: 0x30})
	g.panel.Draw(screen)
}

func (*game) Layout(int, int) (int, int) { return 1280, 720 }

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	wall := nav.Rect{Min: nav.Vec{X: 250, Y: 310}, Max: nav.Vec{X: 280, Y: 350}}
	crowd := nav.NewCrowd(must(nav.Build(nav.Rect{Max: nav.Vec{X: 1280, Y: 720}}, []nav.Polygon{wall.Polygon()}, 10)))
	g := &game{hub: inspect.New(), senses: sense.New(crowd)}
	brains := inspect.WatchBrains(g.hub, brain.NewCatalogue[*actor.Actor](), os.Args[1], nil)
	for _, y := range []float64{50, 300} {
		config := sense.Config{Side: 1, Sight: 500, Angle: 60, Touch: 30, Forget: 20}
		g.guard = actor.New(g.senses.Add(crowd.Add(nav.Vec{X: 100, Y: y}, 10, 50), config))
		g.mind = must(brains.Latest("guard.yaml")).NewMind(1)
		inspect.Watch(g.hub, "guard", g.mind, g.guard)
	}
	g.panel = inspector.New(g.hub)
	g.panel.SetCamera(func(p ai.Point) ai.Point { return p })
	ebiten.SetWindowSize(g.Layout(0, 0))
	log.Fatal(ebiten.RunGame(g))
}
