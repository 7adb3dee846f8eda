package editor

import (
	"time"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

const noticeFor = 4 * time.Second

// notice is a line that shows over the canvas for a while.
type notice struct {
	text       string
	color      paint.Color
	now, until time.Time
}

func (n *notice) advance(now time.Time) {
	if now.Sub(n.now) > noticeFor && n.until.After(n.now) { // it was said while the editor was hidden
		n.until = now.Add(noticeFor)
	}
	n.now = now
}

func (n *notice) say(text string) {
	n.text, n.color = text, theme.Text
	n.until = n.now.Add(noticeFor)
}

// try shows why an edit was refused, and reports whether it was made.
func (n *notice) try(err error) bool {
	if err != nil {
		n.say(widget.Capital(err.Error()))
		n.color = theme.Failure
	}
	return err == nil
}

func (n *notice) show(l *widget.Layer, room geom.Rect) {
	if n.now.Before(n.until) {
		width := min(l.Canvas.Width(n.text, theme.Body)+21, room.W()-20, 640)
		l.Banner(new(geom.Box(room.Centre().X-width/2, room.Min.Y+12, width, 0)), n.text, theme.Body, n.color)
	}
}
