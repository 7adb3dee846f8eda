package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
)

// A Locator is an agent that can say where it is. The debugger's window then has a map.
type Locator interface {
	Where() ai.Point
}

// A Describer is an agent with a few words to stand under its name, such as "2.5 m/s · carries 3".
type Describer interface {
	Facts() string
}

// An Absentee is an agent whose mind is at times not ticked. Absence says why, as
// in "knocked out", and is empty at other times.
type Absentee interface {
	Absence() string
}

// Animated is an agent with a second mind, which picks its animation. The debugger shows that too.
type Animated[A any] interface {
	AnimationMind() *ai.Mind[A]
}

// Watch adds an agent to a hub until stop is called. A name that is taken gets a
// number, which [NameOf] tells. Agents' ids count from 1, in the order of watching.
func Watch[A any](h *Hub, name string, mind *ai.Mind[A], agent A) (stop func()) {
	a := h.agents.add(name, typedMind[A]{mind, agent})
	if animated, ok := any(agent).(Animated[A]); ok {
		a.animation = typedMind[A]{animated.AnimationMind(), agent}
	}
	a.locator, _ = any(agent).(Locator)
	a.describer, _ = any(agent).(Describer)
	a.placer, _ = any(agent).(Placer)
	a.senser, _ = any(agent).(Senser)
	a.absentee, _ = any(agent).(Absentee)
	h.followIfFew(a)
	return func() { h.forget(a) }
}

// NameOf returns the name that [Watch] gave a mind, or "" if it is not watched.
func NameOf[A any](h *Hub, mind *ai.Mind[A]) string {
	if a := h.agents.byMind[mind.Context()]; a != nil {
		return a.name
	}
	return ""
}

type agent struct {
	id              int
	name, lowerName string
	gone            bool
	mind, animation mind
	locator         Locator
	describer       Describer
	absentee        Absentee
	placer          Placer
	senser          Senser

	diary *diary     // while it is observed
	brain *brainInfo // that it had when it was last looked at
}

func (a *agent) absence() string {
	if a.absentee == nil {
		return ""
	}
	return a.absentee.Absence()
}

func (h *Hub) forget(a *agent) {
	if a.gone {
		return
	}
	if a.diary != nil {
		h.unfollow(a.diary)
	}
	if file := h.brainNow(a).file; file != "" {
		h.pastFiles[baseOf(file)] = true
	}
	h.agents.remove(a)
	h.breakpoints = slices.DeleteFunc(h.breakpoints, func(b *breakpoint) bool { return b.agent == a })
}

// mind is an [ai.Mind] with its agent, of any type.
type mind interface {
	Status(ai.NodeID) ai.Status
	Forced(ai.NodeID) ai.Override
	Force(ai.NodeID, ai.Override) error
	Doing() ai.NodeID
	Reason() string
	Context() *ai.Context
	SetObserver(ai.Observer)

	outline() ai.Outline
	entries() []ai.Entry
	ask(ai.NodeID) (ai.Status, string)
	weigh(ai.NodeID) []ai.Weighing
	// snapshot returns how to put the mind back as it is now, brain and all, and the bytes that this holds.
	snapshot() (restore func() error, size int)
}

type typedMind[A any] struct {
	*ai.Mind[A]
	agent A
}

func (m typedMind[A]) outline() ai.Outline { return m.Brain().Outline() }

func (m typedMind[A]) entries() []ai.Entry { return m.Brain().Entries() }

func (m typedMind[A]) ask(id ai.NodeID) (ai.Status, string) { return m.Ask(m.agent, id) }

func (m typedMind[A]) weigh(id ai.NodeID) []ai.Weighing { return m.Weigh(m.agent, id) }

func (m typedMind[A]) snapshot() (func() error, int) {
	brain, data := m.Brain(), m.AppendSnapshot(nil)
	return func() error {
		if m.Brain() != brain {
			m.Swap(m.agent, brain)
		}
		return m.RestoreSnapshot(data)
	}, cap(data)
}

// roster is the agents that are watched.
type roster struct {
	all    []*agent // in order of id, with some that are gone
	byName map[string]*agent
	byMind map[*ai.Context]*agent
	lastID int
}

