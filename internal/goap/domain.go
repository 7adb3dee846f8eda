// Package goap finds the cheapest series of steps from one state of the world to a goal.
// It knows nothing of agents: a state is 64 facts, each true or false.
package goap

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// The limits.
const (
	MostFacts  = 64
	MostSteps  = 256
	MostStates = 20_000 // that one search looks at
)

// State has a bit for each fact that is true.
type State uint64

// Facts are some that are to be true, and some that are to be false.
type Facts struct{ True, False State }

// Not is written before the name of a fact that is to be false.
const Not = "not "

// Split takes "not locked" apart.
func Split(text string) (name string, negated bool) {
	name, negated = strings.CutPrefix(strings.TrimSpace(text), Not)
	return strings.TrimSpace(name), negated
}

// Parse reads a list such as "armed", "not locked". The facts are numbered as their names are.
func Parse(list, names []string) (facts Facts, err error) {
	for _, text := range list {
		name, negated := Split(text)
		switch i := slices.Index(names, name); {
		case i < 0:
			return facts, fmt.Errorf("%q is not one of its facts; declare it", name)
		case negated:
			facts.False |= 1 << i
		default:
			facts.True |= 1 << i
		}
		if facts.True&facts.False != 0 {
			return facts, fmt.Errorf("%s cannot be both true and false; keep one", name)
		}
	}
	return facts, nil
}

func (f Facts) unmet(s State) State { return f.True&^s | f.False&s }

func (f Facts) applyTo(s State) State { return s&^f.False | f.True }

func (f Facts) with(more Facts) Facts { return Facts{f.True | more.True, f.False | more.False} }

// Shares reports whether both want some fact the same way.
func (f Facts) Shares(other Facts) bool { return f.True&other.True|f.False&other.False != 0 }

func (f Facts) opposes(other Facts) bool { return f.True&other.False|f.False&other.True != 0 }

// FirstUnmet returns a fact that a state has the other way.
func (f Facts) FirstUnmet(s State) (fact int, ok bool) {
	return bits.TrailingZeros64(uint64(f.unmet(s))), f.unmet(s) != 0
}

// Step is one that may be taken.
type Step struct{ Needs, Gives Facts }

// Domain is a goal and the steps towards it. It never changes, so any number of searches may share it.
type Domain struct {
	Goal  Facts
	Steps []Step

	useful   stepSet
	changers [MostFacts][2]stepSet // the useful steps that change a fact, by what it is before
	spoiled  []stepSet             // the steps whose needs or gifts a step undoes
}

// NewDomain takes up to [MostSteps].
func NewDomain(goal Facts, steps []Step) *Domain {
	d := &Domain{Goal: goal, Steps: steps, spoiled: make([]stepSet, len(steps))}
	for wanted, grew := goal, true; grew; {
		grew = false
		for i, step := range steps {
			news := Facts{step.Gives.True &^ step.Needs.True, step.Gives.False &^ step.Needs.False}
			if !d.useful.has(i) && news.Shares(wanted) {
				d.useful.add(i)
				wanted = wanted.with(step.Needs)
				grew = true
			}
		}
	}
	for i := range d.useful.all() {
		gives := steps[i].Gives
		for fact := range factsIn(gives.True) {
			d.changers[fact][0].add(i)
		}
		for fact := range factsIn(gives.False) {
			d.changers[fact][1].add(i)
		}
		for j := range d.useful.all() {
			if gives.opposes(steps[j].Needs) || gives.opposes(steps[j].Gives) {
				d.spoiled[i].add(j)
			}
		}
	}
	return d
}

// Useful reports whether a step gives something that the goal needs, or that a useful step does.
func (d *Domain) Useful(step int) bool { return d.useful.has(step) }

// changersOf returns the steps that make a fact other than it is in a state.
func (d *Domain) changersOf(fact int, s State) *stepSet { return &d.changers[fact][s>>fact&1] }

func factsIn(s State) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint64(s); rest != 0 && yield(bits.TrailingZeros64(rest)); {
			rest &= rest - 1
		}
	}
}

type stepSet [MostSteps / 64]uint64

func (s *stepSet) add(step int) { s[step/64] |= 1 << (step % 64) }

func (s *stepSet) has(step int) bool { return s[step/64]&(1<<(step%64)) != 0 }

func (s *stepSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
