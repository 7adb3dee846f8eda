//go:build !js

package e2e

import (
	"encoding/json"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Words is the text and the tooltips of one frame, back to front.
type Words struct {
	Frame int
	All   []Word
}

// Word is a line of text, with its box in points.
type Word struct {
	Text string
	Box  image.Rectangle
}

// At returns the middle of the word.
func (w Word) At() image.Point { return w.Box.Min.Add(w.Box.Max).Div(2) }

func parseWords(t testing.TB, transcript []byte, scale float64) Words {
	var frame struct {
		Frame int
		Texts []struct {
			Text string
			Box  [4]float64
		}
	}
	if len(transcript) > 0 {
		require.NoError(t, json.Unmarshal(transcript, &frame))
	}
	words := Words{Frame: frame.Frame}
	for _, text := range frame.Texts {
		b := text.Box
		words.All = append(words.All, Word{text.Text, image.Rect(int(b[0]/scale), int(b[1]/scale), int(b[2]/scale), int(b[3]/scale))})
	}
	return words
}

// Named returns the lines that are exactly a text, back to front.
func (w Words) Named(text string) (found []Word) {
	for _, word := range w.All {
		if word.Text == text {
			found = append(found, word)
		}
	}
	return found
}

// String returns all the lines, with spaces between, so that a wrapped sentence is whole.
func (w Words) String() string {
	var lines []string
	for _, word := range w.All {
		lines = append(lines, word.Text)
	}
	return strings.Join(lines, " ")
}

// Until waits until the screen's words pass a test, and returns them.
func Until(t *testing.T, player Player, what string, pass func(Words) bool) Words {
	t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(15 * time.Millisecond) {
		if words := player.Read(); pass(words) {
			return words
		}
	}
	t.Fatalf("never read %s; the screen was %s, and said: %s", what, keep(t, player.Look()), player.Read())
	return Words{}
}

// Await returns once the game has taken all input so far, and drawn the result.
func Await(t *testing.T, player Player) {
	t.Helper()
	frame := player.Read().Frame
	Until(t, player, "a later frame", func(w Words) bool { return w.Frame >= frame+3 })
}

// Expect waits until the screen says something.
func Expect(t *testing.T, player Player, text string) Words {
	t.Helper()
	return Until(t, player, text, func(w Words) bool { return strings.Contains(w.String(), text) })
}

// Find waits for a line or a tooltip that is exactly a text, and returns the foremost.
func Find(t *testing.T, player Player, text string) Word {
	t.Helper()
	found := Until(t, player, text, func(w Words) bool { return len(w.Named(text)) > 0 }).Named(text)
	return found[len(found)-1]
}

// lastChoice is where and when [Choose] last clicked.
var lastChoice struct {
	at   image.Point
	when time.Time
}

// Choose clicks on each of some texts in turn. It does not click twice so soon on one spot that it would be a double click.
func Choose(t *testing.T, player Player, texts ...string) {
	t.Helper()
	const spot, doubleClick = 40, 450 * time.Millisecond
	for _, text := range texts {
		at := Find(t, player, text).At()
		if at.Sub(lastChoice.at).In(image.Rect(-spot, -spot, spot, spot)) {
			time.Sleep(doubleClick - time.Since(lastChoice.when))
		}
		player.Click(at)
		Await(t, player)
		lastChoice.at, lastChoice.when = at, time.Now()
	}
}
