// Package textbuffer is the text, caret and selection of a field, with no screen.
package textbuffer

import (
	"strings"
	"unicode"
)

// Buffer is a text and a selection in it, as offsets in bytes.
type Buffer struct {
	Text          string
	Anchor, Caret int
	atRowEnd      bool // where a row breaks with no space, as in Japanese, one offset ends it and starts the next
}

// New returns a text that is all selected.
func New(text string) Buffer { return Buffer{Text: text, Caret: len(text)} }

// Clean makes typed or pasted text fit a field: valid, with plain line breaks or none.
func Clean(text string, multiline bool) string {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.ToValidUTF8(text, "\uFFFD"))
	if !multiline {
		text = strings.ReplaceAll(strings.Trim(text, "\n"), "\n", " ")
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r):
			return -1
		}
		return r
	}, text)
}

// Selection returns where the selection starts and ends.
func (b *Buffer) Selection() (from, to int) { return min(b.Anchor, b.Caret), max(b.Anchor, b.Caret) }

// Selected returns the selected text.
func (b *Buffer) Selected() string {
	from, to := b.Selection()
	return b.Text[from:to]
}

// Insert puts text in place of the selection.
func (b *Buffer) Insert(text string) {
	from, to := b.Selection()
	b.Text = b.Text[:from] + text + b.Text[to:]
	b.MoveTo(from+len(text), false)
}

// MoveTo moves the caret, and either extends the selection or ends it.
func (b *Buffer) MoveTo(offset int, extend bool) {
	b.Caret, b.atRowEnd = offset, false
	if !extend {
		b.Anchor = offset
	}
}

// Point is [Buffer.MoveTo] for a place on a line.
func (b *Buffer) Point(lines Lines, x float64, line int, extend bool) {
	line = max(0, min(line, len(lines.Rows)-1))
	b.MoveTo(lines.Offset(x, line), extend)
	b.atRowEnd = b.Caret == lines.Rows[line].End
}

// SelectWord selects the word at the caret.
func (b *Buffer) SelectWord() {
	b.Anchor = len(strings.TrimRightFunc(b.Text[:b.Caret], inWord))
	b.Caret = len(b.Text) - len(strings.TrimLeftFunc(b.Text[b.Caret:], inWord))
}

func inWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark, unicode.Join_Control)
}

func betweenWords(r rune) bool { return !inWord(r) }

// before returns where the cluster or word before the caret starts.
func (b *Buffer) before(word bool, lines Lines) int {
	if word {
		return len(strings.TrimRightFunc(strings.TrimRightFunc(b.Text[:b.Caret], betweenWords), inWord))
	}
	before, _ := lines.around(b.Caret)
	return max(before, 0)
}

func (b *Buffer) after(word bool, lines Lines) int {
	if word {
		return len(b.Text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(b.Text[b.Caret:], betweenWords), inWord))
	}
	_, after := lines.around(b.Caret)
	return min(after, len(b.Text))
}

// Press does what a key means in a text that is shown as those lines.
func (b *Buffer) Press(key string, ctrl, shift bool, lines Lines) {
	from, to := b.Selection()
	x, line := lines.Place(*b)
	back, forth := "Left", "Right"
	if lines.Rows[line].RightToLeft {
		back, forth = forth, back
	}
	switch selected := from < to; {
	case key == "a" && ctrl:
		*b = New(b.Text)
	case (key == "Backspace" || key == "Delete") && selected:
		b.Insert("")
	case key == "Backspace":
		b.Caret = b.before(ctrl, lines)
		b.Insert("")
	case key == "Delete":
		b.Caret = b.after(ctrl, lines)
		b.Insert("")
	case key == back && selected && !shift:
		b.MoveTo(from, false)
	case key == forth && selected && !shift:
		b.MoveTo(to, false)
	case key == back:
		b.MoveTo(b.before(ctrl, lines), shift)
	case key == forth:
		b.MoveTo(b.after(ctrl, lines), shift)
	case key == "Home" && ctrl, key == "Up" && line == 0:
		b.MoveTo(0, shift)
	case key == "End" && ctrl, key == "Down" && line == len(lines.Rows)-1:
		b.MoveTo(len(b.Text), shift)
	case key == "Home":
		b.MoveTo(lines.Rows[line].Start, shift)
	case key == "End":
		b.MoveTo(lines.Rows[line].End, shift)
		b.atRowEnd = true
	case key == "Up":
		b.Point(lines, x, line-1, shift)
	case key == "Down":
		b.Point(lines, x, line+1, shift)
	}
}
