package session

import "github.com/gatherer/gatherer/game"

// Scores are both sides' wood at each second of a match. They are no part of the world.
type Scores struct {
	From int      `json:"from"` // the first second; after 0 only in a match that was saved without them
	Wood [][2]int `json:"wood"`
}

// Scores returns how the match has gone, up to now.
func (s *Session) Scores() Scores {
	known := min(max(s.second()-s.scores.From+1, 0), len(s.scores.Wood))
	return Scores{s.scores.From, s.scores.Wood[:known]}
}

func (s *Session) second() int { return min(s.world.Tick()/game.TicksPerSecond, game.MatchSeconds) }

// noteScore leaves the later seconds alone, since a seek may come back to them.
func (s *Session) noteScore() {
	if s.world.Teams() == nil || s.world.Tick()%game.TicksPerSecond != 0 {
		return
	}
	wood, _ := s.world.Score()
	switch i := s.second() - s.scores.From; {
	case i < 0 || i > len(s.scores.Wood):
		s.scores = Scores{s.second(), [][2]int{wood}}
	case i == len(s.scores.Wood):
		s.scores.Wood = append(s.scores.Wood, wood)
	default:
		s.scores.Wood[i] = wood
	}
}
