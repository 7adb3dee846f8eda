// Package widget holds the pieces that panels are made of.
//
// A panel describes itself afresh in each update, by adding to a [Layer]. The
// layer then takes the pointer's gesture, and later draws what was added. So
// what can be pressed is exactly what is seen, and no widget keeps state.
package widget

import (
	"slices"

	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/paint"
	"github.com/gatherer/gatherer/ui/internal/pointer"
	"github.com/gatherer/gatherer/ui/internal/theme"
)

// Feel is what the pointer is doing to an element.
type Feel struct{ Hovered, Pressed bool }

// Element is a box of the interface. It hides the world and earlier elements from the pointer.
type Element struct {
	Box   geom.Rect
	Tip   string // shown while the mouse rests on it
	Tap   func()
	Paint func(c *paint.Canvas, feel Feel)
}

// Layer is the elements of one update, back to front.
type Layer struct {
	Screen   geom.Rect
	Canvas   *paint.Canvas // for measuring text
	elements []Element
	gesture  pointer.Gesture
	captured bool // the present press began on an element
}

// Clear begins an update.
func (l *Layer) Clear(screen geom.Rect) { l.Screen, l.elements = screen, l.elements[:0] }

// Add puts an element in front of the others.
func (l *Layer) Add(e Element) { l.elements = append(l.elements, e) }

// Boxes returns the room that the elements take.
func (l *Layer) Boxes() []geom.Rect {
	var boxes []geom.Rect
	for _, e := range l.elements {
		if e.Box.W() > 0 {
			boxes = append(boxes, e.Box)
		}
	}
	return boxes
}

func (l *Layer) at(p geom.Vec) int {
	for i, e := range slices.Backward(l.elements) {
		if e.Box.Has(p) {
			return i
		}
	}
	return -1
}

// Handle gives a gesture to the element under it, and reports whether there was one.
func (l *Layer) Handle(g pointer.Gesture) bool {
	under := l.at(g.From)
	if !l.gesture.Down {
		l.captured = under >= 0
	}
	l.gesture = g
	pressedLong := g.Order && !g.Hovering // on a button, a slow finger means no more than a quick one
	if (g.Tap || pressedLong) && l.captured && under >= 0 && l.elements[under].Tap != nil {
		l.elements[under].Tap()
	}
	return l.captured
}

// Pointing reports whether the mouse is over something that can be pressed.
func (l *Layer) Pointing() bool {
	under := l.at(l.gesture.At)
	return l.gesture.Hovering && under >= 0 && l.elements[under].Tap != nil
}

// Draw paints the elements, in points.
func (l *Layer) Draw(c *paint.Canvas) {
	under := l.at(l.gesture.At)
	for i, e := range l.elements {
		e.Paint(c, Feel{Hovered: i == under && l.gesture.Hovering, Pressed: i == under && l.gesture.Down && l.captured})
	}
	if under >= 0 && l.gesture.Hovering && !l.gesture.Down && l.elements[under].Tip != "" {
		l.tip(c, l.elements[under])
	}
}

func (l *Layer) tip(c *paint.Canvas, e Element) {
	width, at := c.Width(e.Tip, theme.Small)+20, geom.V(e.Box.Centre().X, e.Box.Max.Y+26)
	if at.Y > l.Screen.Centre().Y {
		at.Y = e.Box.Min.Y - 26
	}
	at.X = geom.Clamp(at.X, width/2+4, l.Screen.Max.X-width/2-4)
	c.RoundRect(geom.Around(at, width, 24), 8, theme.Text)
	c.Text(e.Tip, at, theme.Small, paint.Centre, theme.Panel)
}
