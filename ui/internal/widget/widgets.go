package widget

import (
	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/paint"
	"github.com/gatherer/gatherer/ui/internal/sprite"
	"github.com/gatherer/gatherer/ui/internal/theme"
)

var tick = sprite.Named("icon-check")

// Decor adds a drawing that the pointer passes through.
func (l *Layer) Decor(draw func(c *paint.Canvas)) {
	l.Add(Element{Paint: func(c *paint.Canvas, _ Feel) { draw(c) }})
}

// Panel adds a dark card.
func (l *Layer) Panel(box geom.Rect) {
	l.Add(Element{Box: box, Paint: func(c *paint.Canvas, _ Feel) {
		c.RoundRect(box.Move(geom.V(0, 2.5)), 13, theme.Shadow)
		c.RoundRect(box, 13, theme.Panel)
		c.RoundFrame(box, 13, 1.2, theme.Border)
	}})
}

// Veil dims all that lies behind it and takes its taps.
func (l *Layer) Veil(tap func()) {
	l.Add(Element{Box: l.Screen, Tap: tap, Paint: func(c *paint.Canvas, _ Feel) { c.Rect(l.Screen, theme.Well.Fade(0.55)) }})
}

// Label adds a line of text, whose middle is at the height of at.
func (l *Layer) Label(text string, at geom.Vec, font paint.Font, align paint.Align, color paint.Color) {
	l.Decor(func(c *paint.Canvas) { c.Text(text, at, font, align, color) })
}

// Button is an icon, a label or both, to be pressed.
type Button struct {
	Icon  *sprite.Frame
	Label string
	Tip   string
	Lit   bool // its mode is on, or it is the thing to press
	Tap   func()
}

// Button adds a button.
func (l *Layer) Button(box geom.Rect, b Button) {
	l.Add(Element{Box: box, Tip: b.Tip, Tap: b.Tap, Paint: func(c *paint.Canvas, feel Feel) {
		fill, ink := theme.Raised, theme.Text
		if b.Lit {
			fill, ink = theme.Running, theme.Panel
		}
		c.RoundRect(box, 9, feel.Shade(fill))
		const iconRoom = 24
		at := box.Centre()
		if b.Icon != nil {
			icon := at
			if b.Label != "" {
				icon.X -= c.Width(b.Label, theme.Strong)/2 + 3
				at.X += iconRoom / 2
			}
			c.Sprite(b.Icon, paint.At(icon, 1), ink)
		}
		if b.Label != "" {
			c.Text(b.Label, at, theme.Strong, paint.Centre, ink)
		}
	}})
}

// Shade returns a button's colour as the pointer changes it.
func (f Feel) Shade(fill paint.Color) paint.Color {
	switch {
	case f.Pressed:
		return fill.Mix(theme.Well, 0.3)
	case f.Hovered:
		return fill.Mix(paint.White, 0.14)
	}
	return fill
}

// Check adds a labelled box that flips a setting.
func (l *Layer) Check(box geom.Rect, label string, setting *bool) {
	l.Add(Element{Box: box, Tap: func() { *setting = !*setting }, Paint: func(c *paint.Canvas, feel Feel) {
		mark := geom.V(box.Min.X+8, box.Centre().Y)
		if *setting {
			c.RoundRect(geom.Around(mark, 16, 16), 4, feel.Shade(theme.Success))
			c.Sprite(tick, paint.At(mark, 0.9), theme.Panel)
		} else {
			c.RoundFrame(geom.Around(mark, 16, 16), 4, 1.5, feel.Shade(theme.Muted))
		}
		c.Text(label, mark.Add(geom.V(13, 0)), theme.Small, paint.Left, theme.Text)
	}})
}

// Bar draws a gauge that is filled to a share from 0 to 1.
func Bar(c *paint.Canvas, box geom.Rect, share float64, color paint.Color) {
	c.RoundRect(box, box.H(), theme.Well)
	if share > 0 {
		box.Max.X = box.Min.X + max(box.H(), box.W()*min(1, share))
		c.RoundRect(box, box.H(), color)
	}
}
