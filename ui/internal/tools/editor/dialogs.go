package editor

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// dialogs is how the editor speaks to the user: by one question at a time, and by passing notices.
type dialogs struct {
	*widget.Layer
	notice   *notice
	question *question // nil if there is none

	system   func(ctx context.Context, title, suggestion string, toWrite bool) <-chan store.File // may be nil
	incoming <-chan store.File
	receive  func(store.File)
}

// question is a sheet that waits for an answer. Closing it changes nothing.
type question struct {
	title, text string
	inputs      []*input
	answers     []answer // the first is the usual one, which Enter in a field gives
	closed      func()   // if not nil, called when it goes, with an answer or without
	scroll      widget.Scroller
}

type input struct{ label, text, hint string }

type answer struct {
	label string
	give  func()
}

var cancel = answer{"Cancel", func() {}}

func (d *dialogs) ask(title, text string, answers ...answer) {
	d.question = &question{title: title, text: text, answers: answers}
}

// askFor asks for some things to be typed.
func (d *dialogs) askFor(title, text string, inputs []*input, done answer) {
	d.ask(title, text, done)
	d.question.inputs = inputs
	d.Focus(inputID(0), inputs[0].text)
}

// tell shows a failure until it has been read.
func (d *dialogs) tell(title string, err error) {
	d.ask(title, err.Error(), answer{"Close", func() {}})
}

func (d *dialogs) close() {
	if q := d.question; q != nil && q.closed != nil {
		q.closed()
	}
	d.question = nil
}

func (d *dialogs) give(a answer) {
	d.close()
	a.give()
}

func (d *dialogs) press(s keyboard.Stroke) {
	if s.Key == "Esc" {
		d.close()
	} else if s.Key == "Enter" && s.Ctrl && len(d.question.inputs) > 0 { // as Enter alone does in its fields
		d.give(d.question.answers[0])
	}
}

func inputID(i int) string { return "question " + strconv.Itoa(i) }

func (d *dialogs) show(q *question) {
	const rowHeight, buttonsHeight = 34, 40
	width := min(460, d.Screen.W()-48)
	var rows [][]widget.Button // from the bottom up; what does not fit beside the usual answer goes above it
	left := 0.0
	for i, a := range q.answers {
		b := widget.Button{Label: a.label, Small: width < 400, Lit: i == 0, Tap: func() { d.give(a) }}
		need := d.ButtonWidth(b, buttonsHeight-6) + 5
		if need > left {
			rows, left = append(rows, nil), width+5
		}
		rows[len(rows)-1] = slices.Insert(rows[len(rows)-1], 0, b)
		left -= need
	}
	height := d.ParagraphHeight(q.text, theme.Body, width-8) + 12
	height += float64(rowHeight*len(q.inputs) + buttonsHeight*len(rows))
	room := d.Sheet(q.title, width, height, d.close)
	for _, buttons := range rows {
		row := room.CutBottom(buttonsHeight)
		row.CutTop(6)
		d.ButtonsRight(&row, buttons...)
	}
	d.Scroll(room, &q.scroll, func(page *geom.Rect) {
		words := *page
		words.CutRight(8)
		d.Paragraph(&words, q.text, theme.Body, theme.Text)
		page.Min.Y = words.Min.Y + 7
		for i, in := range q.inputs {
			row := page.CutTop(rowHeight).Pad(0, 3)
			if in.label != "" {
				d.Line(row.CutLeft(row.W()*0.4), in.label, theme.Body, theme.Muted)
			}
			d.Field(row, widget.Field{
				ID: inputID(i), Text: in.text, Hint: in.hint, Cancel: d.close,
				Change: func(text string) { in.text = text },
				Enter:  func() { d.give(q.answers[0]) },
			})
		}
	})
}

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

// forgetNews drops what was said of a file that has been closed. A failure may be why it was.
func (n *notice) forgetNews() {
	if n.color != theme.Failure {
		n.until = time.Time{}
	}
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
