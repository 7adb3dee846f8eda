package screens

import (
	"iter"

	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
)

// Load makes the game behind the title. It calls pause between the parts of its work, so that a frame can be shown.
type Load func(pause func()) (*session.Session, error)

const (
	// A frame is shown only once the next is under way, so these go by before any loading.
	framesFirst = 2
	fadeSeconds = 0.15 // in which the game appears behind the title
)

// loading is the making of the first game, a part in each update.
type loading struct {
	nextPart func() (struct{}, bool) // nil after the last
	err      error
	frames   int
	veil     float64 // how far plain grass still hides the game, from 1 to 0
}

// NewLoading returns an app that shows its title at once, and loads its first game meanwhile.
func NewLoading(load Load, canvas *paint.Canvas, options Options) *App {
	a := newApp(canvas, options)
	a.showTitle()
	a.current, a.loading.veil = a.opened, 1
	a.loading.nextPart, _ = iter.Pull(func(yield func(struct{}) bool) { // it always runs to its end
		pause := func() { yield(struct{}{}) }
		var s *session.Session
		s, a.loading.err = load(pause)
		if a.loading.err == nil {
			pause()
			canvas.UnpackSprites(pause)
			a.begin(s)
		}
	})
	return a
}

// advance loads the next part. A press may need the game, and so has all the rest loaded before it is handled.
func (l *loading) advance(seconds float64, input Input) {
	if l.nextPart == nil {
		l.veil = max(0, l.veil-seconds/fadeSeconds)
		return
	}
	l.frames++
	pressed := input.Gesture.Down || input.Gesture.Tap || input.Gesture.Order || len(input.Keys) > 0
	for goOn := pressed || l.frames > framesFirst; goOn; goOn = pressed {
		_, more := l.nextPart()
		if !more {
			l.nextPart = nil
			return
		}
	}
}
