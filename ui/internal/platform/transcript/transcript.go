// Package transcript publishes the words on the screen and their places, for
// programs that drive the game as a player would, such as the end-to-end tests.
//
// It is off unless GATHERER_TRANSCRIPT names a file, or a page defines
// window.gathererTranscript before the game starts.
package transcript

import (
	"encoding/json"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
)

// frame is the texts that one frame has drawn.
type frame struct {
	Frame int    `json:"frame"`
	Texts []text `json:"texts"`
}

// text is a line or a tooltip, with its box in pixels.
type text struct {
	Text string `json:"text"`
	Box  [4]int `json:"box"`
}

// Of listens to a canvas, if a transcript is wanted. The result publishes what has been drawn since its last call.
func Of(c *paint.Canvas) (endFrame func() error) {
	if !wanted() {
		return func() error { return nil }
	}
	var f frame
	c.OnText = func(line string, box geom.Rect) {
		f.Texts = append(f.Texts, text{line, [4]int{int(box.Min.X), int(box.Min.Y), int(box.Max.X), int(box.Max.Y)}})
	}
	return func() error {
		data, _ := json.Marshal(f) // strings and integers cannot fail
		f = frame{f.Frame + 1, f.Texts[:0]}
		return publish(data)
	}
}
