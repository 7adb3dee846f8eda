package editor

import (
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// question is a sheet that waits for an answer. Closing it changes nothing.
type question struct {
	title, text string
	inputs      []*input
	answers     []answer // the first is the usual one, which Enter in a field gives
	modal       bool     // it cannot be closed without an answer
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

func inputID(i int) string { return "question " + strconv.Itoa(i) }

// tell shows a failure until it has been read.
func (e *Editor) tell(title string, err error) {
	e.ask(question{title: title, text: err.Error(), answers: []answer{{"Close", func() {}}}})
}

func (e *Editor) showQuestion(q *question) {
	const rowHeight, buttonsHeight = 34, 44
	give := func(a answer) func() { return func() { e.question = nil; a.give() } }
	width := min(460, e.Screen.W()-48)
	height := e.ParagraphHeight(q.text, theme.Body, width-8) + rowHeight*float64(len(q.inputs)) + 8
	if len(q.answers) > 0 {
		height += buttonsHeight
	}
	var dismiss func()
	if !q.modal {
		dismiss = func() { e.question = nil }
	}
	room := e.Sheet(q.title, width, height, dismiss)
	var buttons []widget.Button
	for i, a := range slices.Backward(q.answers) {
		buttons = append(buttons, widget.Button{Label: a.label, Small: width < 400, Lit: i == 0, Tap: give(a)})
	}
	if len(buttons) > 0 {
		row := room.CutBottom(buttonsHeight)
		row.CutTop(10)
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
			e.Field(row, widget.Field{ID: inputID(i), Text: in.text, Hint: in.hint, Change: func(text string) { in.text = text }, Enter: give(q.answers[0]), Cancel: dismiss})
		}
	})
}

func (e *Editor) askForPath(title, suggestion, verb string, use func(path string)) {
	in, text := &input{text: suggestion, hint: "The file's path"}, ""
	if folder, err := os.Getwd(); err == nil {
		text = "A path may start from " + folder
	}
	e.ask(question{title: title, text: text, inputs: []*input{in}, answers: []answer{{verb, func() {
		if path := strings.Trim(in.text, ` "`); path != "" {
			use(path)
		}
	}}}})
}
