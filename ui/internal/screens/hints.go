package screens

import (
	"slices"

	"github.com/gatherer/gatherer/quest"
)

const questHint = "Pick the book over a fire, or Journal, for a quest"

// hints are told once, one after another, to a player who has come from the title screen.
var hints = []struct {
	text string
	done func(*shared) bool
}{
	{"Click or tap a footman to select him", func(s *shared) bool { return s.selected != nil }},
	{"Right-click or hold on a tree to send him there", func(s *shared) bool {
		if s.selected == nil {
			return false
		}
		_, ordered := s.selected.Order()
		return ordered
	}},
	{"The eye button, or F1, shows what they think", func(s *shared) bool { return s.debug }},
	{"The paw button, or T, calls the tiger", func(s *shared) bool { return s.tool == tigerTool || s.pressed("t") }},
	{"The magnifier, or I, tells why he does it", func(s *shared) bool { return s.debugger.Open }},
	{questHint, func(s *shared) bool { return slices.ContainsFunc(s.world.Quests(), (*quest.Run).Started) }},
}

const hintSeconds = 15 // after which one that is ignored gives way

// hinter shows the hints in turn.
type hinter struct {
	on  bool
	age float64 // seconds for which this one has been shown
}

// next returns the hint to show in this update, or "".
func (h *hinter) next(s *shared) string {
	if !h.on || s.settings.Hints < 0 || s.settings.Hints >= len(hints) {
		return ""
	}
	hint := hints[s.settings.Hints]
	if hint.text == questHint && len(s.world.Quests()) == 0 {
		return "" // it waits for a map that has some
	}
	h.age += s.seconds
	if hint.done(s) || h.age > hintSeconds {
		h.age = 0
		s.settings.noteHint()
	}
	return hint.text
}
