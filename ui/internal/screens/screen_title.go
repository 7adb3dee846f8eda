package screens

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/sound"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

// titleScreen is the main menu. A game that the player has entered waits behind it.
type titleScreen struct {
	*shared
	saved []profile.Item // from the one that was last on a screen
}

func (s *shared) showTitle() {
	s.open(titleScreen{s, s.resumable()})
	s.overTitle = true
}

// runBackdrop keeps the camp alive behind the menus, for as long as it is nobody's game.
func (s *shared) runBackdrop() {
	if s.play == nil {
		return
	}
	s.backdrop = !s.entered()
	if s.backdrop {
		s.run(s.seconds)
	} else {
		s.standStill()
	}
	s.audio.hearFires(s.world, s.camera.Visible())
}

// titleMenu shows some choices over the backdrop, from which Esc leads to the title.
func (s *shared) titleMenu(title string, choices []widget.Button) {
	s.runBackdrop()
	s.hud().Menu(title, 1, choices, s.showTitle)
	s.finishSheet(s.showTitle)
}

func (s titleScreen) update() {
	s.runBackdrop()
	menu := hud.Title{
		Ways: [][]widget.Button{
			s.sandboxButtons(),
			{{Label: "Campaign", Tap: s.showLevels}, {Label: "Arena", Tap: s.showLadder}},
			{{Label: "Brain showcases", Tap: func() { s.open(showcasesScreen{s.shared}) }}},
			{s.choice(mapLabel(session.CrowdMap), func() { s.startMap(session.CrowdMap) }), {Label: "100,000", Tap: func() { s.offerHost(s.showTitle) }}},
			{{Label: "Editor", Tap: func() { s.notices.report("The editor did not open", s.editor.openFile("")) }}},
		},
		Volume: s.settings.share(), ChangeVolume: s.changeVolume, Outside: s.goOn,
	}
	if s.canGoOn() {
		menu.Ways = slices.Insert(menu.Ways, 0, []widget.Button{{Label: "Continue", Lit: true, Tap: s.goOn}, {Label: "Saved games", Tap: func() { s.showGames(s.showTitle) }}})
	}
	if canFillScreen() {
		menu.FullScreen = toggleFullScreen
	}
	h := s.hud()
	h.Title(menu)
	s.notices.show(h, "")
	s.layer.Handle(s.input.Gesture)
	for _, key := range s.input.Keys {
		switch {
		case slices.Contains(globalKeys, key):
		case key == "Enter" || key == " " || key == "Esc":
			s.goOn()
		case s.entered() || len(s.saved) == 0: // a key may go straight to the game that is in view
			s.goOn()
			playScreen{s.shared}.press(key)
		}
	}
}

func (s titleScreen) canGoOn() bool { return s.entered() || len(s.saved) > 0 }

// sandboxButtons call a new game by that name, once there is one that it could be taken for.
func (s titleScreen) sandboxButtons() []widget.Button {
	fresh := widget.Button{Label: "New game", Tap: s.newSandbox}
	switch {
	case !s.canGoOn():
		return []widget.Button{{Label: "Sandbox", Lit: true, Tap: s.newSandbox}}
	case s.sandbox() == nil && len(s.sandboxes(s.saved)) == 0:
		return []widget.Button{fresh}
	}
	return []widget.Button{{Label: "Sandbox", Tap: s.backToSandbox}, fresh}
}

// goOn continues the game behind the title, or else the one that was last on a screen. With none, it starts the first.
func (s titleScreen) goOn() {
	switch {
	case s.entered():
		s.retellEnd()
		s.dismiss()
	case len(s.saved) == 0:
		s.newSandbox()
	case s.resumeFirst(s.resumable()):
		s.dismiss()
	}
}

func (s titleScreen) changeVolume(by int) {
	s.settings.changeVolume(by)
	s.audio.Play(sound.Chop, 1, 0) // to judge it by
}

// backToSandbox goes on with this window's sandbox, or else with the one that was played last.
func (s titleScreen) backToSandbox() {
	stored := s.sandboxes(s.resumable())
	if sandbox := s.sandbox(); sandbox != nil && (sandbox.eventful || len(stored) == 0 || stored[0].Name == idleName) {
		s.switchTo(sandbox)
	} else if !s.resumeFirst(stored) {
		return
	}
	s.dismiss()
	s.hints.on = true
}

