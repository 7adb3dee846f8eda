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

// On holds for the one tick that follows a [Mind.Raise] of the event.
func On[A any](event string) Question[A] {
	return IfFunc("Event", func(_ A, c *Context) bool { return c.Happened(event) }).Captioned(Caption{Detail: event})
}

// Named returns the question under another name than its type's.
func (q Question[A]) Named(name string) Question[A] { q.info.Name = name; return q }

// Captioned returns the question with a caption for people to read.
func (q Question[A]) Captioned(caption Caption) Question[A] { q.info.Caption = caption; return q }

// Build implements [Node]. The runner's Tick gives Success or Failure.
func (q Question[A]) Build(b *Builder) Runner[A] { return q.build(b) }

func (q Question[A]) build(b *Builder) *questionRunner[A] {
	r := &questionRunner[A]{id: b.Open(q.info), condition: q.condition, negate: q.info.Kind == KindNot, decisive: q.info.Kind == KindAny}
	defer b.Close(r.id)
	if q.condition == nil && (q.info.Kind == KindCondition || q.info.Kind == "") {
		b.Errorf("a question has no condition; make it with If")
	}
	for _, part := range q.parts {
		r.parts = append(r.parts, part.build(b))
	}
	b.runners[r.id] = r
	return r
}

type questionRunner[A any] struct {
	id        NodeID
	condition Condition[A]
	parts     []*questionRunner[A]
	decisive  bool // the answer of a part that ends the asking
	negate    bool
}

func (*questionRunner[A]) Enter(A, *Context)     {}
func (*questionRunner[A]) Interrupt(A, *Context) {}

func (q *questionRunner[A]) Tick(agent A, c *Context) Status {
	var answer bool
	if c.node = q.id; q.condition != nil && c.probe == nil {
		answer = q.condition.Holds(agent, c)
	} else {
		answer = q.ask(agent, c)
	}
	c.statuses[q.id] = StatusOf(answer)
	return StatusOf(answer)
}

// ask answers the question and tells the observer, but leaves the mind as it was.
func (q *questionRunner[A]) ask(agent A, c *Context) bool {
	if c.probe != nil {
		return q.askProbed(agent, c)
	}
	if q.condition != nil {
		c.node = q.id
		return q.condition.Holds(agent, c)
	}
	return q.askParts(agent, c) != q.negate
}

func (q *questionRunner[A]) askProbed(agent A, c *Context) (answer bool) {
	c.probe.reason = ""
	switch forced := c.Progress().Override(q.id); {
	case forced == ForceTrue || forced == ForceFalse:
		answer, c.probe.reason = forced == ForceTrue, "forced"
	case q.condition != nil:
		c.node = q.id
		answer = q.condition.Holds(agent, c)
	default:
		answer, c.probe.reason = q.askParts(agent, c) != q.negate, ""
	}
	c.evaluated(q.id, StatusOf(answer))
	return answer
}

func (q *questionRunner[A]) askParts(agent A, c *Context) bool {
	for _, part := range q.parts {
		if part.ask(agent, c) == q.decisive {
			return q.decisive
		}
	}
	return !q.decisive
}
