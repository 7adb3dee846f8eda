package ai

import (
	"reflect"
	"strings"
)

// An Action is something that an agent does over one tick or many.
//
// It may also have the methods Enter(agent A, c *Context), called before its
// first tick, and Exit(agent A, c *Context), called once when it finishes or is
// interrupted. [NewBrain] refuses one whose Enter or Exit has another signature.
// All agents share one value: its fields are parameters, not state.
type Action[A any] interface {
	Tick(agent A, c *Context) Status
}

// An ActionWith is an [Action] that remembers an M for each agent. M is plain
// data (numbers, bools, and arrays and structs of them), zeroed on entry and
// saved with the mind, by its fields' names. Its optional Enter and Exit take
// the memory too.
type ActionWith[A, M any] interface {
	Tick(agent A, c *Context, memory *M) Status
}

// Task is an action as a node: a machine's state, or a tree's leaf.
type Task[A any] struct {
	info Info
	bind func(*Builder) Action[A]
}

// Do makes a node of an action, named after its type.
func Do[A any](action Action[A]) Task[A] {
	return Task[A]{Info{Kind: KindAction, Name: typeName(reflect.TypeOf(action))}, func(b *Builder) Action[A] {
		_, enters := action.(interface{ Enter(A, *Context) })
		_, exits := action.(interface{ Exit(A, *Context) })
		b.checkAction(reflect.TypeOf(action), enters, exits, "(agent, *ai.Context)")
		return action
	}}
}

// DoWith makes a node of an action that has memory, named after its type.
func DoWith[A, M any](action ActionWith[A, M]) Task[A] {
	return Task[A]{Info{Kind: KindAction, Name: typeName(reflect.TypeOf(action))}, func(b *Builder) Action[A] {
		_, enters := action.(interface{ Enter(A, *Context, *M) })
		_, exits := action.(interface{ Exit(A, *Context, *M) })
		b.checkAction(reflect.TypeOf(action), enters, exits, "(agent, *ai.Context, *memory)")
		return &remembering[A, M]{action, Reserve[M](b, 1)}
	}}
}

// checkAction refuses an Enter or an Exit that would never be called, which the compiler cannot see.
func (b *Builder) checkAction(t reflect.Type, enters, exits bool, arguments string) {
	if t == nil {
		b.Errorf("a task has a nil action")
		return
	}
	if t.Kind() != reflect.Pointer {
		t = reflect.PointerTo(t) // which has the methods of both receivers
	}
	// The names are constants so that the linker can still drop all other unused methods.
	const fault = "%s has an %s method that would never be called; give it the receiver of Tick, the arguments %s and no result"
	if !enters && found(t.MethodByName("Enter")) {
		b.Errorf(fault, b.title(), "Enter", arguments)
	}
	if !exits && found(t.MethodByName("Exit")) {
		b.Errorf(fault, b.title(), "Exit", arguments)
	}
}

func found(_ reflect.Method, ok bool) bool {
	return ok
}

// DoFunc makes a node of an action that is only a tick.
func DoFunc[A any](name string, tick func(agent A, c *Context) Status) Task[A] {
	if tick == nil {
		return Do[A](nil)
	}
	return Do(actionFunc[A](tick)).Named(name)
}

type actionFunc[A any] func(A, *Context) Status

func (f actionFunc[A]) Tick(agent A, c *Context) Status { return f(agent, c) }

// remembering is an action bound to its place in each mind.
type remembering[A, M any] struct {
	action ActionWith[A, M]
	memory Memory[M]
}

func (r *remembering[A, M]) Enter(agent A, c *Context) {
	clear(r.memory.All(c))
	if action, ok := r.action.(interface{ Enter(A, *Context, *M) }); ok {
		action.Enter(agent, c, r.memory.Of(c))
	}
}

func (r *remembering[A, M]) Tick(agent A, c *Context) Status {
	return r.action.Tick(agent, c, r.memory.Of(c))
}

func (r *remembering[A, M]) Exit(agent A, c *Context) {
	if action, ok := r.action.(interface{ Exit(A, *Context, *M) }); ok {
		action.Exit(agent, c, r.memory.Of(c))
	}
	clear(r.memory.All(c)) // so that saves hold only what is in use
}

// Named returns the task under another name than its type's.
func (t Task[A]) Named(name string) Task[A] { t.info.Name = name; return t }

// Captioned returns the task with a caption for people to read.
func (t Task[A]) Captioned(caption Caption) Task[A] { t.info.Caption = caption; return t }

// Build implements [Node].
func (t Task[A]) Build(b *Builder) Runner[A] {
	id := b.Open(t.info)
	defer b.Close(id)
	r := &taskRunner[A]{id: id}
	if t.bind == nil {
		b.Errorf("a task has no action; make it with Do")
		return r
	}
	r.action, b.runners[id] = t.bind(b), r
	r.enterer, _ = r.action.(interface{ Enter(A, *Context) })
	r.exiter, _ = r.action.(interface{ Exit(A, *Context) })
	return r
}

type taskRunner[A any] struct {
	id      NodeID
	action  Action[A]
	enterer interface{ Enter(A, *Context) }
	exiter  interface{ Exit(A, *Context) }
}

func (t *taskRunner[A]) Enter(agent A, c *Context) {
	c.doing, c.node = t.id, t.id
	c.Progress().Start(t.id)
	if t.enterer != nil {
		t.enterer.Enter(agent, c)
		c.Explain(noDetail)
	}
}

func (t *taskRunner[A]) Tick(agent A, c *Context) Status {
	if c.statuses[t.id] != Running {
		t.Enter(agent, c)
	}
	c.doing, c.node, c.reason = t.id, t.id, ""
	status := t.action.Tick(agent, c)
	if status != Running || c.probe != nil {
		status = t.report(agent, c, status)
	}
	return status
}

// report records a result, tells the observer, and leaves the action if it has finished.
func (t *taskRunner[A]) report(agent A, c *Context, status Status) Status {
	if status != Running && !status.Finished() {
		status = c.Fail("it returned no status")
	}
	if c.probe != nil {
		c.probe.takeReason(c.reason)
	}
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
	if t.exiter != nil {
		t.exiter.Exit(agent, c)
		c.Explain(noDetail)
	}
}

// noDetail wipes what an Enter or an Exit has explained, which would else pass for the next leaf's reason.
func noDetail() string { return "" }

// typeName returns a type's bare name: no package, pointer or type arguments.
func typeName(t reflect.Type) string {
	if t == nil {
		return ""
	}
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name, _, _ := strings.Cut(t.Name(), "[")
	return name
}
