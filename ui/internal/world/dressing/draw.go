package dressing

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

var railWood = paint.Hex(0xb98450)

// Draw paints the prop, in metres, as it is at a time in seconds.
func (prop *Prop) Draw(c *paint.Canvas, time float64) {
	place := paint.At(prop.At, sprite.Unit)
	if prop.Swims {
		place = place.Move(14*math.Sin(time*0.35), 1.2*math.Sin(time*2+prop.At.X*4))
	}
	if prop.Rail != (geom.Vec{}) {
		// The rails stop at the next post's side, so it does not matter which is drawn first.
		end := prop.At.Add(prop.Rail).Sub(prop.Rail.Unit().Scale(0.08))
		for _, height := range [...]float64{0.2, 0.42} {
			a, b := prop.At.Sub(geom.V(0, height)), end.Sub(geom.V(0, height))
			c.Line(a, b, 4.6*sprite.Unit, theme.Ink.Fade(float64(prop.Tint.A)))
			c.Line(a, b, 2.4*sprite.Unit, railWood.Fade(float64(prop.Tint.A)))
		}
	}
	c.Sprite(prop.Sprite, place.Scale(prop.Scale.X, prop.Scale.Y), prop.Tint)
}
