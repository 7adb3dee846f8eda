package geom

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTrapezoidsFillAConcaveOutlineExactly(t *testing.T) {
	for seed := range Dice(200) {
		dice := seed
		var star []Vec
		for i := range 12 {
			star = append(star, Polar(dice.Between(1, 9), float64(i)*math.Pi/6))
		}
		filled := 0.0
		for _, strip := range Trapezoids(star) {
			filled += Area(strip[:])
			middle := strip[0].Lerp(strip[1], 0.5).Lerp(strip[2].Lerp(strip[3], 0.5), 0.5)
			assert.GreaterOrEqual(t, Depth(star, middle), -1e-9)
		}
		assert.InDelta(t, Area(star), filled, 1e-9)
	}
}

func TestScatterIsTheSameHoweverTheRegionIsCut(t *testing.T) {
	points := func(region Rect) (found []Vec) {
		for p := range Scatter(region, 1.3, 7) {
			found = append(found, p)
		}
		return found
	}
	whole := points(Box(-9, -9, 18, 18))
	assert.InDelta(t, 18*18/(1.3*1.3), len(whole), 20)
	assert.ElementsMatch(t, whole, slices.Concat(points(Box(-9, -9, 7, 18)), points(Box(-2, -9, 11, 5)), points(Box(-2, -4, 11, 13))))
}

func TestIndexFindsWhatASearchOfEveryBoxFinds(t *testing.T) {
	var dice Dice
	box := func(most float64) Rect {
		return Box(dice.Between(-200, 200), dice.Between(-200, 200), dice.Between(0, most), dice.Between(0, most))
	}
	var index Index[int]
	var boxes []Rect
	for i := range 300 {
		boxes = append(boxes, box(Pick(&dice, []float64{5, 30, 400})))
		index.Add(i, boxes[i])
	}
	for range 100 {
		region := box(60)
		var want []int
		for i, b := range boxes {
			if b.Overlaps(region) {
				want = append(want, i)
			}
		}
		assert.Equal(t, want, index.In(region))
	}
}
