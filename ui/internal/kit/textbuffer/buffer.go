// Package textbuffer is the text, caret and selection of a field, with no screen.
package textbuffer

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Buffer is a text and a selection in it, as offsets in bytes.
type Buffer struct {
	Text          string
	Anchor, Caret int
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
	b.Caret = offset
	if !extend {
		b.Anchor = offset
	}
}

// SelectWord selects the word at the caret.
func (b *Buffer) SelectWord() {
	b.Anchor = len(strings.TrimRightFunc(b.Text[:b.Caret], inWord))
	b.Caret = len(b.Text) - len(strings.TrimLeftFunc(b.Text[b.Caret:], inWord))
}

func inWord(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

func betweenWords(r rune) bool { return !inWord(r) }

func isMark(r rune) bool { return unicode.Is(unicode.Mark, r) }

// before returns where the character or word before the caret starts. An accent goes with its letter.
func (b *Buffer) before(word bool) int {
	head := b.Text[:b.Caret]
	if word {
		return len(strings.TrimRightFunc(strings.TrimRightFunc(head, betweenWords), inWord))
	}
	head = strings.TrimRightFunc(head, isMark)
	_, size := utf8.DecodeLastRuneInString(head)
	return len(head) - size
}

func (b *Buffer) after(word bool) int {
	tail := b.Text[b.Caret:]
	if word {
		return len(b.Text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(tail, betweenWords), inWord))
	}
	_, size := utf8.DecodeRuneInString(tail)
	return len(b.Text) - len(strings.TrimLeftFunc(tail[size:], isMark))
}

// Press does what a key means in a text that is shown as those lines.
func (b *Buffer) Press(key string, ctrl, shift bool, lines Lines) {
	from, to := b.Selection()
	x, line := lines.Place(b.Caret)
	switch selected := from < to; {
	case key == "a" && ctrl:
		*b = New(b.Text)
	case (key == "Backspace" || key == "Delete") && selected:
		b.Insert("")
	case key == "Backspace":
		b.Caret = b.before(ctrl)
		b.Insert("")
	case key == "Delete":
		b.Caret = b.after(ctrl)
		b.Insert("")
	case key == "Left" && selected && !shift:
		b.MoveTo(from, false)
	case key == "Right" && selected && !shift:
		b.MoveTo(to, false)
	case key == "Left":
		b.MoveTo(b.before(ctrl), shift)
	case key == "Right":
		b.MoveTo(b.after(ctrl), shift)
	case key == "Home" && ctrl, key == "Up" && line == 0:
		b.MoveTo(0, shift)
	case key == "End" && ctrl, key == "Down" && line == lines.Count()-1:
		b.MoveTo(len(b.Text), shift)
	case key == "Home":
		b.MoveTo(lines.Offset(0, line), shift)
	case key == "End":
		b.MoveTo(lines.Offset(math.Inf(1), line), shift)
	case key == "Up":
		b.MoveTo(lines.Offset(x, line-1), shift)
	case key == "Down":
		b.MoveTo(lines.Offset(x, line+1), shift)
	}
}
