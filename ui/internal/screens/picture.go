package screens

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/world/dialog"
	"github.com/gatherer/gatherer/ui/internal/world/tag"
)

// compose ends an update by deciding all that Draw will show of the world.
func (a *App) compose() {
	if !a.worldShows() {
		return
	}
	a.camera.SetViewport(a.worldRoom())
	a.camera.Cover(a.covered, a.seconds)
	a.scene.Look()
	taken := a.layer.Boxes()
	for _, at := range a.beacons() {
		taken = append(taken, geom.Around(at, 28, 32))
	}
	tags := a.tags()
	if tags.Clear(a.seconds, a.worldRoom(), taken, a.scene.Figures()); tags == &a.labels {
		a.overlay.PinLabels(a.canvas, tags, a.selected)
	} else {
		a.scene.PinCounters(a.canvas, tags)
	}
}

func (a *App) worldShows() bool { return a.flow.State() != editing || a.editor.Peephole().W() > 0 }

// tags returns what floats over the units.
func (a *App) tags() *tag.Board {
	if a.debug && a.layers.States {
		return &a.labels
	}
	return &a.counters
}

// Draw implements [ebiten.Game].
func (a *App) Draw(screen *ebiten.Image) {
	c := a.canvas
	if a.worldShows() {
		a.drawWorld(screen)
	}
	c.Begin(screen, paint.View{Scale: a.scale})
	a.layer.Draw(c)
	c.Flush()
	a.words.EndFrame()
}

func (a *App) drawWorld(screen *ebiten.Image) {
	c := a.canvas
	a.scene.DrawGround(c, screen, a.scale)
	if a.debug {
		a.overlay.DrawGround(c, a.layers, a.selected)
	}
	a.scene.DrawThings(c, a.selected)
	a.drawTool(c)

	c.Begin(screen, paint.View{Scale: a.scale})
	a.scene.DrawHealth(c)
	for _, at := range a.beacons() {
		dialog.DrawBeacon(c, at.Add(geom.V(0, 2*math.Sin(a.world.Seconds()*3))))
	}
	a.tags().Draw(c)
}

// LayoutF implements [ebiten.LayoutFer]: the game draws on every pixel of the device.
func (a *App) LayoutF(width, height float64) (float64, float64) {
	device := ebiten.Monitor().DeviceScaleFactor()
	// With part of a pixel left over, the whole picture would be resampled and blur.
	whole := func(points float64) float64 { return max(1, math.Floor(points*device+1e-6)) }
	pixels := geom.V(whole(width), whole(height))
	a.Resize(pixels, device)
	return pixels.X, pixels.Y
}

// Layout implements [ebiten.Game]. Ebitengine calls LayoutF instead.
func (a *App) Layout(width, height int) (int, int) { return width, height }

// Resize fits the game to a screen of some pixels and a device scale. On a very
// large screen points grow, and on a very small one they shrink, so the HUD always fits.
func (a *App) Resize(pixels geom.Vec, device float64) {
	a.scale = max(device, min(pixels.X/1600, pixels.Y/900))
	a.scale = min(a.scale, pixels.X/360, pixels.Y/360)
	a.screen = geom.Rect{Max: pixels.Scale(1 / a.scale)}
	a.camera.SetViewport(a.worldRoom())
	if !a.framed {
		a.framed = true
		a.camera.Open(a.openingPlace())
	}
}

// worldRoom is the part of the screen that the debugger or the editor leaves to the world.
func (a *App) worldRoom() geom.Rect {
	switch state := a.flow.State(); {
	case state == editing && a.worldShows():
		return a.editor.Peephole()
	case state == playing, state == paused:
		return a.debugger.Rooms(a.screen).World
	}
	return a.screen
}
