package textbuffer

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ui/internal/kit/typeset"
)

// even is a font in which every rune is 1 wide.
type even struct{}

func (even) Has(r rune) bool        { return r < 0x300 }
func (even) Step(_, _ rune) float64 { return 1 }

func (even) Advances(word typeset.Word) []float64 {
	return slices.Repeat([]float64{1}, utf8.RuneCountInString(word.Text))
}

var setter = &typeset.Setter{Embedded: even{}, Shaper: even{}}

func wrap(text string, width float64) Lines { return Set(text, setter, 1, width, true) }

func TestAWriterMendsAWordOnTheLineAbove(t *testing.T) {
	b := New("Cold night.\nShare my fire")
	press := func(key string, ctrl, shift bool) { b.Press(key, ctrl, shift, wrap(b.Text, 20)) }
	press("Right", false, false)
	press("Up", false, false)
	press("Left", true, true)
	assert.Equal(t, "night.", b.Selected())
	b.Insert("cafe\u0301")
	press("Backspace", false, false)
	assert.Equal(t, "Cold caf\nShare my fire", b.Text, "the accent goes with its letter")
}

func TestArabicWithANumberIsEditedFromTheRight(t *testing.T) {
	const head = "لدي "
	b := Buffer{Text: head + "125 حطب"} // which stands from 9 to 20, with the number from 13 to 16
	lines := wrap(b.Text, 20)
	var carets []float64
	for range 12 {
		x, _ := lines.Place(b)
		carets = append(carets, x)
		b.Press("Left", false, false, lines)
	}
	assert.Equal(t, []float64{20, 19, 18, 17, 16, 14, 15, 16, 12, 11, 10, 9}, carets)
	assert.Equal(t, len(head+"1"), lines.Offset(14.2, 0))
	assert.Equal(t, len(b.Text), lines.Offset(0, 0))
	assert.Equal(t, []Span{{0, 16, 20}, {0, 13, 14}}, lines.Spans(0, len(head+"1")))
	b.Press("Home", false, true, lines)
	assert.Equal(t, b.Text, b.Selected())
}

func TestEndStaysOnItsRowOfJapanese(t *testing.T) {
	b := Buffer{Text: "森の奥に虎が住む"}
	lines := wrap(b.Text, 4)
	b.Press("End", false, false, lines)
	x, line := lines.Place(b)
	assert.Equal(t, 4.0, x)
	assert.Equal(t, 0, line)
	b.Press("Down", false, true, lines)
	assert.Equal(t, "虎が住む", b.Selected())
}

func TestTheCaretNeverEntersAHindiSyllable(t *testing.T) {
	b := Buffer{Text: "स्त्री है"}
	lines := wrap(b.Text, 20)
	b.Press("Right", false, true, lines)
	assert.Equal(t, "स्त्री", b.Selected())
	assert.Equal(t, 0, lines.Offset(2.9, 0))
	assert.Equal(t, len("स्त्री"), lines.Offset(3.1, 0))
}

func TestPastedTextFitsItsField(t *testing.T) {
	assert.Equal(t, "a\nb c\n", Clean("a\r\nb\tc\x00\r", true))
	assert.Equal(t, "a b", Clean("a\r\nb\r\n", false))
}

func TestAnyKeysLeaveValidTextAndLinesThatFit(t *testing.T) {
	random, b := rand.New(rand.NewPCG(1, 2)), New("")
	keys := []string{"Left", "Right", "Up", "Down", "Home", "End", "Backspace", "Delete"}
	pieces := []string{"a", " ", "\n", "Ωμέγα", "e\u0301", "日本", "unbreakableword", "سلام", "12", "क्षि"}
	for range 20000 {
		if random.IntN(3) == 0 && len(b.Text) < 200 {
			b.Insert(pieces[random.IntN(len(pieces))])
		}
		lines := wrap(b.Text, 9)
		for _, row := range lines.Rows {
			require.LessOrEqual(t, utf8.RuneCountInString(b.Text[row.Start:row.End]), 9)
		}
		b.Press(keys[random.IntN(len(keys))], random.IntN(5) == 0, random.IntN(5) == 0, lines)
		require.True(t, utf8.ValidString(b.Text[:b.Caret]) && utf8.ValidString(b.Text[b.Anchor:]))
	}
}
