package brain

import (
	"reflect"
	"sync"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/grammar"
)

// arguments are a behaviour's struct with the file's values in it, and the
// parameters that are read from the blackboard instead.
type arguments struct {
	value    reflect.Value
	bindings []binding
	script   script // of a stock leaf that some of a file's tests script
}

// fixed reports whether the struct can be run as it is.
func (a arguments) fixed() bool { return a.bindings == nil && a.script == nil }

type binding struct {
	param *grammar.Param
	entry ai.Entry
}

// bound is a behaviour with $parameters. All agents share it, so each call
// borrows a copy and fills that from the caller's blackboard.
type bound[T any] struct {
	script script
	copies sync.Pool
}

// fillable is a copy of a behaviour, with ways into its fields that are ready made, since a tick has no time for reflection.
type fillable[T any] struct {
	behaviour T
	blanks    []blank
}

type blank struct {
	entry ai.Entry
	fill  func(ai.Value)
}

func newBound[T any](args arguments) *bound[T] {
	return &bound[T]{args.script, sync.Pool{New: func() any {
		f := &fillable[T]{behaviour: args.value.Interface().(T)}
		for _, b := range args.bindings {
			f.blanks = append(f.blanks, blank{b.entry, filler(b.param, reflect.ValueOf(&f.behaviour).Elem())})
		}
		return f
	}}}
}

func (b *bound[T]) borrow(c *ai.Context) *fillable[T] {
	f := b.copies.Get().(*fillable[T])
	for _, blank := range f.blanks {
		blank.fill(blank.entry.Get(c))
	}
	return f
}

func (b *bound[T]) scripted() (result ai.Status, ok bool) {
	if b.script == nil {
		return result, false
	}
	return b.script()
}

// ifHas calls use with the filled behaviour, if that has the methods of I.
func ifHas[I, T any](b *bound[T], c *ai.Context, use func(I)) {
	f := b.borrow(c)
	if has, ok := any(&f.behaviour).(I); ok {
		use(has)
	}
	b.copies.Put(f)
}

type boundCondition[A any, T ai.Condition[A]] struct{ *bound[T] }

func (b boundCondition[A, T]) Holds(agent A, c *ai.Context) bool {
	if result, ok := b.scripted(); ok {
		return result == ai.Success
	}
	f := b.borrow(c)
	defer b.copies.Put(f)
	return f.behaviour.Holds(agent, c)
}

type boundAction[A any, T ai.Action[A]] struct{ *bound[T] }

func (b boundAction[A, T]) Enter(agent A, c *ai.Context) {
	ifHas(b.bound, c, func(action interface{ Enter(A, *ai.Context) }) { action.Enter(agent, c) })
}

func (b boundAction[A, T]) Tick(agent A, c *ai.Context) ai.Status {
	if result, ok := b.scripted(); ok {
		return result
	}
	f := b.borrow(c)
	defer b.copies.Put(f)
	return f.behaviour.Tick(agent, c)
}

func (b boundAction[A, T]) Exit(agent A, c *ai.Context) {
	ifHas(b.bound, c, func(action interface{ Exit(A, *ai.Context) }) { action.Exit(agent, c) })
}

type boundActionWith[A, M any, T ai.ActionWith[A, M]] struct{ *bound[T] }

func (b boundActionWith[A, M, T]) Enter(agent A, c *ai.Context, memory *M) {
	ifHas(b.bound, c, func(action interface{ Enter(A, *ai.Context, *M) }) { action.Enter(agent, c, memory) })
}

func (b boundActionWith[A, M, T]) Tick(agent A, c *ai.Context, memory *M) ai.Status {
	if result, ok := b.scripted(); ok {
		return result
	}
	f := b.borrow(c)
	defer b.copies.Put(f)
	return f.behaviour.Tick(agent, c, memory)
}

func (b boundActionWith[A, M, T]) Exit(agent A, c *ai.Context, memory *M) {
	ifHas(b.bound, c, func(action interface{ Exit(A, *ai.Context, *M) }) { action.Exit(agent, c, memory) })
}

type boundMeasure[A any, T ai.Measure[A]] struct{ *bound[T] }

func (b boundMeasure[A, T]) Measure(agent A, c *ai.Context) float64 {
	f := b.borrow(c)
	defer b.copies.Put(f)
	return f.behaviour.Measure(agent, c)
}

type boundFinder[A any, V ai.Storable, T ai.Finder[A, V]] struct{ *bound[T] }

func (b boundFinder[A, V, T]) Find(agent A, c *ai.Context, found []V) []V {
	f := b.borrow(c)
	defer b.copies.Put(f)
	return f.behaviour.Find(agent, c, found)
}
