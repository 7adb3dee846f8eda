// Package series plays many games with no screen, and says what they show.
package series

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/gatherer/gatherer/internal/sim/session"
)

// DefaultMap is the arena unless another is asked for.
const DefaultMap = "arena"

// Pairing is two teams on a map. Each is a built-in name or a path.
type Pairing struct {
	Map    string
	Teams  [2]string
	Texts  map[string]session.Text // of teams that have no file, by name
	Record bool                    // each match keeps what a whole recording needs
}

// Match is one game of a pairing.
type Match struct {
	Map   string `json:"map,omitempty"` // in place of the pairing's
	Seed  uint64 `json:"seed"`
	First int    `json:"first"` // the index of the team on side 1
	Wood  [2]int `json:"wood"`  // in the order of the teams
	Hash  string `json:"hash"`

	TurningPoint int     `json:"turning_point"`   // a tick; see [session.Turn]
	Stats        []Stats `json:"stats,omitempty"` // in the order of the teams
}

// Stats are what one team did in a match.
type Stats struct {
	session.Stats
	Score []int `json:"score"` // its wood at each tenth second, from 0
}

func statsOf(report session.MatchReport, side int) Stats {
	const every = 10 // seconds
	stats := Stats{Stats: report.Stats[side]}
	for second := 0; second < len(report.Scores.Wood); second += every {
		stats.Score = append(stats.Score, report.Scores.Wood[second][side])
	}
	return stats
}

// Fixtures returns a match for each seed from each side, yet to be played.
func Fixtures(seeds []uint64) (matches []Match) {
	for _, seed := range seeds {
		matches = append(matches, Match{Seed: seed}, Match{Seed: seed, First: 1})
	}
	return matches
}

// Options returns how a match begins.
func (p Pairing) Options(m Match) session.Options {
	return session.Options{Map: cmp.Or(m.Map, p.Map, DefaultMap), Brain: p.Teams[m.First], Rival: p.Teams[1-m.First], Seed: m.Seed}
}

// Start begins a match.
func (p Pairing) Start(m Match) (*session.Session, error) {
	s, err := session.NewWith(p.Options(m), p.Texts)
	switch {
	case err != nil:
		return nil, err
	case s.World().Teams() == nil:
		return nil, fmt.Errorf("%s is no arena; give the map the property rules: arena, or name another", s.Options().Map)
	case p.Record:
		s.Record()
	}
	return s, nil
}

// Advance plays up to so many ticks of the match, and reports whether it is over. Then its result is filled in.
func (m *Match) Advance(s *session.Session, ticks int) (over bool) {
	wood, over := s.World().Score()
	for ; ticks > 0 && !over; ticks-- {
		s.Step()
		wood, over = s.World().Score()
	}
	if over {
		m.Wood, m.Hash = [2]int{wood[m.First], wood[1-m.First]}, s.World().Hash()
		report := s.MatchReport()
		m.TurningPoint, m.Stats = report.Turn.Tick, []Stats{statsOf(report, m.First), statsOf(report, 1-m.First)}
	}
	return over
}

// PlayOne plays a match to its end, and fills in its result.
func (p Pairing) PlayOne(ctx context.Context, m *Match) (*session.Session, error) {
	const ticksAtOnce = 60
	s, err := p.Start(*m)
	for over := false; err == nil && !over; err = context.Cause(ctx) {
		over = m.Advance(s, ticksAtOnce)
	}
	return s, err
}

// Play plays some matches on all cores, and fills in their results. Done, if not
// nil, is called after each, one at a time, and may take its recording.
func (p Pairing) Play(ctx context.Context, matches []Match, done func(Match, *session.Session) error) error {
	var mu sync.Mutex
	return Each(ctx, len(matches), func(i int) error {
		if p.repeats(matches, i) {
			return nil
		}
		s, err := p.PlayOne(ctx, &matches[i])
		if err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		if done != nil {
			err = done(matches[i], s)
		}
		if err != nil || !p.repeats(matches, i+1) {
			return err
		}
		matches[i+1].Advance(s, 0)
		if done != nil {
			err = done(matches[i+1], s)
		}
		return err
	})
}

// repeats reports whether a match is the one before it over again, as when a team changes sides with itself.
func (p Pairing) repeats(matches []Match, i int) bool {
	return p.Teams[0] == p.Teams[1] && i > 0 && i < len(matches) && matches[i].Seed == matches[i-1].Seed && matches[i].First > matches[i-1].First
}

// Each does a job for each index, on all cores, and stops at the first error.
func Each(ctx context.Context, count int, job func(i int) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1) - 1); i < count && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				if err := job(i); err != nil {
					stop(err)
				}
			}
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}

// Result is what some matches of a pairing come to.
type Result struct {
	Teams    [2]string  `json:"teams"`
	Wins     [2]int     `json:"wins"`
	Draws    int        `json:"draws"`
	Share    float64    `json:"share"`    // the first team's, with a draw as half
	Interval [2]float64 `json:"interval"` // Wilson's, at 95%
	Margin   Estimate   `json:"margin"`   // the first team's wood less the second's
	Matches  []Match    `json:"matches"`
}

const z95 = 1.959964 // standard deviations that hold 95%

// Tally sums up at least one match.
func (p Pairing) Tally(matches []Match) Result {
	r := Result{Teams: p.Teams, Matches: matches}
	margins := make([]float64, len(matches))
	for i, m := range matches {
		margins[i] = float64(m.Wood[0] - m.Wood[1])
		switch cmp.Compare(m.Wood[0], m.Wood[1]) {
		case 1:
			r.Wins[0]++
		case -1:
			r.Wins[1]++
		default:
			r.Draws++
		}
	}
	r.Margin = EstimateOf(margins)
	r.Share, r.Interval = shareOf(r.Wins[0], r.Draws, len(matches))
	return r
}

// shareOf counts a draw as half a win. The interval is Wilson's.
func shareOf(wins, draws, matches int) (share float64, interval [2]float64) {
	n := float64(matches)
	share = (float64(wins) + float64(draws)/2) / n
	middle, spread := share+z95*z95/(2*n), z95*math.Sqrt(share*(1-share)/n+z95*z95/(4*n*n))
	for i, end := range []float64{middle - spread, middle + spread} {
		interval[i] = math.Round(1e4*min(max(end/(1+z95*z95/n), 0), 1)) / 1e4
	}
	return share, interval
}

// Verdict says in words whether one team is the better, given what to call them.
func (r Result) Verdict(first, second string) string {
	switch {
	case r.Interval[0] > 0.5:
		return first + " is the better team."
	case r.Interval[1] < 0.5:
		return second + " is the better team."
	}
	return "The difference could be luck; more seeds would tell."
}
