package ai

import (
	"reflect"
	"strings"
)

// An Action is something that an agent does over one tick or many.
//
// It may also have the methods Enter(agent A, c *Context), called before its
// first tick, and Exit(agent A, c *Context), called once when it finishes or is
// interrupted. All agents share one value: its fields are parameters, not state.
type Action[A any] interface {
	Tick(agent A, c *Context) Status
}

// An ActionWith is an [Action] that remembers an M for each agent. M is plain
// data (numbers, bools, and arrays and structs of them), zeroed on entry and
// saved with the mind. Its optional Enter and Exit take the memory too.
type ActionWith[A, M any] interface {
	Tick(agent A, c *Context, memory *M) Status
}

// Task is an action as a node: a machine's state, or a tree's leaf.
type Task[A any] struct {
	info Info
	bind func(*Builder) steps[A]
}

// steps are an action's methods, bound to its memory. Only tick is never nil.
type steps[A any] struct {
	enter, exit func(A, *Context)
	tick        func(A, *Context) Status
}

// Do makes a node of an action, named after its type.
func Do[A any](action Action[A]) Task[A] {
	s := steps[A]{tick: action.Tick}
	if a, ok := action.(interface{ Enter(A, *Context) }); ok {
		s.enter = a.Enter
	}
	if a, ok := action.(interface{ Exit(A, *Context) }); ok {
		s.exit = a.Exit
	}
	return Task[A]{Info{Kind: KindAction, Name: typeName(reflect.TypeOf(action))}, func(*Builder) steps[A] { return s }}
}

// DoWith makes a node of an action that has memory, named after its type.
func DoWith[A, M any](action ActionWith[A, M]) Task[A] {
	enterer, _ := action.(interface{ Enter(A, *Context, *M) })
	exiter, _ := action.(interface{ Exit(A, *Context, *M) })
	return Task[A]{Info{Kind: KindAction, Name: typeName(reflect.TypeOf(action))}, func(b *Builder) steps[A] {
		memory := Reserve[M](b, 1)
		s := steps[A]{
			tick: func(agent A, c *Context) Status { return action.Tick(agent, c, memory.Of(c)) },
			enter: func(agent A, c *Context) {
				clear(memory.All(c))
				if enterer != nil {
					enterer.Enter(agent, c, memory.Of(c))
				}
			},
		}
		if exiter != nil {
			s.exit = func(agent A, c *Context) { exiter.Exit(agent, c, memory.Of(c)) }
		}
		return s
	}}
}

// DoFunc makes a node of an action that is only a tick.
func DoFunc[A any](name string, tick func(agent A, c *Context) Status) Task[A] {
	return Task[A]{Info{Kind: KindAction, Name: name}, func(*Builder) steps[A] { return steps[A]{tick: tick} }}
}

// As returns the task under another name than its type's.
func (t Task[A]) As(name string) Task[A] { t.info.Name = name; return t }

// Captioned returns the task with a caption for people to read.
func (t Task[A]) Captioned(caption Caption) Task[A] { t.info.Caption = caption; return t }

// Build implements [Node].
func (t Task[A]) Build(b *Builder) Runner[A] {
	id := b.Open(t.info)
	defer b.Close(id)
	return &taskRunner[A]{id, t.bind(b)}
}

type taskRunner[A any] struct {
	id NodeID
	steps[A]
}

func (t *taskRunner[A]) Enter(agent A, c *Context) {
	c.statuses[t.id] = Running
	c.doing, c.node = t.id, t.id
	c.notify(Entered, t.id)
	if t.enter != nil {
		t.enter(agent, c)
	}
}

func (t *taskRunner[A]) Tick(agent A, c *Context) Status {
	if c.statuses[t.id] != Running {
		t.Enter(agent, c)
	}
	c.doing, c.node, c.reason = t.id, t.id, ""
	status := t.tick(agent, c)
	if status != Running && status != Success && status != Failure {
		status = c.Fail("it returned no status")
	}
	c.lastWhy = c.reason
	c.Progress().Report(t.id, status)
	if status != Running {
		c.notify(Exited, t.id)
		t.leave(agent, c)
	}
	return status
}

func (t *taskRunner[A]) Interrupt(agent A, c *Context) {
	if c.statuses[t.id] == Running {
		c.Progress().Interrupted(t.id)
		t.leave(agent, c)
	}
}

func (t *taskRunner[A]) leave(agent A, c *Context) {
	if t.exit != nil {
		t.exit(agent, c)
	}
}

// typeName returns a type's bare name: no package, pointer or type arguments.
func typeName(t reflect.Type) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name, _, _ := strings.Cut(t.Name(), "[")
	return name
}
