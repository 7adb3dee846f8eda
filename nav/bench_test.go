package nav_test

import (
	"strconv"
	"testing"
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
