// Package screens is the game on the screen. An [App] runs one screen at a time,
// each a type of its own, over the game that is being played. Start with playScreen.
package screens

import (
	"cmp"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/platform/transcript"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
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
	arena
	lastSeries *seriesScreen // so that it need not be played again
	settings   settings
	editor     editorScreen
	opened     screen // over the game, or nil
	overTitle  bool   // the player has come to it from the title
}

func (s *shared) open(next screen) { s.opened = next }

// dismiss goes back to the game.
func (s *shared) dismiss() { s.opened, s.overTitle = nil, false }

// leaveMenu goes back to the title or to the game, whichever the player has come from.
func (s *shared) leaveMenu() {
	if s.overTitle {
		s.showTitle()
	} else {
		s.dismiss()
	}
}

// finishSheet gives the input to a panel that has all of it, until Esc or one of some keys leaves it.
func (s *shared) finishSheet(leave func(), keys ...Key) {
	s.notices.show(hud.New(&s.layer), "")
	s.layer.Handle(s.input.Gesture)
	if s.pressed("Esc") || s.pressed(keys...) {
		leave()
	}
}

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
	loading loading
	busy    sync.Mutex // an update may wait for the store, and the tab be hidden meanwhile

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
	Dialogs      bool   // use the system's file dialog, if it has one
	Address      string // of the page, if this is one
	Fragment     string // its # part, which may hold a team
	Sound        bool   // use the machine's sound device, if it has one
}

// New returns the game of a session.
func New(s *session.Session, canvas *paint.Canvas, options Options) *App {
	a := newApp(canvas, options)
	a.begin(s)
	if options.Title {
		a.showTitle()
	}
	a.takeChallenge(options.Fragment)
	a.current = a.present()
	return a
}

// newApp has no game yet.
func newApp(canvas *paint.Canvas, options Options) *App {
	a := &App{publish: transcript.Of(canvas)}
	a.frame = frame{bounds: geom.Box(0, 0, 1280, 720), scale: 1, layer: widget.Layer{Canvas: canvas}}
	a.games = games{profile: profile.Open(options.Store), crowd: crowdSize}
	a.arena = arena{arenaMap: series.DefaultMap, unstored: map[string]team{}, address: options.Address}
	a.layers = overlay.Layers{States: true, Paths: true, Triggers: true, Sight: true, Mesh: true}
	a.debug, a.editor.shared = options.Debug, &a.shared
	a.settings = loadSettings(a.profile, &a.notices)
	a.settings.language = cmp.Or(options.Language, a.settings.Language)
	if options.Dialogs && store.CanPick() {
		a.editor.pick = store.Pick
	}
	if options.Sound {
		a.audio.Open()
	}
	return a
}

func (a *App) begin(s *session.Session) {
	a.first = s.Options()
	a.switchTo(newPlay(s, &a.feedback))
	a.paused = a.paused || s.World().Tick() > 0 && !s.Replaying() // a save comes back paused
}

// Session returns the game that is on the screen, which loading or another map replaces.
func (a *App) Session() *session.Session { return a.session }

// Edit opens the editor on a file or a built-in name. With neither it asks what to make.
func (a *App) Edit(name string) error { return a.editor.openFile(name) }

// Keep stores the games and the editor's draft at once. Call it when the program may be about to end.
func (a *App) Keep() {
	a.busy.Lock()
	defer a.busy.Unlock()
	if err := a.editor.FlushDraft(); err != nil {
		a.notices.report("The draft was not kept", err)
	}
	a.keep()
}

// AskToQuit calls quit: at once, or when the player has dealt with work that would be lost.
func (a *App) AskToQuit(quit func()) {
	afterEditor := func() {
		a.keep()
		if !a.atRisk() {
			quit()
			return
		}
		a.confirm(hud.News{
			Heading: "The game is not saved", Lost: true, Text: "It could not be stored. Go back, and try to write it to a file, under Save and load.",
			Buttons: []widget.Button{{Label: "Quit anyway", Tap: quit}, {Label: "Go back", Tap: a.dismiss}},
		})
	}
	if a.editor.Unsaved() {
		a.open(&a.editor)
		a.editor.Guard(afterEditor)
	} else {
		afterEditor()
	}
}

// Update implements [ebiten.Game].
func (a *App) Update() error {
	a.busy.Lock()
	defer a.busy.Unlock()
	sample := pointer.Read(a.scale)
	seconds := min(sample.Time.Sub(cmp.Or(a.last, sample.Time)).Seconds(), longestUpdate)
	a.last = sample.Time
	if a.play != nil {
		for _, brain := range a.reloader.Poll(sample.Time) {
			a.notices.say("Reloaded " + brain)
		}
		a.takeChallenge(store.NewFragment())
	}
	field, caret := a.layer.Typing()
	typed := a.keys.Read(field, caret.Scale(a.scale), sample.Time)
	a.Advance(seconds, Input{Gesture: a.tracker.Update(sample), Keys: readKeys(), Steering: readSteering(), Typed: typed})
	store.WarnOnLeaving(a.editor.Unsaved() || a.atRisk())
	ebiten.SetCursorShape(a.cursor())
	return cmp.Or(a.loading.err, a.failed)
}

// Advance is an update of so many seconds, with the input given and not read.
func (a *App) Advance(seconds float64, input Input) {
	a.start(seconds, input)
	a.loading.advance(seconds, a.input)
	if a.play == nil {
		a.input = Input{Gesture: pointer.Gesture{At: input.Gesture.At, Hovering: input.Gesture.Hovering}}
		a.current.update()
		return
	}
	a.savings.storeReady()
	a.pressGlobalKeys()
	a.receiveFile()
	a.notices.left -= seconds
	a.talk.language = a.settings.language
	if a.opened == nil {
		a.comeToGame()
	}
	a.current = a.present()
	a.current.update()
	a.noteOutcome()
	a.editor.KeepDraft(a.now)
	a.compose(&a.frame, a.current.worldRoom())
	a.audio.mix(a.settings.share())
}

func (a *App) pressGlobalKeys() {
	switch {
	case a.pressed("F11") && canFillScreen():
		toggleFullScreen()
	case a.opened == &a.editor:
	case a.pressed("F5") && a.entered():
		a.quickSave()
		if _, open := a.opened.(*savesScreen); open {
			a.dismiss()
		}
	case a.pressed("F9"):
		a.dismiss()
		a.quickLoad()
	}
}

// comeToGame enters the game on the screen. No way out of a menu starts one unasked, if there is another to go on with.
func (a *App) comeToGame() {
	if a.backdrop && !a.eventful && len(a.resumable()) > 0 {
		a.showTitle()
	} else {
		a.games.enter()
	}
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
	case a.play != nil && a.tool != noTool:
		return ebiten.CursorShapeCrosshair
	default:
		return ebiten.CursorShapeDefault
	}
}

// Draw implements [ebiten.Game].
func (a *App) Draw(target *ebiten.Image) {
	c := a.layer.Canvas
	c.Begin(target, paint.View{Scale: a.scale})
	switch veil := a.loading.veil; {
	case veil == 1:
		target.Fill(theme.Grass)
	case a.current.worldRoom().W() > 0:
		a.drawWorld(&a.frame, target)
		if veil > 0 {
			c.Rect(a.bounds, theme.Grass.Fade(veil))
		}
	}
	a.layer.Draw(c)
	c.Flush()
	a.failed = a.publish()
}
