package screens

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

// teamName is the player's team in the profile. Each Apply writes it.
const teamName = "my-team.yaml"

// arena is what a window remembers of the arena between matches.
type arena struct {
	arenaMap   string
	myText     string // the team as it was last applied here, in case that could not be stored
	challenger string // the text of a team from a link, if any
	address    string // of the page, if this is one
}

func (s *shared) myTeam() string {
	data, err := s.profile.Read(teamName)
	if !errors.Is(err, fs.ErrNotExist) {
		s.notices.report("Your team could not be read", err)
	}
	return cmp.Or(s.myText, string(data), session.BuiltInBrainText(ladder.MyTeam))
}

func (s *shared) keepMyTeam(text string) {
	s.myText = ""
	if err := s.profile.Write(teamName, "", "", []byte(text)); err != nil {
		s.myText = text
		s.notices.report("Your team was not stored, and lasts only while this window is open", err)
	}
}

// pairing returns the player's team against a rival.
func (s *shared) pairing(arenaMap, rival string) series.Pairing {
	p := series.Pairing{Map: arenaMap, Teams: [2]string{ladder.MyTeam, rival}, Texts: map[string]string{ladder.MyTeam: s.myTeam()}}
	if rival == ladder.Challenger {
		p.Texts[rival] = s.challenger
		for _, team := range s.world.Teams() { // a saved match has its own
			if s.challenger == "" && team.BrainName() == rival {
				_, p.Texts[rival] = s.brainOf(s.world.Unit(team.Captain().ID()))
			}
		}
	}
	return p
}

// rematch is the pairing on the screen, with another file in place of the player's team if that was applied to it.
func (s *shared) rematch() series.Pairing {
	mine, rival := s.mySide()
	p := s.pairing(s.session.Options().Map, rival)
	if session.BrainTitle(mine.BrainName()) != ladder.MyTeam {
		_, p.Texts[ladder.MyTeam] = s.brainOf(s.world.Unit(mine.Captain().ID()))
	}
	return p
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

// teamTitle returns what a team's file calls it.
func teamTitle(team *game.Team) string {
	return cmp.Or(team.Brain().Outline()[0].Label, session.BrainTitle(team.BrainName()))
}

// scoreSheet is a match's score at each second that has been on the screen.
type scoreSheet struct {
	from   int
	scores [][2]int
}

// upTo notes the present score, and returns all up to now.
func (s *scoreSheet) upTo(w *game.World) [][2]int {
	wood, _ := w.Score()
	second := min(w.Tick()/game.TicksPerSecond, game.MatchSeconds)
	if s.scores == nil || second < s.from {
		s.from, s.scores = second, nil
	}
	for len(s.scores) <= second-s.from {
		s.scores = append(s.scores, wood)
	}
	s.scores[second-s.from] = wood
	return s.scores[:second-s.from+1]
}

func (p *play) match() hud.Match {
	teams := p.world.Teams()
	m := hud.Match{Names: [2]string{teamTitle(teams[0]), teamTitle(teams[1])}, Scores: p.sheet.upTo(p.world), Seconds: game.MatchSeconds}
	m.From, m.Left = p.sheet.from, clock.Minutes(max(0, game.MatchSeconds-p.world.Seconds()))+" left"
	m.Wood, _ = p.world.Score()
	return m
}

// nextFog shows the world as the first team knows it, then as the second does, and then whole.
func (p *play) nextFog() {
	views := append(slices.Clone(p.world.Teams()), nil)
	p.scene.Fog = views[(slices.Index(views, p.scene.Fog)+1)%len(views)]
	if p.scene.Fog != nil {
		p.notices.say("You see what " + teamTitle(p.scene.Fog) + " can see")
	}
}

// takeChallenge offers the team in a link, if there is one, as a rival.
func (s *shared) takeChallenge(fragment string) {
	var err error
	s.challenger, err = ladder.TeamIn(fragment)
	if err != nil {
		s.notices.report("The team in this link cannot be played", err)
	} else if s.challenger != "" {
		s.showLadder()
	}
}
