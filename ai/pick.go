package ai

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"sync"
)

// A Finder offers the candidates that an agent may [Pick] from. It appends them to
// found, in an order that is the same in every run, and changes nothing.
type Finder[A any, T Storable] interface {
	Find(agent A, c *Context, found []T) []T
}

// Picker is a leaf that chooses a target. It is a value: its methods return a changed copy.
type Picker[A any] struct {
	info  Info
	find  func(agent A, c *Context, found []Value) []Value
	into  Entry
	where []Question[A]
	score Score[A]
	among int
	claim bool
}

// Pick makes a leaf, named after its finder's type. Each candidate in turn stands
// in the entry, while the questions of [Picker.Where] and the score are asked. The
// highest above 0 is left there, the earlier in a tie, and the leaf succeeds. With
// none it fails, and the entry keeps its value.
func Pick[A any, T Storable](finder Finder[A, T], into Key[T], score ...Factor[A]) Picker[A] {
	room := &sync.Pool{New: func() any { return new([]T) }}
	return PickFunc(typeName(reflect.TypeOf(finder)), func(agent A, c *Context, values []Value) []Value {
		found := room.Get().(*[]T)
		*found = finder.Find(agent, c, (*found)[:0])
		for _, candidate := range *found {
			values = append(values, ValueOf(candidate))
		}
		room.Put(found)
		return values
	}, into.Entry, score...)
}

// PickFunc is [Pick] for a finder that is only a function. A candidate that is not of the entry's type is passed over.
func PickFunc[A any](name string, find func(agent A, c *Context, found []Value) []Value, into Entry, score ...Factor[A]) Picker[A] {
	return Picker[A]{info: Info{Kind: KindPick, Name: name}, find: find, into: into, score: score, among: 1}
}

// Where returns the picker with questions that a candidate must pass.
func (p Picker[A]) Where(questions ...Question[A]) Picker[A] { p.where = questions; return p }

// Among returns a picker that draws from so many of the best, by the agent's own chance.
func (p Picker[A]) Among(best int) Picker[A] { p.among = best; return p }

// Claim returns a picker that claims what it chose, and passes over what others
// on the mind's [Board] have claimed. A claim lasts until the mind picks into
// that entry again, is stopped, has its brain swapped, or leaves the board.
func (p Picker[A]) Claim() Picker[A] { p.claim = true; return p }

// Named returns the picker under another name than its finder's type's.
func (p Picker[A]) Named(name string) Picker[A] { p.info.Name = name; return p }

// Captioned returns the picker with a caption for people to read.
func (p Picker[A]) Captioned(caption Caption) Picker[A] { p.info.Caption = caption; return p }

// Build implements [Node]. In the outline, its children are its questions.
func (p Picker[A]) Build(b *Builder) Runner[A] {
	r := &pickRunner[A]{Picker: p, id: b.Open(p.info), lowering: p.score.lowering()}
	defer b.Close(r.id)
	if p.find == nil || p.into.Name() == "" || p.among < 1 {
		b.Errorf("%s needs a finder, an entry, and an among of 1 or more; make it with Pick", b.title())
	}
	p.score.Check(b)
	if p.claim {
		b.usesBoard = true
		b.claimable = append(b.claimable, p.into.Name())
	}
	OnWeigh(b, r.weigh)
	r.questions = buildAll(b, p.where)
	for _, question := range r.questions {
		r.titles = append(r.titles, b.outline[question.id].Title())
	}
	return r
}

type pickRunner[A any] struct {
	Picker[A]
	id        NodeID
	questions []*questionRunner[A]
	titles    []string
	lowering  int
}

func (*pickRunner[A]) Enter(A, *Context)     {}
func (*pickRunner[A]) Interrupt(A, *Context) {}

// shortlist is room for one pick.
type shortlist struct {
	found  []Value
	best   []Value // highest first
	scores []float64
}

var shortlists = sync.Pool{New: func() any { return new(shortlist) }}

