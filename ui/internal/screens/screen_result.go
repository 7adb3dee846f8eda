package screens

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

// resultScreen tells how a match came out, and leads on. Enter presses its last button.
type resultScreen struct {
	*shared
	result hud.Result
	scroll widget.Scroller
}

func (s *shared) resultButton() widget.Button {
	if _, last := s.session.Span(); last >= session.MatchTicks {
		return widget.Button{Icon: icon.Book, Label: "Result", Tip: "See the result (R)", Tap: s.showResult}
	}
	return widget.Button{Icon: icon.Next, Label: "Skip", Tip: "Skip to the result (R)", Tap: s.showResult}
}

// showResult first plays the match out, unless its end is known.
func (s *shared) showResult() {
	if s.session.MatchReport().Over {
		s.open(newResultScreen(s))
		return
	}
	s.playOut(func() {
		s.noteTick()
		s.open(newOutcomeScreen(s))
	})
}

func newResultScreen(s *shared) *resultScreen {
	s.paused, s.notices.left = true, 0 // a passing message would lie over it
	report, wood := s.session.MatchReport(), s.finalScore()
	end, first := s.matchEnding(wood), leader(wood) // the heading's side comes first
	mine, rival := s.mySide()
	if mine != nil {
		first = mine.Side()
	}
	r := hud.Result{
		Match: s.match(), Heading: end.heading, Color: end.color(), Score: fmt.Sprintf("%d to %d", wood[first], wood[1-first]),
		Turning: s.turnWords(), Advice: s.hint(), Deeds: deeds(report.Stats), Actions: actionShares(report.Stats),
	}
	var turn []widget.Button
	if report.Turn.Logs > 0 {
		r.OpenTurn = s.goToTurn
		turn = []widget.Button{{Label: "Turning point", Tip: "Open the debugger there", Tap: s.goToTurn}}
	}
	rivals, twenty := widget.Button{Label: "Rivals", Tap: s.showLadder}, widget.Button{Label: "20 matches", Tap: s.runSeries}
	switch {
	case mine == nil:
		r.Buttons = append([]widget.Button{s.choice("Start again", s.startAgain)}, turn...)
	case end.lost:
		r.Buttons = append([]widget.Button{rivals, twenty, {Label: "Edit the team", Tap: s.editMyTeam}}, turn...)
	case s.beaten(rival):
		r.Buttons = slices.Concat(turn, []widget.Button{twenty, rivals})
	default:
		r.Buttons = slices.Concat(turn, []widget.Button{rivals, twenty})
		r.Advice = fmt.Sprintf("One win may be luck. To beat the %s, win a series of 20 matches.", rival)
	}
	r.Buttons[len(r.Buttons)-1].Lit = true
	return &resultScreen{shared: s, result: r}
}

func (s *resultScreen) update() {
	s.hud().Result(s.result, &s.scroll, s.dismiss)
	s.finishSheet(s.dismiss, "r")
	if s.pressed("Enter") {
		s.result.Buttons[len(s.result.Buttons)-1].Tap()
	}
}

// finalScore is that of a match whose end is known, wherever in it the world is.
func (p *play) finalScore() [2]int {
	wood, over := p.world.Score()
	if known := p.session.MatchReport().Scores.Wood; !over && len(known) > 0 {
		return known[len(known)-1]
	}
	return wood
}

func (p *play) turnWords() string {
	turn := p.session.MatchReport().Turn
	if turn.Logs == 0 {
		return "Neither side ever gained on the other."
	}
	return fmt.Sprintf("It turned from %s to %s, when %s gained %d logs.",
		session.Clock(turn.Tick), session.Clock(turn.End), p.teamTitle(p.world.Teams()[turn.Side]), turn.Logs)
}

// hint is a rung's, once the player has lost to it. Else it is empty.
func (p *play) hint() string {
	mine, rival := p.mySide()
	if wood := p.finalScore(); mine == nil || rungOf(rival) < 0 || wood[mine.Side()] >= wood[1-mine.Side()] {
		return ""
	}
	return "Hint: " + ladder.Rungs[rungOf(rival)].Hint
}

func deeds(stats [2]session.Stats) []hud.Figure {
	a, b := stats[0], stats[1]
	return []hud.Figure{
		{Label: "Logs chopped", Values: [2]int{a.Chopped, b.Chopped}},
		{Label: "Logs stolen", Values: [2]int{a.Stolen, b.Stolen}},
		{Label: "Logs picked up", Values: [2]int{a.PickedUp, b.PickedUp}},
		{Label: "Logs lost", Values: [2]int{a.Lost, b.Lost}},
		{Label: "Knock-outs suffered", Values: [2]int{a.Knockouts, b.Knockouts}},
	}
}

// actionShares returns the percent of each team's time, from the commonest action. What rounds to nothing is left out.
func actionShares(stats [2]session.Stats) []hud.Figure {
	shares := map[string]hud.Figure{}
	for side, team := range stats {
		all := 0
		for _, ticks := range team.Actions {
			all += ticks
		}
		for action, ticks := range team.Actions {
			if percent := int(math.Round(100 * float64(ticks) / float64(max(1, all)))); percent > 0 {
				share := shares[action]
				share.Label, share.Values[side] = action, percent
				shares[action] = share
			}
		}
	}
	return slices.SortedFunc(maps.Values(shares), func(a, b hud.Figure) int {
		return cmp.Or(b.Values[0]+b.Values[1]-a.Values[0]-a.Values[1], strings.Compare(a.Label, b.Label))
	})
}
