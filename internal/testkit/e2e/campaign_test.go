//go:build !js

package e2e

import "testing"

func TestTheTitleLeadsToALevelThatCanBeWon(t *testing.T) {
	w := OpenWindow(t, desktop, program(t))
	Choose(t, w, "Campaign", "1. First wood")
	Expect(t, w, "Stockpile 400 logs in 1:15")
	Choose(t, w, "Start")
	Expect(t, w, "Goal: 400 logs")
	for _, key := range []string{"2", "3", "4", "5", "6", "7", "8", "plus", "plus", "plus"} {
		w.Press(key)
	}
	Expect(t, w, "Goal reached!")
	Choose(t, w, "Next level", "Back")
	Expect(t, w, "1. First wood · won in")
}