func (r *pickRunner[A]) Tick(agent A, c *Context) Status {
	c.release(r.into)
	list := shortlists.Get().(*shortlist)
	defer shortlists.Put(list)
	list.best, list.scores = list.best[:0], list.scores[:0]
	r.tryEach(agent, c, &list.found, func(candidate Value, ruledOut int) {
		if ruledOut == passes {
			list.offer(candidate, r.score.above(agent, c, list.bar(r.among), r.lowering), r.among)
		}
	})
	status, drawn := StatusOf(len(list.best) > 0), 0
	if len(list.best) > 1 {
		drawn = c.Rand().IntN(len(list.best))
	}
	if status == Success {
		r.into.Set(c, list.best[drawn])
		if r.claim {
			c.stake(claim{r.into.index, list.best[drawn]})
		}
	}
	if c.explains(r.id) {
		c.probe.reason = r.explain(agent, c, list, drawn)
	}
	c.Progress().Report(r.id, status)
	return status
}

// bar returns the score that a candidate must pass to get on the list.
func (l *shortlist) bar(most int) float64 {
	if len(l.scores) < most {
		return 0
	}
	return l.scores[most-1]
}

func (l *shortlist) offer(candidate Value, score float64, most int) {
	place := len(l.best)
	for place > 0 && score > l.scores[place-1] {
		place--
	}
	if score > 0 && place < most {
		kept := min(len(l.best), most-1)
		l.best, l.scores = slices.Insert(l.best[:kept], place, candidate), slices.Insert(l.scores[:kept], place, score)
	}
}

// What rules a candidate out, unless that is the question with this index.
const (
	passes  = -1
	claimed = -2
)

// tryEach stands each candidate in the entry, and then puts back what was there. No observer is told.
func (r *pickRunner[A]) tryEach(agent A, c *Context, room *[]Value, try func(candidate Value, ruledOut int)) {
	observer := c.hush()
	c.node = r.id
	*room = r.find(agent, c, (*room)[:0])
	before := r.into.remember(c)
	for _, candidate := range *room {
		switch {
		case !candidate.isFinite() || !r.into.Set(c, candidate):
		case r.claim && c.claimedByMate(candidate):
			try(candidate, claimed)
		default:
			try(candidate, slices.IndexFunc(r.questions, func(q *questionRunner[A]) bool { return !c.switchedOff(q.id) && !q.ask(agent, c) }))
		}
	}
	r.into.putBack(c, before)
	c.unhush(observer)
}

func (r *pickRunner[A]) weigh(agent A, c *Context) (all []Weighing) {
	r.tryEach(agent, c, new([]Value), func(candidate Value, ruledOut int) {
		w := Weighing{Node: NoNode, RuledOut: "a mate's claim"}
		switch {
		case ruledOut == passes:
			w = r.score.Weigh(agent, c)
		case ruledOut >= 0:
			w.RuledOut = r.titles[ruledOut]
		}
		w.Candidate = candidate
		all = append(all, w)
	})
	return all
}

// explain says what was chosen, or what ruled the candidates out.
func (r *pickRunner[A]) explain(agent A, c *Context, list *shortlist, drawn int) string {
	if len(list.best) > 0 {
		for _, question := range r.questions {
			question.ask(agent, c) // so that the observer has their answers for the one that counts
		}
		return fmt.Sprintf("chose %s, which scores %.2f, of %d", list.best[drawn].brief(), list.scores[drawn], len(list.found))
	}
	var causes []string
	counts := map[string]int{}
	for _, w := range r.weigh(agent, c) {
		weakest, _ := w.Weakest()
		cause := cmp.Or(w.RuledOut, weakest.Name, "the score")
		if counts[cause] == 0 {
			causes = append(causes, cause)
		}
		counts[cause]++
	}
	reason := ""
	for _, cause := range causes {
		reason += fmt.Sprintf(", %s ruled out %d", cause, counts[cause])
	}
	return "found " + fmt.Sprint(len(list.found)) + reason
}
