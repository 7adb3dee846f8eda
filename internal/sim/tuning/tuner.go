package tuning

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// MostGames is what one tuning may play. Each [Job.Seed] has so many seeds to itself.
const MostGames = 10_000_000

// Job is a brain to tune.
type Job struct {
	Brain  session.Text
	Ranges []Range
	Goal   Goal
	Games  int    // at most, with those of the test
	Seed   uint32 // of the search, and of which games it plays
}

// Tuner does a job in three parts, each on seeds of its own: a search, a play-off
// among the best that it met, and a test of the winner against the file as it was.
type Tuner struct {
	job      Job
	plan     plan
	original []float64
	unused   uint64 // the first seed that has not been played
	played   func()
}

// plan shares out a job's games. All of one generation, play-off or test meet the same seeds.
type plan struct {
	population, generations              int
	searchSeeds, playOffSeeds, testSeeds int
}

const finalists = 6

func (j Job) plan() (plan, error) {
	const leastGenerations, leastTestSeeds = 2, 3
	p := plan{population: min(6+2*len(j.Ranges), 24)}
	each := j.Goal.gamesASeed()
	least := each * (leastGenerations*p.population + finalists + 2*leastTestSeeds)
	if j.Games < least || j.Games > MostGames {
		return p, fmt.Errorf("this search cannot be made in %d matches; ask for %d to %d", j.Games, least, MostGames)
	}
	rounds := j.Games / each
	p.testSeeds = max(rounds/10, leastTestSeeds)
	p.playOffSeeds = max(rounds/7/finalists, 1)
	rounds -= 2*p.testSeeds + finalists*p.playOffSeeds
	p.searchSeeds = max(rounds/p.population/(10+3*len(j.Ranges)), 1)
	p.generations = rounds / p.population / p.searchSeeds
	return p, nil
}

// New checks a job. An error is one of its ranges or its number of games.
func New(job Job) (*Tuner, error) {
	doc, err := yamledit.Parse([]byte(job.Brain.Text))
	if err != nil {
		return nil, err
	}
	t := &Tuner{job: job, unused: (uint64(job.Seed) + 1) * MostGames}
	var trial []Setting // so that a file that cannot be changed costs no long run
	for _, r := range job.Ranges {
		value, err := r.read(doc)
		if err != nil {
			return nil, err
		}
		t.original = append(t.original, value)
		trial = append(trial, Setting{r.Entry, fmt.Sprint(value + 1)})
	}
	if _, err := Apply([]byte(job.Brain.Text), trial); err != nil {
		return nil, err
	}
	t.plan, err = job.plan()
	return t, err
}

// Games returns how many the tuner is going to play.
func (t *Tuner) Games() int {
	p := t.plan
	return t.job.Goal.gamesASeed() * (p.generations*p.population*p.searchSeeds + finalists*p.playOffSeeds + 2*p.testSeeds)
}

// Result is what a tuner has found. Its JSON keys are a promise to scripts.
type Result struct {
	Values map[string]float64 `json:"values"`
	Was    map[string]float64 `json:"was"`
	*Test                     // nil if the tuner was stopped

	Changes []Setting `json:"-"`
}

// Test is the mean score with the old numbers and with the new, on seeds that had no part in choosing them.
type Test struct {
	Before float64         `json:"before"`
	After  float64         `json:"after"`
	Gain   series.Estimate `json:"gain"`
	Luck   bool            `json:"could_be_luck"`
	Seeds  [2]uint64       `json:"seeds"` // the first and the last
}

// Run tunes on all cores, and calls played after each game, from any goroutine.
// With an error, such as the context's, it still returns the best so far.
func (t *Tuner) Run(ctx context.Context, played func()) (Result, error) {
	t.played = played
	leaders, err := t.search(ctx)
	best := leaders[0]
	if err == nil {
		best, err = t.playOff(ctx, leaders)
	}
	result := Result{Values: map[string]float64{}, Was: map[string]float64{}, Changes: t.settings(best)}
	for i, r := range t.job.Ranges {
		result.Values[r.Entry], result.Was[r.Entry] = best[i], t.original[i]
	}
	if err == nil {
		result.Test, err = t.test(ctx, best)
	}
	return result, err
}

// playOff plays the leaders again, since each may have led by luck. The file's own numbers win a tie.
func (t *Tuner) playOff(ctx context.Context, leaders [][]float64) ([]float64, error) {
	field := append([][]float64{t.withinRanges(t.original)}, leaders[:min(len(leaders), finalists-1)]...)
	first, means := t.takeSeeds(t.plan.playOffSeeds), make([]float64, len(field))
	for i, values := range field {
		scores, err := t.score(ctx, values, first, t.plan.playOffSeeds)
		if err != nil {
			return leaders[0], err
		}
		means[i] = series.EstimateOf(scores).Mean
	}
	return field[slices.Index(means, slices.Max(means))], nil
}

func (t *Tuner) test(ctx context.Context, best []float64) (*Test, error) {
	first := t.takeSeeds(t.plan.testSeeds)
	before, err := t.score(ctx, t.original, first, t.plan.testSeeds)
	if err != nil {
		return nil, err
	}
	after, err := t.score(ctx, best, first, t.plan.testSeeds)
	if err != nil {
		return nil, err
	}
	gains := make([]float64, len(after))
	for i := range gains {
		gains[i] = after[i] - before[i]
	}
	gain := series.EstimateOf(gains)
	return &Test{
		Before: series.EstimateOf(before).Mean, After: series.EstimateOf(after).Mean,
		Gain: gain, Luck: gain.Overlaps(series.Estimate{}), Seeds: [2]uint64{first, t.unused - 1},
	}, nil
}

func (t *Tuner) takeSeeds(count int) (first uint64) {
	first = t.unused
	t.unused += uint64(count)
	return first
}

// score returns the mean of each seed's games, with some numbers in the brain.
func (t *Tuner) score(ctx context.Context, values []float64, first uint64, seeds int) ([]float64, error) {
	brain, each := t.job.Brain, t.job.Goal.gamesASeed()
	text, err := Apply([]byte(brain.Text), t.settings(values))
	if err != nil {
		return nil, err
	}
	brain.Text = string(text)
	games := make([]float64, seeds*each)
	err = series.Each(ctx, len(games), func(i int) (err error) {
		defer t.played()
		games[i], err = t.job.Goal.play(ctx, brain, first+uint64(i/each), i%each)
		return err
	})
	var means []float64
	for ofSeed := range slices.Chunk(games, each) {
		means = append(means, series.EstimateOf(ofSeed).Mean)
	}
	return means, err
}

// settings leaves out the numbers that are as they were, so that those stay as they were written.
func (t *Tuner) settings(values []float64) (changes []Setting) {
	for i, r := range t.job.Ranges {
		if values[i] != t.original[i] {
			changes = append(changes, Setting{r.Entry, strconv.FormatFloat(values[i], 'f', -1, 64)})
		}
	}
	return changes
}

func (t *Tuner) withinRanges(values []float64) (within []float64) {
	for i, r := range t.job.Ranges {
		within = append(within, min(max(values[i], r.Low), r.High))
	}
	return within
}
