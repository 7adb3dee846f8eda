// Package ui shows a session of the game in a window or on a page, and lets it be played.
//
// The screen only reads the world and sends it commands. Each job has a package
// under internal: screens puts them together, and is the place to start reading.
package ui

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/internal/formats/textfile"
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
	Ready    func() // if not nil, called when the first frame has been drawn
	// Record, if not nil, is given a recording of the game on the screen every few seconds, and at the end.
	Record func(recording []byte) error
}

// Run plays a session until the window is closed. Call it once, from the main goroutine.
func Run(s *session.Session, options Options) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on; set DISPLAY, or try \"gatherer web\" or \"gatherer sim\"")
	}
	canvas, err := paint.NewCanvas()
	if err != nil {
		return err
	}
	if path := os.Getenv("GATHERER_FONT"); path != "" {
		font, err := textfile.Read(path)
		if err == nil {
			err = canvas.AddFont(font)
		}
		if err != nil {
			return fmt.Errorf("GATHERER_FONT: %w", err)
		}
	}
	game := screens.New(s, canvas, screens.Options{Store: store.Open(), Title: options.Title, Debug: options.Debug, Language: options.Language, Sound: true, Dialogs: true})
	store.OnHiding(game.Keep)
	if options.Edit {
		if err := game.Edit(options.File); err != nil {
			return err
		}
	}
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetWindowTitle("Gatherer")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ebiten.SyncWithFPS) // the app keeps the world's fixed tick itself
	ebiten.SetScreenClearedEveryFrame(false)
	r := &runner{App: game, options: options, interrupted: make(chan os.Signal, 1)}
	signal.Notify(r.interrupted, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(r.interrupted)
	if err := r.record(); err != nil { // at once, so that a wrong path does not cost a game
		return err
	}
	err = ebiten.RunGame(r)
	game.Keep()
	if err != nil {
		return fmt.Errorf("cannot show the game (is the display working?): %w", err)
	}
	return r.record()
}

const recordEvery = 10 * time.Second

// runner is the app with what surrounds it in a process.
type runner struct {
	*screens.App
	options     Options
	interrupted chan os.Signal
	recorded    time.Time
	closed      bool
}

func (r *runner) Update() error {
	if ebiten.IsWindowBeingClosed() {
		r.AskToQuit(func() { r.closed = true })
	}
	if r.closed || len(r.interrupted) > 0 {
		return ebiten.Termination
	}
	if time.Since(r.recorded) > recordEvery {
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
	r.recorded = time.Now()
	if r.options.Record == nil {
		return nil
	}
	recording, err := r.Session().Recording()
	if err != nil {
		return err
	}
	return r.options.Record(recording)
}
