package tuning

import (
	"context"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// Goal is what makes one brain better than another: its margin over some rivals or, with none, its wood.
type Goal struct {
	Map    string
	Rivals []session.Text
	Ticks  int // of a game outside the arena
}

// gamesASeed counts each rival from both sides.
func (g Goal) gamesASeed() int { return max(2*len(g.Rivals), 1) }

// play returns a brain's score in one of a seed's games.
func (g Goal) play(ctx context.Context, brain session.Text, seed uint64, nth int) (float64, error) {
	if len(g.Rivals) == 0 {
		return g.playAlone(ctx, brain, seed)
	}
	// Names of their own, since a team may be tuned against its own file.
	pairing := series.Pairing{Map: g.Map, Teams: [2]string{"tuned team", "rival team"}}
	pairing.Texts = map[string]session.Text{pairing.Teams[0]: brain, pairing.Teams[1]: g.Rivals[nth/2]}
	match := series.Match{Seed: seed, First: nth % 2}
	_, err := pairing.PlayOne(ctx, &match)
	return float64(match.Wood[0] - match.Wood[1]), err
}

// playAlone has the brain on both sides of an arena.
func (g Goal) playAlone(ctx context.Context, brain session.Text, seed uint64) (float64, error) {
	options := session.Options{Map: g.Map, Brain: brain.Path, Seed: seed, Footmen: game.SquadSize}
	s, err := session.NewWith(options, map[string]session.Text{brain.Path: brain})
	if err != nil {
		return 0, err
	}
	w := s.World()
	ticks, sides := g.Ticks, max(len(w.Teams()), 1)
	if sides > 1 {
		ticks = min(ticks, game.MatchSeconds*game.TicksPerSecond)
	}
	for w.Tick() < ticks && ctx.Err() == nil {
		w.Step()
	}
	return float64(w.Stockpiled()) / float64(sides), context.Cause(ctx)
}
