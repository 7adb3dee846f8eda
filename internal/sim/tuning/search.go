package tuning

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"

	"github.com/gatherer/gatherer/internal/sim/series"
)

// The search is CMA-ES, which goes by rank alone and so bears noise and steps. It sees each range as 0 to 1.

// sample is some numbers that were tried, as shares of their ranges.
type sample struct {
	shares []float64
	score  float64
}

// search returns the most promising numbers, the likeliest first. There are always some.
func (t *Tuner) search(ctx context.Context) ([][]float64, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	p := t.plan
	first := t.takeSeeds(p.generations * p.searchSeeds)
	var mu sync.Mutex
	var tried []sample // a generation begins only when the last has ended
	cost := func(x []float64) float64 {
		mu.Lock()
		generation := len(tried) / p.population
		mu.Unlock()
		shares := folded(x)
		scores, err := t.score(ctx, t.valuesAt(shares), first+uint64(generation*p.searchSeeds), p.searchSeeds)
		if err != nil {
			stop(err)
			return 0
		}
		score := series.EstimateOf(scores).Mean
		mu.Lock()
		defer mu.Unlock()
		tried = append(tried, sample{shares, score})
		return -score
	}
	status := func() (optimize.Status, error) { return optimize.NotTerminated, context.Cause(ctx) }
	settings := &optimize.Settings{MajorIterations: p.generations, Concurrent: p.population, Converger: optimize.NeverTerminate{}}
	start, method := t.method()
	// Its own result is the luckiest sample. If it fails, that is when its samples have all become alike.
	_, _ = optimize.Minimize(optimize.Problem{Func: cost, Status: status}, start, settings, method)
	return t.leaders(tried), context.Cause(ctx)
}

func (t *Tuner) method() (start []float64, _ optimize.Method) {
	const spread = 0.3
	var variances []float64
	for i, r := range t.job.Ranges {
		start = append(start, (r.shareOf(t.original[i])+0.5)/2) // in reach of both the file's number and the far end
		variances = append(variances, spread*spread)
	}
	var shape mat.Cholesky
	shape.Factorize(mat.NewDiagDense(len(variances), variances))
	return start, &optimize.CmaEsChol{
		Population: t.plan.population, InitCholesky: &shape, InitStepSize: 1,
		ForgetBest: true, Src: rand.NewPCG(uint64(t.job.Seed), 0),
	}
}

// folded reflects a point into the ranges. It does so a little outside them, so that their very ends are tried.
func folded(x []float64) (shares []float64) {
	const margin = 0.1
	for _, share := range x {
		share = math.Abs(math.Remainder(share+margin, 2*(1+2*margin))) - margin
		shares = append(shares, min(max(share, 0), 1))
	}
	return shares
}

func (t *Tuner) valuesAt(shares []float64) (values []float64) {
	for i, r := range t.job.Ranges {
		values = append(values, r.at(shares[i]))
	}
	return values
}

// leaders returns the centre of the last generation's best third, and then each generation's best, from the last.
func (t *Tuner) leaders(tried []sample) (leaders [][]float64) {
	size := t.plan.population
	for generation := range slices.Chunk(tried[:len(tried)/size*size], size) {
		slices.SortFunc(generation, func(a, b sample) int {
			return cmp.Or(cmp.Compare(b.score, a.score), slices.Compare(a.shares, b.shares)) // not by which core was first
		})
		leaders = append(leaders, t.valuesAt(generation[0].shares))
	}
	if leaders == nil {
		return [][]float64{t.original}
	}
	elite, centre := tried[(len(leaders)-1)*size:][:size/3], make([]float64, len(t.original))
	for _, s := range elite {
		for i, share := range s.shares {
			centre[i] += share / float64(len(elite))
		}
	}
	leaders = append(leaders, t.valuesAt(centre))
	slices.Reverse(leaders)
	return leaders
}
