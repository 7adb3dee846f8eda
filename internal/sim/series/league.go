package series

import (
	"cmp"
	"context"
	"slices"

	"github.com/gatherer/gatherer/internal/sim/session"
)

// League is everyone against everyone: on each map, each seed from each side.
type League struct {
	Entrants
	Maps   []string
	Seeds  []uint64
	Record bool
}

// Standings are what a league comes to.
type Standings struct {
	Teams    []string  `json:"teams"`
	Shares   []float64 `json:"shares"` // each team's, over all its matches
	Ranking  []Rank    `json:"ranking"`
	Pairs    []Result  `json:"pairs"`
	Forfeits []Forfeit `json:"forfeits"`
}

// Rank is how one team did.
type Rank struct {
	Place    int        `json:"place"` // from 1; equal shares have the same
	Team     string     `json:"team"`
	Wins     int        `json:"wins"`
	Draws    int        `json:"draws"`
	Losses   int        `json:"losses"`
	Share    float64    `json:"share"`
	Interval [2]float64 `json:"interval"`
}

// MatchesAPair returns how often two teams meet.
func (l League) MatchesAPair() int { return 2 * len(l.Maps) * len(l.Seeds) }

// Play plays on all cores. Done is called after each match, from any goroutine, and may take its recording.
func (l League) Play(ctx context.Context, done func(Pairing, Match, *session.Session) error) (Standings, error) {
	var fixtures []Match
	for _, arena := range l.Maps {
		for _, m := range Fixtures(l.Seeds) {
			m.Map = arena
			fixtures = append(fixtures, m)
		}
	}
	var pairings []Pairing
	for i, team := range l.Teams {
		for _, other := range l.Teams[i+1:] {
			pairings = append(pairings, Pairing{Teams: [2]string{team, other}, Texts: l.textsOf(team, other), Record: l.Record})
		}
	}
	matches := slices.Repeat(fixtures, len(pairings))
	err := Each(ctx, len(matches), func(i int) error {
		pairing, m := pairings[i/len(fixtures)], &matches[i]
		s, err := pairing.PlayOne(ctx, m)
		if err != nil {
			return err
		}
		m.Stats = nil // a class plays tens of thousands
		return done(pairing, *m, s)
	})
	if err != nil {
		return Standings{}, err
	}
	standings := Standings{Teams: l.Teams, Forfeits: append([]Forfeit{}, l.Forfeits...)}
	for i, pairing := range pairings {
		standings.Pairs = append(standings.Pairs, pairing.Tally(matches[i*len(fixtures):][:len(fixtures)]))
	}
	standings.rank()
	return standings, nil
}

func (s *Standings) rank() {
	for _, team := range s.Teams {
		rank := Rank{Team: team}
		for _, pair := range s.Pairs {
			if own := slices.Index(pair.Teams[:], team); own >= 0 {
				rank.Wins += pair.Wins[own]
				rank.Losses += pair.Wins[1-own]
				rank.Draws += pair.Draws
			}
		}
		rank.Share, rank.Interval = shareOf(rank.Wins, rank.Draws, rank.Wins+rank.Draws+rank.Losses)
		s.Shares, s.Ranking = append(s.Shares, rank.Share), append(s.Ranking, rank)
	}
	slices.SortStableFunc(s.Ranking, func(a, b Rank) int { return cmp.Compare(b.Share, a.Share) })
	for i, rank := range s.Ranking {
		s.Ranking[i].Place = 1 + slices.IndexFunc(s.Ranking, func(other Rank) bool { return other.Share == rank.Share })
	}
}
