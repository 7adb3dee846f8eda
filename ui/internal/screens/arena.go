package screens

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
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

// editMyTeam opens the editor over a new match, in which an edit can show its worth.
func (s *shared) editMyTeam() {
	s.startAgain()
	s.editor.openBrain()
}

// startAgain is a new game like the one on the screen: in the arena, with the team that plays now.
func (s *shared) startAgain() {
	if mine, _ := s.mySide(); mine != nil {
		pairing := s.rematch()
		pairing.Texts[ladder.MyTeam] = s.myTeam().file()
		s.startMatch(pairing, series.Match{Seed: s.session.Options().Seed, First: mine.Side()})
	} else {
		s.games.startAgain()
	}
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

// matchEnding tells a match's final score as the player sees it.
func (p *play) matchEnding(wood [2]int) ending {
	mine, _ := p.mySide()
	switch winner := leader(wood); {
	case wood[0] == wood[1]:
		return ending{"A draw", true, game.MatchSeconds}
	case mine == nil:
		return ending{[]string{"Blue wins", "Red wins"}[winner], false, game.MatchSeconds}
	case mine.Side() == winner:
		return ending{"You win!", false, game.MatchSeconds}
	}
	return ending{"You lose", true, game.MatchSeconds}
}

// leader returns the side with more wood, or the first.
func leader(wood [2]int) int {
	if wood[1] > wood[0] {
		return 1
	}
	return 0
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

// match is the score now, on a chart of all that is known: after a rewind, that includes what is to come.
func (p *play) match() hud.Match {
	teams := p.world.Teams()
	m := hud.Match{Names: [2]string{p.teamTitle(teams[0]), p.teamTitle(teams[1])}, Seconds: game.MatchSeconds}
	report := p.session.MatchReport()
	m.From, m.Scores, m.Now = report.Scores.From, report.Scores.Wood, p.world.Seconds()
	if report.Over && report.Turn.Logs > 0 {
		m.Turn = [2]int{report.Turn.Tick / game.TicksPerSecond, report.Turn.End / game.TicksPerSecond}
	}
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
