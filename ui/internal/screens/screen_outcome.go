package screens

import (
	"fmt"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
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
)

func levelName(i int) string { return fmt.Sprintf("%d. %s", i+1, campaign.Levels[i].Title) }

// startLevel starts a level of the campaign, behind its story.
func (s *shared) startLevel(i int) {
	s.startGame(campaign.Levels[i].Options)
	level := s.world.Level()
	s.open(storyScreen{newsScreen{s, hud.News{
		Heading: levelName(i), Summary: fmt.Sprintf("Stockpile %d logs in %s", level.Goal, clock.Minutes(level.TimeToBeat)), Text: campaign.Levels[i].Story,
		Buttons: []widget.Button{{Label: "Back", Tap: func() { s.open(levelsScreen{s}) }}, {Label: "Start", Tap: s.dismiss}},
	}}})
}

// newOutcomeScreen also keeps a win.
func newOutcomeScreen(s *shared) outcomeScreen {
	i, w := campaign.Find(s.session.Options()), s.world
	news := hud.News{Heading: "Goal reached!", Summary: fmt.Sprintf("%d logs stockpiled in %s", w.Stockpiled(), clock.Minutes(w.Seconds()))}
	again, playOn := s.choice("Start again", s.startAgain), widget.Button{Label: "Play on", Tap: s.dismiss}
	switch {
	case w.Outcome() == game.Lost:
		news.Heading, news.Lost, news.Buttons = "Too many knockouts", true, []widget.Button{playOn, again}
		if limit := w.Level().TimeToBeat; limit > 0 && w.Seconds() > limit {
			news.Heading = "Out of time"
		}
		if i >= 0 {
			news.Text, news.Buttons[0].Label = "Hint: "+campaign.Levels[i].Hint, "Look around"
		}
	case i < 0:
		news.Buttons = []widget.Button{again, playOn}
	case i+1 < len(campaign.Levels):
		news.Text, news.Buttons = campaign.Levels[i].Lesson, []widget.Button{again, {Label: "Next level", Tap: func() { s.startLevel(i + 1) }}}
	default:
		news.Text, news.Buttons = campaign.Levels[i].Lesson+" That was the last level.", []widget.Button{again, {Label: "Main menu", Tap: s.showTitle}}
	}
	if !news.Lost && i >= 0 && !s.session.Replaying() {
		s.settings.noteWin(campaign.Levels[i].Options.Map, w.Seconds())
		s.editor.closeMendedBrain()
	}
	s.told = true
	return outcomeScreen{newsScreen{s, news}}
}
