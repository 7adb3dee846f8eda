package screens

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/ui/internal/kit/dialog"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// conversation is the state of the dialog box.
type conversation struct {
	box      dialog.Box
	language string
	replayed []dialog.Page // of a replay or of the past, still to be shown
	pageAge  float64       // seconds for which the first of them has been
	lastKey  time.Time     // when he last answered, or pressed on after that
}

// claims reports whether a key was still meant for the box that has just closed.
func (c *conversation) claims(key Key, now time.Time) bool {
	answers := key == " " || len(key) == 1 && key >= "0" && key <= "9"
	if !answers || c.lastKey.IsZero() || now.Sub(c.lastKey) > time.Second {
		return false
	}
	c.lastKey = now
	return true
}

func (c *conversation) overhear(run *quest.Run, option int) {
	c.replayed = append(c.replayed, dialog.PageOf(run, c.language).Answered(option))
}

// dialogScreen shows a conversation, while the world stands still.
type dialogScreen struct{ *shared }

func (s dialogScreen) update() {
	s.enter()
	s.standStill()
	h := s.hud()
	h.Wood(s.world.Stockpiled(), s.world.Level().Goal)
	if len(s.talk.replayed) > 0 {
		s.notices.show(h, "As it was answered then. Tap or press Enter to hurry")
		s.replay(s.talk.replayed[0])
	} else {
		s.notices.show(h, "")
		s.ask(s.world.Conversation())
	}
	if s.pressed(",") {
		playScreen(s).press(",")
	}
}

func (s dialogScreen) ask(run *quest.Run) {
	page, answered := dialog.PageOf(run, s.settings.language), false
	if translations := s.session.Languages(); len(translations) > 0 {
		page.Corner = widget.Button{Label: dialog.LanguageName(s.settings.language, translations), Tip: "Change the language (L)", Small: true, Tap: s.nextLanguage}
	}
	answer := func(option int) {
		answered, s.talk.lastKey = true, s.now
		s.answer(run, page, option)
	}
	s.show(page, answer)
	for _, key := range s.input.Keys {
		if option, ok := page.Key(string(key)); ok && !answered {
			answer(option)
		}
	}
	if s.pressed("l") {
		s.nextLanguage()
	}
}

func (s dialogScreen) answer(run *quest.Run, page dialog.Page, option int) {
	const aftermathSeconds = 6
	rumours := slices.DeleteFunc(slices.Clone(s.world.Quests()), (*quest.Run).Started)
	taken := s.do(game.Answer{Option: option})
	if !taken {
		return
	}
	next := s.world.Conversation()
	if news := page.Aftermath(option, run, next, slices.Contains(rumours, next)); news != "" {
		s.notices.say(news)
		s.notices.left = max(s.notices.left, aftermathSeconds)
	}
	if next != run || run.Scene("").Kind == quest.End {
		s.keepSoon()
	}
}

func (s dialogScreen) nextLanguage() {
	tags := append([]string{""}, s.session.Languages()...)
	s.settings.setLanguage(tags[(slices.Index(tags, s.settings.language)+1)%len(tags)])
}

// replay shows a page for as long as it takes to read.
func (s dialogScreen) replay(page dialog.Page) {
	const glanceSeconds = 2
	s.show(page, func(int) {})
	s.talk.pageAge += s.seconds * speeds[s.speed]
	if s.talk.pageAge > glanceSeconds+readingSeconds(page.Text) || s.input.Gesture.Tap || s.pressed("Enter", " ", "Esc") {
		s.talk.replayed, s.talk.pageAge, s.talk.lastKey = s.talk.replayed[1:], 0, s.now
	}
}

// show keeps the bonfire in view above the box.
func (s dialogScreen) show(page dialog.Page, answer func(option int)) {
	box := s.talk.box.Show(&s.layer, s.bounds, page, answer)
	s.covered = s.bounds.Max.Y - box.Min.Y
	for _, fire := range s.world.Bonfires() {
		if fire.Name == page.Fire {
			s.camera.Follow(fire.At.Sub(geom.V(0, 0.8)), s.seconds)
		}
	}
	s.layer.Handle(s.input.Gesture)
}

// journalScreen lists the quests and what the camp owns.
type journalScreen struct {
	*shared
	scroll widget.Scroller
}

func (s *journalScreen) update() {
	dialog.Journal{
		Quests: s.world.Quests(), Owned: s.owned(), Walked: s.world.Walked(), Language: s.settings.language, Languages: s.session.Languages(),
		SetLanguage: s.settings.setLanguage, Send: s.sendTo, Dismiss: s.dismiss,
	}.Show(s.hud().Layer, &s.scroll)
	s.finishSheet(s.dismiss, "j")
}

// owned returns the camp's wood, and what its units have picked up.
func (s *journalScreen) owned() (all []quest.Goods) {
	for _, holding := range append([]game.Holding{{Name: game.Wood, Count: s.world.Stockpiled()}}, s.world.Inventory()...) {
		name := cmp.Or(game.Cast().Builtins[holding.Name].In(s.settings.language), holding.Name)
		all = append(all, quest.Goods{Figure: quest.Figure{Name: name, Picture: holding.Name}, Count: holding.Count})
	}
	return all
}

func (s *journalScreen) sendTo(run *quest.Run) {
	s.dismiss()
	s.sendToFire(run.Awaits)
}

// sendToFire sends the selected footman, or else the nearest, to a bonfire whose name will do.
func (s *shared) sendToFire(willDo func(fire string) bool) {
	chosen := s.selected != nil && s.selected.Kind() == game.Footman && s.selected.Active()
	order, nearest := game.Send{}, math.Inf(1)
	for _, fire := range s.world.Bonfires() {
		for _, u := range s.world.Units() {
			free := u.Kind() == game.Footman && u.Active() && (!chosen || u == s.selected)
			if d := u.Position().Dist(fire.At); free && d < nearest && willDo(fire.Name) {
				order, nearest = game.Send{Unit: u.ID(), To: fire.At}, d
			}
		}
	}
	if order.Unit == 0 {
		s.notices.say("There is no footman to send, or no bonfire to send him to")
		return
	}
	s.do(order)
	s.selected, s.following = s.world.Unit(order.Unit), true
}
