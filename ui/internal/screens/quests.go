package screens

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
	"github.com/gatherer/gatherer/ui/internal/world/dialog"
)

const hintSeconds = 6

// questing is the state of the dialog box and the journal.
type questing struct {
	// Language is the tag of the language that quests are shown in, or "" for their own.
	Language string

	box       dialog.Box
	languages []string
}

func (a *App) setLanguage(tag string) {
	a.Language, a.settings.Language = tag, tag
	a.keepSettings()
}

// conversing reports whether a quest waits for the player's answer or, in a replay
// or in the past, a conversation that he has had is being shown.
func (a *App) conversing() bool {
	_, last := a.session.Span()
	return len(a.overheard) > 0 || a.world.Conversation() != nil && a.world.Tick() >= last
}

func (a *App) overhear(run *quest.Run, option int) {
	a.overheard = append(a.overheard, dialog.PageOf(run, a.Language).Answered(option))
}

// updateDialog shows the conversation, while the world stands still.
func (a *App) updateDialog() {
	a.standStill()
	a.layer.Clear(a.screen)
	h := hud.New(&a.layer)
	h.Wood(a.world.Stockpiled(), a.world.Level().Goal, "")
	a.showTrouble(h)
	if len(a.overheard) > 0 {
		h.Notice("As it was answered then. Tap or press Enter to hurry")
		a.replayPage()
	} else if run := a.world.Conversation(); run != nil {
		a.askPage(run)
	}
	for _, key := range a.input.Keys {
		if key == "F5" || key == "F9" || key == "," {
			a.press(key)
		}
	}
}

func (a *App) askPage(run *quest.Run) {
	page, answered := dialog.PageOf(run, a.Language), false
	answer := func(option int) {
		answered = true
		if a.do(game.Answer{Option: option}) && a.world.Conversation() == nil && !run.Ended() {
			a.say(dialog.Hint(run, a.Language))
			a.noticeLeft = hintSeconds
		}
	}
	a.showPage(page, answer)
	for _, key := range a.input.Keys {
		if option, ok := page.Key(string(key)); ok && !answered {
			answer(option)
		}
	}
}

// replayPage shows the first overheard page for as long as it takes to read.
func (a *App) replayPage() {
	page := a.overheard[0]
	a.showPage(page, func(int) {})
	a.pageAge += a.seconds * speeds[a.speed]
	if a.pageAge > 2+readingSeconds(page.Text) || a.input.Gesture.Tap || a.pressed("Enter", " ", "Esc") {
		a.overheard, a.pageAge = a.overheard[1:], 0
	}
}

// showPage keeps the bonfire in view above the box.
func (a *App) showPage(page dialog.Page, answer func(option int)) {
	a.covered = a.screen.Max.Y - a.box.Show(&a.layer, a.screen, page, answer).Min.Y
	fires := a.world.Bonfires()
	if i := slices.IndexFunc(fires, func(fire game.Bonfire) bool { return fire.Name == page.Fire }); i >= 0 {
		a.camera.Follow(fires[i].At.Sub(geom.V(0, 0.8)), a.seconds)
	}
	a.layer.Handle(a.input.Gesture)
}

func (a *App) askForJournal() {
	a.pages, a.languages = widget.Scroller{}, a.session.Languages()
	a.flow.Raise(askedForJournal)
}

func (a *App) updateJournal() {
	book := dialog.Journal{
		World: a.world, Language: a.Language, Languages: a.languages,
		SetLanguage: a.setLanguage, Send: a.sendTo, Dismiss: a.dismiss,
	}
	a.showSheet(func(h *hud.HUD) { book.Show(h.Layer, &a.pages) }, a.dismiss, "j")
}

// sendTo sends the selected footman, or else the nearest, to a bonfire at which a quest waits.
func (a *App) sendTo(run *quest.Run) {
	a.dismiss()
	chosen := a.selected != nil && a.selected.Kind() == game.Footman && a.selected.Active()
	order, nearest := game.Send{}, math.Inf(1)
	for _, fire := range a.world.Bonfires() {
		for _, u := range a.world.Units() {
			free := u.Kind() == game.Footman && u.Active() && (!chosen || u == a.selected)
			if d := u.Position().Dist(fire.At); free && d < nearest && run.Awaits(fire.Name) {
				order, nearest = game.Send{Unit: u.ID(), To: fire.At}, d
			}
		}
	}
	if order.Unit == 0 {
		a.say("There is no footman to send, or no bonfire to send him to")
	} else if a.do(order) {
		a.choose(a.world.Unit(order.Unit))
		a.following = true
	}
}

// beacons returns the points of the screen that mark the bonfires at which a quest waits.
func (a *App) beacons() (points []geom.Vec) {
	for _, fire := range a.world.Bonfires() {
		at := a.camera.ToScreen(fire.At.Add(geom.V(0, -2))).Add(geom.V(0, -10))
		if a.worldRoom().Has(at) && slices.ContainsFunc(a.world.Quests(), func(run *quest.Run) bool { return run.Awaits(fire.Name) }) {
			points = append(points, at)
		}
	}
	return points
}
