package screens

import (
	"fmt"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
	"github.com/gatherer/gatherer/ui/internal/world/scene"
)

// showHUD fills the layer with the panels of the running game.
func (a *App) showHUD() {
	a.layer.Clear(a.worldRoom())
	h, level := hud.New(&a.layer), a.world.Level()
	tools := []widget.Button{
		{Icon: icon.Eye, Tip: "See what everyone is thinking (F1)", Lit: a.debug, Tap: a.toggleDebug},
		{Icon: icon.Paw, Tip: "Call the tiger (T)", Lit: a.tool == tigerTool, Tap: func() { a.toggleTool(tigerTool) }},
		{Icon: icon.Fence, Tip: "Fences (G)", Lit: a.tool == fenceTool, Tap: func() { a.toggleTool(fenceTool) }},
		{Icon: icon.Brain, Tip: "Swap brains (B)", Tap: a.swapBrains},
	}
	goal := ""
	if !a.debugger.Open || level.TimeToBeat > 0 {
		goal = a.goalText()
	}
	if !a.debugger.Open {
		h.Clock(a.clock())
		h.Roster(a.roster())
		if a.selected != nil {
			h.Card(a.card(a.selected))
		}
		tools = append(tools,
			widget.Button{Icon: icon.Search, Tip: "Inspect a brain, and rewind (I)", Tap: a.toggleDebugger},
			widget.Button{Icon: icon.Pencil, Tip: "Edit brains and quests (E)", Tap: a.editBrain},
			widget.Button{Icon: icon.Book, Tip: "Journal (J)", Tap: a.askForJournal},
			widget.Button{Icon: icon.Save, Tip: "Save and load", Tap: a.askForSaves},
			widget.Button{Icon: icon.Map, Tip: "New game, and the main menu (M)", Tap: a.askForMaps},
			widget.Button{Icon: icon.Help, Tip: "How to play (H)", Tap: a.askForHelp})
	}
	h.Tools(tools...)
	h.Wood(a.world.Stockpiled(), level.Goal, goal)
	if l := &a.layers; a.debug && !a.cramped() {
		h.Switches(
			hud.Switch{Label: "States", On: &l.States}, hud.Switch{Label: "Paths", On: &l.Paths},
			hud.Switch{Label: "Triggers", On: &l.Triggers}, hud.Switch{Label: "Sight", On: &l.Sight},
			hud.Switch{Label: "Mesh", On: &l.Mesh})
	}
	a.showMessages(h)
	if a.layer.Screen = a.screen; a.debugger.Open {
		a.debugger.Show(&a.layer, a.debuggerHost())
	}
}

func (a *App) showMessages(h *hud.HUD) {
	if err := a.reloader.Err(); err != nil {
		h.Problem("The saved brain has a fault; the old one runs on", err.Error(), nil)
	}
	if err := a.session.Departure(); err != nil && a.session.Replaying() {
		h.Problem("This is no longer what was recorded", widget.Capital(err.Error()), nil)
	}
	a.showTrouble(h)
	switch {
	case a.noticeLeft > 0:
		h.Notice(a.notice)
	case a.tool != noTool:
		h.Notice(a.toolHint())
	case a.timeNotice() != "":
		h.Notice(a.timeNotice())
	default:
		a.showHint(h)
	}
}

func (a *App) roster() []hud.Footman {
	footmen := make([]hud.Footman, game.SquadSize)
	for i, u := range a.world.Units()[:game.SquadSize] {
		footmen[i] = hud.Footman{
			On: u.On(), Selected: u == a.selected, Fleeing: u.Fleeing(), Load: float64(u.Carried()) / game.Capacity,
			Switch: func() { a.switchFootman(u.ID()) },
		}
	}
	return footmen
}

func (a *App) card(u *game.Unit) hud.Card {
	card := hud.Card{
		Name: widget.Capital(u.Name()), Facts: session.BrainTitle(u.BrainName()), Doing: u.Doing(), Reason: u.Reason(), Color: scene.Color(u),
		Following: a.following, Follow: a.toggleFollow, Close: func() { a.choose(nil) },
	}
	if u.Kind() == game.Footman {
		card.Facts += fmt.Sprintf(" · carries %d", u.Carried())
		card.SwapBrain = a.swapBrains
	}
	return card
}

// trouble is a failure that stays on the screen until it is dismissed.
type trouble struct{ title, cause string }

func (a *App) report(title string, err error) bool {
	if a.trouble = (trouble{}); err != nil {
		a.trouble = trouble{title, widget.Capital(err.Error())}
	}
	return err == nil
}

func (a *App) showTrouble(h *hud.HUD) {
	if a.trouble != (trouble{}) {
		h.Problem(a.trouble.title, a.trouble.cause, a.cancel)
	}
}
