//go:build !js

package e2e

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience is how long a wait may last. It is only reached by a test that fails.
const patience = 90 * time.Second

// Player is someone at the game's controls. Places are in points.
type Player interface {
	// Press types a key: a character, or a name such as "F1", "Return" or "ctrl+s".
	Press(key string)
	// Click clicks or taps.
	Click(at image.Point)
	// Order right-clicks or presses long.
	Order(at image.Point)
	// Drag moves the pointer while it is down.
	Drag(from, to image.Point)
	// Look returns what is on the screen.
	Look() Picture
	// Read returns the words of the last frame.
	Read() Words
	// Type types a text, all at once.
	Type(text string)
}

// Picture is a screenshot with Scale pixels to a point.
type Picture struct {
	image.Image
	Scale float64
}

// Size returns the width and height in points.
func (p Picture) Size() image.Point {
	return image.Pt(int(float64(p.Bounds().Dx())/p.Scale+0.5), int(float64(p.Bounds().Dy())/p.Scale+0.5))
}

// All returns the box of the whole picture, in points.
func (p Picture) All() image.Rectangle { return image.Rectangle{Max: p.Size()} }

// at returns the colour of a point as 0xRRGGBB.
func (p Picture) at(x, y int) uint32 {
	r, g, b, _ := p.At(int((float64(x)+0.5)*p.Scale), int((float64(y)+0.5)*p.Scale)).RGBA()
	return r>>8<<16 | g>>8<<8 | b>>8
}

func alike(a, b uint32) bool {
	for shift := 0; shift < 24; shift += 8 {
		if d := int(a>>shift&0xff) - int(b>>shift&0xff); d < -8 || d > 8 {
			return false
		}
	}
	return true
}

// Find returns the points of a box that have nearly the colour 0xRRGGBB.
func (p Picture) Find(box image.Rectangle, rgb uint32) (points []image.Point) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if alike(p.at(x, y), rgb) {
				points = append(points, image.Pt(x, y))
			}
		}
	}
	return points
}

// Count returns how many points of a box have nearly the colour 0xRRGGBB.
func (p Picture) Count(box image.Rectangle, rgb uint32) int { return len(p.Find(box, rgb)) }

// Changed returns how many points of a box differ from those of an earlier picture, shifted.
func (p Picture) Changed(earlier Picture, box image.Rectangle, shift image.Point) (count int) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if !alike(p.at(x+shift.X, y+shift.Y), earlier.at(x, y)) {
				count++
			}
		}
	}
	return count
}

// See waits until the screen shows something, and returns that picture. If it
// never does, the test fails and the last picture is kept.
func See(t *testing.T, player Player, what string, shows func(Picture) bool) Picture {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(30 * time.Millisecond) {
		picture := player.Look()
		if shows(picture) {
			return picture
		}
		if time.Now().After(deadline) {
			t.Fatalf("never saw %s; the screen was %s", what, keep(t, picture))
		}
	}
}

// keep writes a picture to a file that outlasts the test, and returns its path.
func keep(t *testing.T, picture Picture) string {
	file, err := os.CreateTemp("", strings.ReplaceAll(t.Name(), "/", "-")+"-*.png")
	require.NoError(t, err)
	require.NoError(t, png.Encode(file, picture))
	require.NoError(t, file.Close())
	return filepath.ToSlash(file.Name())
}
