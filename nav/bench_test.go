package nav_test

import (
	"fmt"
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

// BenchmarkIdleRacer gives a step's time with one who stands, and could run at 300 m/s, over that without him.
func BenchmarkIdleRacer(b *testing.B) {
	markets := [2]*market{newMarket(b, 1000), newMarket(b, 1000)}
	markets[1].Add(nav.Vec{X: 1, Y: 1}, radius, 300)
	var spent [2]time.Duration
	for step := 0; b.Loop(); step++ {
		for i, m := range markets {
			start := time.Now()
			m.run(step, step+1)
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "with/without")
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

// BenchmarkFarOff finds the same paths on plain ground, and with one area or link in a corner that they come nowhere near.
func BenchmarkFarOff(b *testing.B) {
	for _, side := range []float64{50, 500} {
		plain := land(side)
		plain.Areas = nil
		for name, extra := range map[string]nav.Terrain{
			"mud":    {Areas: []nav.Area{{Outline: box(1, 1, 2, 2), Cost: 3}}},
			"road":   {Areas: []nav.Area{{Outline: box(1, 1, 2, 6), Cost: 0.6}}},
			"ford":   {Links: []nav.Link{{From: v(1, 1), To: v(1, 7), Cost: 6}}},
			"portal": {Links: []nav.Link{{From: v(1, 1), To: v(1, 7), Cost: 0.01}}},
		} {
			b.Run(fmt.Sprintf("side=%v/%s", side, name), func(b *testing.B) {
				extra.Bounds, extra.Obstacles = plain.Bounds, plain.Obstacles
				queries := []*nav.Query{nav.NewQuery(meshOf(b, plain, radius)), nav.NewQuery(meshOf(b, extra, radius))}
				var times [2]time.Duration
				var path []nav.Vec
				for b.Loop() {
					for i, q := range queries {
						r, start := rand.New(rand.NewPCG(1, 2)), time.Now()
						far := func() nav.Vec { return v(0.3+0.7*r.Float64(), 0.3+0.7*r.Float64()).Scale(side) }
						for range 200 {
							path, _ = q.Path(path[:0], far(), far())
						}
						times[i] += time.Since(start)
					}
				}
				b.ReportMetric(times[1].Seconds()/times[0].Seconds(), "ratio")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}
