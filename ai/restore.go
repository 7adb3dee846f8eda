package ai

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/rawjson"
)

// Restore carries on from a save, also one made with an earlier edit of the
// brain. Notes say what was not kept. On an error the mind is unchanged.
//
// A node is known by its label, or else by its kind and behaviour under its
// parent; an entry by its name and type; an action's memory by its fields' names.
// What is new takes its default, as does an entry that play never wrote, and what is gone is dropped. If the running node
// is gone, its nearest surviving ancestor starts afresh on the next tick.
//
// No action is entered, and what the mind was doing before is not left. An action that was
// running in the save and cannot go on is left; for one that is gone, see [Brain.WithSpares].
func (m *Mind[A]) Restore(agent A, saved []byte) (notes []string, err error) {
	s, err := m.parse(saved, true)
	if err != nil {
		return nil, err
	}
	return restoreAll([]*Mind[A]{m}, []A{agent}, s)
}

// RestoreMinds is [Mind.Restore] for what [SaveMinds] wrote, with an agent for
// each mind. A note that several minds share is given once.
func RestoreMinds[A any](minds []*Mind[A], agents []A, saved []byte) (notes []string, err error) {
	if len(agents) != len(minds) {
		return nil, fmt.Errorf("there are %d minds and %d agents; give an agent for each", len(minds), len(agents))
	}
	var s save
	switch err := mindFormat.OpenWith(saved, &s, rawjson.Parts{"packed": &s.Packed}); {
	case err != nil:
		return nil, err
	case s.Packed == nil:
	case s.Count != len(minds):
		return nil, errCount(s.Count, len(minds))
	case takePacked(minds, &s):
		return nil, nil
	case !s.spellOut():
		return nil, errDamaged
	}
	return restoreAll(minds, agents, s)
}

