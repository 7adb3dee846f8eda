package geom

import (
	"iter"
	"math"
)

// Dice is a stream of chance for decoration. The same seed gives the same
// stream, so scenery needs no storing, and the world's own chance is left alone.
type Dice uint64

// DiceAt returns the stream that belongs to a place.
func DiceAt(p Vec, salt uint64) Dice {
	return Dice(uint64(int64(p.X*64))*0x9e3779b97f4a7c15 ^ uint64(int64(p.Y*64))*0xc2b2ae3d27d4eb4f ^ salt*0x165667b19e3779f9)
}

// Roll returns the next number, from 0 up to 1. It is a SplitMix64 step.
func (d *Dice) Roll() float64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return float64((z^z>>31)>>11) / (1 << 53)
}

// Between returns the next number, from low up to high.
func (d *Dice) Between(low, high float64) float64 { return Mix(low, high, d.Roll()) }

// Pick returns one of the choices.
func Pick[T any](d *Dice, choices []T) T { return choices[int(d.Roll()*float64(len(choices)))] }

// Scatter yields points about spacing apart, each with its own dice. A point
// is the same whichever region it is asked for in.
func Scatter(region Rect, spacing float64, salt uint64) iter.Seq2[Vec, Dice] {
	return func(yield func(Vec, Dice) bool) {
		for row := math.Floor(region.Min.Y / spacing); row*spacing < region.Max.Y; row++ {
			stagger := math.Abs(math.Mod(row, 2)) / 2
			for column := math.Floor(region.Min.X/spacing) - 1; column*spacing < region.Max.X; column++ {
				dice := DiceAt(V(column, row), salt)
				p := V(column+stagger+dice.Between(0.2, 0.8), row+dice.Between(0.1, 0.9)).Scale(spacing)
				if region.Has(p) && !yield(p, dice) {
					return
				}
			}
		}
	}
}
