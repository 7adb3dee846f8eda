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
	fixed    T
	bindings []binding
	script   script
	copies   sync.Pool
}

func newBound[T any](args arguments) *bound[T] {
	return &bound[T]{args.value.Interface().(T), args.bindings, args.script, sync.Pool{New: func() any { return new(T) }}}
}

func (b *bound[T]) borrow(c *ai.Context) *T {
	behaviour := b.copies.Get().(*T)
	*behaviour = b.fixed
	fields := reflect.ValueOf(behaviour).Elem()
	for _, binding := range b.bindings {
		store(binding.param, fields, binding.entry.Get(c))
	}
	return behaviour
}

func (b *bound[T]) scripted() (result ai.Status, ok bool) {
	if b.script == nil {
		return result, false
	}
	return b.script()
}

// ifHas calls use with the filled behaviour, if that has the methods of I.
func ifHas[I, T any](b *bound[T], c *ai.Context, use func(I)) {
	behaviour := b.borrow(c)
	if has, ok := any(behaviour).(I); ok {
		use(has)
	}
	b.copies.Put(behaviour)
}

type boundCondition[A any, T ai.Condition[A]] struct{ *bound[T] }

func (b boundCondition[A, T]) Holds(agent A, c *ai.Context) bool {
	if result, ok := b.scripted(); ok {
		return result == ai.Success
	}
	condition := b.borrow(c)
	defer b.copies.Put(condition)
	return (*condition).Holds(agent, c)
}

type boundAction[A any, T ai.Action[A]] struct{ *bound[T] }

func (b boundAction[A, T]) Enter(agent A, c *ai.Context) {
	ifHas(b.bound, c, func(action interface{ Enter(A, *ai.Context) }) { action.Enter(agent, c) })
}

func (b boundAction[A, T]) Tick(agent A, c *ai.Context) ai.Status {
	if result, ok := b.scripted(); ok {
		return result
	}
	action := b.borrow(c)
	defer b.copies.Put(action)
	return (*action).Tick(agent, c)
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
	action := b.borrow(c)
	defer b.copies.Put(action)
	return (*action).Tick(agent, c, memory)
}

func (b boundActionWith[A, M, T]) Exit(agent A, c *ai.Context, memory *M) {
	ifHas(b.bound, c, func(action interface{ Exit(A, *ai.Context, *M) }) { action.Exit(agent, c, memory) })
}

type boundMeasure[A any, T ai.Measure[A]] struct{ *bound[T] }

func (b boundMeasure[A, T]) Measure(agent A, c *ai.Context) float64 {
	measure := b.borrow(c)
	defer b.copies.Put(measure)
	return (*measure).Measure(agent, c)
}

type boundFinder[A any, V ai.Storable, T ai.Finder[A, V]] struct{ *bound[T] }

func (b boundFinder[A, V, T]) Find(agent A, c *ai.Context, found []V) []V {
	finder := b.borrow(c)
	defer b.copies.Put(finder)
	return (*finder).Find(agent, c, found)
}