// newSandbox enters the camp behind the title, unless that is somebody's game or is over.
func (s titleScreen) newSandbox() {
	s.dismiss()
	if s.entered() || s.session.Options().Map != s.first.Map || s.decided() {
		s.startGame(s.first)
	}
	s.backdrop, s.hints.on = false, true
}

func toggleFullScreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

// levelsScreen lists the campaign.
type levelsScreen struct{ *shared }

func (s *shared) showLevels() {
	s.settings.refresh()
	s.open(levelsScreen{s})
}

func (s levelsScreen) update() {
	var choices []widget.Button
	next := slices.IndexFunc(campaign.Levels, func(l campaign.Level) bool { return s.settings.Best[l.Options.Map] == 0 })
	for i, level := range campaign.Levels {
		label := levelName(i)
		if best := s.settings.Best[level.Options.Map]; best > 0 {
			label += " · won in " + clock.Minutes(best)
		}
		choices = append(choices, widget.Button{Label: label, Lit: i == next, Tap: func() { s.startLevel(i) }})
	}
	s.titleMenu("Campaign", choices)
}

// showcasesScreen lists the maps that each show off one brain.
type showcasesScreen struct{ *shared }

func (s showcasesScreen) update() {
	var choices []widget.Button
	for _, name := range session.Maps() {
		if name != session.DefaultMap && name != session.CrowdMap && !slices.Contains(session.Arenas(), name) {
			choices = append(choices, s.choice(mapLabel(name), func() { s.startShowcase(name) }))
		}
	}
	s.titleMenu("Brain showcases", choices)
}

// startShowcase follows the unit that a map is named after.
func (s showcasesScreen) startShowcase(name string) {
	s.startMap(name)
	s.showcase, s.debug = !s.debug, true
	brain, _, _ := strings.Cut(name, "-")
	if i := slices.IndexFunc(s.world.Units(), func(u *game.Unit) bool { return strings.HasPrefix(u.BrainName(), brain) }); i >= 0 {
		s.selected, s.following = s.world.Units()[i], true
	}
}

// mapsScreen offers the built-in maps, and the one that the program was started with.
type mapsScreen struct{ *shared }

func (s mapsScreen) update() {
	names := slices.DeleteFunc(session.Maps(), func(name string) bool { return slices.Contains(session.Arenas(), name) })
	if !slices.Contains(names, s.first.Map) {
		names = append(names, s.first.Map)
	}
	var choices []widget.Button
	for _, name := range names {
		choices = append(choices, s.choice(mapLabel(name), func() { s.startMap(name) }))
		if name == session.CrowdMap {
			choices = append(choices, widget.Button{Label: "Crowd of 100,000", Tap: func() { s.offerHost(func() { s.open(s) }) }})
		}
	}
	if retell := s.retell(); retell != nil {
		choices = append(choices, widget.Button{Label: "This level's story", Tap: retell})
	}
	if s.world.Teams() != nil {
		choices = append(choices, widget.Button{Label: "The arena's rules", Tap: func() { s.showRules(s.dismiss) }})
	}
	choices = append(choices,
		s.choice("Start again", s.startAgain), widget.Button{Label: "Arena", Tap: s.showLadder},
		widget.Button{Label: "Main menu", Tap: s.showTitle}, widget.Button{Label: "Back to this game", Lit: true, Tap: s.dismiss})
	s.hud().Menu("New game", 2, choices, s.dismiss)
	s.finishSheet(s.dismiss, "m")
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

const (
	crowdSize = 10_000
	hostThink = 15 // times a second, in the largest crowd
)

// offerHost tells what the largest crowd takes, since starting it does too.
func (s *shared) offerHost(back func()) {
	start := s.choice("Start", func() {
		options := s.first
		options.Map, options.Footmen, options.Think = session.CrowdMap, s.crowd*(game.MaxFootmen/crowdSize), hostThink
		s.startGame(options)
	})
	s.confirm(hud.News{
		Heading: "A crowd of 100,000",
		Text: "Each footman thinks 15 times a second. They take some seconds to muster, and a gigabyte of memory. " +
			"So many cannot be rewound.",
		Buttons: []widget.Button{{Label: "Back", Tap: back}, start},
	})
}
