// Package screens is the game on the screen: it reads the player's input, sends
// commands to the session, and puts the scene, the overlay and the HUD together.
package screens

import (
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/sound"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/platform/transcript"
	"github.com/gatherer/gatherer/ui/internal/tools/editor"
	"github.com/gatherer/gatherer/ui/internal/world/overlay"
)

const (
	longestUpdate = 0.25 // seconds; after a longer gap the game goes on from where it was
	noticeSeconds = 3    // at least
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
	crowd    int             // how many footmen the crowd has
	pages    widget.Scroller // of the sheet that is open

	// The present update.
	seconds float64
	now     time.Time // the sum of all updates
	input   Input
	tracker pointer.Tracker
	typist  keyboard.Reader
	last    time.Time

	notice     string
	noticeLeft float64

	screen  geom.Rect // in points
	covered float64   // points of its foot, by the dialog box
	scale   float64   // pixels to a point
	canvas  *paint.Canvas
	layer   widget.Layer
	words   *transcript.Transcript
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
	if a.pressed("F11") { // on every screen
		toggleFullScreen()
	}
	a.receiveFile()
	a.noticeLeft -= seconds
	a.covered = 0
	a.flow.Tick(a, seconds)
	a.compose()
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

// do sends a command, and tells the player if it is refused.
func (a *App) do(command game.Command) bool {
	if err := a.session.Do(command); err != nil {
		a.say(err.Error())
		return false
	}
	a.scene.AfterCommand(a.session.Events())
	return true
}

func (a *App) say(notice string) {
	a.notice, a.noticeLeft = widget.Capital(notice), max(noticeSeconds, readingSeconds(notice))
}

func readingSeconds(text string) float64 { return float64(utf8.RuneCountInString(text)) / 18 }
