package widget

import (
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
)

// Handle is [Layer.Finish] and then [Layer.Give].
func (l *Layer) Handle(g pointer.Gesture) bool {
	l.Finish()
	return l.Give(g)
}

// Give gives a gesture to the element under it, and reports whether there was one.
func (l *Layer) Give(g pointer.Gesture) bool {
	wasDown := l.gesture.Down
	if !wasDown {
		l.stray = g.Repeat && l.page != l.pressedPage
	}
	if l.stray {
		l.gesture = pointer.Gesture{At: g.At, From: g.From, Down: g.Down, Hovering: g.Hovering, Finger: g.Finger}
		l.captured = false
		return true
	}
	l.gesture = g
	if i := l.at(g.At); i < 0 || l.elements[i].Box != l.tipDone {
		l.tipDone = geom.Rect{}
	}
	under := l.handler(g.From, func(*Element) bool { return true })
	if !wasDown {
		l.captured = l.at(g.From) >= 0
	}
	if !wasDown && (g.Down || g.Order) {
		l.press(under)
	}
	if e := l.handler(g.At, func(e *Element) bool { return e.Wheel != nil }); e.Wheel != nil && g.Zoom > 0 && g.Zoom != 1 {
		e.Wheel(g.At, g.Zoom)
	}
	if g.Down && g.Pan && !l.dragging && l.held.Wheel == nil { // the first finger of a pinch may have landed on anything
		l.held = l.handler(g.From, func(e *Element) bool { return e.Drag != nil && e.Wheel != nil })
		if g.Finger && l.menu == nil {
			l.Blur()
		}
	}
	l.drag()
	menu := l.handler(g.From, func(e *Element) bool { return e.Menu != nil }).Menu
	switch {
	case !l.captured:
	case g.Order && menu != nil:
		menu()
	case under.Tap != nil && (g.Tap || g.Order && !g.Hovering): // on a button, a slow finger means no more than a quick one
		under.Tap()
	}
	return l.captured
}

// handler returns the element at a point that wants something, or none.
func (l *Layer) handler(p geom.Vec, wants func(*Element) bool) Element {
	for i, top := l.at(p), l.at(p); i >= 0 && l.elements[i].space == l.elements[top].space; i-- {
		if e := &l.elements[i]; e.has(p) && wants(e) {
			return *e
		} else if e.space == nil {
			break
		}
	}
	return Element{}
}

func (l *Layer) press(under Element) {
	g := l.gesture
	l.pressedPage, l.tipDone = l.page, under.Box
	if l.focus != nil && l.focus.field.ID != under.field && l.menu == nil {
		l.Blur()
	}
	l.held = l.handler(g.From, func(e *Element) bool { return e.Drag != nil })
	l.heldAt, l.dragging = g.From, false
	if under.Press != nil && g.Down && !g.Pan {
		under.Press(under.space.local(g.From))
	}
}

func (l *Layer) drag() {
	g, e := l.gesture, l.held
	if e.Drag == nil || !l.dragging && g.Drag == (geom.Vec{}) {
		return
	}
	by := e.space.local(g.Drag).Sub(e.space.local(geom.Vec{}))
	d := Drag{From: e.space.local(l.heldAt), At: e.space.local(g.At), By: by, Began: !l.dragging, Ended: !g.Down}
	l.dragging = g.Down
	if d.Ended {
		l.held = Element{}
	}
	e.Drag(d)
}

// Pointing reports whether the mouse is over something that can be pressed.
func (l *Layer) Pointing() bool {
	under := l.at(l.gesture.At)
	return l.gesture.Hovering && under >= 0 && l.elements[under].Tap != nil && l.elements[under].Drag == nil
}

// OverText reports whether the mouse is over a text field.
func (l *Layer) OverText() bool {
	under := l.at(l.gesture.At)
	return l.gesture.Hovering && under >= 0 && l.elements[under].field != ""
}
