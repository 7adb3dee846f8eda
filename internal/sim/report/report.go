// Package report runs a world with no screen, and says what came of it.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"runtime"
	"time"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// Report is the result of a run. Its JSON keys are a promise to scripts.
type Report struct {
	Seed          uint64      `json:"seed"`
	Ticks         int         `json:"ticks"`
	Footmen       int         `json:"footmen"`
	Wood          game.Ledger `json:"wood"`
	Flees         int         `json:"flees"`
	LongestStall  float64     `json:"longest_stall_s"`
	Hash          string      `json:"hash"`
	TickTime      TickTime    `json:"tick_ms"`
	AllocsPerTick float64     `json:"allocs_per_tick"`
	Teams         []string    `json:"teams,omitempty"` // in an arena, by side
	Score         []int       `json:"score,omitempty"`
	Why           []string    `json:"why,omitempty"` // the story of one unit, if it was asked for
}

// TickTime is what a tick cost, in milliseconds.
type TickTime struct {
	Mean float64 `json:"mean"`
	P99  float64 `json:"p99"`
}

// Run steps a session so many ticks, calling after between them.
// If that fails, the run stops, and the report is of the ticks so far.
func Run(s *session.Session, ticks int, after func(*game.World) error) (Report, error) {
	var times histogram
	allocs := mallocs()
	var err error
	for began := time.Now(); times.count < ticks && err == nil; {
		start := time.Since(began) // which reads one clock, where Now reads two
		s.Step()
		times.add(time.Since(began) - start)
		err = after(s.World())
	}
	allocs = mallocs() - allocs
	w := s.World()
	r := Report{
		Seed: s.Options().Seed, Ticks: w.Tick(), Footmen: s.Options().Footmen,
		Wood: w.Wood(), Flees: w.Flees(), LongestStall: round(w.LongestStall()), Hash: w.Hash(),
		TickTime:      TickTime{round(times.meanMilliseconds()), round(times.percentileMilliseconds(99))},
		AllocsPerTick: round(float64(allocs) / float64(max(times.count, 1))),
	}
	for _, team := range w.Teams() {
		wood, _ := w.Score()
		r.Teams, r.Score = append(r.Teams, team.BrainName()), append(r.Score, wood[team.Side()])
		r.Footmen = len(r.Teams) * game.TeamSize
	}
	return r, err
}

func mallocs() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

func round(x float64) float64 { return math.Round(x*1e4) / 1e4 }

// Write prints the report, for people or as JSON.
func (r Report) Write(out io.Writer, asJSON bool) error {
	if asJSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(r)
	}
	for _, line := range r.Why {
		fmt.Fprintln(out, line)
	}
	if r.Teams != nil {
		fmt.Fprintf(out, "%s (blue) has %d logs, and %s (red) %d\n", r.Teams[0], r.Score[0], r.Teams[1], r.Score[1])
	}
	wood := r.Wood
	_, err := fmt.Fprintf(out, `seed %d, %d footmen, %d ticks (%v of game time)
wood:   %d at the start + %d grown = %d standing + %d carried + %d dropped + %d stockpiled + %d spent
flees:  %d
stall:  %.1f s at the longest
tick:   %.3f ms in the mean, %.3f ms at the 99th percentile, %.2f allocations
hash:   %s
`, r.Seed, r.Footmen, r.Ticks, (time.Duration(r.Ticks) * time.Second / game.TicksPerSecond).Round(time.Second/10),
		wood.Start, wood.Grown, wood.Standing, wood.Carried, wood.Dropped, wood.Stockpiled, wood.Spent,
		r.Flees, r.LongestStall, r.TickTime.Mean, r.TickTime.P99, r.AllocsPerTick, r.Hash)
	return err
}
