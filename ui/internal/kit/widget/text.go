package widget

import (
	"math"
	"unicode"
	"unicode/utf8"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/typeset"
)

// Label adds a line of text, whose middle is at the height of at.
func (l *Layer) Label(text string, at geom.Vec, font paint.Font, align paint.Align, color paint.Color) {
	l.Decor(func(c *paint.Canvas) { c.Text(text, at, font, align, color) })
}

// Line adds a line of text at the left of a box, shortened to fit it.
func (l *Layer) Line(box geom.Rect, text string, font paint.Font, color paint.Color) {
	l.Decor(func(c *paint.Canvas) {
		c.Text(c.Shorten(text, font, box.W()+0.01), box.West(), font, paint.Left, color)
	})
}

// Paragraph adds wrapped text at the top of some room, and takes its height off that.
func (l *Layer) Paragraph(room *geom.Rect, text string, font paint.Font, color paint.Color) {
	for _, line := range l.Canvas.Wrap(text, font, room.W()) {
		l.Lead(room.CutTop(lineHeight(font)), line, typeset.RightToLeft(line), font, color)
	}
}

// Lead adds a line of text at the side of a box where reading starts.
func (l *Layer) Lead(box geom.Rect, text string, rightToLeft bool, font paint.Font, color paint.Color) {
	if rightToLeft {
		l.Label(text, box.East(), font, paint.Right, color)
	} else {
		l.Label(text, box.West(), font, paint.Left, color)
	}
}

// Banner is a dark [Layer.Paragraph] on a coloured ground.
func (l *Layer) Banner(room *geom.Rect, text string, font paint.Font, ground paint.Color) {
	const padX, padY = 10, 5
	box := room.CutTop(l.ParagraphHeight(text, font, room.W()-2*padX) + 2*padY)
	l.Decor(func(c *paint.Canvas) { c.RoundRect(box, 8, ground) })
	l.Paragraph(new(box.Pad(padX, padY)), text, font, theme.Well)
}

// ParagraphHeight returns how much room [Layer.Paragraph] takes.
func (l *Layer) ParagraphHeight(text string, font paint.Font, width float64) float64 {
	return float64(len(l.Canvas.Wrap(text, font, width))) * lineHeight(font)
}

// lineHeight is the distance between two lines of a font.
func lineHeight(font paint.Font) float64 { return math.Round(font.Size * 1.4) }

// Capital returns a text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
