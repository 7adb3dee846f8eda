package textbuffer

import (
	"iter"
	"unicode/utf8"
)

// Lines is a text as a field breaks it.
type Lines struct {
	text    string
	spans   [][2]int // without the space or the line break that ends each
	measure func(string) float64
}

// Wrap breaks a text at its line breaks, and between words where it is wider than width.
func Wrap(text string, width float64, measure func(string) float64) Lines {
	lines := Lines{text: text, measure: measure}
	start, space, used := 0, -1, 0.0
	end := func(at, next int) {
		lines.spans = append(lines.spans, [2]int{start, at})
		start, space = next, -1
	}
	for i, r := range text {
		if r == '\n' {
			end(i, i+1)
			used = 0
			continue
		}
		if r == ' ' {
			space = i
		}
		used += measure(string(r))
		if used > width && i > start {
			if space >= 0 {
				end(space, space+1)
			} else {
				end(i, i)
			}
			_, size := utf8.DecodeRuneInString(text[i:])
			used = measure(text[start : i+size])
		}
	}
	end(len(text), len(text))
	return lines
}

// Count returns the number of lines, which is at least one.
func (l Lines) Count() int { return len(l.spans) }

// Line returns the text of one line.
func (l Lines) Line(i int) string { return l.text[l.spans[i][0]:l.spans[i][1]] }

// Place returns on which line an offset is, and how far along it.
func (l Lines) Place(offset int) (x float64, line int) {
	for line+1 < len(l.spans) && l.spans[line+1][0] <= offset {
		line++
	}
	return l.measure(l.text[l.spans[line][0]:offset]), line
}

// Offset returns the offset that is nearest to a place.
func (l Lines) Offset(x float64, line int) int {
	line = max(0, min(line, len(l.spans)-1))
	for i, r := range l.Line(line) {
		width := l.measure(string(r))
		if x < width/2 && !isMark(r) {
			return l.spans[line][0] + i
		}
		x -= width
	}
	return l.spans[line][1]
}

// Spans yields each line that holds some of the text between two offsets, and where on it that starts and ends.
func (l Lines) Spans(from, to int) iter.Seq2[int, [2]float64] {
	return func(yield func(int, [2]float64) bool) {
		for i, span := range l.spans {
			first, last := max(from, span[0]), min(to, span[1])
			if first < last && !yield(i, [2]float64{l.measure(l.text[span[0]:first]), l.measure(l.text[span[0]:last])}) {
				return
			}
		}
	}
}
