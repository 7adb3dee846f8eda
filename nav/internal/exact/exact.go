// Package exact answers "which side?" without rounding error.
//
// It works on a grid of about a nanometre. Points on that grid, and their
// differences, are whole numbers of steps that a float64 holds exactly, so a
// doubtful floating-point answer can be settled in integers.
package exact

import (
	"math"
	"math/big"
)

const (
	// Step is the spacing of the grid.
	Step = 1.0 / (1 << 30)
	// Limit bounds every coordinate, so that half steps stay exact.
	Limit = 1 << 21
)

// Point is a point on the grid, or the difference of two.
type Point struct{ X, Y float64 }

// Snap returns the grid point nearest to x, y.
func Snap(x, y float64) Point { return Point{snap(x), snap(y)} }

func snap(x float64) float64 {
	return float64(math.Floor(float64(x/Step)+0.5) * Step)
}

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Compare orders points by x, then by y.
func Compare(p, q Point) int {
	switch {
	case p == q:
		return 0
	case p.X < q.X || p.X == q.X && p.Y < q.Y:
		return -1
	}
	return 1
}

// Side returns 1 if p is left of the line from a to b, -1 if it is right of
// it, and 0 if it is on it. Left is where the y axis lies from the x axis.
func Side(a, b, p Point) int { return Turn(b.Sub(a), p.Sub(a)) }

// Turn returns the sign of the cross product of u and v.
func Turn(u, v Point) int {
	switch lean := Lean(u, v); {
	case lean > 0:
		return 1
	case lean < 0:
		return -1
	}
	return 0
}

// Lean returns a number with the sign of [Turn]. It is small enough to be inlined.
func Lean(u, v Point) float64 {
	// Rounding never swaps the order of two numbers, so only a tie is in doubt.
	if cross := float64(u.X*v.Y) - float64(u.Y*v.X); cross != 0 {
		return cross
	}
	// The products differ by less than 2^63 square half steps, so wrapping integers tell them apart.
	const halfSteps = 2 / Step
	return float64(int64(u.X*halfSteps)*int64(v.Y*halfSteps) - int64(u.Y*halfSteps)*int64(v.X*halfSteps))
}

// Cross reports whether the segments ab and cd cross at a point inside both.
func Cross(a, b, c, d Point) bool {
	return Side(a, b, c)*Side(a, b, d) < 0 && Side(c, d, a)*Side(c, d, b) < 0
}

// Crossing returns the grid point nearest to where ab crosses cd.
func Crossing(a, b, c, d Point) Point {
	ab, ac, cd := b.Sub(a), c.Sub(a), d.Sub(c)
	n1, n2, d1, d2 := float64(ac.X*cd.Y), float64(ac.Y*cd.X), float64(ab.X*cd.Y), float64(ab.Y*cd.X)
	share := (n1 - n2) / (d1 - d2)
	doubt := float64(((math.Abs(n1)+math.Abs(n2)+math.Abs(d1)+math.Abs(d2))/math.Abs(d1-d2) + 1) * 0x1p-50) // of the share
	along := func(length float64) (rounded float64, sure bool) {
		steps := float64(length/Step*share) + 0.5
		whole := math.Floor(steps)
		return float64(whole * Step), min(steps-whole, whole+1-steps) > float64(math.Abs(length)/Step*doubt)
	}
	x, sureOfX := along(ab.X)
	if y, sureOfY := along(ab.Y); sureOfX && sureOfY {
		return Point{a.X + x, a.Y + y}
	}
	return crossingInIntegers(a, b, c, d)
}

func crossingInIntegers(a, b, c, d Point) Point {
	steps := func(x float64) *big.Int { return big.NewInt(int64(x / Step)) }
	cross := func(u, v Point) *big.Int {
		l, r := steps(u.X), steps(u.Y)
		return l.Sub(l.Mul(l, steps(v.Y)), r.Mul(r, steps(v.X)))
	}
	num, den := cross(c.Sub(a), d.Sub(c)), cross(b.Sub(a), d.Sub(c))
	if den.Sign() < 0 {
		num.Neg(num)
		den.Neg(den)
	}
	along := func(from, to float64) float64 { // from + floor((to-from)·num/den + ½)
		n := steps(2 * (to - from))
		n.Add(n.Mul(n, num), den).Div(n, den).Rsh(n, 1)
		return from + float64(float64(n.Int64())*Step)
	}
	return Point{along(a.X, b.X), along(a.Y, b.Y)}
}

// Visits reports whether some point of the segment ab snaps to p.
func Visits(a, b, p Point) bool {
	if p.X < min(a.X, b.X) || p.X > max(a.X, b.X) || p.Y < min(a.Y, b.Y) || p.Y > max(a.Y, b.Y) {
		return false
	}
	d, tie := b.Sub(a), -1
	l, r := float64(d.X*(p.Y-a.Y)), float64(d.Y*(p.X-a.X))
	if math.Abs(l-r) > float64((math.Abs(d.X)+math.Abs(d.Y))*Step)+float64((math.Abs(l)+math.Abs(r))*0x1p-50) { // well to one side
		return false
	}
	// Halves round up, so the square round p counts as moved a hair down both axes.
	if d.Y > 0 || d.Y == 0 && d.X < 0 {
		tie = 1
	}
	const h, corners = Step / 2, 4
	sum := 0
	for _, corner := range [corners]Point{{-h, -h}, {h, -h}, {h, h}, {-h, h}} {
		side := Turn(d, p.Sub(a).Sub(corner))
		if side == 0 {
			side = tie
		}
		sum += side
	}
	return sum != corners && sum != -corners
}

// SurelyInCircle reports whether p is inside the circle through a, b and c,
// which turn left, by more than rounding could account for.
func SurelyInCircle(a, b, c, p Point) bool {
	a, b, c = a.Sub(p), b.Sub(p), c.Sub(p)
	var sum, size float64
	for range 3 {
		lift := float64(a.X*a.X) + float64(a.Y*a.Y)
		l, r := float64(b.X*c.Y), float64(b.Y*c.X)
		sum += float64(lift * (l - r))
		size += float64(lift * (math.Abs(l) + math.Abs(r)))
		a, b, c = b, c, a
	}
	return sum > size*1e-14
}
