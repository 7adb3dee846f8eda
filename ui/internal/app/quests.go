package app

import (
	"math"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/ui/internal/dialog"
	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/hud"
	"github.com/gatherer/gatherer/ui/internal/paint"
	"github.com/gatherer/gatherer/ui/internal/widget"
)

const hintSeconds = 6

// questing is the state of the dialog box and the journal.
type questing struct {
	// Language is the tag of the language that quests are shown in, or "" for their own.
	Language string

	box       dialog.Box
	pages     widget.Scroller
	languages []string
}

func (a *App) setLanguage(tag string) {
	a.Language, a.settings.Language = tag, tag
	a.keepSettings()
}

// conversing reports whether a quest waits for the player's answer. In a replay, or
// in the past, the answers have been given already.
func (a *App) conversing() bool {
	_, last := a.session.Span()
	return a.world.Conversation() != nil && a.world.Tick() >= last
}

// updateDialog shows the conversation, while the world stands still.
func (a *App) updateDialog() {
	a.owed = 1
	a.scene.SetBetween(1)
	a.layer.Clear(a.screen)
	run := a.world.Conversation()
	if run == nil {
		return
	}
	answer := func(option int) {
		if a.do(game.Answer{Option: option}) && a.world.Conversation() == nil && run.Scene("").Kind != quest.End {
			a.say(dialog.Hint(run, a.Language))
			a.noticeLeft = hintSeconds
		}
	}
	for _, fire := range a.world.Bonfires() {
		if fire.Name == run.LastVisit() {
			a.camera.Follow(fire.At.Add(geom.V(0, a.camera.Visible().H()/5)), a.seconds)
			break
		}
	}
	h := hud.New(&a.layer)
	h.Wood(a.world.Stockpiled(), a.world.Level().Goal, "")
	if a.trouble != (trouble{}) {
		h.Problem(a.trouble.title, a.trouble.cause, a.cancel)
	}
	a.box.Show(&a.layer, a.screen, run, a.Language, answer)
	a.layer.Handle(a.input.Gesture)
	for _, key := range a.input.Keys {
		if option, ok := dialog.Key(run, string(key)); ok && run == a.world.Conversation() {
			answer(option)
		} else if key == "F5" || key == "F9" || key == "," {
			a.press(key)
		}
	}
}

func (a *App) askForJournal() {
	a.pages, a.languages = widget.Scroller{}, a.session.Languages()
	a.flow.Raise(askedForJournal)
}

func (a *App) updateJournal() {
	a.layer.Clear(a.screen)
	dialog.Journal{
		World: a.world, Language: a.Language, Languages: a.languages,
		SetLanguage: a.setLanguage, Send: a.sendTo, Dismiss: a.dismiss,
	}.Show(&a.layer, &a.pages)
	a.layer.Handle(a.input.Gesture)
	if a.pressed("j", "Esc") {
		a.dismiss()
	}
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

// drawBeacons marks the bonfires at which a quest waits.
func (a *App) drawBeacons(c *paint.Canvas) {
	for _, fire := range a.world.Bonfires() {
		at := a.camera.ToScreen(fire.At.Add(geom.V(0, -2))).Add(geom.V(0, 2*math.Sin(a.world.Seconds()*3)-10))
		for _, run := range a.world.Quests() {
			if run.Awaits(fire.Name) && a.worldRoom().Has(at) {
				dialog.DrawBeacon(c, at)
				break
			}
		}
	}
}
