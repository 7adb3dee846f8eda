package ai

import (
	"fmt"
	"slices"
	"strings"
)

// Datum is one named value that an event carries.
type Datum struct {
	Name  string
	Value Value
}

// With gives an event a value, as in Raise("hit", With("damage", 12.0)).
func With[T Storable](name string, value T) Datum { return Datum{name, ValueOf(value)} }

// Raise tells the agent of an event, which holds for exactly its next tick. That tick
// begins with the [Handler] of each, in the order in which they were raised.
func (m *Mind[A]) Raise(event string, data ...Datum) { m.c.needExtras().raised.add(event, data) }

// Happened reports whether [Mind.Raise] raised the event for this tick.
func (c *Context) Happened(event string) bool {
	return c.extras != nil && slices.Contains(c.extras.events.names, event)
}

// eventQueue holds events in order. It keeps its room when it is emptied.
type eventQueue struct {
	names []string
	data  []carried
}

// carried is a datum of the event with an index.
type carried struct {
	event int
	Datum
}

func (q *eventQueue) add(event string, data []Datum) {
	for _, datum := range data {
		q.data = append(q.data, carried{len(q.names), datum})
	}
	q.names = append(q.names, event)
}

// each yields each event with its data.
func (q *eventQueue) each(yield func(event string, data []carried) bool) {
	rest := q.data
	for i, name := range q.names {
		own := 0
		for own < len(rest) && rest[own].event == i {
			own++
		}
		if !yield(name, rest[:own]) {
			return
		}
		rest = rest[own:]
	}
}

// describe returns the first event of a name as in "hit (damage 12)".
func (q *eventQueue) describe(event string) string {
	var values []string
	for _, datum := range q.data {
		if datum.event == slices.Index(q.names, event) {
			values = append(values, datum.Name+" "+datum.Value.brief())
		}
	}
	if values == nil {
		return event
	}
	return event + " (" + strings.Join(values, ", ") + ")"
}

// beginEvents ends the last tick's events, and hands those that wait to their handlers.
func (m *Mind[A]) beginEvents(agent A) {
	x := m.c.extras
	x.events, x.raised = x.raised, eventQueue{x.events.names[:0], x.events.data[:0]}
	for event, data := range x.events.each {
		for i := range m.brain.handlers {
			if h := &m.brain.handlers[i]; h.event == event {
				h.handle(agent, &m.c, data)
			}
		}
	}
}

// Handler is what a brain does at each event of one name, whatever else it is doing.
// Give it to [NewBrain]. It is a value: its methods return a changed copy.
type Handler[A any] struct {
	event   string
	caption Caption
	into    []delivery
	run     Node[A]
}

type delivery struct {
	datum string
	entry Entry
}

// OnEvent returns a handler that does nothing yet.
func OnEvent[A any](event string) Handler[A] { return Handler[A]{event: event} }

// Into returns the handler with an entry that takes one of the event's values. An event
// with no such value of that type sets the entry to its default, so none is counted twice.
func (h Handler[A]) Into(datum string, entry Entry) Handler[A] {
	h.into = append(slices.Clip(h.into), delivery{datum, entry})
	return h
}

// Run returns the handler with a node that gets one tick, after the entries are written. If it runs on, it is interrupted.
func (h Handler[A]) Run(node Node[A]) Handler[A] { h.run = node; return h }

// Captioned returns the handler with a caption for people to read.
func (h Handler[A]) Captioned(caption Caption) Handler[A] { h.caption = caption; return h }

type handlerRunner[A any] struct {
	Handler[A]
	*hook[A]
}

func (h Handler[A]) build(b *Builder) handlerRunner[A] {
	return handlerRunner[A]{h, buildHook(b, Info{Kind: KindOnEvent, Name: h.event, Caption: h.caption}, h.run)}
}

func (h *handlerRunner[A]) handle(agent A, c *Context, data []carried) {
	if c.switchedOff(h.id) {
		return
	}
	reason := "it was raised"
	for _, d := range h.into {
		i := slices.IndexFunc(data, func(given carried) bool { return given.Name == d.datum })
		given := i >= 0 && d.entry.Set(c, data[i].Value)
		if !given {
			d.entry.Set(c, d.entry.initial)
		}
		switch {
		case c.probe == nil || c.probe.observer == nil:
		case given:
			reason += fmt.Sprintf(", with %s %s", d.datum, data[i].Value.brief())
		default:
			reason += fmt.Sprintf(", with no %s that is a %s", d.datum, d.entry.Type())
		}
	}
	h.fire(agent, c, reason)
}

// hook is a node that gets one tick now and then, beside what the agent is doing.
type hook[A any] struct {
	id   NodeID
	body Runner[A] // may be nil
}

func buildHook[A any](b *Builder, info Info, node Node[A]) *hook[A] {
	h := &hook[A]{id: b.Open(info)}
	defer b.Close(h.id)
	b.runners[h.id] = h
	if node != nil {
		h.body = node.Build(b)
	}
	return h
}

func (h *hook[A]) fire(agent A, c *Context, reason string) {
	if h == nil || c.switchedOff(h.id) {
		return
	}
	p, status := c.Progress(), Success
	p.Start(h.id)
	if h.body != nil {
		p.Aside(func() {
			status = h.body.Tick(agent, c)
			outer := p.Blame(h.id)
			h.body.Interrupt(agent, c)
			p.Blame(outer)
		})
	}
	p.Report(h.id, p.Because(StatusOf(status != Failure), reason))
}
