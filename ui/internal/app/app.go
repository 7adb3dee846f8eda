// Package app is the game on the screen: it reads the player's input, sends
// commands to the session, and puts the scene, the overlay and the HUD together.
package app

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/session"
	"github.com/gatherer/gatherer/ui/internal/editor"
	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/keyboard"
	"github.com/gatherer/gatherer/ui/internal/overlay"
	"github.com/gatherer/gatherer/ui/internal/paint"
	"github.com/gatherer/gatherer/ui/internal/pointer"
	"github.com/gatherer/gatherer/ui/internal/sound"
	"github.com/gatherer/gatherer/ui/internal/store"
	"github.com/gatherer/gatherer/ui/internal/tag"
	"github.com/gatherer/gatherer/ui/internal/transcript"
	"github.com/gatherer/gatherer/ui/internal/widget"
)

const (
	longestUpdate = 0.25 // seconds; after a longer gap the game goes on from where it was
	noticeSeconds = 3
)

// App is an [ebiten.Game].
type App struct {
	play
	saving
	questing
	flow *ai.Mind[*App]

	// Settings, which outlast a change of map.
	first  session.Options
	debug  bool
	layers overlay.Layers
	editor *editor.Editor // nil until it is first opened

	settings settings
	sound    sound.Player
	crowd    int // how many footmen the crowd has
	hinting  bool
	hintAge  float64

	// The present update.
	seconds float64
	now     time.Time // the sum of all updates
	input   Input
	tracker pointer.Tracker
	typist  keyboard.Reader
	last    time.Time

	notice     string
	noticeLeft float64

	screen geom.Rect // in points
	scale  float64   // pixels to a point
	canvas *paint.Canvas
	layer  widget.Layer
	board  tag.Board
	words  *transcript.Transcript
}

// New returns the game of a session, with the debug overlay on or off.
func New(s *session.Session, debug bool) (*App, error) {
	canvas, err := paint.NewCanvas()
	if err != nil {
		return nil, err
	}
	flow, err := newFlow()
	if err != nil {
		return nil, err
	}
	a := &App{
		flow: flow.NewMind(0), first: s.Options(), debug: debug, screen: geom.Box(0, 0, 1280, 720), scale: 1, canvas: canvas,
		layers:   overlay.Layers{States: true, Paths: true, Triggers: true, Sight: true, Mesh: true},
		layer:    widget.Layer{Canvas: canvas},
		settings: defaultSettings(), crowd: crowdSize,
		saving: saving{Store: store.Memory{}}, words: transcript.Of(canvas),
	}
	a.begin(s)
	return a, nil
}

// Input is what the player did since the last update.
type Input struct {
	Gesture  pointer.Gesture
	Keys     []Key
	Steering geom.Vec // of the arrow keys
	Typed    keyboard.Input
}

// AddFont gives the game a font for scripts that its own lacks.
func (a *App) AddFont(file []byte) error { return a.canvas.AddFont(file) }

// Session returns the game that is on the screen, which loading or another map replaces.
func (a *App) Session() *session.Session { return a.session }

// Update implements [ebiten.Game].
func (a *App) Update() error {
	sample := pointer.Read(a.scale)
	seconds := min(sample.Time.Sub(a.last).Seconds(), longestUpdate)
	a.last = sample.Time
	for _, brain := range a.reloader.Poll(sample.Time) {
		a.say("Reloaded " + brain)
	}
	field, caret := a.layer.Typing()
	typed := a.typist.Read(field, geom.Rect{Min: caret.Min.Scale(a.scale), Max: caret.Max.Scale(a.scale)}, sample.Time)
	a.editor.KeepDraft(sample.Time)
	a.Advance(seconds, Input{Gesture: a.tracker.Update(sample), Keys: readKeys(), Steering: readSteering(), Typed: typed})
	ebiten.SetCursorShape(a.cursor())
	return a.words.Err()
}

// Advance is an update of so many seconds, with the input given and not read.
func (a *App) Advance(seconds float64, input Input) {
	if a.layer.Busy() { // the keys are a field's or a menu's alone
		input.Keys, input.Steering = nil, geom.Vec{}
	}
	input.Typed.Strokes = a.layer.Type(input.Typed)
	a.seconds, a.input = seconds, input
	a.now = a.now.Add(time.Duration(seconds * float64(time.Second)))
	a.receiveFile()
	a.noticeLeft -= seconds
	a.flow.Tick(a, seconds)
	a.mix()
}

func (a *App) cursor() ebiten.CursorShapeType {
	switch {
	case a.layer.OverText():
		return ebiten.CursorShapeText
	case a.layer.Pointing():
		return ebiten.CursorShapePointer
	case a.tool != noTool:
		return ebiten.CursorShapeCrosshair
	default:
		return ebiten.CursorShapeDefault
	}
}

// Draw implements [ebiten.Game].
func (a *App) Draw(screen *ebiten.Image) {
	c := a.canvas
	if a.flow.State() != editing || a.editor.Peephole().W() > 0 {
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
	a.drawBeacons(c)
	a.board.Clear(a.worldRoom(), a.layer.Boxes())
	if a.debug && a.layers.States {
		a.overlay.DrawLabels(c, &a.board, a.selected)
	} else {
		a.scene.DrawCounters(c, &a.board)
	}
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
	if a.flow.State() == editing && a.editor.Peephole().W() > 0 {
		return a.editor.Peephole()
	}
	return a.debugger.Rooms(a.screen).World
}

// do sends a command, and tells the player if it is refused.
func (a *App) do(command game.Command) bool {
	if err := a.session.Do(command); err != nil {
		a.say(err.Error())
		return false
	}
	a.scene.AfterCommand(a.session.Events())
	return true
}

func (a *App) say(notice string) { a.notice, a.noticeLeft = widget.Capital(notice), noticeSeconds }
