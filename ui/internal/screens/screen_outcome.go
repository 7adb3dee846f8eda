package screens

import (
	"fmt"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

// newsScreen tells a level's story, or how a game ended. Enter presses its last button.
type newsScreen struct {
	*shared
	news hud.News
}

func (s newsScreen) update() {
	s.hud().News(s.news)
	s.finishSheet(s.dismiss)
	if s.pressed("Enter") {
		s.news.Buttons[len(s.news.Buttons)-1].Tap()
	}
}

type (
	storyScreen   struct{ newsScreen }
	outcomeScreen struct{ newsScreen }
	confirmScreen struct{ newsScreen }
)

func (s *shared) confirm(news hud.News) { s.open(confirmScreen{newsScreen{s, news}}) }

func levelName(i int) string { return fmt.Sprintf("%d. %s", i+1, campaign.Levels[i].Title) }

// startLevel starts a level of the campaign, behind its story.
func (s *shared) startLevel(i int) {
	s.startGame(campaign.Levels[i].Options)
	back := func() {
		s.goBack()
		s.showLevels()
	}
	s.showStory(i, widget.Button{Label: "Back", Tap: back}, widget.Button{Label: "Start", Tap: s.dismiss})
}

func (s *shared) showStory(i int, buttons ...widget.Button) {
	level := s.world.Level()
	s.open(storyScreen{newsScreen{s, hud.News{
		Heading: levelName(i), Summary: fmt.Sprintf("Stockpile %d logs in %s", level.Goal, clock.Minutes(level.TimeToBeat)),
		Text: campaign.Levels[i].Story, Buttons: buttons,
	}}})
}

// retell returns what shows this level's story again, or its end once it is over; or nil outside the campaign.
func (s *shared) retell() func() {
	i := campaign.Find(s.session.Options())
	if i < 0 {
		return nil
	}
	if s.world.Outcome() != game.Undecided {
		return s.choice("", s.retellEnd).Tap
	}
	return func() { s.showStory(i, widget.Button{Label: "Back to the game", Tap: s.dismiss}) }
}

// noteOutcome keeps a game and its win in the update in which it ends, whatever is on the screen.
func (s *shared) noteOutcome() {
	if s.ending.heading != "" || !s.decided() {
		return
	}
	s.ending = s.endingNow()
	if s.wonALevel() && campaign.Counts(s.session.Options()) {
		s.settings.noteWin(s.session.Options().Map, s.ending.seconds)
	}
	s.keepSoon()
}

func (p *play) wonALevel() bool {
	return p.ending.heading != "" && !p.ending.lost && campaign.Find(p.session.Options()) >= 0 && !p.watching()
}

// ending is how a game came out. It is kept, since a world that runs on may come to look otherwise.
type ending struct {
	heading string // "" while the game is undecided
	lost    bool
	seconds float64
}

func (p *play) endingNow() ending {
	w := p.world
	switch limit := w.Level().TimeToBeat; {
	case w.Outcome() == game.Undecided:
		return ending{}
	case w.Teams() != nil:
		wood, _ := w.Score()
		return p.matchEnding(wood)
	case w.Outcome() == game.Won:
		return ending{"Goal reached!", false, w.WinningTime()}
	case limit > 0 && w.Seconds() > limit:
		return ending{"Out of time", true, w.Seconds()}
	default:
		return ending{"Too many knockouts", true, w.Seconds()}
	}
}

func (e ending) color() paint.Color {
	switch {
	case e.lost:
		return theme.Failure
	case e.heading != "":
		return theme.Success
	}
	return theme.Running
}

func newOutcomeScreen(s *shared) screen {
	s.noteOutcome()
	s.told = true
	if s.world.Teams() != nil {
		return newResultScreen(s)
	}
	i, w := campaign.Find(s.session.Options()), s.world
	news := hud.News{Heading: s.ending.heading, Summary: fmt.Sprintf("%d logs stockpiled in %s", w.Stockpiled(), clock.Minutes(w.Seconds()))}
	again, playOn := s.choice("Start again", s.startAgain), widget.Button{Label: "Play on", Tap: s.dismiss}
	switch {
	case s.ending.lost:
		news.Lost, news.Buttons = true, []widget.Button{playOn, again}
		if i >= 0 {
			news.Text, news.Buttons[0].Label = "Hint: "+campaign.Levels[i].Hint, "Look around"
			s.paused = true
		}
	case i < 0:
		news.Buttons = []widget.Button{again, playOn}
	case i+1 < len(campaign.Levels):
		news.Text, news.Buttons = campaign.Levels[i].Lesson, []widget.Button{again, {Label: "Next level", Tap: func() { s.startLevel(i + 1) }}}
	default:
		news.Text, news.Buttons = campaign.Levels[i].Lesson+" That was the last level.", []widget.Button{again, {Label: "Main menu", Tap: s.showTitle}}
	}
	if s.wonALevel() {
		s.editor.closeMendedBrain()
		if !campaign.Counts(s.session.Options()) {
			news.Text = "It was played with other options than the campaign's, so it sets no best time."
		}
	}
	return outcomeScreen{newsScreen{s, news}}
}
