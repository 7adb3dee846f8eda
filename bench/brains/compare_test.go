package brains

import (
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

var contenders = []struct {
	name  string
	setUp func([]agent) (tickAll func())
}{
	{"switch", handWritten}, {"calls", bareCalls}, {"machine", ourMachine}, {"looplab", looplab}, {"stateless", qmuntal},
	{"tree", ourTree}, {"behaviortree", behaviortree},
}

// crowd returns agents that are out of step with one another, as in a game.
func crowd(size int) []agent {
	agents := make([]agent, size)
	for i := range agents {
		agents[i].clock = int32(i * 37 % 900)
	}
	return agents
}

func TestContendersOfOneKindDoTheSameWork(t *testing.T) {
	stocked := map[string]int{}
	for _, c := range contenders {
		agents := crowd(50)
		tickAll := c.setUp(agents)
		for range 3000 {
			tickAll()
		}
		for _, a := range agents {
			stocked[c.name] += int(a.stocked)
		}
	}
	assert.Positive(t, stocked["switch"])
	for _, name := range []string{"calls", "machine", "looplab", "stateless"} {
		assert.Equal(t, stocked["switch"], stocked[name], name)
	}
	assert.Equal(t, stocked["behaviortree"], stocked["tree"])
}

func memory() (stats runtime.MemStats) {
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats
}

// BenchmarkGatherers takes the contenders in turn, and keeps each one's best
// round, so that a busy machine does not favour any.
func BenchmarkGatherers(b *testing.B) {
	const size, warmUp, round = 10_000, 900, 120
	var ticks []func()
	for _, c := range contenders {
		agents, before := crowd(size), memory()
		tickAll := c.setUp(agents)
		built := memory()
		for range warmUp {
			tickAll()
		}
		b.Logf("%-12s %5d bytes an agent, %.3f allocations an agent's tick", c.name,
			(built.HeapAlloc-before.HeapAlloc)/size, float64(memory().Mallocs-built.Mallocs)/size/warmUp)
		ticks = append(ticks, tickAll)
	}
	best := map[string]float64{}
	for b.Loop() {
		for i, c := range contenders {
			start := time.Now()
			for range round {
				ticks[i]()
			}
			if ns := float64(time.Since(start)) / size / round; best[c.name] == 0 || ns < best[c.name] {
				best[c.name] = ns
			}
		}
	}
	for name, ns := range best {
		b.ReportMetric(ns, name+"-ns")
	}
	b.ReportMetric(best["machine"]/best["switch"], "machine/switch")
	b.ReportMetric(min(best["looplab"], best["stateless"])/best["machine"], "peer/machine")
	b.ReportMetric(best["behaviortree"]/best["tree"], "peer/tree")
}
