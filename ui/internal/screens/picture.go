package screens

import (
	"cmp"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/ui/internal/kit/dialog"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/world/camera"
	"github.com/gatherer/gatherer/ui/internal/world/overlay"
	"github.com/gatherer/gatherer/ui/internal/world/scene"
	"github.com/gatherer/gatherer/ui/internal/world/tag"
)

// picture is the world as it is drawn, with all that floats over it.
type picture struct {
	camera           *camera.Camera
	scene            *scene.Scene
	overlay          *overlay.Overlay
	framed           bool // the camera has met the real screen
	counters, labels tag.Board
	beacons          []beacon
}

// beacon is the book over a bonfire at which a quest waits.
type beacon struct {
	fire string
	box  geom.Rect // on the screen
}

func newPicture(w *game.World) picture {
	lens := camera.New(w.Level().Size, openingPlace(w), geom.Box(0, 0, 1280, 720))
	shown := scene.New(w, lens)
	return picture{camera: lens, scene: shown, overlay: &overlay.Overlay{World: w, Scene: shown, Camera: lens}}
}

// openingPlace is just below the stockpile that is nearest to the first footman.
func openingPlace(w *game.World) geom.Vec {
	home := w.Unit(1).Home()
	pile := slices.MinFunc(w.Stockpiles(), func(a, b *game.Stockpile) int {
		return cmp.Compare(a.Position().Dist(home), b.Position().Dist(home))
	})
	return pile.Position().Add(geom.V(-0.75, 0.7))
}

// compose ends an update by deciding all that will be drawn of the world in some room.
func (p *play) compose(f *frame, room geom.Rect) {
	if !p.framed {
		p.framed = true
		p.camera.SetViewport(f.bounds)
		p.camera.Open(openingPlace(p.world))
		if teams := p.world.Teams(); teams != nil {
			p.frameCamps(geom.Bounds(teams[0].Stockpile().Position(), teams[1].Stockpile().Position()), f.bounds)
		}
	}
	if room.W() == 0 {
		return
	}
	p.camera.SetViewport(room)
	p.camera.Cover(f.covered, f.seconds)
	p.scene.Look()
	taken := f.layer.Boxes()
	p.beacons = nil
	for _, fire := range p.world.Bonfires() {
		at := p.camera.ToScreen(fire.At.Add(geom.V(0, -2))).Add(geom.V(0, -10))
		if room.Has(at) && slices.ContainsFunc(p.world.Quests(), func(run *quest.Run) bool { return run.Awaits(fire.Name) }) {
			box := geom.Around(at, 32, 32)
			p.beacons, taken = append(p.beacons, beacon{fire.Name, box}), append(taken, box)
		}
	}
	p.tags().Clear(f.seconds, room, taken, p.scene.Figures())
	if p.tags() == &p.labels {
		p.overlay.PinLabels(f.layer.Canvas, &p.labels, p.selected)
	} else {
		p.scene.PinCounters(f.layer.Canvas, &p.counters)
	}
}

// frameCamps brings both stockpiles into view, clear of the tools: beside them, or under them on an upright phone.
func (p *play) frameCamps(piles, screen geom.Rect) {
	const toolsWidth, toolsDepth = 80, 430 // points
	if screen.W() > screen.H() {
		screen.CutRight(toolsWidth)
		p.camera.Frame(piles.Grow(6), screen)
		return
	}
	screen.CutTop(max(0, 2*(toolsDepth+60)-screen.H()))
	p.camera.Frame(piles.Grow(2.5), screen)
}

// tags returns what floats over the units.
func (p *play) tags() *tag.Board {
	if p.debug && p.layers.States {
		return &p.labels
	}
	return &p.counters
}

func (p *play) drawWorld(f *frame, target *ebiten.Image) {
	c := f.layer.Canvas
	p.scene.DrawGround(c, target, f.scale)
	if p.debug {
		p.overlay.DrawGround(c, p.layers, p.selected)
	}
	p.scene.DrawThings(c, p.selected)
	p.drawTool(c, f.input.Gesture)

	c.Begin(target, paint.View{Scale: f.scale})
	p.scene.DrawHealth(c)
	bob := geom.V(0, 2*math.Sin(p.world.Seconds()*3))
	for _, b := range p.beacons {
		dialog.DrawBeacon(c, b.box.Centre().Add(bob))
	}
	p.tags().Draw(c)
}
