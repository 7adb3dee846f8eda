package widget

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/textbuffer"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// Field is text that can be edited.
type Field struct {
	ID        string // the same in every update
	Text      string
	Hint      string // shown while it is empty
	Tip       string
	Multiline bool              // it wraps, and Shift+Enter starts a new line
	Bare      bool              // it looks like a label until it is pointed at
	Change    func(text string) // after each key
	Commit    func(text string) // on Enter, or when the focus leaves a changed text
	Enter     func()            // after that, on Enter
	Cancel    func()            // on Esc, after the text has been taken back
}

// FieldFont is the font of every field.
var FieldFont = paint.Font{Size: 13}

const fieldPad, fieldLine = 8, 18

// focus is the field that has the keyboard.
type focus struct {
	textbuffer.Buffer
	field     Field
	before    string // its text when it got the focus
	composing string
	shown     bool // in this update
	box       geom.Rect
	space     *space
	shift     float64 // by which one line is scrolled, to show the caret
}

// Focus gives a field the keyboard, with all its text selected.
func (l *Layer) Focus(id, text string) {
	l.Blur()
	l.focus = &focus{Buffer: textbuffer.New(text), field: Field{ID: id}, before: text, shown: true}
}

// Blur ends the editing of the focused field, and keeps what was typed.
func (l *Layer) Blur() {
	f := l.focus
	if f == nil {
		return
	}
	l.focus = nil
	f.edit(func() { f.insert(f.composing) })
	if f.Text != f.before && f.field.Commit != nil {
		f.field.Commit(f.Text)
	}
}

// Typing returns the focused field's id, or "", and where its caret is on the screen.
func (l *Layer) Typing() (id string, caret geom.Rect) {
	if l.focus == nil {
		return "", geom.Rect{}
	}
	f := l.focus
	return f.field.ID, f.space.onScreen(l.caret(f, f.Buffer))
}

func (l *Layer) focused(id string) *focus {
	if l.focus != nil && l.focus.field.ID == id {
		return l.focus
	}
	return nil
}

func (l *Layer) measure(text string) float64 { return l.Canvas.Width(text, FieldFont) }

func (l *Layer) lines(text string, field Field, width float64) textbuffer.Lines {
	return textbuffer.Set(text, l.Canvas.Setter(FieldFont), FieldFont.Size, width-2*fieldPad, field.Multiline)
}

// FieldHeight returns how tall a field of some width is with all its lines.
func (l *Layer) FieldHeight(field Field, width float64) float64 {
	if f := l.focused(field.ID); f != nil {
		field.Text = f.Text
	}
	if !field.Multiline {
		return fieldLine + 6
	}
	return fieldLine*float64(len(l.lines(field.Text, field, width).Rows)) + 6
}

// origin returns the top left corner of a field's text.
func (f *focus) origin() geom.Vec {
	if f.field.Multiline {
		return f.box.Min.Add(geom.V(fieldPad, 3))
	}
	return f.box.West().Add(geom.V(fieldPad-f.shift, -fieldLine/2))
}

func (l *Layer) caret(f *focus, b textbuffer.Buffer) geom.Rect {
	x, line := l.lines(b.Text, f.field, f.box.W()).Place(b)
	return geom.Box(x-0.5, float64(line)*fieldLine+1, 1.5, fieldLine-2).Move(f.origin())
}

// Field adds a text field.
func (l *Layer) Field(box geom.Rect, field Field) {
	within := l.space
	adopt := func(f *focus) {
		f.field, f.box, f.space, f.shown = field, box, within, true
		l.scrollToCaret(f)
	}
	if f := l.focused(field.ID); f != nil {
		adopt(f)
	}
	point := func(at geom.Vec, extend bool) {
		if f := l.focused(field.ID); f != nil {
			at = at.Sub(f.origin())
			f.Point(l.lines(f.Text, field, box.W()), at.X, int(math.Floor(at.Y/fieldLine)), extend)
		}
	}
	l.Add(Element{
		Box: box, Tip: field.Tip, field: field.ID, text: field.Text,
		Press: func(at geom.Vec) {
			if l.focused(field.ID) != nil {
				point(at, l.gesture.Shift)
				return
			}
			l.Focus(field.ID, field.Text)
			adopt(l.focus)
			if field.Multiline { // a short value is usually replaced, and a long one mended
				point(at, false)
			}
		},
		Tap: func() {
			if f := l.focused(field.ID); f != nil && l.gesture.Double {
				f.SelectWord()
			}
		},
		Drag: func(d Drag) {
			point(d.From, false)
			point(d.At, true)
		},
		Paint: func(c *paint.Canvas, feel Feel) {
			if !field.Bare || feel.Hovered || l.focused(field.ID) != nil {
				c.RoundRect(box, 6, theme.Well)
			}
			if f := l.focused(field.ID); f != nil {
				c.RoundFrame(box, 6, 1.3, theme.Link)
				c.Inside(box.Pad(3, 0), paint.View{Scale: 1}, func() { l.paintFocused(c, f) })
				return
			}
			if feel.Hovered {
				c.RoundFrame(box, 6, 1, theme.Border)
			}
			if !field.Multiline {
				field.Text = c.Shorten(field.Text, FieldFont, box.W()-2*fieldPad+4)
			}
			l.paintText(c, &focus{field: field, box: box}, field.Text)
		},
	})
}

// composed returns the buffer as it is shown. What the input method has not settled yet is selected in it.
func (f *focus) composed() textbuffer.Buffer {
	if f.composing == "" {
		return f.Buffer
	}
	from, to := f.Selection()
	return textbuffer.Buffer{Text: f.Text[:from] + f.composing + f.Text[to:], Anchor: from, Caret: from + len(f.composing)}
}

func (l *Layer) scrollToCaret(f *focus) {
	if room := f.box.W() - 2*fieldPad; !f.field.Multiline {
		b := f.composed()
		x, _ := l.lines(b.Text, f.field, f.box.W()).Place(b)
		f.shift = geom.Clamp(geom.Clamp(f.shift, x-room, x), 0, max(0, l.measure(b.Text)-room))
	}
}

func (l *Layer) paintFocused(c *paint.Canvas, f *focus) {
	b := f.composed()
	for _, span := range l.lines(b.Text, f.field, f.box.W()).Spans(b.Selection()) {
		box := geom.Box(span.Left, float64(span.Line)*fieldLine, span.Right-span.Left, fieldLine).Move(f.origin())
		if f.composing != "" {
			box = box.CutBottom(1.5)
		}
		c.Rect(box, theme.Chosen)
	}
	l.paintText(c, f, b.Text)
	c.Rect(l.caret(f, b), theme.Link)
}

func (l *Layer) paintText(c *paint.Canvas, f *focus, text string) {
	at := f.origin().Add(geom.V(0, fieldLine/2))
	if text == "" {
		c.Text(c.Shorten(f.field.Hint, FieldFont, f.box.W()-fieldPad), at, FieldFont, paint.Left, theme.Muted.Fade(0.7))
		return
	}
	lines := l.lines(text, f.field, f.box.W())
	for i, row := range lines.Rows {
		c.Text(row.Text, at.Add(geom.V(lines.Left(i), fieldLine*float64(i))), FieldFont, paint.Left, theme.Text)
	}
}
