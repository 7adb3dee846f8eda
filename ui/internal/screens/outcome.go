package screens

import (
	"fmt"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

func levelName(i int) string { return fmt.Sprintf("%d. %s", i+1, campaign.Levels[i].Title) }

// goalText is the goal as the HUD shows it, with what is left of the time and the lives.
func (p *play) goalText() string {
	level, left := p.world.Level(), ""
	if level.TimeToBeat > 0 {
		left = ", " + clock.Minutes(max(0, level.TimeToBeat-p.world.Seconds())) + " left"
	}
	if lives := max(0, level.Lives-p.world.Knockouts()); lives == 1 {
		left += ", 1 life"
	} else if level.Lives > 0 {
		left += fmt.Sprintf(", %d lives", lives)
	}
	if left == "" || level.Goal == 0 {
		return level.GoalText
	}
	return fmt.Sprintf("%d logs%s", level.Goal, left)
}

// decided reports whether the game has been won or lost, and the player not yet told.
func (p *play) decided() bool { return !p.told && p.world.Outcome() != game.Undecided }

// levelOver is decided for a game that can be lost. Its clock stops at that very tick,
// or a slow frame could turn a win into a loss.
func (p *play) levelOver() bool {
	level := p.world.Level()
	return (level.TimeToBeat > 0 || level.Lives > 0) && p.decided()
}

func (a *App) startLevel(i int) {
	a.load(campaign.Levels[i].Options)
	a.flow.Raise(askedForStory)
}

// startAgain keeps the footmen's brain as the player has mended it so far.
func (a *App) startAgain() {
	path, text := a.brainOf(a.world.Unit(1))
	a.dismiss()
	a.load(a.session.Options())
	if samePath, first := a.brainOf(a.world.Unit(1)); samePath == path && first != text {
		a.report("The mended brain was not kept", a.session.ReviseBrain(a.world.Unit(1).BrainName(), text))
	}
}

// tell shows some news over the game. Enter presses its last button.
func (a *App) tell(news hud.News) {
	if a.showSheet(func(h *hud.HUD) { h.News(news) }, a.dismiss); a.pressed("Enter") {
		news.Buttons[len(news.Buttons)-1].Tap()
	}
}

func (a *App) updateStory() {
	i, level := max(0, campaign.Find(a.session.Options())), a.world.Level()
	a.tell(hud.News{
		Heading: levelName(i), Summary: fmt.Sprintf("Stockpile %d logs in %s", level.Goal, clock.Minutes(level.TimeToBeat)), Text: campaign.Levels[i].Story,
		Buttons: []widget.Button{{Label: "Back", Tap: func() { a.flow.Raise(askedForLevels) }}, {Label: "Start", Lit: true, Tap: a.dismiss}},
	})
}

func (a *App) updateOutcome() {
	i, w := campaign.Find(a.session.Options()), a.world
	news := hud.News{Heading: "Goal reached!", Summary: fmt.Sprintf("%d logs stockpiled in %s", w.Stockpiled(), clock.Minutes(w.Seconds()))}
	again, playOn := widget.Button{Label: "Start again", Tap: a.startAgain}, widget.Button{Label: "Play on", Tap: a.dismiss}
	switch {
	case w.Outcome() == game.Lost:
		if news.Heading, news.Lost = "Out of time", true; w.Seconds() <= w.Level().TimeToBeat || w.Level().TimeToBeat == 0 {
			news.Heading = "Too many knockouts"
		}
		if news.Buttons = []widget.Button{playOn, again}; i >= 0 {
			news.Text, news.Buttons[0].Label = "Hint: "+campaign.Levels[i].Hint, "Look around"
		}
	case i < 0:
		news.Buttons = []widget.Button{again, playOn}
	case i+1 < len(campaign.Levels):
		news.Text, news.Buttons = campaign.Levels[i].Lesson, []widget.Button{again, {Label: "Next level", Tap: func() { a.startLevel(i + 1) }}}
	default:
		news.Text, news.Buttons = campaign.Levels[i].Lesson+" That was the last level.", []widget.Button{again, {Label: "Main menu", Tap: a.ShowTitle}}
	}
	if !a.told && !news.Lost && i >= 0 && !a.session.Replaying() {
		a.noteWin(campaign.Levels[i].Options.Map)
	}
	a.told, news.Buttons[1].Lit = true, true
	a.tell(news)
}

func (a *App) noteWin(level string) {
	if best := a.settings.Best[level]; best == 0 || a.world.Seconds() < best {
		a.settings.Best[level] = a.world.Seconds()
		a.keepSettings()
	}
	// The mended brain has done its work, so the next level does not ask to save it.
	if path, text := a.brainOf(a.world.Unit(1)); a.editor != nil && a.editor.CloseIfShowing(path, []byte(text)) {
		a.edited = false
	}
}
