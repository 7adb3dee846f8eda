package screens

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

// arena is what a window remembers of the arena between matches.
type arena struct {
	arenaMap   string
	unstored   map[string]team // those that the profile refused, by their names there
	challenger string          // the text of a team from a link, if any
	address    string          // of the page, if this is one
}

// pairing returns a team of the player's against a rival. Only a challenger has a text.
func pairing(arenaMap string, mine session.Text, rival, challenger string) series.Pairing {
	p := series.Pairing{Map: arenaMap, Teams: [2]string{ladder.MyTeam, rival}, Texts: map[string]session.Text{ladder.MyTeam: mine}}
	if rival == ladder.Challenger {
		p.Texts[rival] = session.Text{Text: challenger}
	}
	return p
}

// rematch is the pairing on the screen, with the player's team as he has edited it there.
func (p *play) rematch() series.Pairing {
	mine, rival := p.mySide()
	path, text := p.brainOf(p.world.Unit(mine.Captain().ID()))
	_, challenger := p.brainOf(p.world.Unit(mine.Rival().Captain().ID()))
	return pairing(p.session.Options().Map, session.Text{Path: filepath.Base(path), Text: text}, rival, challenger)
}

func (s *shared) startMatch(p series.Pairing, m series.Match) bool {
	sitting, err := p.Start(m)
	if err != nil {
		s.notices.report("The match did not start", err)
		return false
	}
	s.dismiss()
	s.switchTo(newPlay(sitting, &s.feedback))
	return true
}

// mySide returns the player's team in the match on the screen, and the rival's name; or nil.
func (p *play) mySide() (*game.Team, string) {
	options := p.session.Options()
	switch teams := p.world.Teams(); {
	case teams != nil && options.Brain == ladder.MyTeam:
		return teams[0], options.Rival
	case teams != nil && options.Rival == ladder.MyTeam:
		return teams[1], options.Brain
	}
	return nil, ""
}

func rungOf(rival string) int {
	return slices.IndexFunc(ladder.Rungs, func(r ladder.Rung) bool { return r.Team == rival })
}

// beatenKey is a rival's name among the levels that are won.
func beatenKey(rival string) string { return "arena/" + rival }

func (s *shared) noteBeaten(rival string) {
	if rungOf(rival) >= 0 {
		s.settings.noteWin(beatenKey(rival), game.MatchSeconds)
	}
}

// noteMatch counts a win that was not had by editing the rival.
func (s *shared) noteMatch() {
	if mine, rival := s.mySide(); mine != nil && !s.ending.lost && !s.watching() && mine.Rival().BrainName() == rival {
		s.noteBeaten(rival)
	}
}

func (p *play) matchEnding() ending {
	wood, over := p.world.Score()
	mine, _ := p.mySide()
	winner := 0
	if wood[1] > wood[0] {
		winner = 1
	}
	switch {
	case !over:
		return ending{}
	case wood[0] == wood[1]:
		return ending{"A draw", true, game.MatchSeconds}
	case mine == nil:
		return ending{[]string{"Blue wins", "Red wins"}[winner], false, game.MatchSeconds}
	case mine.Side() == winner:
		return ending{"You win!", false, game.MatchSeconds}
	}
	return ending{"You lose", true, game.MatchSeconds}
}

// teamTitle returns what a team's file calls it. All who begin with the first team have its name, so they go by their files'.
func (p *play) teamTitle(team *game.Team) string {
	const firstName = "My team"
	path, _ := p.brainOf(p.world.Unit(team.Captain().ID()))
	file := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if name := team.Brain().Outline()[0].Label; name != "" && (name != firstName || file == ladder.MyTeam) {
		return name
	}
	return widget.Capital(file)
}

func (p *play) match() hud.Match {
	teams := p.world.Teams()
	m := hud.Match{Names: [2]string{p.teamTitle(teams[0]), p.teamTitle(teams[1])}, Seconds: game.MatchSeconds}
	scores := p.session.Scores()
	m.From, m.Scores = scores.From, scores.Wood
	m.Left = clock.Minutes(max(0, game.MatchSeconds-p.world.Seconds())) + " left"
	m.Wood, _ = p.world.Score()
	return m
}

// nextFog shows the world as the first team knows it, then as the second does, and then whole.
func (p *play) nextFog() {
	views := append(slices.Clone(p.world.Teams()), nil)
	p.scene.Fog = views[(slices.Index(views, p.scene.Fog)+1)%len(views)]
	if p.scene.Fog != nil {
		p.notices.say("You see what " + p.teamTitle(p.scene.Fog) + " can see")
	}
}

// takeChallenge offers the team in a link, if there is one, as a rival.
func (s *shared) takeChallenge(fragment string) {
	challenger, err := ladder.TeamIn(fragment)
	if err != nil {
		s.notices.report("The team in this link cannot be played", err)
	} else if challenger != "" {
		s.challenger = challenger
		s.showLadder()
	}
}
