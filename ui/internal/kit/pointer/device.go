package pointer

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// Read samples the devices, once in each update. The screen has scale pixels to a point.
func Read(scale float64) Sample {
	x, y := ebiten.CursorPosition()
	_, wheel := ebiten.Wheel()
	s := Sample{
		Time:    time.Now(),
		Cursor:  geom.V(float64(x), float64(y)).Scale(1 / scale),
		Held:    held(ebiten.MouseButtonLeft) || held(ebiten.MouseButtonMiddle),
		Middle:  held(ebiten.MouseButtonMiddle) || ebiten.IsKeyPressed(ebiten.KeySpace) || ebiten.IsKeyPressed(ebiten.KeyAlt),
		Shift:   ebiten.IsKeyPressed(ebiten.KeyShift) || ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
		Right:   inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		Notches: geom.Clamp(wheel/wheelNotch, -4, 4),
	}
	s.Fingers, s.Cancelled = fingers(scale)
	return s
}

// held also counts a click that began and ended within one update.
func held(button ebiten.MouseButton) bool {
	return ebiten.IsMouseButtonPressed(button) || inpututil.IsMouseButtonJustPressed(button)
}
