package screens

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

// The states of the game's flow, and the events that move it.
const (
	playing   = "Playing"
	paused    = "Paused"
	help      = "Help"
	maps      = "Maps"
	saves     = "Saves"
	editing   = "Editing"
	ended     = "Ended"
	title     = "Title"
	levels    = "Levels"
	showcases = "Showcases"
	story     = "Story"
	talking   = "Dialog"
	journal   = "Journal"

	askedForJournal   = "journal"
	askedForHelp      = "help"
	askedForMaps      = "maps"
	askedForSaves     = "saves"
	askedForEditor    = "editor"
	askedForTitle     = "title"
	askedForLevels    = "levels"
	askedForShowcases = "showcases"
	askedForStory     = "story"
	dismissed         = "dismiss"
)

// newFlow returns the machine that decides which screen has the input. It runs
// on the same engine as the footmen's brains, once in each update.
func newFlow() (*ai.Brain[*App], error) {
	m := ai.NewMachine[*App]()
	screen := func(name string, update func(*App)) {
		m.AddState(name, ai.DoFunc(name, func(a *App, _ *ai.Context) ai.Status {
			update(a)
			return ai.Running
		}))
	}
	is := func(name string, holds func(*App) bool) ai.Question[*App] {
		return ai.IfFunc(name, func(a *App, _ *ai.Context) bool { return holds(a) })
	}
	wantsPause := is("WantsPause", func(a *App) bool { return a.paused })

	screen(playing, (*App).updatePlaying)
	screen(paused, (*App).updatePaused)
	screen(help, (*App).updateHelp)
	screen(maps, (*App).updateMaps)
	screen(saves, (*App).updateSaves)
	screen(editing, (*App).updateEditor)
	screen(talking, (*App).updateDialog)
	screen(journal, (*App).updateJournal)
	screen(ended, (*App).updateOutcome)
	screen(title, (*App).updateTitle)
	screen(levels, (*App).updateLevels)
	screen(showcases, (*App).updateShowcases)
	screen(story, (*App).updateStory)

	m.AddAnyTransition(help, ai.On[*App](askedForHelp))
	m.AddAnyTransition(maps, ai.On[*App](askedForMaps))
	m.AddAnyTransition(saves, ai.On[*App](askedForSaves))
	m.AddAnyTransition(editing, ai.On[*App](askedForEditor))
	m.AddAnyTransition(title, ai.On[*App](askedForTitle))
	m.AddAnyTransition(levels, ai.On[*App](askedForLevels))
	m.AddAnyTransition(showcases, ai.On[*App](askedForShowcases))
	m.AddAnyTransition(story, ai.On[*App](askedForStory))
	m.AddAnyTransition(journal, ai.On[*App](askedForJournal))
	conversing := is("Conversing", (*App).conversing)
	m.AddTransition(playing, talking, conversing)
	m.AddTransition(paused, talking, conversing)
	m.AddTransition(talking, paused, ai.Not(conversing), wantsPause)
	m.AddTransition(talking, playing, ai.Not(conversing))
	decided := is("Decided", (*App).decided)
	m.AddTransition(playing, ended, decided)
	m.AddTransition(paused, ended, decided)
	m.AddTransition(playing, paused, wantsPause)
	m.AddTransition(paused, playing, ai.Not(wantsPause))
	for _, sheet := range []string{help, journal, maps, saves, editing, ended, title, levels, showcases, story} {
		m.AddTransition(sheet, paused, ai.On[*App](dismissed), wantsPause)
		m.AddTransition(sheet, playing, ai.On[*App](dismissed))
	}
	return ai.NewBrain(m, nil)
}

func (a *App) updatePlaying() {
	a.runClock()
	a.autosave()
	a.control()
}

func (a *App) updatePaused() {
	a.standStill()
	a.control()
}

func (a *App) updateHelp() {
	a.showSheet(func(h *hud.HUD) { h.Help(controls(), &a.pages, a.dismiss) }, a.dismiss, "h", "?", "Enter")
}

// showSheet shows a panel that has all the input, until Esc or one of some keys leaves it.
func (a *App) showSheet(show func(*hud.HUD), leave func(), keys ...Key) {
	a.layer.Clear(a.screen)
	show(hud.New(&a.layer))
	a.layer.Handle(a.input.Gesture)
	if a.pressed("Esc") || a.pressed(keys...) {
		leave()
	}
}

func (a *App) askForHelp() {
	a.pages = widget.Scroller{}
	a.flow.Raise(askedForHelp)
}

func (a *App) askForMaps() { a.flow.Raise(askedForMaps) }

func (a *App) dismiss() { a.flow.Raise(dismissed) }

func (a *App) pressed(keys ...Key) bool {
	return slices.ContainsFunc(a.input.Keys, func(key Key) bool { return slices.Contains(keys, key) })
}
