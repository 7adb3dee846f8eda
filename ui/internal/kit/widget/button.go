package widget

import (
	"cmp"
	"slices"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// Button is an icon, a label or both, to be pressed.
type Button struct {
	Icon    *icon.Icon
	Small   bool        // with a small label
	Stacked bool        // with a tiny label under its icon
	Dim     bool        // it can do nothing now
	Fill    paint.Color // while it is lit, if not amber
	Label   string
	Tip     string
	Lit     bool // its mode is on, or it is the thing to press
	Tap     func()
}

// Button adds a button.
func (l *Layer) Button(box geom.Rect, b Button) {
	l.Add(Element{Box: box, Tip: b.Tip, Tap: b.Tap, Paint: func(c *paint.Canvas, feel Feel) {
		fill, ink := theme.Raised, theme.Text
		if b.Lit {
			fill, ink = cmp.Or(b.Fill, theme.Running), theme.Panel
		}
		if b.Dim {
			ink, feel = theme.Muted.Fade(0.6), Feel{}
		}
		c.RoundRect(box, min(9, box.H()/3.5), feel.Shade(fill))
		const iconRoom = 24
		at := box.Centre()
		if b.Stacked {
			b.Icon.Draw(c, at.Sub(geom.V(0, 6)), ink)
			c.Text(b.Label, at.Add(geom.V(0, 11.5)), paint.Font{Size: 10.5}, paint.Centre, ink)
			return
		}
		if b.Icon != nil {
			place := at
			if b.Label != "" {
				place.X -= c.Width(b.Label, b.font())/2 + 3
				at.X += iconRoom / 2
			}
			b.Icon.Draw(c, place, ink)
		}
		if b.Label != "" {
			c.Text(b.Label, at, b.font(), paint.Centre, ink)
		}
	}})
}

func (b Button) font() paint.Font {
	if b.Small {
		return theme.SmallBold
	}
	return theme.Strong
}

// ButtonWidth returns how wide a button of some height wants to be.
func (l *Layer) ButtonWidth(b Button, height float64) float64 {
	if b.Label == "" {
		return height
	}
	width := l.Canvas.Width(b.Label, b.font()) + height*0.65
	if b.Icon != nil {
		width += 20
	}
	return width
}

// Buttons adds buttons at the left of a row, and takes their room off it.
func (l *Layer) Buttons(row *geom.Rect, buttons ...Button) {
	for _, b := range buttons {
		l.Button(row.CutLeft(l.ButtonWidth(b, row.H())), b)
		row.CutLeft(5)
	}
}

// ButtonsRight is [Layer.Buttons] at the right of the row.
func (l *Layer) ButtonsRight(row *geom.Rect, buttons ...Button) {
	for _, b := range slices.Backward(buttons) {
		l.Button(row.CutRight(l.ButtonWidth(b, row.H())), b)
		row.CutRight(5)
	}
}

// Spread adds buttons that share a row evenly, with a gap between them.
func (l *Layer) Spread(row geom.Rect, gap float64, buttons ...Button) {
	width := (row.W()+gap)/float64(len(buttons)) - gap
	for _, b := range buttons {
		l.Button(row.CutLeft(width), b)
		row.CutLeft(gap)
	}
}

// Link adds text that can be pressed.
func (l *Layer) Link(box geom.Rect, text string, tap func()) {
	l.Add(Element{Box: box, Tap: tap, Paint: func(c *paint.Canvas, feel Feel) {
		color := theme.Link
		if feel.Hovered {
			color = paint.White
		}
		c.Text(text, box.West(), theme.Small, paint.Left, color)
	}})
}

// Toggle adds a labelled check box.
func (l *Layer) Toggle(box geom.Rect, label string, on bool, flip func()) {
	l.Add(Element{Box: box, Tap: flip, Paint: func(c *paint.Canvas, feel Feel) {
		mark := geom.V(box.Min.X+8, box.Centre().Y)
		if on {
			c.RoundRect(geom.Around(mark, 16, 16), 4, feel.Shade(theme.Success))
			icon.Check.Draw(c, mark, theme.Panel)
		} else {
			c.RoundFrame(geom.Around(mark, 16, 16), 4, 1.5, feel.Shade(theme.Muted))
		}
		c.Text(label, mark.Add(geom.V(13, 0)), theme.Small, paint.Left, theme.Text)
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
