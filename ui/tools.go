//go:build !js

package ui

import (
	"context"
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/internal/tools/remote"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/sheetfile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/tools/editor"
	"github.com/gatherer/gatherer/ui/internal/tools/workbench"
)

// Attach shows the debugger of the game that listens at a URL, until the window
// is closed. Call it once, from the main goroutine.
func Attach(url string) error {
	client, err := remote.New(url)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	link, err := client.Poll(ctx)
	if err != nil {
		return err
	}
	canvas, err := newCanvas()
	if err != nil {
		return err
	}
	return runBench(workbench.New(link, canvas, store.Open(), true))
}

// EditWith shows the editor alone, on a brain or a quest of the game that a catalogue
// describes, until the window is closed. Call it once, from the main goroutine.
func EditWith(catalogue graphdoc.Catalogue, path string) error {
	canvas, err := newCanvas()
	if err != nil {
		return err
	}
	bench := workbench.New(nil, canvas, store.Open(), true)
	host := editor.Host{Tools: catalogue.Tools(nil), WriteSheet: sheetfile.Write, ReadSheet: sheetfile.Read}
	if err := bench.EditFile(path, host); err != nil {
		return err
	}
	return runBench(bench)
}

func runBench(bench *workbench.Workbench) error {
	b := &benchWindow{bench: bench}
	err := b.run(b)
	return errors.Join(err, bench.Keep())
}

// benchWindow is a workbench as an [ebiten.Game].
type benchWindow struct {
	window
	bench *workbench.Workbench
}

func (b *benchWindow) Update() error {
	if b.isOver(b.bench.AskToQuit) {
		return ebiten.Termination
	}
	b.bench.Update()
	return nil
}

func (b *benchWindow) Draw(screen *ebiten.Image) { b.bench.Draw(screen) }

func (b *benchWindow) LayoutF(width, height float64) (float64, float64) {
	pixels, device := widget.DevicePixels(width, height)
	b.bench.Resize(pixels, device)
	return pixels.X, pixels.Y
}

func (b *benchWindow) Layout(width, height int) (int, int) { return width, height }
