// Film records the README's animation from the real game. It needs a display and ffmpeg:
//
//	xvfb-run go run ./ui/cmd/film docs/img/play.gif
package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/screens"
)

const (
	width, height = 1024, 576
	hundredths    = 5 // of a second, for each frame
	frames        = 96
	overlayFrame  = 64
	maxBytes      = 3_000_000
	warmUpSeconds = 95
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: film FILE.gif")
		os.Exit(2)
	}
	if err := film(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "film:", err)
		os.Exit(1)
	}
}

func film(path string) error {
	s, err := setStage()
	if err != nil {
		return err
	}
	canvas, err := paint.NewCanvas()
	if err != nil {
		return err
	}
	shown := screens.New(s, canvas, screens.Options{Store: store.Folder(filepath.Join(os.TempDir(), "gatherer-film"))})
	shown.Resize(geom.V(width, height), 1)
	c := &camera{app: shown, screen: ebiten.NewImage(width, height)}
	if err := ebiten.RunGame(c); err != nil {
		return err
	}
	if c.shots < frames {
		return errors.New("the window was closed too soon")
	}
	// All frames share one palette, and each holds only what has changed.
	var file bytes.Buffer
	encode := exec.Command("ffmpeg", "-v", "error", "-f", "rawvideo", "-pix_fmt", "rgba", "-s", fmt.Sprintf("%dx%d", width, height), "-r", strconv.Itoa(100/hundredths),
		"-i", "-", "-lavfi", "split[a][b];[a]palettegen=max_colors=192[p];[b][p]paletteuse=dither=none:diff_mode=rectangle", "-f", "gif", "-")
	encode.Stdin, encode.Stdout, encode.Stderr = &c.pixels, &file, os.Stderr
	if err := encode.Run(); err != nil {
		return fmt.Errorf("running ffmpeg: %w", err)
	}
	if file.Len() > maxBytes {
		return fmt.Errorf("the animation has %d bytes, and a README should load no more than %d; shorten it", file.Len(), maxBytes)
	}
	return atomicfile.Write(path, file.Bytes())
}

// setStage returns a game in which a footman is about to flee at the rack. A rehearsal finds when that is.
func setStage() (*session.Session, error) {
	const near, lead = 7, 2 * game.TicksPerSecond // metres from the rack, and ticks before he runs
	rehearsal, err := callTiger()
	if err != nil {
		return nil, err
	}
	w := rehearsal.World()
	fleesNear := func(e game.Event) bool { return e.Kind == game.Fled && e.At.Dist(w.Stockpiles()[0].Position()) < near }
	for !slices.ContainsFunc(rehearsal.Events(), fleesNear) {
		if w.Seconds() > 2*warmUpSeconds {
			return nil, errors.New("the tiger scared nobody at the stockpile")
		}
		rehearsal.Step()
	}
	s, err := callTiger()
	for err == nil && s.World().Tick() < w.Tick()-lead {
		s.Step()
	}
	return s, err
}

// callTiger lets the rack fill, and calls the tiger to it.
func callTiger() (*session.Session, error) {
	s, err := session.New(session.Options{Seed: 1, Footmen: game.SquadSize})
	if err != nil {
		return nil, err
	}
	for range warmUpSeconds * game.TicksPerSecond {
		s.Step()
	}
	return s, s.Do(game.CallTiger{To: s.World().Stockpiles()[0].Position().Add(geom.V(-2, 3))})
}

// camera plays the game a fixed time for each frame, however slowly it is drawn.
type camera struct {
	app    *screens.App
	screen *ebiten.Image
	shots  int
	pixels bytes.Buffer
}

func (c *camera) Update() error {
	if c.shots == frames {
		return ebiten.Termination
	}
	var input screens.Input
	if c.shots == overlayFrame {
		input.Keys = []screens.Key{"F1"}
	}
	c.app.Advance(hundredths/100.0, input)
	c.app.Draw(c.screen)
	shot := make([]byte, 4*width*height)
	c.screen.ReadPixels(shot)
	c.pixels.Write(shot)
	c.shots++
	return nil
}

func (c *camera) Draw(window *ebiten.Image) { window.DrawImage(c.screen, nil) }

func (c *camera) Layout(int, int) (int, int) { return width, height }
