package goap

import (
	"math"
	"math/bits"
	"slices"
	"sync"
)

// Result is how a search came out.
type Result uint8

// The results.
const (
	Found   Result = iota
	Reached        // the goal holds already
	Unreachable
	Spent // it has looked at MostStates
)

// Search is Dijkstra's over states of the world. Of the many orders in which steps that
// have nothing to do with each other can be taken, it tries one: see [Search.promising].
type Search struct {
	*Domain
	costs  [MostSteps]float64
	usable stepSet // those that have a cost

	relevant stepSet // of those, the ones that this start may need
	wanted   Facts   // what the goal and those steps need
	visits   []visit
	index    stateIndex
	open     queue
	end      int32 // the visit that reached the goal
}

// visit is the best way to a state so far.
type visit struct {
	state State
	price
	from, step int32
	done       bool
}

// price orders ways: by their cost, and then by how much their first step is preferred.
type price struct {
	cost float64
	rank int32
}

func (p price) less(other price) bool {
	return p.cost < other.cost || p.cost == other.cost && p.rank < other.rank
}

var searches = sync.Pool{New: func() any { return new(Search) }}

// NewSearch returns a search in which no step has a cost yet. Close it when you are done.
func (d *Domain) NewSearch() *Search {
	s := searches.Get().(*Search)
	s.Domain, s.usable = d, stepSet{}
	return s
}

// Close gives the search's room to the next.
func (s *Search) Close() {
	s.Domain = nil
	searches.Put(s)
}

// SetCost lets the search use a step, if the cost is above 0.
func (s *Search) SetCost(step int, cost float64) {
	// Costs are whole numbers of a small unit, so that 0.1 and 0.2 tie with 0.3, in any order.
	const unitsInOne, most = 1e9, 1e290
	if cost > 0 && s.Useful(step) {
		s.costs[step] = max(math.Round(min(cost, most)*unitsInOne), 1)
		s.usable.add(step)
	}
}

// Run looks for the cheapest series from a state. Among equals it takes the one that
// begins with the preferred step, which may be -1, or else with the earliest.
func (s *Search) Run(start State, preferred int) Result {
	if s.Goal.unmet(start) == 0 {
		return Reached
	}
	if !s.narrow(start) {
		return Unreachable
	}
	s.visits, s.open = s.visits[:0], s.open[:0]
	s.index.reset()
	s.reach(visit{state: start, from: -1, done: true})
	for step := range s.relevant.all() { // all of them, since any may win a tie
		rank := int32(step)
		if step == preferred {
			rank = -1
		}
		s.try(0, step, rank)
	}
	for len(s.open) > 0 {
		at := s.open.pop()
		v := &s.visits[at]
		switch {
		case v.done:
			continue
		case s.Goal.unmet(v.state) == 0:
			s.end = at
			return Found
		case len(s.visits) > MostStates:
			return Spent
		}
		v.done = true
		steps, rank := s.promising(v.state), v.rank
		for step := range steps.all() {
			s.try(at, step, rank)
		}
	}
	return Unreachable
}

// narrow finds the steps that can be in a cheapest series from a start, and reports whether the goal may be reachable.
func (s *Search) narrow(start State) bool {
	// Forwards: the facts that could come to differ from the start, if no step undid another's work.
	var changed State
	for before := ^changed; before != changed; {
		before = changed
		for i := range s.usable.all() {
			if step := &s.Steps[i]; step.Needs.unmet(start)&^changed == 0 {
				changed |= step.Gives.unmet(start)
			}
		}
	}
	// Backwards: the steps that give what is wanted, unless that holds and none of them undoes it.
	s.relevant, s.wanted = stepSet{}, s.Goal
	may := Facts{True: start, False: ^start} // how each fact may stand on the way
	for {
		before := s.relevant
		for i := range s.usable.all() {
			step, lacking := &s.Steps[i], Facts{s.wanted.True & may.False, s.wanted.False & may.True}
			if step.Needs.unmet(start)&^changed == 0 && step.Gives.Shares(lacking) {
				s.relevant.add(i)
				s.wanted, may = s.wanted.with(step.Needs), may.with(step.Gives)
			}
		}
		if before == s.relevant {
			return s.Goal.unmet(start)&^changed == 0
		}
	}
}

// promising returns steps of which one begins a cheapest series from a state: a stubborn set.
// Some step must mend the first thing that the goal lacks. One that cannot be taken yet brings in
// the steps that mend one thing that it lacks, and one that can brings in those that it would spoil.
func (s *Search) promising(state State) (possible stepSet) {
	var mended State
	mending := func(lacking State) *stepSet {
		fact := bits.TrailingZeros64(uint64(lacking))
		mended |= 1 << fact
		return s.changersOf(fact, state)
	}
	wanted, seen := *mending(s.Goal.unmet(state)), stepSet{}
	for word := 0; word <= (len(s.Steps)-1)/64; {
		fresh := wanted[word] & s.relevant[word] &^ seen[word]
		if fresh == 0 {
			word++
			continue
		}
		step := 64*word + bits.TrailingZeros64(fresh)
		seen.add(step)
		more := &s.spoiled[step]
		if lacking := s.Steps[step].Needs.unmet(state); lacking&mended != 0 {
			continue
		} else if lacking != 0 {
			more = mending(lacking)
		} else {
			possible.add(step)
		}
		for i := range wanted {
			wanted[i] |= more[i]
		}
		word = 0
	}
	return possible
}

// try takes a step from a visit, if it can be taken and brings something that is wanted.
func (s *Search) try(from int32, step int, rank int32) {
	v, taken := &s.visits[from], &s.Steps[step]
	if taken.Needs.unmet(v.state) == 0 && taken.Gives.unmet(v.state)&s.wanted.unmet(v.state) != 0 {
		state := taken.Gives.applyTo(v.state) & (s.wanted.True | s.wanted.False) // states that differ in nothing else are one
		s.reach(visit{state: state, price: price{v.cost + s.costs[step], rank}, from: from, step: int32(step)})
	}
}

func (s *Search) reach(v visit) {
	at, known := s.index.place(v.state, s.visits)
	switch {
	case !known:
		s.visits = append(s.visits, v)
	case s.visits[at].done || !v.less(s.visits[at].price):
		return
	default:
		s.visits[at] = v
	}
	s.open.push(waiting{v.price, at})
}

// First returns the first step of the series that was found.
func (s *Search) First() int {
	v := s.visits[s.end]
	for v.from > 0 {
		v = s.visits[v.from]
	}
	return int(v.step)
}

// Series returns all of its steps.
func (s *Search) Series() (steps []int) {
	for v := s.visits[s.end]; v.from >= 0; v = s.visits[v.from] {
		steps = append(steps, int(v.step))
	}
	slices.Reverse(steps)
	return steps
}

// Lacks returns a fact that a useful step needs, that does not hold, and that no step with a cost gives.
func (s *Search) Lacks(step int, state State) (fact int, ok bool) {
	for fact := range factsIn(s.Steps[step].Needs.unmet(state)) {
		given := false
		for giver := range s.changersOf(fact, state).all() {
			given = given || s.usable.has(giver)
		}
		if !given && s.Useful(step) {
			return fact, true
		}
	}
	return 0, false
}
