// Package tag draws the small dark pills that float over units, and keeps them off one another and off the units.
package tag

import (
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

const height = 20

// Tag is a pill: an icon or coloured badges, then a text.
type Tag struct {
	Icon   *sprite.Frame
	Badges []Badge
	Text   string
	Font   paint.Font
	Color  paint.Color
	Alert  bool    // ringed in its colour
	Pop    float64 // from 1, when its text has just changed, down to 0
}

// Badge stands for one unit.
type Badge struct {
	Text  string
	Color paint.Color
}

func (b Badge) width(ruler *paint.Canvas) float64 { return max(15, ruler.Width(b.Text, badgeFont)+7) }

// lead returns the width of what comes before the text.
func (t Tag) lead(ruler *paint.Canvas) float64 {
	if t.Icon != nil {
		return 14
	}
	width := 0.0
	for _, badge := range t.Badges {
		width += badge.width(ruler) + 1
	}
	return width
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
	row := box.Pad(3, 2.5)
	for _, badge := range t.Badges {
		place := row.CutLeft(badge.width(c))
		row.CutLeft(1)
		c.RoundRect(place, height, badge.Color)
		c.Text(badge.Text, place.Centre(), badgeFont, paint.Centre, theme.Well)
	}
	if t.Icon != nil {
		c.Sprite(t.Icon, paint.At(mark.Add(geom.V(1, 0)), 1.45+0.6*t.Pop), paint.White)
	}
	c.Text(t.Text, geom.V(box.Min.X+lead+8, mark.Y), t.Font, paint.Left, t.Color)
}

var badgeFont = paint.Font{Size: 11, Bold: true}
