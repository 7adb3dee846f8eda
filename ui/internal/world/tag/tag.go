// Package tag draws the small dark pills that float over units, and keeps them off one another and off the units.
package tag

import (
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

const height = 20

// Tag is a pill: an icon or a coloured badge, then a text.
type Tag struct {
	Icon       *sprite.Frame
	Badge      string
	BadgeColor paint.Color
	Text       string
	Font       paint.Font
	Color      paint.Color
	Alert      bool    // ringed in its colour
	Pop        float64 // from 1, when its text has just changed, down to 0
}

// lead returns the width of what comes before the text.
func (t Tag) lead(ruler *paint.Canvas) float64 {
	switch {
	case t.Badge != "":
		return max(15, ruler.Width(t.Badge, badgeFont)+7)
	case t.Icon != nil:
		return 14
	}
	return 0
}

func (t Tag) width(ruler *paint.Canvas) float64 {
	return t.lead(ruler) + ruler.Width(t.Text, t.Font) + 16
}

func (t Tag) draw(c *paint.Canvas, box geom.Rect) {
	c.RoundRect(box, height, theme.Panel.Fade(0.94))
	if t.Alert {
		c.RoundFrame(box, height, 1.5, t.Color)
	}
	lead := t.lead(c)
	mark := geom.V(box.Min.X+3+lead/2, box.Centre().Y)
	switch {
	case t.Badge != "":
		c.RoundRect(geom.Around(mark, lead, 15), height, t.BadgeColor)
		c.Text(t.Badge, mark, badgeFont, paint.Centre, theme.Well)
	case t.Icon != nil:
		c.Sprite(t.Icon, paint.At(mark.Add(geom.V(1, 0)), 1.45+0.6*t.Pop), paint.White)
	}
	c.Text(t.Text, geom.V(box.Min.X+lead+8, mark.Y), t.Font, paint.Left, t.Color)
}

var badgeFont = paint.Font{Size: 11, Bold: true}
