// Package inspector is Gatherer's debugger and brain editor as a panel in your own
// Ebitengine game, on desktop and in the browser.
//
//	panel := inspector.New(hub) // see package inspect
//
//	func (g *Game) Update() error {
//		g.panel.Update()
//		if g.hub.Step() {
//			g.mind.Tick(g.cat, 1.0/60)
//		}
//		return nil
//	}
//
//	func (g *Game) Draw(screen *ebiten.Image) {
//		// … the game, and then:
//		g.panel.Draw(screen)
//	}
//
// Closed, the panel is a small button in the top right corner. That, F1 or a
// breakpoint opens it. It is drawn in the screen's own pixels, and is at its best
// on a screen of 1280 by 720 or more.
package inspector

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/tools/workbench"
)

// Panel shows one hub. Use it from the game's goroutine.
type Panel struct{ bench *workbench.Workbench }

// New returns a closed panel.
func New(hub *inspect.Hub) *Panel {
	canvas, err := paint.NewCanvas()
	if err != nil {
		panic(err) // only the fonts and sprites that are built in could cause it
	}
	return &Panel{workbench.New(local{hub}, canvas, store.Open(), false)}
}

// Update takes the pointer and the keys. Call it on every update, outside the minds' ticks, also while the game is held.
func (p *Panel) Update() { p.bench.Update() }

// Draw paints the panel over the game.
func (p *Panel) Draw(screen *ebiten.Image) {
	size := screen.Bounds().Size()
	p.bench.Resize(geom.V(float64(size.X), float64(size.Y)), 1)
	p.bench.Draw(screen)
}

// SetCamera says at which pixel a point of your world is, so that the panel can draw there:
// a pick's candidates, and the cone, the noises and the memories of an [inspect.Senser].
func (p *Panel) SetCamera(toScreen func(ai.Point) ai.Point) {
	p.bench.ToPixels = func(at geom.Vec) geom.Vec { return geom.Vec(toScreen(ai.Point(at))) }
}

// Select shows the agent with a name, as when the player has clicked him; [inspect.NameOf] gives it.
// An unknown name changes nothing, and a closed panel stays closed.
func (p *Panel) Select(name string) { p.bench.Select(name) }

// IsOpen reports whether the debugger or the editor is shown.
func (p *Panel) IsOpen() bool { return p.bench.IsOpen() }

// SetOpen opens or closes the panel. The editor keeps its work.
func (p *Panel) SetOpen(open bool) { p.bench.SetOpen(open) }

// HasInput reports whether the pointer and the keys are the panel's just now, so that the game should pass them over.
func (p *Panel) HasInput() bool { return p.bench.HasInput() }

// Room returns the part of the screen that the panel does not cover, for a game that can fit itself into it.
func (p *Panel) Room() image.Rectangle {
	room := p.bench.Room()
	return image.Rect(int(room.Min.X), int(room.Min.Y), int(room.Max.X), int(room.Max.Y))
}

// local is the link to a hub in the same program.
type local struct{ *inspect.Hub }

func (l local) Ask(command *inspect.Command, look inspect.Query) (reply inspect.Reply, err error) {
	if command != nil {
		reply.Said, err = l.Do(*command)
	}
	reply.View = l.Look(look)
	return reply, err
}

func (local) Err() error { return nil }
