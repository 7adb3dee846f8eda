package screens

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
)

var phones = map[string]geom.Vec{"upright": {X: 390, Y: 844}, "on its side": {X: 844, Y: 390}}

// hand is someone who plays with fingers alone.
type hand struct {
	*App
	t     *testing.T
	glass *ebiten.Image
}

func newHand(t *testing.T, size geom.Vec) *hand {
	h := &hand{App: camp(t), t: t, glass: ebiten.NewImage(int(size.X), int(size.Y))}
	h.framed = false
	h.Resize(size, 1)
	h.touch()
	return h
}

// touch is one frame with some fingers on the glass.
func (h *hand) touch(fingers ...geom.Vec) {
	h.Advance(1.0/60, Input{Gesture: h.tracker.Update(pointer.Sample{Time: h.now, Fingers: fingers})})
}

func (h *hand) wait(seconds float64) {
	for range int(seconds * 60) {
		h.touch()
	}
}

// swipe puts a finger down, takes it along a path, and lifts it.
func (h *hand) swipe(path ...geom.Vec) {
	for _, at := range path {
		h.touch(at)
	}
	h.wait(0.05)
}

type word struct {
	text string
	box  geom.Rect
}

// words returns the lines and tooltips of a frame, back to front.
func (h *hand) words() (words []word) {
	h.layer.Canvas.OnText = func(line string, box geom.Rect) { words = append(words, word{line, box}) }
	h.Draw(h.glass)
	h.layer.Canvas.OnText = nil
	return words
}

// read returns all that the screen says, with wrapped sentences whole.
func (h *hand) read() string {
	var lines []string
	for _, w := range h.words() {
		lines = append(lines, w.text)
	}
	return strings.Join(lines, " ")
}

// find returns the middle of the foremost line that is a text.
func (h *hand) find(text string) geom.Vec {
	h.t.Helper()
	for _, w := range slices.Backward(h.words()) {
		if w.text == text {
			return w.box.Centre()
		}
	}
	require.Failf(h.t, "not on the screen", "%q is not in %q", text, h.read())
	return geom.Vec{}
}

// aim taps a point, after a moment if he has just tapped there, since that would be a double tap.
func (h *hand) aim(at geom.Vec) {
	if at.Dist(h.input.Gesture.At) < 40 {
		h.wait(0.45)
	}
	h.swipe(at)
}

func (h *hand) pick(texts ...string) {
	h.t.Helper()
	for _, text := range texts {
		h.aim(h.find(text))
	}
}
