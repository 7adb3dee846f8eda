package textbuffer

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/typeset"
)

// Lines is a text as a field shows it. Places are in points, from the left of the field's room.
type Lines struct {
	Rows       []typeset.Row // at least one
	setter     *typeset.Setter
	size, room float64
}

// Set sets a text in a font of some size. If it wraps, it does so to the width of the room.
func Set(text string, setter *typeset.Setter, size, room float64, wraps bool) Lines {
	width := math.Inf(1)
	if wraps {
		width = room / size
	}
	return Lines{setter.Wrap(text, width), setter, size, room}
}

// set returns a line, and what to add to its offsets to get those of the text.
func (l Lines) set(line int) (set *typeset.Line, shift int) {
	row := l.Rows[line]
	return l.setter.Line(row.Text), row.End - len(row.Text)
}

// Left returns where a line's left end is. One that runs right to left stands at the right.
func (l Lines) Left(line int) float64 {
	if !l.Rows[line].RightToLeft {
		return 0
	}
	set, _ := l.set(line)
	return max(0, l.room-set.Width*l.size)
}

// Place returns on which line a buffer's caret is, and where on it.
func (l Lines) Place(b Buffer) (x float64, line int) {
	for line+1 < len(l.Rows) && l.Rows[line+1].Start <= b.Caret {
		if b.atRowEnd && l.Rows[line].End == b.Caret {
			break
		}
		line++
	}
	set, shift := l.set(line)
	return l.Left(line) + set.Caret(b.Caret-shift)*l.size, line
}

// Offset returns the offset that is nearest to a place.
func (l Lines) Offset(x float64, line int) int {
	set, shift := l.set(line)
	return max(l.Rows[line].Start, shift+set.Offset((x-l.Left(line))/l.size))
}

// around returns the offsets one cluster before an offset and one after, which may be outside the text.
func (l Lines) around(offset int) (before, after int) {
	before, after = offset-1, offset+1 // over the space or the line break between two lines
	for line, row := range l.Rows {
		if offset < row.Start || offset > row.End {
			continue
		}
		set, shift := l.set(line)
		for _, c := range set.Clusters {
			start, end := c.Start+shift, c.End+shift
			if start >= row.Start && start < offset && offset <= end {
				before = start
			}
			if start <= offset && offset < end {
				after = end
			}
		}
	}
	return before, after
}

// Span is a stretch of one line.
type Span struct {
	Line        int
	Left, Right float64
}

func (s Span) touches(other Span) bool {
	const hair = 1e-6
	return s.Line == other.Line && s.Left < other.Right+hair && other.Left < s.Right+hair
}

// Spans returns what the text between two offsets covers. Where directions mix, a line may have several.
func (l Lines) Spans(from, to int) (spans []Span) {
	for line := range l.Rows {
		set, shift := l.set(line)
		left := l.Left(line)
		for _, c := range set.Clusters {
			if c.End+shift <= from || c.Start+shift >= to || from == to {
				continue
			}
			span := Span{line, left + c.Left*l.size, left + (c.Left+c.Width)*l.size}
			if last := len(spans) - 1; last >= 0 && spans[last].touches(span) {
				span.Left = min(span.Left, spans[last].Left)
				span.Right = max(span.Right, spans[last].Right)
				spans = spans[:last]
			}
			spans = append(spans, span)
		}
	}
	return spans
}
