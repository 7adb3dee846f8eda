package textbuffer

import (
	"math/rand/v2"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func letters(text string) float64 { return float64(utf8.RuneCountInString(text)) }

func TestAWriterMendsAWordOnTheLineAbove(t *testing.T) {
	b := New("Cold night.\nShare my fire")
	press := func(key string, ctrl, shift bool) { b.Press(key, ctrl, shift, Wrap(b.Text, 20, letters)) }
	press("Right", false, false)
	press("Up", false, false)
	press("Left", true, true)
	assert.Equal(t, "night.", b.Selected())
	b.Insert("cafe\u0301")
	press("Backspace", false, false)
	assert.Equal(t, "Cold caf\nShare my fire", b.Text, "the accent goes with its letter")
}

func TestPastedTextFitsItsField(t *testing.T) {
	assert.Equal(t, "a\nb c\n", Clean("a\r\nb\tc\x00\r", true))
	assert.Equal(t, "a b", Clean("a\r\nb\r\n", false))
}

func TestAnyKeysLeaveValidTextAndLinesThatFit(t *testing.T) {
	random, b := rand.New(rand.NewPCG(1, 2)), New("")
	keys := []string{"Left", "Right", "Up", "Down", "Home", "End", "Backspace", "Delete"}
	pieces := []string{"a", " ", "\n", "Ωμέγα", "e\u0301", "日本", "unbreakableword"}
	for range 20000 {
		if random.IntN(3) == 0 && len(b.Text) < 200 {
			b.Insert(pieces[random.IntN(len(pieces))])
		}
		lines := Wrap(b.Text, 9, letters)
		for i := range lines.Count() {
			require.LessOrEqual(t, letters(lines.Line(i)), 9.0)
		}
		b.Press(keys[random.IntN(len(keys))], random.IntN(5) == 0, random.IntN(5) == 0, lines)
		require.True(t, utf8.ValidString(b.Text[:b.Caret]) && utf8.ValidString(b.Text[b.Anchor:]))
	}
}
