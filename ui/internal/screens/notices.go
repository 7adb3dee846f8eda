package screens

import (
	"unicode/utf8"

	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

const (
	noticeSeconds = 3  // at least
	readingSpeed  = 18 // characters a second
)

// notices are the passing message, and the failure that stays until it is dismissed.
type notices struct {
	text    string
	left    float64 // seconds
	failure failure
}

type failure struct{ title, cause string }

func readingSeconds(text string) float64 { return float64(utf8.RuneCountInString(text)) / readingSpeed }

func (n *notices) say(text string) {
	n.text, n.left = widget.Capital(text), max(noticeSeconds, readingSeconds(text))
}

// report shows an error, or with nil takes the last one away.
func (n *notices) report(title string, err error) {
	n.failure = failure{}
	if err != nil {
		n.failure = failure{title, widget.Capital(err.Error())}
		n.left = 0 // it may have said that the same thing worked
	}
}

// show adds the failure, and the message or else a standing one.
func (n *notices) show(h *hud.HUD, standing string) {
	if n.failure != (failure{}) {
		h.Problem(n.failure.title, n.failure.cause, func() { n.failure = failure{} })
	}
	if n.left > 0 {
		h.Notice(n.text)
	} else if standing != "" {
		h.Notice(standing)
	}
}
