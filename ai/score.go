package ai

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A Measure is a question about an agent that is answered with a number. As with
// a [Condition], asking must change nothing.
type Measure[A any] interface {
	Measure(agent A, c *Context) float64
}

// Curve is points joined by straight lines, with X rising. It is level beyond its
// ends. With no points it changes nothing.
type Curve []Point

// At returns the curve's height.
func (k Curve) At(x float64) float64 {
	switch {
	case len(k) == 0 || math.IsNaN(x):
		return x
	case x <= k[0].X:
		return k[0].Y
	}
	for i, right := range k[1:] {
		if left := k[i]; x < right.X {
			return left.Y + (right.Y-left.Y)*(x-left.X)/(right.X-left.X)
		}
	}
	return k[len(k)-1].Y
}

// Factor is one part of a [Score]: a measure through a curve, or a number.
type Factor[A any] struct {
	name    string
	caption Caption
	measure Measure[A] // nil for a fixed number
	fixed   float64
	curve   Curve
}

// Of makes a factor of a measure, named after its type.
func Of[A any](measure Measure[A], curve ...Point) Factor[A] {
	return Factor[A]{name: typeName(reflect.TypeOf(measure)), measure: measure, curve: curve}
}

// OfFunc makes a factor of a measure that is only a function.
func OfFunc[A any](name string, measure func(agent A, c *Context) float64, curve ...Point) Factor[A] {
	return Of(measureFunc[A](measure), curve...).Named(name)
}

type measureFunc[A any] func(A, *Context) float64

func (f measureFunc[A]) Measure(agent A, c *Context) float64 { return f(agent, c) }

// OfKey makes a factor of a blackboard entry.
func OfKey[A any](key Key[float64], curve ...Point) Factor[A] {
	return OfFunc(key.Entry.Name(), func(_ A, c *Context) float64 { return key.Get(c) }, curve...)
}

// Fixed makes a factor that never changes.
func Fixed[A any](x float64) Factor[A] { return Factor[A]{fixed: x} }

// Named returns the factor under another name than its type's.
func (f Factor[A]) Named(name string) Factor[A] { f.name = name; return f }

// Captioned returns the factor with a caption for people to read.
func (f Factor[A]) Captioned(caption Caption) Factor[A] { f.caption = caption; return f }

// Name returns the name of the factor's measure. A fixed number has none.
func (f Factor[A]) Name() string { return f.name }

// Read returns the measure through the curve. Unlike in a score, it may be negative.
func (f Factor[A]) Read(agent A, c *Context) float64 { return f.curve.At(f.input(agent, c)) }

func (f *Factor[A]) input(agent A, c *Context) float64 {
	if f.measure == nil {
		return f.fixed
	}
	x := f.measure.Measure(agent, c)
	if c.probe != nil {
		c.probe.detail = "" // or the next leaf would give it as its own
	}
	return x
}

// Score is factors that are multiplied. One that is negative or not a number
// counts as 0, and asking stops at the first 0. With none, the score is 1.
type Score[A any] []Factor[A]

// Of returns an agent's score.
func (s Score[A]) Of(agent A, c *Context) float64 { return s.above(agent, c, 0, 0) }

// above is Of for a score that is of use only above a bar. It gives 0 as soon as the product is no
// higher than that, and the factors that are left cannot raise it: they are those from an index on.
func (s Score[A]) above(agent A, c *Context, bar float64, lowering int) float64 {
	product := 1.0
	for i := range s {
		product = float64(product * s[i].curve.At(s[i].input(agent, c)))
		if !(product > 0) || product <= bar && i+1 >= lowering {
			return 0
		}
	}
	return min(product, math.MaxFloat64)
}

// lowering returns the index from which no factor is ever above 1.
func (s Score[A]) lowering() int {
	for i, f := range slices.Backward(s) {
		isHigh := func(p Point) bool { return p.Y > 1 }
		if f.measure == nil && f.fixed > 1 || f.measure != nil && len(f.curve) == 0 || slices.ContainsFunc(f.curve, isHigh) {
			return i + 1
		}
	}
	return 0
}

// Weigh is [Score.Of] with its working, for a debugger.
func (s Score[A]) Weigh(agent A, c *Context) Weighing {
	w := Weighing{Node: NoNode, Score: 1}
	for i := 0; i < len(s) && w.Score > 0; i++ {
		reading := Reading{Name: s[i].name, Source: s[i].caption.Source, Input: s[i].input(agent, c)}
		if factor := s[i].curve.At(reading.Input); factor > 0 {
			reading.Factor = factor
		}
		w.Readings = append(w.Readings, reading)
		w.Score = float64(w.Score * reading.Factor)
	}
	if !(w.Score > 0) {
		w.Score = 0
	}
	return w
}

// String returns the score in a few words: "Load × 0.8".
func (s Score[A]) String() string {
	var words []string
	for _, f := range s {
		switch {
		case f.measure == nil:
			words = append(words, strconv.FormatFloat(f.fixed, 'g', 6, 64))
		case f.caption.Detail != "":
			words = append(words, f.name+" ("+f.caption.Detail+")")
		default:
			words = append(words, f.name)
		}
	}
	return strings.Join(words, " × ")
}

// Check records a fault for each curve whose X does not rise. It is for those who write a [Node].
func (s Score[A]) Check(b *Builder) {
	for _, f := range s {
		for i := 1; i < len(f.curve); i++ {
			if !(f.curve[i].X > f.curve[i-1].X) {
				b.Errorf("the curve of %s goes from x = %g to %g; put its points in the order of x", f.name, f.curve[i-1].X, f.curve[i].X)
			}
		}
	}
}

// Weighing is how one choice stands: a child that a node may run, or a candidate that it may pick.
type Weighing struct {
	Node      NodeID // the child, or NoNode
	Candidate Value
	Score     float64
	Readings  []Reading // of its factors, up to the first that is 0
	RuledOut  string    // why it cannot be chosen whatever its score, if so
	Note      string    // anything else that is worth knowing of it
}

// Reading is how one factor stands.
type Reading struct {
	Name          string // empty for a fixed number
	Source        Source
	Input, Factor float64 // before and after the curve
}

// Weakest returns the measure that holds the score down most, if it has any.
func (w Weighing) Weakest() (weakest Reading, ok bool) {
	for _, r := range w.Readings {
		if r.Name != "" && (!ok || r.Factor < weakest.Factor) {
			weakest, ok = r, true
		}
	}
	return weakest, ok
}

// weigher is how a node that chooses shows its working.
type weigher[A any] func(agent A, c *Context) []Weighing

func (weigher[A]) inspectable() {}

// OnWeigh lets the open node answer [Mind.Weigh]. Weigh must change nothing.
func OnWeigh[A any](b *Builder, weigh func(agent A, c *Context) []Weighing) {
	b.runners[b.open] = weigher[A](weigh)
}

// Weigh returns how the choices of a node that scores them stand now, and leaves
// the mind and its observer untouched. Any other node gives nil.
func (m *Mind[A]) Weigh(agent A, id NodeID) []Weighing {
	weigh, ok := m.brain.runners[id].(weigher[A])
	if !ok {
		return nil
	}
	return weigh(agent, m.aside(id, nil))
}
