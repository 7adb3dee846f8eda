package screens

import "github.com/gatherer/gatherer/ui/internal/screens/hud"

// hints are told once, one after another, to a player who has come from the title screen.
var hints = []struct {
	text string
	done func(*App) bool
}{
	{"Click or tap a footman to select him", func(a *App) bool { return a.selected != nil }},
	{"Right-click or hold on a tree to send him there", func(a *App) bool {
		if a.selected == nil {
			return false
		}
		_, ordered := a.selected.Order()
		return ordered
	}},
	{"The eye button, or F1, shows what they think", func(a *App) bool { return a.debug }},
	{"The paw button, or T, calls the tiger", func(a *App) bool { return a.tool == tigerTool || a.pressed("t") }},
	{"The magnifier, or I, tells why he does it", func(a *App) bool { return a.debugger.Open }},
}

const hintPatience = 15 // seconds, after which one that is ignored gives way

func (a *App) showHint(h *hud.HUD) {
	if !a.hinting || a.settings.Hints < 0 || a.settings.Hints >= len(hints) {
		return
	}
	hint := hints[a.settings.Hints]
	h.Notice(hint.text)
	if a.hintAge += a.seconds; hint.done(a) || a.hintAge > hintPatience {
		a.settings.Hints, a.hintAge = a.settings.Hints+1, 0
		a.keepSettings()
	}
}
