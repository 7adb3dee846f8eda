package series

import (
	"context"
	"math"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// Estimate is a mean over some seeds, with its 95% interval. With one seed that says nothing, and is the mean itself.
type Estimate struct {
	Mean     float64    `json:"mean"`
	Interval [2]float64 `json:"interval"`
}

// EstimateOf sums up some samples.
func EstimateOf(samples []float64) Estimate {
	n, mean, squares := float64(len(samples)), 0.0, 0.0
	for _, x := range samples {
		mean += x
	}
	mean /= max(n, 1)
	for _, x := range samples {
		squares += (x - mean) * (x - mean)
	}
	spread := 0.0
	if n > 1 {
		spread = student(len(samples)-1) * math.Sqrt(squares/(n-1)/n)
	}
	return Estimate{mean, [2]float64{mean - spread, mean + spread}}
}

// student returns the t that holds 95% with so many degrees of freedom: from a table, and then by Fisher's expansion.
func student(degrees int) float64 {
	if few := []float64{12.706, 4.303, 3.182, 2.776}; degrees <= len(few) {
		return few[degrees-1]
	}
	v := float64(degrees)
	return z95 + 2.3723/v + 2.8225/(v*v) + 2.5558/(v*v*v)
}

// Overlaps reports whether the difference from another could be luck.
func (e Estimate) Overlaps(other Estimate) bool {
	return e.Interval[0] <= other.Interval[1] && other.Interval[0] <= e.Interval[1]
}

// Trial is how a brain did by itself.
type Trial struct {
	Brain     string              `json:"brain"`
	Wood      Estimate            `json:"wood"`
	Knockouts Estimate            `json:"knockouts"`
	Actions   map[string]Estimate `json:"actions"` // each one's share of the footmen's time
}

// Try plays a game for each seed, on all cores. Done is called after each, from any goroutine.
func Try(ctx context.Context, options session.Options, seeds []uint64, ticks int, done func()) (Trial, error) {
	wood, knockouts, spent := make([]float64, len(seeds)), make([]float64, len(seeds)), make([]map[string]float64, len(seeds))
	err := Each(ctx, len(seeds), func(i int) error {
		own := options
		own.Seed = seeds[i]
		s, err := session.New(own)
		if err != nil {
			return err
		}
		w := s.World()
		spent[i] = timeInActions(ctx, w, ticks)
		wood[i], knockouts[i] = float64(w.Stockpiled()), float64(w.Knockouts())
		done()
		return nil
	})
	trial := Trial{options.Brain, EstimateOf(wood), EstimateOf(knockouts), map[string]Estimate{}}
	for _, game := range spent {
		for action := range game {
			shares := make([]float64, len(seeds))
			for i := range shares {
				shares[i] = spent[i][action]
			}
			trial.Actions[action] = EstimateOf(shares)
		}
	}
	return trial, err
}

func timeInActions(ctx context.Context, w *game.World, ticks int) map[string]float64 {
	spent, total := map[string]float64{}, 0.0
	for w.Tick() < ticks && ctx.Err() == nil {
		w.Step()
		for _, u := range w.Units() {
			if u.Kind() == game.Footman && u.On() {
				spent[u.Doing()]++
				total++
			}
		}
	}
	for action := range spent {
		spent[action] /= total
	}
	return spent
}
