// Package screens is the game on the screen. An [App] runs one screen at a time,
// each a type of its own, over the game that is being played. Start with playScreen.
package screens

import (
	"cmp"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/platform/transcript"
	"github.com/gatherer/gatherer/ui/internal/world/overlay"
)

const longestUpdate = 0.25 // seconds; after a longer gap the game goes on from where it was

// screen is one of the game's screens.
type screen interface {
	// update takes the frame's input, and fills the frame's layer.
	update()
	// worldRoom returns the part of the frame that shows the world. It may be empty.
	worldRoom() geom.Rect
}

// shared is what every screen works with.
type shared struct {
	frame
	games
	settings settings
	editor   editorScreen
	opened   screen // over the game, or nil
}

func (s *shared) open(next screen) { s.opened = next }

// dismiss goes back to the game.
func (s *shared) dismiss() { s.opened = nil }

func (s *shared) showTitle() { s.open(titleScreen{s}) }

// choice returns a button that goes back to the game, and does something there.
func (s *shared) choice(label string, do func()) widget.Button {
	return widget.Button{Label: label, Tap: func() {
		s.dismiss()
		do()
	}}
}

// App is an [ebiten.Game].
type App struct {
	shared
	current screen

	tracker pointer.Tracker
	keys    keyboard.Reader
	last    time.Time
	publish func() error // the words of a frame
	failed  error        // to do so
}

// Options say how an [App] starts.
type Options struct {
	Store        store.Store // of saves, settings and drafts
	Title, Debug bool
	Language     string // of quests; if empty, the one that the player last chose
	Sound        bool   // use the machine's sound device, if it has one
}

// New returns the game of a session.
func New(s *session.Session, canvas *paint.Canvas, options Options) *App {
	a := &App{publish: transcript.Of(canvas)}
	a.frame = frame{bounds: geom.Box(0, 0, 1280, 720), scale: 1, layer: widget.Layer{Canvas: canvas}}
	a.games = games{store: options.Store, first: s.Options(), crowd: crowdSize}
	a.layers = overlay.Layers{States: true, Paths: true, Triggers: true, Sight: true, Mesh: true}
	a.debug, a.editor.shared = options.Debug, &a.shared
	a.settings = loadSettings(options.Store, &a.notices)
	a.settings.language = cmp.Or(options.Language, a.settings.Language)
	a.begin(s)
	if options.Sound {
		a.audio.Open()
	}
	if options.Title {
		a.showTitle()
	}
	a.current = a.present()
	return a
}

// Session returns the game that is on the screen, which loading or another map replaces.
func (a *App) Session() *session.Session { return a.session }

// Edit opens the editor on a file or a built-in name. With neither it asks what to make.
func (a *App) Edit(name string) error { return a.editor.openFile(name) }

// AskToQuit calls quit, at once or when the editor's unsaved work has been dealt with.
func (a *App) AskToQuit(quit func()) {
	if a.editor.Unsaved() {
		a.open(&a.editor)
		a.editor.Guard(quit)
	} else {
		quit()
	}
}

// Update implements [ebiten.Game].
func (a *App) Update() error {
	sample := pointer.Read(a.scale)
	seconds := min(sample.Time.Sub(a.last).Seconds(), longestUpdate)
	a.last = sample.Time
	for _, brain := range a.reloader.Poll(sample.Time) {
		a.notices.say("Reloaded " + brain)
	}
	field, caret := a.layer.Typing()
	typed := a.keys.Read(field, geom.Rect{Min: caret.Min.Scale(a.scale), Max: caret.Max.Scale(a.scale)}, sample.Time)
	a.editor.KeepDraft(sample.Time)
	a.Advance(seconds, Input{Gesture: a.tracker.Update(sample), Keys: readKeys(), Steering: readSteering(), Typed: typed})
	ebiten.SetCursorShape(a.cursor())
	return a.failed
}

// Advance is an update of so many seconds, with the input given and not read.
func (a *App) Advance(seconds float64, input Input) {
	a.start(seconds, input)
	if a.pressed("F11") && canFillScreen() {
		toggleFullScreen()
	}
	a.receiveFile()
	a.notices.left -= seconds
	a.talk.language = a.settings.language
	a.current = a.present()
	a.current.update()
	a.compose(&a.frame, a.current.worldRoom())
	a.audio.mix(a.settings.share())
}

// present returns the screen that has the input.
func (a *App) present() screen {
	switch {
	case a.opened != nil:
	case a.conversing():
		return dialogScreen{&a.shared}
	case a.decided():
		a.open(newOutcomeScreen(&a.shared))
	default:
		return playScreen{&a.shared}
	}
	return a.opened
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
func (a *App) Draw(target *ebiten.Image) {
	c := a.layer.Canvas
	if a.current.worldRoom().W() > 0 {
		a.drawWorld(&a.frame, target)
	}
	c.Begin(target, paint.View{Scale: a.scale})
	a.layer.Draw(c)
	c.Flush()
	a.failed = a.publish()
}
