package screens

import (
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

func rungOf(rival string) int {
	return slices.IndexFunc(ladder.Rungs, func(r ladder.Rung) bool { return r.Team == rival })
}

// beatenKey is a rival's name among the levels that are won.
func beatenKey(rival string) string { return "arena/" + rival }

func (s *shared) beaten(rival string) bool { return s.settings.Best[beatenKey(rival)] > 0 }

// unbeaten returns the rungs that are still to be won, from the lowest.
func (s *shared) unbeaten() []ladder.Rung {
	return slices.DeleteFunc(slices.Clone(ladder.Rungs), func(r ladder.Rung) bool { return s.beaten(r.Team) })
}

// noteBeaten follows a series that was no luck. The top rung has an ending, and so has the last that was left.
func (s *shared) noteBeaten(rival string) {
	if rungOf(rival) < 0 || s.beaten(rival) {
		return
	}
	s.settings.noteWin(beatenKey(rival), game.MatchSeconds)
	news := hud.News{
		Heading: "The arena is yours", Summary: fmt.Sprintf("All %d rivals are beaten", len(ladder.Rungs)),
		Text:    "No team is best, not even yours. Take it to the other maps, write the team that beats it, or challenge a friend.",
		Buttons: []widget.Button{{Label: "See the series", Tap: s.runSeries}, {Label: "Rivals", Tap: s.showLadder}},
	}
	switch left := s.unbeaten(); {
	case len(left) == 0:
		s.confirm(news)
	case rungOf(rival) == len(ladder.Rungs)-1:
		news.Heading, news.Summary = "The top of the ladder", fmt.Sprintf("The %s are beaten, but not yet the %s", rival, left[0].Team)
		s.confirm(news)
	}
}

// ladderScreen lists the arena's rivals.
type ladderScreen struct {
	*shared
	team   team // that plays
	scroll widget.Scroller
}

func (s *shared) showLadder() {
	s.settings.refresh()
	s.open(&ladderScreen{shared: s, team: s.myTeam()})
}

func (s *ladderScreen) update() {
	var rivals []hud.Rival
	meet := func(rival string) func() {
		return func() {
			s.startMatch(pairing(s.arenaMap, s.myTeam().file(), rival, s.challenger), series.Match{Seed: session.DefaultSeed})
		}
	}
	if s.challenger != "" {
		rivals = append(rivals, hud.Rival{Name: "The challenger", Word: "The team in the link that you opened.", Next: true, Meet: meet(ladder.Challenger)})
	}
	left := s.unbeaten()
	for i, rung := range ladder.Rungs {
		rivals = append(rivals, hud.Rival{
			Name: fmt.Sprintf("%d. %s", i+1, widget.Capital(rung.Team)), Word: rung.Word, Meet: meet(rung.Team),
			Beaten: s.beaten(rung.Team), Next: s.challenger == "" && len(left) > 0 && left[0].Team == rung.Team,
		})
	}
	buttons := []widget.Button{
		{Label: "Team: " + s.team.name(), Tip: "Choose which of your teams plays", Tap: s.showTeams},
		{Label: "Map: " + mapLabel(s.arenaMap), Tap: s.nextMap},
		{Label: "Rules", Tap: func() { s.showRules(s.showLadder) }},
	}
	if s.address != "" {
		buttons = append(buttons, widget.Button{Label: "Copy a challenge", Tip: "A link with your team in it", Tap: s.copyLink})
	}
	s.runBackdrop()
	s.hud().Ladder(fmt.Sprintf("%d of %d beaten", len(ladder.Rungs)-len(left), len(ladder.Rungs)), rivals, buttons, &s.scroll, s.leaveMenu)
	s.finishSheet(s.leaveMenu)
}

func (s *ladderScreen) nextMap() {
	maps := session.Arenas()
	s.arenaMap = maps[(slices.Index(maps, s.arenaMap)+1)%len(maps)]
}

func (s *ladderScreen) copyLink() {
	link, err := ladder.Link(s.myTeam().text)
	if err != nil {
		s.notices.say(err.Error())
	} else if store.CopyLink(s.address + link) {
		s.notices.say("Copied a link with " + s.team.name() + " in it")
	}
}
