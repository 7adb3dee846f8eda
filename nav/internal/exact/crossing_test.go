package exact

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestACrossingIsTheSameAsInIntegers(t *testing.T) {
	random, crossed := rand.New(rand.NewPCG(1, 2)), 0
	for range 100_000 {
		width, height := math.Exp2(-28+48*random.Float64()), math.Exp2(-28+48*random.Float64())
		slant := float64(random.IntN(2)) // thin and slanted, they are nearly parallel
		point := func() Point {
			x := width * random.Float64()
			return Snap(x, slant*x+height*random.Float64())
		}
		if a, b, c, d := point(), point(), point(), point(); Cross(a, b, c, d) {
			crossed++
			require.Equal(t, crossingInIntegers(a, b, c, d), Crossing(a, b, c, d))
		}
	}
	require.Greater(t, crossed, 10_000)
}