func (r *roster) add(name string, m mind) *agent {
	r.lastID++
	for name == "" || r.byName[name] != nil {
		name = strings.TrimSpace(fmt.Sprint(name, " ", r.lastID))
	}
	a := &agent{id: r.lastID, name: name, lowerName: strings.ToLower(name), mind: m}
	r.all, r.byName[name] = append(r.all, a), a
	r.byMind[m.Context()] = a
	return a
}

func (r *roster) remove(a *agent) {
	a.gone = true
	delete(r.byName, a.name)
	delete(r.byMind, a.mind.Context())
	if len(r.all) > 2*len(r.byName) {
		r.all = slices.DeleteFunc(r.all, func(a *agent) bool { return a.gone })
	}
}

// each yields the agents in order of id.
func (r *roster) each(yield func(*agent) bool) {
	for _, a := range r.all {
		if !a.gone && !yield(a) {
			return
		}
	}
}

// find returns the agent with an id or, if that is 0, a name; or nil.
func (r *roster) find(id int, name string) *agent {
	if id == 0 {
		return r.byName[name]
	}
	i, found := slices.BinarySearchFunc(r.all, id, func(a *agent, id int) int { return cmp.Compare(a.id, id) })
	if !found || r.all[i].gone {
		return nil
	}
	return r.all[i]
}

// brainInfo is what the hub has worked out of one brain.
type brainInfo struct {
	id      int
	outline ai.Outline
	file    string   // that it was written in, if any
	places  []string // by node: see placesOf
}

// family is what a brain and its edits share.
func (b *brainInfo) family() string { return cmp.Or(b.file, fmt.Sprint("#", b.id)) }

func (b *brainInfo) title() string {
	if b.file == "" {
		return "made in Go"
	}
	return strings.TrimSuffix(baseOf(b.file), ".yaml")
}

// brainOf returns the brain that a mind has now.
func (h *Hub) brainOf(m mind) *brainInfo {
	const mostKept = 256
	outline := m.outline()
	if info := h.brains[&outline[0]]; info != nil {
		return info
	}
	if len(h.brains) == mostKept {
		clear(h.brains)
	}
	h.lastID++
	info := &brainInfo{id: h.lastID, outline: outline, places: placesOf(outline)}
	for _, node := range outline {
		info.file = cmp.Or(info.file, node.Source.File)
	}
	h.brains[&outline[0]] = info
	return info
}

// brainNow is [Hub.brainOf] for an agent, and quicker.
func (h *Hub) brainNow(a *agent) *brainInfo {
	if a.brain == nil || &a.brain.outline[0] != &a.mind.outline()[0] {
		a.brain = h.brainOf(a.mind)
	}
	return a.brain
}

// placesOf names each node by the titles down to it, so that it can be found in an edit of its brain.
func placesOf(outline ai.Outline) (places []string) {
	twins := map[string]int{}
	for _, info := range outline {
		place := fmt.Sprint(info.Kind, " ", info.Title())
		if info.Parent != ai.NoNode {
			place = places[info.Parent] + "/" + place
		}
		twins[place]++
		places = append(places, fmt.Sprint(place, " ", twins[place]))
	}
	return places
}

// counterpart returns what has become of a node in an edit of the brain, or [ai.NoNode].
func (b *brainInfo) counterpart(id ai.NodeID, edit *brainInfo) ai.NodeID {
	was := b.outline[id]
	before, after, place := b.outline.Roots(), edit.outline.Roots(), b.places[id]
	if was.Parent != ai.NoNode {
		parent := b.counterpart(was.Parent, edit)
		if parent == ai.NoNode {
			return ai.NoNode
		}
		before, after = b.outline.Children(was.Parent), edit.outline.Children(parent)
		place = edit.places[parent] + strings.TrimPrefix(place, b.places[was.Parent])
	}
	if len(before) == len(after) { // then one with a new title in its position is itself, renamed
		same := after[slices.Index(before, id)]
		is := edit.outline[same]
		moved := is.Title() != was.Title() && slices.ContainsFunc(before, func(other ai.NodeID) bool { return b.outline[other].Title() == is.Title() })
		// A state's name is the designer's. An action's says what it does.
		if !moved && is.Kind == was.Kind && (is.Name == was.Name || is.Kind == ai.KindState || is.Kind == ai.KindTransition) {
			return same
		}
	}
	return ai.NodeID(slices.Index(edit.places, place))
}
