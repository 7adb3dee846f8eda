package session

import (
	"cmp"
	"math"
	"slices"

	"github.com/gatherer/gatherer/game"
)

// Scores are both sides' wood at each second of a match. They are no part of the world.
type Scores struct {
	From int      `json:"from"` // the first second; after 0 only in a match that was saved without them
	Wood [][2]int `json:"wood"`
}

// Scores returns how the match has gone, up to now.
func (s *Session) Scores() Scores { return s.scores.upTo(s.world.Tick()) }

func (s Scores) upTo(tick int) Scores {
	known := min(max(secondOf(tick)-s.From+1, 0), len(s.Wood))
	return Scores{s.From, s.Wood[:known]}
}

func secondOf(tick int) int { return min(tick/game.TicksPerSecond, game.MatchSeconds) }

// noteScore leaves the later seconds alone, since a seek may come back to them.
func (s *Session) noteScore() {
	if s.world.Teams() == nil || s.world.Tick()%game.TicksPerSecond != 0 {
		return
	}
	wood, _ := s.world.Score()
	switch i := secondOf(s.world.Tick()) - s.scores.From; {
	case i < 0 || i > len(s.scores.Wood):
		s.scores = Scores{secondOf(s.world.Tick()), [][2]int{wood}}
	case i == len(s.scores.Wood):
		s.scores.Wood = append(s.scores.Wood, wood)
	default:
		s.scores.Wood[i] = wood
	}
}

// TurnSeconds is the length of a [Turn].
const TurnSeconds = 20

// Turn is the stretch of a match in which the loser's gap grew most, and stayed so. In a draw it is the greatest swing.
type Turn struct {
	Tick, End int // the turning point, and where the stretch ends
	Side      int // that gained
	Logs      int // by which its lead grew; 0 if nothing happened
}

// turn takes the first of equal stretches, which shows most of what led to the logs.
func (s Scores) turn() (best Turn) {
	last := len(s.Wood) - 1
	length, mostKept := min(TurnSeconds, last), math.MinInt
	for i := 0; length > 0 && i+length <= last; i++ {
		for side := range 2 {
			leads := func(from, to int) (leads []int) {
				for _, wood := range s.Wood[max(from, 0) : min(to, last)+1] {
					leads = append(leads, wood[side]-wood[1-side])
				}
				return leads
			}
			before, after := leads(i-length, i), leads(i+length, i+2*length)
			gained := after[0] - before[len(before)-1]
			kept := slices.Min(after) - slices.Max(before) // a load that only came home a little sooner is no gain
			if gained > 0 && s.Wood[last][side] >= s.Wood[last][1-side] && cmp.Or(cmp.Compare(kept, mostKept), gained-best.Logs) > 0 {
				best, mostKept = Turn{Tick: (s.From + i) * game.TicksPerSecond, End: (s.From + i + length) * game.TicksPerSecond, Side: side, Logs: gained}, kept
			}
		}
	}
	return best
}
