package exact_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

func steps(x, y int64) exact.Point {
	return exact.Point{X: float64(x) * exact.Step, Y: float64(y) * exact.Step}
}

// Neighbouring Fibonacci pairs span an area of exactly one square step, however
// long they are: far less than a float64 product can show.
func TestTurnSeesTheSmallestAreaBetweenTheLongestVectors(t *testing.T) {
	for a, b, want := int64(1), int64(1), 1; a+b < exact.Limit/exact.Step; a, b, want = b, a+b, -want {
		require.Equal(t, want, exact.Turn(steps(a, b), steps(b, a+b)), "%d, %d", a, b)
		require.Zero(t, exact.Turn(steps(a, b), steps(-a, -b)))
	}
}

func TestBothSegmentsVisitTheirSnappedCrossing(t *testing.T) {
	r, crossings := rand.New(rand.NewPCG(1, 1)), 0
	for i := range 20_000 {
		size := []int64{4, 1 << 45}[i%2]
		point := func() exact.Point { return steps(r.Int64N(2*size)-size, r.Int64N(2*size)-size) }
		if a, b, c, d := point(), point(), point(), point(); exact.Cross(a, b, c, d) {
			p := exact.Crossing(a, b, c, d)
			require.True(t, exact.Visits(a, b, p) && exact.Visits(c, d, p), "%v %v %v %v", a, b, c, d)
			crossings++
		}
	}
	require.Greater(t, crossings, 1000)
}
