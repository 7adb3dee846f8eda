// Film records the README's animation from the real game. It needs a display:
//
//	xvfb-run go run ./ui/internal/cmd/film docs/img/play.gif
package main

import (
	"errors"
	"fmt"
	"image"
	"image/gif"
	"io"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/atomicfile"
	"github.com/gatherer/gatherer/internal/session"
	"github.com/gatherer/gatherer/ui/internal/app"
	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/pointer"
)

const (
	width, height = 1120, 630
	hundredths    = 5 // of a second, for each frame
	frames        = 170
	warmUpSeconds = 95
)

// script is what the player does, by frame.
var script = map[int]app.Input{
	1:   {Keys: []app.Key{"t"}, Gesture: pointer.Gesture{At: geom.V(600, 440), Hovering: true}},
	110: {Keys: []app.Key{"F1"}},
}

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
	s, err := session.New(session.Options{Seed: 1, Footmen: game.SquadSize})
	if err != nil {
		return err
	}
	for range warmUpSeconds * game.TicksPerSecond {
		s.Step()
	}
	shown, err := app.New(s, false)
	if err != nil {
		return err
	}
	shown.Resize(geom.V(width, height), 1)
	c := &camera{app: shown, screen: ebiten.NewImage(width, height)}
	if err := ebiten.RunGame(c); err != nil {
		return err
	}
	if len(c.shots) < frames {
		return errors.New("the window was closed too soon")
	}
	return atomicfile.Stream(path, func(w io.Writer) error { return gif.EncodeAll(w, animation(c.shots)) })
}

// camera plays the game a fixed time for each frame, however slowly it is drawn.
type camera struct {
	app    *app.App
	screen *ebiten.Image
	shots  []*image.RGBA
}

func (c *camera) Update() error {
	if len(c.shots) == frames {
		return ebiten.Termination
	}
	c.app.Advance(hundredths/100.0, script[len(c.shots)])
	c.app.Draw(c.screen)
	shot := image.NewRGBA(c.screen.Bounds())
	c.screen.ReadPixels(shot.Pix)
	c.shots = append(c.shots, shot)
	return nil
}

func (c *camera) Draw(window *ebiten.Image) { window.DrawImage(c.screen, nil) }

func (c *camera) Layout(int, int) (int, int) { return width, height }
