package ai

import "reflect"

// A Condition is a question about an agent. Asking must change nothing: trees
// ask again to notice a change, and debuggers ask out of curiosity.
type Condition[A any] interface {
	Holds(agent A, c *Context) bool
}

// Question is a condition as a node: a transition's guard, or a tree's leaf.
type Question[A any] struct {
	info      Info
	condition Condition[A]
	parts     []Question[A]
}

// If makes a node of a condition, named after its type.
func If[A any](condition Condition[A]) Question[A] {
	return Question[A]{info: Info{Kind: KindCondition, Name: typeName(reflect.TypeOf(condition))}, condition: condition}
}

// IfFunc makes a node of a condition that is only a function.
func IfFunc[A any](name string, holds func(agent A, c *Context) bool) Question[A] {
	if holds == nil {
		return If[A](nil)
	}
	return If(conditionFunc[A](holds)).Named(name)
}

type conditionFunc[A any] func(A, *Context) bool

func (f conditionFunc[A]) Holds(agent A, c *Context) bool { return f(agent, c) }

// All stacks questions into one, which asks them in order until one is false.
func All[A any](questions ...Question[A]) Question[A] {
	return Question[A]{info: Info{Kind: KindAll}, parts: questions}
}

// Any stacks questions into one, which asks them in order until one is true.
func Any[A any](questions ...Question[A]) Question[A] {
	return Question[A]{info: Info{Kind: KindAny}, parts: questions}
}

// Not returns the opposite question.
func Not[A any](question Question[A]) Question[A] {
	return Question[A]{info: Info{Kind: KindNot}, parts: []Question[A]{question}}
}

// Succeeded holds when what the current state does ended in success on the last tick.
func Succeeded[A any]() Question[A] {
	return IfFunc("Succeeded", func(_ A, c *Context) bool { return c.outcome == Success })
}

// Failed holds when what the current state does ended in failure on the last tick.
func Failed[A any]() Question[A] {
	return IfFunc("Failed", func(_ A, c *Context) bool { return c.outcome == Failure })
}

// After holds once the agent has been in the current state for so many seconds.
func After[A any](seconds float64) Question[A] {
	return IfFunc("After", func(_ A, c *Context) bool { return c.Passed(seconds, c.since) })
}

// Named returns the question under another name than its type's.
func (q Question[A]) Named(name string) Question[A] { q.info.Name = name; return q }

// Captioned returns the question with a caption for people to read.
func (q Question[A]) Captioned(caption Caption) Question[A] { q.info.Caption = caption; return q }

// Build implements [Node]. The runner's Tick gives Success or Failure.
func (q Question[A]) Build(b *Builder) Runner[A] {
	r, listeners := q.build(b), append(q.listeners(false), q.listeners(true)...)
	if listeners == nil {
		return r
	}
	parent := b.open
	b.open = r.id
	heard := ReserveNamed[bool](b, "heard", 1)
	b.open = parent
	return &listeningRunner[A]{r, listeners, heard}
}

func (q Question[A]) build(b *Builder) *questionRunner[A] {
	r := &questionRunner[A]{id: b.Open(q.info), condition: q.condition}
	defer b.Close(r.id)
	switch kind := q.info.Kind; {
	case kind == KindAll || kind == KindAny || kind == KindNot:
		r.condition = &stack[A]{buildAll(b, q.parts), kind == KindAny, kind == KindNot}
	case q.condition == nil:
		b.Errorf("a question has no condition; make it with If")
	}
	b.runners[r.id] = r
	return r
}

func buildAll[A any](b *Builder, questions []Question[A]) (runners []*questionRunner[A]) {
	for _, question := range questions {
		runners = append(runners, question.build(b))
	}
	return runners
}

type questionRunner[A any] struct {
	id        NodeID
	condition Condition[A]
}

func (*questionRunner[A]) Enter(A, *Context)     {}
func (*questionRunner[A]) Interrupt(A, *Context) {}

func (q *questionRunner[A]) Tick(agent A, c *Context) Status {
	c.node = q.id
	status := StatusOf(c.answer(q.id, q.condition.Holds(agent, c)))
	c.statuses[q.id] = status
	return status
}

// ask is Tick, but leaves the mind as it was.
func (q *questionRunner[A]) ask(agent A, c *Context) bool {
	c.node = q.id
	return c.answer(q.id, q.condition.Holds(agent, c))
}

// stack is the condition of [All], [Any] and [Not].
type stack[A any] struct {
	parts    []*questionRunner[A]
	decisive bool // the answer of a part that ends the asking
	negate   bool
}

func (s *stack[A]) Holds(agent A, c *Context) bool {
	for _, part := range s.parts {
		if part.ask(agent, c) == s.decisive {
			return s.decisive != s.negate
		}
	}
	return s.decisive == s.negate
}
