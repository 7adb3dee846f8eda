package screens

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

// ShowTitle puts the title screen over the game, which lives on behind it.
func (a *App) ShowTitle() { a.flow.Raise(askedForTitle) }

func (a *App) updateTitle() {
	a.runClock()
	a.layer.Clear(a.screen)
	h := hud.New(&a.layer)
	menu := hud.Title{
		Ways: []widget.Button{
			{Label: "Sandbox", Lit: true, Tap: a.playSandbox},
			{Label: "Campaign", Tap: func() { a.flow.Raise(askedForLevels) }},
			{Label: "Brain showcases", Tap: func() { a.flow.Raise(askedForShowcases) }},
			{Label: "Crowd of 10,000", Tap: func() { a.startOn(session.CrowdMap) }},
			{Label: "Editor", Tap: func() { a.report("The editor did not open", a.Edit("")) }},
		},
		Volume: a.settings.share(), Quieter: func() { a.changeVolume(-1) }, Louder: func() { a.changeVolume(1) },
		Outside: a.playSandbox,
	}
	if canFillScreen() {
		menu.FullScreen = toggleFullScreen
	}
	h.Title(menu)
	if a.noticeLeft > 0 {
		h.Notice(a.notice)
	}
	a.layer.Handle(a.input.Gesture)
	if len(a.input.Keys) > 0 && !a.pressed("F11") {
		// Someone who knows the game need not go through its menu.
		a.playSandbox()
		for _, key := range a.input.Keys {
			if key != " " {
				a.press(key)
			}
		}
	}
}

func toggleFullScreen() {
	if canFillScreen() {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
}

// playSandbox goes on with the game behind the title, unless that is another map's or is over.
func (a *App) playSandbox() {
	if a.dismiss(); a.session.Options().Map != a.first.Map || a.decided() {
		a.load(a.first)
	}
	a.hinting = true
}

func (a *App) startOn(name string) {
	a.dismiss()
	a.load(a.optionsFor(name))
}

// chooseFrom shows a menu that the title screen leads to.
func (a *App) chooseFrom(heading string, choices []widget.Button) {
	a.runClock()
	a.showSheet(func(h *hud.HUD) { h.Menu(heading, 1, choices, a.ShowTitle) }, a.ShowTitle)
}

func (a *App) updateShowcases() {
	var choices []widget.Button
	for _, name := range slices.DeleteFunc(session.Maps(), func(name string) bool { return name == session.DefaultMap || name == session.CrowdMap }) {
		choices = append(choices, widget.Button{Label: mapLabel(name), Tap: func() { a.startShowcase(name) }})
	}
	a.chooseFrom("Brain showcases", choices)
}

// startShowcase follows the unit that a map is named after.
func (a *App) startShowcase(name string) {
	a.startOn(name)
	a.showcase, a.debug = !a.debug, true
	brain, _, _ := strings.Cut(name, "-")
	if i := slices.IndexFunc(a.world.Units(), func(u *game.Unit) bool { return strings.HasPrefix(u.BrainName(), brain) }); i >= 0 {
		a.selected, a.following = a.world.Units()[i], true
	}
}

func (a *App) updateLevels() {
	var choices []widget.Button
	next := slices.IndexFunc(campaign.Levels, func(l campaign.Level) bool { return a.settings.Best[l.Options.Map] == 0 })
	for i, level := range campaign.Levels {
		label := levelName(i)
		if best := a.settings.Best[level.Options.Map]; best > 0 {
			label += " · won in " + clock.Minutes(best)
		}
		choices = append(choices, widget.Button{Label: label, Lit: i == next, Tap: func() { a.startLevel(i) }})
	}
	a.chooseFrom("Campaign", choices)
}
