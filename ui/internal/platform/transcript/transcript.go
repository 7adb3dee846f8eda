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

// Transcript gathers one frame's texts. A nil one does nothing.
type Transcript struct {
	Frame int    `json:"frame"`
	Texts []text `json:"texts"`
	err   error
}

// text is a line or a tooltip, with its box in pixels.
type text struct {
	Text string `json:"text"`
	Box  [4]int `json:"box"`
}

// Of returns the transcript of what a canvas draws, or nil if none is wanted.
func Of(c *paint.Canvas) *Transcript {
	if !wanted() {
		return nil
	}
	t := &Transcript{}
	c.OnText = func(line string, box geom.Rect) {
		t.Texts = append(t.Texts, text{line, [4]int{int(box.Min.X), int(box.Min.Y), int(box.Max.X), int(box.Max.Y)}})
	}
	return t
}

// EndFrame publishes the frame that has been drawn.
func (t *Transcript) EndFrame() {
	if t == nil {
		return
	}
	var data []byte
	if data, t.err = json.Marshal(t); t.err == nil {
		t.err = publish(data)
	}
	t.Frame, t.Texts = t.Frame+1, t.Texts[:0]
}

// Err returns why the last frame could not be published.
func (t *Transcript) Err() error {
	if t == nil {
		return nil
	}
	return t.err
}
