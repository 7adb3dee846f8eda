package screens

import (
	"cmp"
	"fmt"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
	"github.com/gatherer/gatherer/ui/internal/world/scene"
)

// showHUD fills the layer with the panels of the running game.
func (s playScreen) showHUD() {
	s.layer.Clear(s.worldRoom())
	h, level, goal := hud.New(&s.layer), s.world.Level(), ""
	if !s.debugger.Open || level.TimeToBeat > 0 {
		goal = s.goalText()
	}
	if !s.debugger.Open {
		h.Clock(s.clock())
		if !level.Arena {
			h.Roster(s.roster())
		}
		if s.selected != nil {
			h.Card(s.card(s.selected))
		}
	}
	h.Tools(s.tools()...)
	if level.Arena {
		h.Match(s.match())
	} else {
		h.Wood(s.world.Stockpiled(), level.Goal)
	}
	switch {
	case goal == "":
	case !level.Arena:
		h.Goal("Goal: "+goal, s.ending.color(), "Read the story again", s.retell())
	case s.ending.heading == "":
		h.Goal(goal, s.ending.color(), "Read the rules", func() { s.showRules(s.dismiss) })
	default:
		h.Goal(goal, s.ending.color(), "See the result", s.showResult)
	}
	if l := &s.layers; s.debug && !s.cramped() {
		h.Switches(
			hud.Switch{Label: "States", On: &l.States}, hud.Switch{Label: "Paths", On: &l.Paths},
			hud.Switch{Label: "Triggers", On: &l.Triggers}, hud.Switch{Label: "Sight", On: &l.Sight},
			hud.Switch{Label: "Mesh", On: &l.Mesh})
	}
	s.showMessages(h)
	s.layer.Screen = s.bounds
	if s.debugger.Open {
		s.debugger.Show(&s.layer, s.debuggerHost())
	}
}

func (s playScreen) tools() []widget.Button {
	tools := []widget.Button{
		{Icon: icon.Eye, Label: "Minds", Tip: "See what everyone is thinking (F1)", Lit: s.debug, Tap: s.key("F1")},
		{Icon: icon.Paw, Label: "Tiger", Tip: "Call the tiger (T)", Lit: s.tool == tigerTool, Tap: func() { s.toggleTool(tigerTool) }},
		{Icon: icon.Fence, Label: "Fence", Tip: "Fences (G)", Lit: s.tool == fenceTool, Tap: s.key("g")},
		{Icon: icon.Brain, Label: "Swap", Tip: "Swap brains (B)", Tap: s.swapBrains},
	}
	if s.world.Teams() != nil {
		tools = append(tools[:1], widget.Button{Icon: icon.Follow, Label: "Fog", Tip: "See only what one team sees", Lit: s.scene.Fog != nil, Tap: s.nextFog}, s.resultButton())
	}
	if mine, _ := s.mySide(); mine != nil {
		tools = append(tools, widget.Button{Icon: icon.Flag, Label: "Series", Tip: "Play twenty matches", Tap: s.runSeries})
	}
	save := widget.Button{Icon: icon.Save, Label: "Save", Tip: "Save and load", Tap: func() { s.open(&savesScreen{shared: s.shared}) }}
	if s.debugger.Open {
		return append(tools, save)
	}
	tools = append(tools,
		widget.Button{Icon: icon.Search, Label: "Inspect", Tip: "Inspect a brain, and rewind (I)", Tap: s.toggleDebugger},
		widget.Button{Icon: icon.Pencil, Label: "Edit", Tip: "Edit brains and quests (E)", Tap: s.editor.openBrain})
	if s.world.Teams() == nil {
		tools = append(tools, widget.Button{Icon: icon.Book, Label: "Journal", Tip: "Journal (J)", Tap: s.key("j")})
	}
	return append(tools, save,
		widget.Button{Icon: icon.Map, Label: "Menu", Tip: "New game, and the main menu (M)", Tap: s.key("m")},
		widget.Button{Icon: icon.Help, Label: "Help", Tip: "How to play (H)", Tap: s.key("h")})
}

func (s playScreen) showMessages(h *hud.HUD) {
	if err := s.reloader.Err(); err != nil {
		h.Problem("The saved brain has a fault; the old one runs on", err.Error(), nil)
	}
	if err := s.session.Departure(); err != nil && s.session.Replaying() {
		h.Problem("This is no longer what was recorded", widget.Capital(err.Error()), nil)
	}
	standing := cmp.Or(s.toolHint(), s.timeNotice())
	if standing == "" && s.notices.left <= 0 && !s.cramped() {
		standing = s.hints.next(s.shared)
	}
	s.notices.show(h, standing)
}

func (s playScreen) roster() []hud.Footman {
	footmen := make([]hud.Footman, game.SquadSize)
	for i, u := range s.world.Units()[:game.SquadSize] {
		footmen[i] = hud.Footman{
			On: u.On(), Selected: u == s.selected, Fleeing: u.Fleeing(), Load: float64(u.Carried()) / game.Capacity,
			Switch: func() { s.switchFootman(u.ID()) },
		}
	}
	return footmen
}

func (s playScreen) card(u *game.Unit) hud.Card {
	card := hud.Card{
		Name: widget.Capital(u.Name()), Facts: session.BrainTitle(u.BrainName()), Doing: u.Doing(), Reason: u.Reason(), Color: scene.Color(u),
		Following: s.following, Follow: s.toggleFollow, Close: func() { s.choose(nil) },
	}
	if u.Kind() == game.Footman {
		card.Facts += fmt.Sprintf(" · carries %d", u.Carried())
		card.SwapBrain = s.swapBrains
	}
	if u.Team() != nil {
		card.Facts, card.SwapBrain = fmt.Sprintf("%s · carries %d", cmp.Or(u.Role(), s.teamTitle(u.Team())), u.Carried()), nil
		if u.AsOther().Weary() {
			card.Facts += " · weary"
		}
	}
	return card
}

// goalText is the goal as the HUD shows it, with what is left of the time and the lives.
func (p *play) goalText() string {
	w := p.world
	level, left := w.Level(), ""
	switch {
	case level.Arena && p.ending.heading != "":
		return p.ending.heading
	case p.ending.lost:
		return fmt.Sprintf("missed. %s", p.ending.heading)
	case p.ending.heading != "" && (level.TimeToBeat > 0 || level.Lives > 0):
		return "reached in " + clock.Minutes(p.ending.seconds)
	}
	if level.TimeToBeat > 0 {
		left = ", " + clock.Minutes(max(0, level.TimeToBeat-w.Seconds())) + " left"
	}
	if lives := max(0, level.Lives-w.Knockouts()); lives == 1 {
		left += ", 1 life"
	} else if level.Lives > 0 {
		left += fmt.Sprintf(", %d lives", lives)
	}
	if left == "" || level.Goal == 0 {
		return level.GoalText
	}
	return fmt.Sprintf("%d logs%s", level.Goal, left)
}
