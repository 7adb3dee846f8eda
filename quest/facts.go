package quest

import (
	"math"
	"slices"
)

// variable is something that play can turn on: a flag, an item, a number, a once answer, the distance or a check of the game's.
type variable struct {
	subject subject
	id      int
	outside bool // the world changes it between visits
	rising  bool // and only ever upwards
	// lastAsked is the lowest component that asks about it. Past that it is
	// forgotten, which keeps a long quest from multiplying its states.
	lastAsked int32
	// saturation is the count from which more makes no difference, so that a loop that gives can be explored.
	saturation float64

	isNumber bool
	exact    bool // its every value counts, as a price's does
	begins   float64
	reach    float64          // its first value and all its steps, added up
	noted    map[float64]bool // where its checks have come out otherwise
	cuts     []float64        // between its ranges, in a rough exploration
}

// span is the values from lo up to, and not including, hi.
type span struct{ lo, hi float64 }

// isSet is the value of a flag that is set, or of a once answer that has been given.
var isSet = span{1, 2}

func (v *variable) initial() span {
	if v.outside {
		return span{0, math.Inf(1)}
	}
	return span{v.begins, v.begins + 1}
}

type fact struct {
	*variable
	span
}

// facts are what is known of the variables that are not as they began, in
// order of id. They are shared, so a change makes a copy.
type facts []fact

func (fs facts) find(v *variable) (int, bool) {
	return slices.BinarySearchFunc(fs, v.id, func(f fact, id int) int { return f.id - id })
}

func (fs facts) of(v *variable) span {
	if i, known := fs.find(v); known {
		return fs[i].span
	}
	return v.initial()
}

func (fs facts) with(v *variable, s span) facts {
	if fs.of(v) == s {
		return fs
	}
	i, known := fs.find(v)
	rest := fs[i:]
	if known {
		rest = fs[i+1:]
	}
	if s == v.initial() {
		return slices.Concat(fs[:i], rest)
	}
	return slices.Concat(fs[:i], facts{{v, s}}, rest)
}

// assume narrows the facts to those in which a variable is at least some value, or is not, if it can be.
func (fs facts) assume(v *variable, atLeast float64, holds bool) (facts, bool) {
	s := fs.of(v)
	if holds {
		s.lo = max(s.lo, atLeast)
	} else {
		s.hi = min(s.hi, atLeast)
	}
	if s.lo >= s.hi {
		return nil, false
	}
	return fs.with(v, s), true
}

func (fs facts) add(v *variable, by float64) facts {
	s := fs.of(v)
	s = (span{max(s.lo+by, 0), max(s.hi+by, 1)})
	if s.hi > v.saturation+1 {
		s = span{min(s.lo, v.saturation), math.Inf(1)}
	}
	return fs.with(v, s)
}

// afterTravel forgets what the world may have changed on the way to a bonfire.
func (fs facts) afterTravel() facts {
	after := fs
	for _, f := range fs {
		if f.rising {
			after = after.with(f.variable, span{f.lo, math.Inf(1)})
		} else if f.outside {
			after = after.with(f.variable, f.initial())
		}
	}
	return after
}

// afterEffect forgets what the game has answered, since it may now answer otherwise.
func (fs facts) afterEffect() facts {
	return slices.DeleteFunc(slices.Clone(fs), func(f fact) bool { return f.subject.what == gameCheck })
}
