// Package ui shows a session of the game in a window or on a page, and lets it be played.
//
// The screen only reads the world and sends it commands. Each job has a package
// under internal: app puts them together, and is the place to start reading.
package ui

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/internal/session"
	"github.com/gatherer/gatherer/ui/internal/app"
)

// Options say how the game starts.
type Options struct {
	Debug bool   // with the debug overlay on
	Ready func() // if not nil, called when the first frame has been drawn
}

// Run plays a session until the window is closed. Call it once, from the main goroutine.
func Run(s *session.Session, options Options) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on; set DISPLAY, or try \"gatherer web\" or \"gatherer sim\"")
	}
	game, err := app.New(s, options.Debug)
	if err != nil {
		return err
	}
	ebiten.SetWindowTitle("Gatherer")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ebiten.SyncWithFPS) // the app keeps the world's fixed tick itself
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(&announcer{App: game, ready: options.Ready}); err != nil {
		return fmt.Errorf("cannot show the game (is the display working?): %w", err)
	}
	return nil
}

// announcer tells when there is first something to see.
type announcer struct {
	*app.App
	ready func()
}

func (a *announcer) Draw(screen *ebiten.Image) {
	a.App.Draw(screen)
	if a.ready != nil {
		a.ready()
		a.ready = nil
	}
}
