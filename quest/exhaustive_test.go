package quest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/stretchr/testify/require"
)

// playEveryWay makes every choice with real runs, and reports whether a player can get where no end
// or endless bonfire is left to reach. It is not feasible if there are too many states.
func playEveryWay(q *Quest) (trapped, feasible bool) {
	const maxStates = 1500
	var runs []*Run
	var sources [][]int
	var hopeful []int
	known := map[string]int{}
	reach := func(r *Run, from int) {
		s := &r.state
		s.Log, s.Fresh = nil, 0
		key := fmt.Sprint(s.Node, s.Calls, s.Line, s.Talking, s.Flags, s.Used, r.Number("n"), r.Number("m"), r.Count("wood"))
		if _, seen := known[key]; !seen {
			known[key], runs, sources = len(runs), append(runs, r), append(sources, nil)
		}
		sources[known[key]] = append(sources[known[key]], from)
	}
	fork := func(r *Run, wood int) *Run {
		return &Run{quest: q, world: &Sandbox{Items: map[string]int{"wood": wood}}, state: r.state.clone()}
	}
	stocks := []int{0}
	if slices.ContainsFunc(q.file.Nodes, func(n *questfile.Node) bool { return len(n.Asks) > 0 }) {
		stocks = []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 50}
	}
	reach(q.Begin(nil, Cast{}, 1), 0)
	for i := 0; i < len(runs); i++ {
		r := runs[i]
		if len(runs) > maxStates || len(stocks) > 1 && r.Number("m") > 6 {
			return false, false
		}
		scene := r.Scene("")
		if r.Ended() || scene.Endless {
			hopeful = append(hopeful, i)
		}
		switch {
		case r.Ended() || scene.Stuck:
		case !r.Talking():
			for _, wood := range stocks {
				next := fork(r, wood)
				_ = next.Visit("here") || next.Visit("there")
				reach(next, i)
			}
		default:
			for option := range max(1, len(scene.Options)) {
				next := fork(r, r.Count("wood"))
				if err := next.Choose(option); err == nil {
					reach(next, i)
				}
			}
		}
	}
	saved := map[int]bool{}
	for ; len(hopeful) > 0; hopeful = hopeful[1:] {
		if !saved[hopeful[0]] {
			saved[hopeful[0]], hopeful = true, append(hopeful, sources[hopeful[0]]...)
		}
	}
	return len(saved) < len(runs), true
}

func TestTheCheckerAgreesWithPlayingEveryWay(t *testing.T) {
	tally := map[string]int{}
	for seed := range sweep.Seeds(150) {
		file := questtest.RandomWithNumbers(seed)
		q, err := Parse("q.yaml", file)
		require.NoError(t, err)
		trapped, feasible := playEveryWay(q)
		if !feasible && sweep.Seeds(1) == 1 {
			continue // only a wide sweep spends the time to count how the checker fares with these
		}
		report := q.Check(Stage{}).Error()
		if strings.Contains(report, "no pause") {
			continue
		}
		found := strings.Contains(report, "no way out") || strings.Contains(report, "no answer")
		gaveUp := strings.Contains(report, "given up")
		tally[fmt.Sprintf("feasible %v, trap found %v, given up %v", feasible, found, gaveUp)]++
		if !feasible {
			continue
		}
		require.False(t, gaveUp, "seed %d\n%s\n%s", seed, file, report)
		require.Equal(t, trapped, found, "seed %d\n%s\n%s", seed, file, report)

		// Ranges are for quests too large to play, so here they are made to judge a small one, after hardly any exact play.
		x := newExplorer(q.file)
		x.run(40)
		if len(x.numbers) > 0 && !x.complete && x.settle(maxWork/20) {
			require.Equal(t, trapped, len(x.caught)+len(x.noAnswer) > 0, "by ranges: seed %d\n%s", seed, file)
			tally["judged by ranges alone"]++
		}
	}
	for _, outcome := range slices.Sorted(maps.Keys(tally)) {
		t.Log(outcome, ": ", tally[outcome])
	}
	require.NotZero(t, tally["feasible true, trap found true, given up false"])
	require.NotZero(t, tally["feasible true, trap found false, given up false"])
}
