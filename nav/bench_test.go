package nav_test

import (
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/nav"
)

func BenchmarkBuild(b *testing.B) {
	for _, agents := range []int{1000, 10_000, 100_000} {
		rocks, size := marketRocks(agents)
		b.Run("rocks="+strconv.Itoa(agents/10), func(b *testing.B) {
			for b.Loop() {
				build(b, size, size, radius, rocks...)
			}
		})
	}
}

func BenchmarkStep(b *testing.B) {
	for _, agents := range []int{8, 1000, 10_000, 100_000} {
		b.Run("agents="+strconv.Itoa(agents), func(b *testing.B) {
			m := newMarket(b, agents)
			m.run(0, 300)
			b.ReportAllocs()
			for step := 300; b.Loop(); step++ {
				m.run(step, step+1)
			}
		})
	}
}

// BenchmarkDetour times the answer for a goal in the middle of a wood that is too thick to enter.
func BenchmarkDetour(b *testing.B) {
	s, r := newScene(b, 60, 60), rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		s.AddPost(v(20+20*r.Float64(), 20+20*r.Float64()), 0.4)
	}
	a := s.add(v(18, 30))
	for b.Loop() {
		a.Place(v(18, 30))
		for a.MoveTo(v(30, 30), 1); a.State() == nav.Moving; {
			s.Step(dt)
		}
	}
	require.Equal(b, nav.Unreachable, a.State())
}

// BenchmarkFence puts up fences of 4 m among rocks, and reports the share of a full build that one takes.
func BenchmarkFence(b *testing.B) {
	for _, agents := range []int{10_000, 100_000} {
		b.Run("rocks="+strconv.Itoa(agents/10), func(b *testing.B) {
			rocks, size := marketRocks(agents)
			start, r := time.Now(), rand.New(rand.NewPCG(1, 1))
			m := build(b, size, size, radius, rocks...)
			built := time.Since(start)
			b.ReportAllocs()
			for b.Loop() {
				at := v(r.Float64(), r.Float64()).Scale(size)
				_, err := m.With(nav.Polygon{at, at.Add(v(4, 0).Rotate(360 * r.Float64()))})
				require.NoError(b, err)
			}
			b.ReportMetric(float64(b.N)*built.Seconds()/b.Elapsed().Seconds(), "fences/build")
		})
	}
}

// BenchmarkLongestDetour times a step in which a search uses all the work that one may: in a
// wood of 20,000 posts, and on open ground, with a row of posts across the whole map.
func BenchmarkLongestDetour(b *testing.B) {
	for name, posts := range map[string]int{"wood": 20_000, "open": 0} {
		b.Run(name, func(b *testing.B) {
			s, r := newScene(b, 200, 200), rand.New(rand.NewPCG(1, 1))
			for range posts {
				s.AddPost(anywhere(r).Scale(10), 0.4)
			}
			for y := range 200 {
				s.AddPost(v(150, float64(y)), 0.6)
			}
			a, longest := s.add(v(148, 100)), time.Duration(0)
			for b.Loop() {
				a.Place(v(148, 100))
				for a.MoveTo(v(170, 100), 3); a.State() == nav.Moving; {
					start := time.Now()
					s.Step(dt)
					longest = max(longest, time.Since(start))
				}
				s.Step(1) // pays the debt
			}
			b.ReportMetric(longest.Seconds()*1e3, "longest-step-ms")
		})
	}
}
