// Package pointer turns a mouse and fingers into one set of gestures, so that
// no screen has to tell them apart.
package pointer

import (
	"math"
	"time"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

const (
	slop        = 7 // points that a press may wander and still be a tap
	longPress   = 500 * time.Millisecond
	longSamples = 7 // a long press lasts this many too, since a stalled frame holds back a tap's end
	doubleTap   = 400 * time.Millisecond
	tapSpread   = 32 // points between the two taps of a hasty finger
	zoomByNotch = 1.15
)

// Sample is what the devices say at one update. Places are in points.
type Sample struct {
	Time      time.Time
	Cursor    geom.Vec
	Held      bool       // the left or middle button
	Middle    bool       // the middle button, or Space or Alt, which stand in for it
	Shift     bool       // Shift or Ctrl is held
	Right     bool       // the right button has just gone down
	Notches   float64    // of the wheel; positive away from the user
	Fingers   []geom.Vec // oldest first
	Cancelled bool       // the system took the fingers away
}

// Gesture is what the player means at one update.
type Gesture struct {
	At       geom.Vec // the cursor, the finger, or between two fingers
	From     geom.Vec // where the press began
	Hovering bool     // a mouse was used last, so At counts even with nothing down
	Down     bool
	Tap      bool     // a press ended where it began
	Double   bool     // and it closely followed another tap there
	Repeat   bool     // the press began just after a tap, and near it
	Finger   bool     // a finger was used last
	Pan      bool     // the press only moves the view: it is of the middle button, or of two fingers
	Shift    bool     // Shift or Ctrl is held
	Order    bool     // a right click or a long press
	Drag     geom.Vec // since the last update
	Zoom     float64  // a factor about At; 1 for none
}

// Tracker recognises gestures. The zero value is ready.
type Tracker struct {
	last     Gesture
	cursor   geom.Vec
	contacts int
	spread   float64
	since    time.Time
	tapped   time.Time // when the last tap ended, and where
	tappedAt geom.Vec
	samples  int // of this press
	dragging bool
	spent    bool // this press can no longer be a tap
}

// Update returns the gesture that a sample continues, begins or ends.
func (t *Tracker) Update(s Sample) Gesture {
	g := Gesture{At: t.last.At, From: t.last.From, Hovering: t.last.Hovering, Zoom: math.Pow(zoomByNotch, s.Notches)}
	contacts, spread := min(2, len(s.Fingers)), 0.0
	switch {
	case contacts == 2:
		g.At, g.Hovering, spread = s.Fingers[0].Lerp(s.Fingers[1], 0.5), false, s.Fingers[0].Dist(s.Fingers[1])
	case contacts == 1:
		g.At, g.Hovering = s.Fingers[0], false
	case s.Held:
		g.At, g.Hovering, contacts = s.Cursor, true, 1
	case t.contacts == 0 && (s.Cursor != t.cursor || s.Right || s.Notches != 0):
		g.At, g.Hovering = s.Cursor, true
	}
	t.samples++
	g.Down, g.Order = contacts > 0, s.Right
	g.Finger = !g.Hovering && (g.Down || t.last.Finger)
	g.Pan, g.Shift = s.Middle || contacts == 2, s.Shift

	switch {
	case t.contacts == 0:
		g.Repeat = g.Down && s.Time.Sub(t.tapped) < doubleTap && g.At.Dist(t.tappedAt) < tapSpread
		g.From, t.since, t.samples, t.dragging, t.spent = g.At, s.Time, 1, false, false
	case contacts == 0:
		g.Tap = !t.spent && !s.Cancelled
		if g.Tap {
			g.Double = s.Time.Sub(t.tapped) < doubleTap && g.From.Dist(t.tappedAt) < slop
			t.tapped, t.tappedAt = s.Time, g.From
		}
	case contacts != t.contacts: // At has jumped, though no finger has
		t.dragging = true
	case t.dragging:
		g.Drag = g.At.Sub(t.last.At)
		if spread > 0 && t.spread > 0 {
			g.Zoom *= spread / t.spread
		}
	case g.At.Dist(g.From) > slop:
		g.Drag, t.dragging = g.At.Sub(g.From), true
	case !t.spent && !g.Hovering && s.Time.Sub(t.since) >= longPress && t.samples >= longSamples:
		g.Order, t.spent = true, true
	}
	t.dragging = t.dragging || contacts == 2
	t.spent = t.spent || t.dragging
	t.last, t.cursor, t.contacts, t.spread = g, s.Cursor, contacts, spread
	return g
}
