package screens

import (
	"slices"
	"time"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

// Input is what the player did since the last update.
type Input struct {
	Gesture  pointer.Gesture
	Keys     []Key
	Steering geom.Vec // of the arrow keys
	Typed    keyboard.Input
}

// globalKeys work whatever is on the screen.
var globalKeys = []Key{"F5", "F9", "F11"}

// frame is one update: its time, its input, and the layer that it fills.
type frame struct {
	seconds float64
	now     time.Time // the sum of all updates
	input   Input
	layer   widget.Layer
	bounds  geom.Rect // in points
	covered float64   // points of its foot, by the dialog box
	scale   float64   // pixels to a point
}

func (f *frame) start(seconds float64, input Input) {
	if f.layer.Busy() { // all other keys are a field's or a menu's alone
		input.Keys = slices.DeleteFunc(slices.Clone(input.Keys), func(key Key) bool { return !slices.Contains(globalKeys, key) })
		input.Steering = geom.Vec{}
	}
	input.Typed.Strokes = f.layer.Type(input.Typed)
	f.seconds, f.input, f.covered = seconds, input, 0
	f.now = f.now.Add(time.Duration(seconds * float64(time.Second)))
}

func (f *frame) pressed(keys ...Key) bool {
	return slices.ContainsFunc(f.input.Keys, func(key Key) bool { return slices.Contains(keys, key) })
}

// worldRoom is that of most screens: they lie over all of the world.
func (f *frame) worldRoom() geom.Rect { return f.bounds }

// hud empties the layer, for a screen to add its panels to.
func (f *frame) hud() *hud.HUD {
	f.layer.Clear(f.bounds)
	return hud.New(&f.layer)
}

// LayoutF implements [ebiten.LayoutFer]: the game draws on every pixel of the device.
func (f *frame) LayoutF(width, height float64) (float64, float64) {
	pixels, device := widget.DevicePixels(width, height)
	f.Resize(pixels, device)
	return pixels.X, pixels.Y
}

// Layout implements [ebiten.Game]. Ebitengine calls LayoutF instead.
func (f *frame) Layout(width, height int) (int, int) { return width, height }

// Resize fits the game to a screen of some pixels and a device scale.
func (f *frame) Resize(pixels geom.Vec, device float64) {
	f.bounds, f.scale = widget.Fit(pixels, device)
}
