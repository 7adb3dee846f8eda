package ui

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
)

// newCanvas fails at once where no window could be opened.
func newCanvas() (*paint.Canvas, error) {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return nil, errors.New("there is no display to open a window on; set DISPLAY, or try \"gatherer web\" or \"gatherer sim\"")
	}
	canvas, err := paint.NewCanvas()
	path := os.Getenv("GATHERER_FONT")
	if err != nil || path == "" {
		return canvas, err
	}
	font, err := textfile.Read(path)
	if err == nil {
		err = canvas.AddFont(font)
	}
	if err != nil {
		return nil, fmt.Errorf("GATHERER_FONT: %w", err)
	}
	return canvas, nil
}

// window is the program's one window, which ends when it is closed or the program is interrupted.
type window struct {
	interrupted chan os.Signal
	closed      bool
}

func (w *window) run(game ebiten.Game) error {
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetWindowTitle("Gatherer")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ebiten.SyncWithFPS) // a game keeps its fixed tick itself
	w.interrupted = make(chan os.Signal, 1)
	signal.Notify(w.interrupted, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(w.interrupted)
	if err := ebiten.RunGame(game); err != nil {
		return fmt.Errorf("cannot show the game (is the display working?): %w", err)
	}
	return nil
}

// isOver reports whether to end. A click on the window's cross goes through askToQuit first.
func (w *window) isOver(askToQuit func(quit func())) bool {
	if ebiten.IsWindowBeingClosed() {
		askToQuit(func() { w.closed = true })
	}
	return w.closed || len(w.interrupted) > 0
}