func restoreAll[A any](minds []*Mind[A], agents []A, s save) (notes []string, err error) {
	restorers, err := prepare(minds, s)
	if err != nil {
		return nil, err
	}
	for i, r := range restorers {
		m := minds[i]
		m.become(r.c, r.overrides)
		m.between(func() { m.leaveAbandoned(agents[i], r) })
		for _, note := range r.notes {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes, nil
}

// UnmarshalBinary makes the mind what it was when it was saved, without entering
// or leaving any action. It takes a save whole or not at all: see [ErrOtherBrain].
// On an error the mind is unchanged.
func (m *Mind[A]) UnmarshalBinary(data []byte) error {
	s, err := m.parse(data, true)
	if err != nil {
		return err
	}
	return m.takeWhole(s)
}

func (m *Mind[A]) takeWhole(s save) error {
	restorers, err := prepare([]*Mind[A]{m}, s)
	if err != nil {
		return err
	}
	r, saved := restorers[0], s.Minds[0]
	switch {
	case r.same && s.Brains[saved.Brain].MemoryTypes != m.brain.memoryTypes:
		return errOtherMemory
	case !r.same || len(r.notes) > 0 || len(saved.Blackboard) != len(m.brain.board.entries):
		return ErrOtherBrain
	}
	m.become(r.c, r.overrides)
	return nil
}

// prepare works out what each mind is to become, and changes none.
func prepare[A any](minds []*Mind[A], s save) (restorers []*restorer, err error) {
	if len(s.Minds) != len(minds) {
		return nil, errCount(len(s.Minds), len(minds))
	}
	type pair struct {
		old int
		now *Brain[A]
	}
	matchings := map[pair]*matching{}
	for i, saved := range s.Minds {
		brains := pair{saved.Brain, minds[i].brain}
		switch {
		case brains.now == nil:
			return nil, errNoBrain
		case minds[i].c.busy:
			return nil, errors.New("a mind cannot be restored from inside its own tick")
		case matchings[brains] != nil:
		case saved.Brain < 0 || saved.Brain >= len(s.Brains) || !s.Brains[saved.Brain].isTree():
			return nil, errDamaged
		default:
			matchings[brains] = match(s.Brains[saved.Brain].Nodes, brains.now.describe().Nodes)
		}
		if s.Version == 2 {
			saved = brains.now.upgradeV2(saved)
		}
		r, err := brains.now.restore(saved, matchings[brains])
		if err != nil {
			return nil, err
		}
		restorers = append(restorers, r)
	}
	return restorers, nil
}

// isTree reports whether every node comes after its parent.
func (b savedBrain) isTree() bool {
	for id, node := range b.Nodes {
		if node.Parent < NoNode || node.Parent >= NodeID(id) {
			return false
		}
	}
	return true
}

// restorer makes the context that a saved mind has in a brain.
type restorer struct {
	*layout
	*matching
	saved     savedMind
	was       []Status // by old node
	c         Context
	overrides []Override
	notes     []string
}

func (l *layout) newRestorer(m *matching) *restorer {
	return &restorer{layout: l, matching: m, was: make([]Status, len(m.old.nodes)), c: l.newContext(), overrides: make([]Override, len(l.outline))}
}

func (l *layout) restore(saved savedMind, m *matching) (*restorer, error) {
	r := l.newRestorer(m)
	r.saved = saved
	known := func(old NodeID) bool { return old >= 0 && int(old) < len(r.was) }
	clock, err := strconv.ParseFloat(saved.Clock, 64)
	err = errors.Join(err, r.c.source.UnmarshalBinary(saved.Chance))
	if err != nil || saved.Doing != NoNode && !known(saved.Doing) {
		return nil, errDamaged
	}
	r.c.seed, r.c.ticks, r.c.now = saved.Seed, saved.Ticks, clock
	if !isFinite(clock) || !r.restoreEvents() {
		return nil, errDamaged
	}
	r.restoreBoard()
	for _, node := range saved.Nodes {
		if !known(node.Node) || node.Status > Failure || node.Forced > SwitchedOff {
			return nil, errDamaged
		}
		r.restoreNode(node)
	}
	r.carryOn()
	return r, nil
}

// carryOn is the last step, once all nodes and entries are as they were.
func (r *restorer) carryOn() {
	r.restoreClaims()
	if !r.same {
		r.resume()
	}
	if doing := r.saved.Doing; doing != NoNode && !r.isAbandoned(doing) {
		r.c.doing = r.old.partner[doing]
	}
}

func (r *restorer) notef(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

func (r *restorer) restoreNode(node nodeState) {
	r.was[node.Node] = node.Status
	id := r.old.partner[node.Node]
	if id == NoNode {
		if node.Status == Running || node.Forced != Unforced || node.Memory != nil {
			r.notef("%s %s", r.old.title(node.Node), r.fateOf(node.Node))
		}
		return
	}
	if r.same || node.Status.Finished() && r.stayed(node.Node) {
		r.c.statuses[id] = node.Status
	}
	r.overrides[id] = node.Forced
	if node.Memory == nil {
		return
	}
	left := maps.Clone(node.Memory)
	for _, f := range r.fields[id] {
		text, saved := left[f.name]
		if saved && r.restoreField(f, text) {
			delete(left, f.name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(left)) {
		r.notef("%s has forgotten its %s", r.old.title(node.Node), strings.TrimPrefix(name, "memory."))
	}
}

// restoreField reports whether the field has kept what it held.
func (r *restorer) restoreField(f field, text string) bool {
	if !f.children {
		// A machine's state is found again by its status, so its number may well be out of range.
		return f.set(&r.c, text) || r.outline[f.node].Kind == KindMachine && f.limit > 0
	}
	var numbers []uint32
	for word := range strings.FieldsSeq(text) {
		number, err := strconv.ParseUint(word, 10, 32)
		if err != nil || number > uint64(len(r.old.children[r.now.partner[f.node]])) {
			return false
		}
		numbers = append(numbers, uint32(number))
	}
	r.restoreChildren(f, numbers)
	return true
}

// restoreChildren fills a list with the new numbers of those children that have stayed.
func (r *restorer) restoreChildren(f field, numbers []uint32) {
	before, now, room := r.old.children[r.now.partner[f.node]], r.now.children[f.node], f.numbers(&r.c)
	for _, number := range numbers {
		switch {
		case len(room) == 0:
		case number == 0:
			room = room[1:]
		case r.stayed(before[number-1]):
			place, _ := slices.BinarySearch(now, r.old.partner[before[number-1]])
			room[0], room = uint32(place+1), room[1:]
		}
	}
}
