package widget

import (
	"slices"

	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/textbuffer"
)

// Type gives the keyboard's input to the open menu and the focused field, and
// returns the strokes that are left for the screen. From a field these are only
// the shortcuts that are not about its text, and they end its editing.
func (l *Layer) Type(typed keyboard.Input) (left []keyboard.Stroke) {
	if f := l.focus; f != nil {
		f.composing = typed.Composing
		f.edit(func() { f.insert(typed.Text) })
	}
	for _, stroke := range typed.Strokes {
		switch f := l.focus; {
		case l.menu != nil && l.menuKey(stroke):
		case f == nil && l.menu == nil:
			left = append(left, stroke)
		case f == nil:
		case l.menu == nil && stroke.Ctrl && slices.Contains([]string{"s", "o", "f", "z", "y", "Enter"}, stroke.Key):
			l.Blur()
			left = append(left, stroke)
		default:
			f.edit(func() { l.fieldKey(f, stroke) })
		}
	}
	return left
}

// focusNext gives the keyboard to the field after the focused one, or before it.
func (l *Layer) focusNext(backwards bool) {
	fields := slices.DeleteFunc(slices.Clone(l.elements), func(e Element) bool { return e.field == "" || e.space != l.focus.space })
	if backwards {
		slices.Reverse(fields)
	}
	i := slices.IndexFunc(fields, func(e Element) bool { return e.field == l.focus.field.ID })
	l.Blur()
	if i >= 0 && i+1 < len(fields) {
		l.Focus(fields[i+1].field, fields[i+1].text)
	}
}

func (f *focus) edit(change func()) {
	was := f.Text
	change()
	if f.Text != was && f.field.Change != nil {
		f.field.Change(f.Text)
	}
}

func (f *focus) insert(text string) {
	if text != "" {
		f.Insert(textbuffer.Clean(text, f.field.Multiline))
	}
}

func (l *Layer) fieldKey(f *focus, s keyboard.Stroke) {
	switch {
	case s.Key == "Enter" && s.Shift && f.field.Multiline:
		f.Insert("\n")
	case s.Key == "Enter":
		l.Blur()
		if f.field.Enter != nil {
			f.field.Enter()
		}
	case s.Key == "Tab":
		l.focusNext(s.Shift)
	case s.Key == "Esc":
		f.Buffer, l.focus = textbuffer.New(f.before), nil
		if f.field.Cancel != nil {
			f.field.Cancel()
		}
	case s.Ctrl && (s.Key == "c" || s.Key == "x") && f.Selected() != "":
		keyboard.Copy(f.Selected())
		if s.Key == "x" {
			f.Insert("")
		}
	case s.Ctrl && s.Key == "v" && !keyboard.PastesByItself:
		f.insert(keyboard.Paste())
	default:
		f.Press(s.Key, s.Ctrl, s.Shift, l.lines(f.Text, f.field, f.box.W()))
	}
}
