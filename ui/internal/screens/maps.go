package screens

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

const crowdSize = 10_000

// updateMaps offers the built-in maps, and the one that the game was started with.
func (a *App) updateMaps() {
	names := session.Maps()
	if !slices.Contains(names, a.first.Map) {
		names = append(names, a.first.Map)
	}
	var choices []widget.Button
	for _, name := range names {
		choices = append(choices, widget.Button{Label: mapLabel(name), Lit: name == a.session.Options().Map, Tap: func() { a.startOn(name) }})
	}
	choices = append(choices, widget.Button{Label: "Start again", Tap: a.startAgain}, widget.Button{Label: "Main menu", Tap: a.ShowTitle})
	a.showSheet(func(h *hud.HUD) { h.Menu("New game", 2, choices, a.dismiss) }, a.dismiss, "m")
}

func mapLabel(name string) string {
	switch {
	case name == session.CrowdMap:
		return "Crowd of 10,000"
	case filepath.Ext(name) != "":
		return filepath.Base(name)
	default:
		return widget.Capital(strings.ReplaceAll(name, "-", " "))
	}
}

// optionsFor keeps the seed and the brain that the game was started with.
func (a *App) optionsFor(name string) session.Options {
	options := a.first
	switch {
	case name == session.CrowdMap:
		options.Footmen = a.crowd
	case name != a.first.Map:
		options.Footmen = game.SquadSize
	}
	options.Map = name
	return options
}

// load leaves this session for a new one.
func (a *App) load(options session.Options) {
	s, err := session.New(options)
	if err != nil {
		a.say(err.Error())
		return
	}
	a.begin(s)
}
