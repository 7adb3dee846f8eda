package widget

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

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

// Fill adds a plain box.
func (l *Layer) Fill(box geom.Rect, color paint.Color) {
	l.Add(Element{Box: box, Paint: func(c *paint.Canvas, _ Feel) { c.Rect(box, color) }})
}

// Sheet opens a titled panel over the dimmed screen, and returns the room for content of a size.
func (l *Layer) Sheet(title string, width, height float64, dismiss func()) geom.Rect {
	const margin, head = 16, 40
	box := geom.Around(l.Screen.Centre(), min(l.Screen.W()-margin, width+2*margin), min(l.Screen.H()-margin, height+head+2*margin))
	l.Name(title)
	l.Veil(dismiss)
	l.Panel(box)
	room := box.Grow(-margin)
	top := room.CutTop(head).Move(geom.V(0, -8)).Pad(0, 4)
	if dismiss != nil {
		l.ButtonsRight(&top, Button{Icon: icon.Close, Tip: "Close (Esc)", Tap: dismiss})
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

// Bar draws a gauge that is filled to a share from 0 to 1.
func Bar(c *paint.Canvas, box geom.Rect, share float64, color paint.Color) {
	c.RoundRect(box, box.H(), theme.Well)
	if share > 0 {
		box.Max.X = box.Min.X + max(box.H(), box.W()*min(1, share))
		c.RoundRect(box, box.H(), color)
	}
}
