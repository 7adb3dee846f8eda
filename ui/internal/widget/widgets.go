package widget

import (
	"cmp"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/icon"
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
	Mark  icon.Icon   // in place of Icon
	Small bool        // with a small label
	Dim   bool        // it can do nothing now
	Fill  paint.Color // while it is lit, if not amber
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
			fill, ink = cmp.Or(b.Fill, theme.Running), theme.Panel
		}
		if b.Dim {
			ink, feel = theme.Muted.Fade(0.6), Feel{}
		}
		c.RoundRect(box, min(9, box.H()/3.5), feel.Shade(fill))
		const iconRoom = 24
		at := box.Centre()
		if b.Icon != nil || b.Mark != nil {
			place := at
			if b.Label != "" {
				place.X -= c.Width(b.Label, b.font())/2 + 3
				at.X += iconRoom / 2
			}
			if b.Mark != nil {
				b.Mark.Draw(c, place, ink)
			} else {
				c.Sprite(b.Icon, paint.At(place, 1), ink)
			}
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
	if b.Icon != nil || b.Mark != nil {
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

// Fill adds a plain box.
func (l *Layer) Fill(box geom.Rect, color paint.Color) {
	l.Add(Element{Box: box, Paint: func(c *paint.Canvas, _ Feel) { c.Rect(box, color) }})
}

// Line adds a line of text at the left of a box, shortened to fit it.
func (l *Layer) Line(box geom.Rect, text string, font paint.Font, color paint.Color) {
	l.Decor(func(c *paint.Canvas) {
		c.Text(c.Shorten(text, font, box.W()+0.01), box.West(), font, paint.Left, color)
	})
}

// Paragraph adds wrapped text at the top of some room, and takes its height off that.
func (l *Layer) Paragraph(room *geom.Rect, text string, font paint.Font, color paint.Color) {
	for _, line := range l.Canvas.Wrap(text, font, room.W()) {
		l.Label(line, room.CutTop(LineHeight(font)).West(), font, paint.Left, color)
	}
}

// ParagraphHeight returns how much room [Layer.Paragraph] takes.
func (l *Layer) ParagraphHeight(text string, font paint.Font, width float64) float64 {
	return float64(len(l.Canvas.Wrap(text, font, width))) * LineHeight(font)
}

// Capital returns a text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// LineHeight is the distance between two lines of a font.
func LineHeight(font paint.Font) float64 { return math.Round(font.Size * 1.4) }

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

// Sheet opens a titled panel over the dimmed screen, and returns the room for content of a size.
func (l *Layer) Sheet(title string, width, height float64, dismiss func()) geom.Rect {
	const margin, head = 16, 40
	box := geom.Around(l.Screen.Centre(), min(l.Screen.W()-margin, width+2*margin), min(l.Screen.H()-margin, height+head+2*margin))
	l.Veil(dismiss)
	l.Panel(box)
	room := box.Grow(-margin)
	top := room.CutTop(head).Move(geom.V(0, -8)).Pad(0, 4)
	if dismiss != nil {
		l.ButtonsRight(&top, Button{Mark: icon.Close, Tip: "Close (Esc)", Tap: dismiss})
	}
	l.Line(top, title, theme.Heading, theme.Text)
	return room
}

// Scroller is how far a list has been scrolled. The zero value shows its top.
type Scroller struct{ Offset, height float64 }

// Scroll shows, in a box, content that takes its room off the top of what it is given.
func (l *Layer) Scroll(box geom.Rect, s *Scroller, content func(room *geom.Rect)) {
	s.Offset = geom.Clamp(s.Offset, 0, max(0, s.height-box.H()))
	l.Inside(box, paint.View{Scale: 1}, func() {
		l.Add(Element{
			Box:   box,
			Drag:  func(d Drag) { s.Offset -= d.By.Y },
			Wheel: func(_ geom.Vec, zoom float64) { s.Offset -= 400 * math.Log(zoom) },
		})
		room := box.Move(geom.V(0, -s.Offset))
		content(&room)
		s.height = room.Min.Y + s.Offset - box.Min.Y
	})
	if share := box.H() / s.height; share < 1 {
		length := max(16, box.H()*share)
		thumb := geom.Box(box.Max.X-4, box.Min.Y+(box.H()-length)*s.Offset/(s.height-box.H()), 3, length)
		l.Decor(func(c *paint.Canvas) { c.RoundRect(thumb, 2, theme.Muted.Fade(0.5)) })
	}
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
	l.Toggle(box, label, *setting, func() { *setting = !*setting })
}

// Toggle is [Layer.Check] for a setting that is kept elsewhere.
func (l *Layer) Toggle(box geom.Rect, label string, on bool, flip func()) {
	l.Add(Element{Box: box, Tap: flip, Paint: func(c *paint.Canvas, feel Feel) {
		mark := geom.V(box.Min.X+8, box.Centre().Y)
		if on {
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
