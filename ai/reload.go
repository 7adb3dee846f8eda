package ai

import (
	"slices"
	"strings"
)

// Reload takes up an edit of the mind's brain as [Mind.Restore] would, and so
// keeps cooldowns and work in progress. Actions that cannot go on are interrupted.
// Called from an action, it waits for the end of the tick, and gives no notes.
func (m *Mind[A]) Reload(agent A, edited *Brain[A]) (notes []string) {
	m.between(func() {
		m.leaveUnleft(agent)
		old, e := &m.brain.layout, edited.editOf(&m.brain.layout)
		r := e.carry(old, &edited.layout, &m.c, &m.c)
		if abandoned, ended := r.abandoned(), r.endedStates(); len(abandoned)+len(ended) > 0 {
			before := m.standIn(m.brain)
			before.probe = m.c.probe
			copy(before.bytes(old.size), m.c.bytes(old.size))
			copy(before.statuses, m.c.statuses)
			for _, id := range abandoned {
				if task, ok := m.brain.runners[id].(*taskRunner[A]); ok {
					task.Interrupt(agent, &m.c)
				}
			}
			for _, id := range slices.Backward(ended) {
				m.fire(agent, r.old.hookOf(id, KindOnExit), stateLeft)
			}
			r = e.carry(old, &edited.layout, before, &m.c) // leaving them may have changed the blackboard
		}
		e.noteKeptValues(r)
		m.brain, notes = edited, r.notes
		m.become(r.c, r.overrides)
		m.enterNewStates(agent, r)
	})
	return notes
}

// edit is how the minds of one brain are carried over to another. It is worked out once for a whole crowd.
type edit struct {
	*matching
	from    *Info      // the first node of the old brain
	alike   []bool     // by old node: its partner remembers the same things, so that its bytes can be copied
	entries [][2]Entry // each old one, in the order of their ids, and what it has become, if anything
}

func (b *Brain[A]) editOf(old *layout) *edit {
	if e := b.lastEdit.Load(); e != nil && e.from == &old.outline[0] {
		return e
	}
	e := &edit{matching: match(old.describe().Nodes, b.describe().Nodes), from: &old.outline[0]}
	sameField := func(f, g field) bool {
		return f.name == g.name && f.typ == g.typ && f.children == g.children && (f.children || f.limit == g.limit)
	}
	for id, partner := range e.old.partner { // a machine's history is read from its text
		e.alike = append(e.alike, partner != NoNode && old.outline[id].Kind != KindMachine && slices.EqualFunc(old.fields[id], b.fields[partner], sameField))
	}
	byID := map[string]Entry{}
	for _, entry := range b.board.entries {
		byID[entry.id] = entry
	}
	for _, entry := range old.board.entries {
		e.entries = append(e.entries, [2]Entry{entry, byID[entry.id]})
	}
	slices.SortFunc(e.entries, func(a, b [2]Entry) int { return strings.Compare(a[0].id, b[0].id) })
	b.lastEdit.Store(e)
	return e
}

// carry is a save and a restore with hardly any text between. The nodes are as in one context, and the rest as in another.
func (e *edit) carry(old, now *layout, nodes, rest *Context) *restorer {
	r := now.newRestorer(e.matching)
	r.c.seed, r.c.ticks, r.c.now, r.c.source, r.saved.Doing = rest.seed, rest.ticks, rest.now, rest.source, rest.doing
	if x := rest.extras; x != nil && len(x.raised.names) > 0 {
		r.c.needExtras().raised = eventQueue{slices.Clone(x.raised.names), slices.Clone(x.raised.data)}
	}
	e.carryEntries(r, rest)
	for id := range NodeID(len(nodes.statuses)) {
		node := nodeState{Node: id, Status: nodes.statuses[id], Forced: nodes.Progress().Override(id)}
		if e.alike[id] {
			r.copyFields(old.fields[id], now.fields[e.old.partner[id]], nodes)
		} else {
			node.Memory = texts(nodes, old.fields[id])
		}
		if kind := old.outline[id].Kind; kind == KindMachine || kind == KindState && node.Status == Running {
			r.saved.Nodes = append(r.saved.Nodes, node)
		}
		r.restoreNode(node)
	}
	for _, k := range rest.claims() {
		if r.saved.Claims == nil {
			r.saved.Claims = map[string]string{}
		}
		r.saved.Claims[old.board.entries[k.entry].id] = k.on.exact()
	}
	r.carryOn()
	return r
}

func (r *restorer) copyFields(old, now []field, from *Context) {
	for i, f := range old {
		if f.children {
			r.restoreChildren(now[i], f.numbers(from))
		} else {
			copy(r.c.bytes(now[i].end())[now[i].offset:], from.bytes(f.end())[f.offset:])
		}
	}
}

func (e *edit) carryEntries(r *restorer, from *Context) {
	for _, pair := range e.entries {
		old, entry := pair[0], pair[1]
		own := *old.in(from)
		r.restoreEntry(old.id, entry, own, entry.Type() == old.Type(), own.origin == carriedOver && old.initial == entry.declared().initial)
	}
}

// noteKeptValues tells of each new default that has no effect on this mind.
func (e *edit) noteKeptValues(r *restorer) {
	for _, pair := range e.entries {
		if old, entry := pair[0], pair[1]; entry.declaration != nil && old.initial != entry.initial {
			if own := entry.in(&r.c); own.origin == written && own.Value != entry.initial {
				r.notef("the entry %s keeps what play has written, and not its new default", entry.name)
			}
		}
	}
}
