// Package ui shows a session of the game in a window or on a page, and lets it be played.
//
// The screen only reads the world and sends it commands. Each job has a package
// under internal: screens puts them together, and is the place to start reading.
package ui

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/screens"
)

// Options say how the game starts.
type Options struct {
	Title    bool   // at the title screen
	Debug    bool   // with the debug overlay on
	Edit     bool   // in the editor
	File     string // that the editor opens: a path, a built-in name, or none
	Language string // of quests; if empty, the one that the player last chose
	Address  string // of the page, if this is one
	Fragment string // its # part, which may hold a rival team
	Ready    func() // if not nil, called when the first frame has been drawn
	// Record, if not nil, is given a recording of the game on the screen every few seconds, and at the end.
	Record func(recording []byte) error
}

// Run plays a session until the window is closed. Call it once, from the main goroutine.
func Run(s *session.Session, options Options) error {
	return options.run(func(canvas *paint.Canvas, how screens.Options) *screens.App { return screens.New(s, canvas, how) })
}

// RunLoading is [Run] for a session that is yet to be made. The title is shown at once, whatever
// Title, Edit, Fragment and Record say, and a frame of it each time that load calls pause.
func RunLoading(load func(pause func()) (*session.Session, error), options Options) error {
	options.Edit, options.Record = false, nil
	return options.run(func(canvas *paint.Canvas, how screens.Options) *screens.App {
		return screens.NewLoading(load, canvas, how)
	})
}

func (options Options) run(newApp func(*paint.Canvas, screens.Options) *screens.App) error {
	canvas, err := newCanvas()
	if err != nil {
		return err
	}
	game := newApp(canvas, screens.Options{Store: store.Open(), Title: options.Title, Debug: options.Debug, Language: options.Language, Address: options.Address, Fragment: options.Fragment, Sound: true, Dialogs: true})
	store.OnHiding(game.Keep)
	if options.Edit {
		if err := game.Edit(options.File); err != nil {
			return err
		}
	}
	ebiten.SetScreenClearedEveryFrame(false)
	r := &runner{App: game, options: options}
	if err := r.record(); err != nil { // at once, so that a wrong path does not cost a game
		return err
	}
	err = r.run(r)
	game.Keep()
	if err != nil {
		return err
	}
	return r.record()
}

const recordEvery = 10 * time.Second

// runner is the app with what surrounds it in a process.
type runner struct {
	*screens.App
	options Options
	window
	nextRecord time.Time
}

func (r *runner) Update() error {
	if r.isOver(r.AskToQuit) {
		return ebiten.Termination
	}
	if time.Now().After(r.nextRecord) {
		_ = r.record() // it is tried again, and the last try is reported
	}
	return r.App.Update()
}

func (r *runner) Draw(screen *ebiten.Image) {
	r.App.Draw(screen)
	if r.options.Ready != nil {
		r.options.Ready()
		r.options.Ready = nil
	}
}

func (r *runner) record() error {
	if r.options.Record == nil {
		return nil
	}
	const timesAsLong = 50 // a large crowd is slow to store, and must mostly play
	began := time.Now()
	defer func() { r.nextRecord = time.Now().Add(max(recordEvery, timesAsLong*time.Since(began))) }()
	recording, err := r.Session().Recording()
	if err != nil {
		return err
	}
	return r.options.Record(recording)
}
