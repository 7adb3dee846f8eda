// Package widget holds the pieces that panels are made of.
//
// A panel describes itself afresh in each update, by adding to a [Layer]. The
// layer then takes the pointer's gesture, and later draws what was added. So
// what can be pressed is exactly what is seen. No widget keeps state: the layer
// remembers what is being dragged, the one focused field and the one open menu.
package widget

import (
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// Feel is what the pointer is doing to an element.
type Feel struct{ Hovered, Pressed bool }

// Element is a box of the interface. It hides the world and earlier elements from
// the pointer, but passes a drag, the wheel or a right click that it has no use
// for on to those behind it in the same [Layer.Inside].
type Element struct {
	Box   geom.Rect
	Tip   string // shown while the mouse rests on it
	Press func(at geom.Vec)
	Tap   func()
	Menu  func() // a right click or a long press
	Drag  func(Drag)
	Wheel func(at geom.Vec, zoom float64)
	Paint func(c *paint.Canvas, feel Feel)

	field, text string // the id and the text of the field that it is
	space       *space
}

// Drag is one update of a press that has moved, in the coordinates of the element that it began on.
type Drag struct {
	From, At, By geom.Vec
	Began, Ended bool
}

// space is a window of the screen with coordinates of its own. Nil is the screen itself.
type space struct {
	box  geom.Rect
	view paint.View
}

func (s *space) local(p geom.Vec) geom.Vec {
	if s == nil {
		return p
	}
	return p.Sub(s.view.Offset).Scale(1 / s.view.Scale)
}

func (s *space) onScreen(r geom.Rect) geom.Rect {
	if s == nil {
		return r
	}
	return r.Scale(s.view.Scale).Move(s.view.Offset)
}

func (e *Element) has(p geom.Vec) bool {
	return e.Box.Has(e.space.local(p)) && (e.space == nil || e.space.box.Has(p))
}

// Layer is the elements of one update, back to front.
type Layer struct {
	Screen   geom.Rect
	Canvas   *paint.Canvas // for measuring text
	elements []Element
	space    *space // that is being added to
	gesture  pointer.Gesture
	captured bool // the present press began on an element

	page, pressedPage string    // what is shown, and what was when the last press began
	stray             bool      // the present press is the second of a double tap, whose first has turned the page
	tipDone           geom.Rect // of the element that was last pressed, until the mouse leaves it

	held     Element // what takes the present press if it moves
	heldAt   geom.Vec
	dragging bool
	focus    *focus
	menu     *openMenu
}

// Clear begins an update.
func (l *Layer) Clear(screen geom.Rect) {
	if l.focus != nil {
		l.focus.shown = false
	}
	l.Screen, l.elements, l.page = screen, l.elements[:0], ""
}

// Name says what is being added: a screen, a sheet, a page of a conversation. If a tap changes
// what is named, a second one that follows at once was aimed at what has gone, and is ignored.
func (l *Layer) Name(page string) { l.page += "/" + page }

// Add puts an element in front of the others.
func (l *Layer) Add(e Element) {
	e.space = l.space
	l.elements = append(l.elements, e)
}

// Inside adds elements that are placed through a view, and show only within a box of the screen.
func (l *Layer) Inside(box geom.Rect, view paint.View, add func()) {
	l.space = &space{box, view}
	add()
	l.space = nil
}

// Gesture returns what the pointer did last.
func (l *Layer) Gesture() pointer.Gesture { return l.gesture }

// Boxes returns the room that the elements take.
func (l *Layer) Boxes() []geom.Rect {
	var boxes []geom.Rect
	for _, e := range l.elements {
		if e.Box.W() > 0 && e.space == nil {
			boxes = append(boxes, e.Box)
		}
	}
	return boxes
}

func (l *Layer) at(p geom.Vec) int {
	for i := len(l.elements) - 1; i >= 0; i-- {
		if l.elements[i].has(p) {
			return i
		}
	}
	return -1
}

// Finish ends an update's adding. It puts the open menu on top, and takes the focus from a field that has gone.
func (l *Layer) Finish() {
	l.showMenu()
	if l.focus != nil && !l.focus.shown {
		l.Blur()
	}
}

// Draw paints the elements, in points.
func (l *Layer) Draw(c *paint.Canvas) {
	under := l.at(l.gesture.At)
	for next := 0; next < len(l.elements); {
		first, within := next, l.elements[next].space
		for next < len(l.elements) && l.elements[next].space == within {
			next++
		}
		if within == nil {
			l.paint(c, first, next, under)
		} else {
			c.Inside(within.box, within.view, func() { l.paint(c, first, next, under) })
		}
	}
	if under >= 0 && l.gesture.Hovering && !l.gesture.Down && l.elements[under].Tip != "" && l.elements[under].Box != l.tipDone {
		l.tip(c, l.elements[under])
	}
}

func (l *Layer) paint(c *paint.Canvas, from, to, under int) {
	for i := from; i < to; i++ {
		e := &l.elements[i]
		if e.Paint != nil {
			e.Paint(c, Feel{Hovered: i == under && l.gesture.Hovering, Pressed: i == under && l.gesture.Down && l.captured})
		}
		if e.Tip != "" {
			c.Tell(e.Tip, e.Box)
		}
	}
}

// tip draws an element's tooltip, on the side of it that has more room.
func (l *Layer) tip(c *paint.Canvas, e Element) {
	const mostWidth, distance, edge = 360, 14, 4
	lines, owner := c.Wrap(e.Tip, theme.Small, min(mostWidth, l.Screen.W()-28)), e.space.onScreen(e.Box)
	width, height := c.Widest(lines, theme.Small)+21, lineHeight(theme.Small)*float64(len(lines))+10
	at := geom.V(geom.Clamp(owner.Centre().X, width/2+edge, l.Screen.Max.X-width/2-edge), owner.Max.Y+distance+height/2)
	if at.Y > l.Screen.Centre().Y {
		at.Y = owner.Min.Y - distance - height/2
	}
	bubble, listener := Layer{Canvas: c}, c.OnText
	bubble.Banner(new(geom.Around(at, width, height)), e.Tip, theme.Small, theme.Text)
	c.OnText = nil // the tip has been told already, at its owner's place
	bubble.Draw(c)
	c.OnText = listener
}
