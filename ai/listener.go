package ai

import "slices"

// A Listener is a [Condition] that asks for an event, as [On] does. Machines and aborts
// go by that: a transition uses its event up, and an event's ending aborts nothing.
type Listener interface {
	Event(c *Context) string
}

// On holds for the one tick that follows a [Mind.Raise] of the event.
func On[A any](event string) Question[A] {
	return If[A](on[A](event)).Named("Event").Captioned(Caption{Detail: event})
}

type on[A any] string

func (o on[A]) Event(*Context) string { return string(o) }

func (o on[A]) Holds(_ A, c *Context) bool {
	happened := c.Happened(string(o))
	if happened {
		c.Explain(func() string { return c.extras.events.describe(string(o)) })
	}
	return happened
}

// listeners returns those in a question that it holds for or, if negated, against.
func (q Question[A]) listeners(negated bool) (found []Listener) {
	if listener, ok := q.condition.(Listener); ok && !negated {
		return []Listener{listener}
	}
	for _, part := range q.parts {
		found = append(found, part.listeners(negated != (q.info.Kind == KindNot))...)
	}
	return found
}

// A Settler is the [Runner] of a question that asks about events. It is for those who write
// a node that watches answers: call Settle before you compare the last one with a new one.
type Settler[A any] interface {
	// Settle replaces an answer that an earlier tick's event gave by the one without it, and tells nobody.
	Settle(agent A, c *Context)
}

type listeningRunner[A any] struct {
	*questionRunner[A]
	listeners []Listener
	heard     Memory[bool] // one of its events held when it was last asked
}

func (r *listeningRunner[A]) Tick(agent A, c *Context) Status {
	*r.heard.Of(c) = slices.ContainsFunc(r.listeners, func(l Listener) bool { return c.Happened(l.Event(c)) })
	return r.questionRunner.Tick(agent, c)
}

func (r *listeningRunner[A]) Settle(agent A, c *Context) {
	if !*r.heard.Of(c) {
		return
	}
	*r.heard.Of(c) = false
	x, observer := c.needExtras(), c.hush()
	events := x.events.names
	x.events.names = nil
	c.statuses[r.id] = StatusOf(r.ask(agent, c))
	x.events.names = events
	c.unhush(observer)
}

// unused reports whether this tick has more of a listener's events than a machine has used.
func (c *Context) unused(l Listener, used []string) bool {
	event := l.Event(c)
	return occurrences(c.extras.events.names, event) > occurrences(used, event)
}

func occurrences(names []string, name string) (count int) {
	for _, other := range names {
		if other == name {
			count++
		}
	}
	return count
}
