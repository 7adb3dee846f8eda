package editor

import (
	"slices"
	"strconv"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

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

func (e *Editor) ask(q question) {
	e.question = &q
	if len(q.inputs) > 0 {
		e.Focus(inputID(0), q.inputs[0].text)
	}
}

func (e *Editor) closeQuestion() {
	if q := e.question; q != nil && q.closed != nil {
		q.closed()
	}
	e.question = nil
}

func inputID(i int) string { return "question " + strconv.Itoa(i) }

// tell shows a failure until it has been read.
func (e *Editor) tell(title string, err error) {
	e.ask(question{title: title, text: err.Error(), answers: []answer{{"Close", func() {}}}})
}

func (e *Editor) showQuestion(q *question) {
	const rowHeight, buttonsHeight = 34, 40
	give := func(a answer) func() {
		return func() {
			e.closeQuestion()
			a.give()
		}
	}
	width := min(460, e.Screen.W()-48)
	var rows [][]widget.Button // from the bottom up; what does not fit beside the usual answer goes above it
	left := 0.0
	for i, a := range q.answers {
		b := widget.Button{Label: a.label, Small: width < 400, Lit: i == 0, Tap: give(a)}
		need := e.ButtonWidth(b, buttonsHeight-6) + 5
		if need > left {
			rows, left = append(rows, nil), width+5
		}
		rows[len(rows)-1], left = slices.Insert(rows[len(rows)-1], 0, b), left-need
	}
	height := e.ParagraphHeight(q.text, theme.Body, width-8) + rowHeight*float64(len(q.inputs)) + buttonsHeight*float64(len(rows)) + 12
	room := e.Sheet(q.title, width, height, e.closeQuestion)
	for _, buttons := range rows {
		row := room.CutBottom(buttonsHeight)
		row.CutTop(6)
		e.ButtonsRight(&row, buttons...)
	}
	e.Scroll(room, &q.scroll, func(page *geom.Rect) {
		words := *page
		words.CutRight(8)
		e.Paragraph(&words, q.text, theme.Body, theme.Text)
		page.Min.Y = words.Min.Y + 7
		for i, in := range q.inputs {
			row := page.CutTop(rowHeight).Pad(0, 3)
			if in.label != "" {
				e.Line(row.CutLeft(row.W()*0.4), in.label, theme.Body, theme.Muted)
			}
			e.Field(row, widget.Field{ID: inputID(i), Text: in.text, Hint: in.hint, Change: func(text string) { in.text = text }, Enter: give(q.answers[0]), Cancel: e.closeQuestion})
		}
	})
}
