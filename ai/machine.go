package ai

import (
	"cmp"
	"strings"
)

// Machine describes a state machine. It is a [Node]: compile it with
// [NewBrain], or put it in a tree or in another machine's state.
//
// The first tick begins by entering the start state. Each tick then takes the
// first transition that holds, any-transitions before the state's own and each
// in the order added, and ticks the current state. A transition to the current
// state changes nothing, but still hides those after it. An action that
// finishes does not move the machine: [Succeeded] and [Failed] tell of it on the
// next tick, and if the machine stays, the action is entered again.
//
// A transition that asks for an event uses it. While the tick has unused ones, the
// machine asks again the transitions that ask for those, so it may pass through states.
type Machine[A any] struct {
	caption     Caption
	start       string
	history     bool
	states      []*State[A]
	transitions []*Transition[A]
}

// State is one state of a [Machine].
type State[A any] struct {
	name    string
	caption Caption
	body    Node[A]
	end     Status

	onEnter, onExit Node[A]
}

// Transition is one way from a state, or from any state, to another.
type Transition[A any] struct {
	from, to string
	fromAny  bool
	restart  bool
	caption  Caption
	when     []Question[A]
}

// NewMachine returns a machine with no states.
func NewMachine[A any]() *Machine[A] { return &Machine[A]{} }

// AddState adds a state that runs a task, a tree or a machine; with nil, it
// does nothing. The first state added is the start, unless SetStart names another.
func (m *Machine[A]) AddState(name string, body Node[A]) *State[A] {
	if len(m.states) == 0 && m.start == "" {
		m.start = name
	}
	state := &State[A]{name: name, body: body}
	m.states = append(m.states, state)
	return state
}

// SetStart names the state to begin in.
func (m *Machine[A]) SetStart(name string) { m.start = name }

// KeepHistory has the machine come back, after an interruption, to the state that it was in.
// That state has not been left meanwhile, so neither its on-exit nor its on-enter runs.
func (m *Machine[A]) KeepHistory() { m.history = true }

// SetCaption gives the machine a caption for people to read.
func (m *Machine[A]) SetCaption(caption Caption) { m.caption = caption }

// AddTransition adds a way between two states, taken when all the questions hold.
func (m *Machine[A]) AddTransition(from, to string, when ...Question[A]) *Transition[A] {
	transition := &Transition[A]{from: from, to: to, when: when}
	m.transitions = append(m.transitions, transition)
	return transition
}

// AddAnyTransition adds a way from every state, asked before each state's own.
func (m *Machine[A]) AddAnyTransition(to string, when ...Question[A]) *Transition[A] {
	transition := m.AddTransition("", to, when...)
	transition.fromAny = true
	return transition
}

// End makes the machine finish, with Success or Failure, on the tick that it
// reaches this state.
func (s *State[A]) End(status Status) { s.end = status }

// OnEnter gives a node one tick as the state is entered, before what the state does.
func (s *State[A]) OnEnter(node Node[A]) *State[A] { s.onEnter = node; return s }

// OnExit gives a node one tick as the state is left, after what the state does has been stopped.
func (s *State[A]) OnExit(node Node[A]) *State[A] { s.onExit = node; return s }

// SetCaption gives the state a caption for people to read.
func (s *State[A]) SetCaption(caption Caption) { s.caption = caption }

// Restart makes the transition leave and enter its target even when that is the
// current state.
func (t *Transition[A]) Restart() { t.restart = true }

// SetCaption gives the transition a caption for people to read.
func (t *Transition[A]) SetCaption(caption Caption) { t.caption = caption }

// Build implements [Node].
func (m *Machine[A]) Build(b *Builder) Runner[A] {
	m = cmp.Or(m, &Machine[A]{}) // which is refused for having no start
	r := &machineRunner[A]{id: b.Open(Info{Kind: KindMachine, Caption: m.caption})}
	defer b.Close(r.id)
	r.current = reserve[uint32](b, slot{name: "state", count: 1, limit: uint32(len(m.states))})
	r.since = ReserveNamed[float64](b, "since", 1)
	if m.history {
		r.history = new(b.ReserveChildren("history", 1))
		b.outline[r.id].Detail = strings.TrimSuffix("with history; "+m.caption.Detail, "; ")
		b.histories = append(b.histories, r.id)
	}
	b.runners[r.id] = r
	b.OnResume(r.resume)

	index, ok := m.indexStates(b)
	if !ok {
		return r
	}
	own := make([][]*Transition[A], len(m.states))
	for _, t := range m.transitions {
		if t.fromAny {
			r.any = append(r.any, t.build(b, index))
		} else {
			own[index[t.from]] = append(own[index[t.from]], t)
		}
	}
	for i, s := range m.states {
		r.states = append(r.states, s.build(b, own[i], index))
	}
	r.start = index[m.start]
	r.link(b.outline)
	return r
}

// indexStates numbers the states by name, and checks every use of a name.
func (m *Machine[A]) indexStates(b *Builder) (index map[string]int, ok bool) {
	faults := len(b.errs)
	index = map[string]int{}
	for i, s := range m.states {
		if _, twice := index[s.name]; twice {
			b.Errorf("the machine has two states named %q", s.name)
		}
		index[s.name] = i
	}
	need := func(name, role string) {
		if _, known := index[name]; !known {
			b.Errorf("%s %q, which is not a state; add it with AddState", role, name)
		}
	}
	need(m.start, "the machine starts in")
	for _, t := range m.transitions {
		need(t.to, "a transition leads to")
		if !t.fromAny {
			need(t.from, "a transition leaves")
		}
	}
	return index, len(b.errs) == faults
}

func (s *State[A]) build(b *Builder, next []*Transition[A], index map[string]int) stateRunner[A] {
	r := stateRunner[A]{id: b.Open(Info{Kind: KindState, Name: s.name, Caption: s.caption}), end: s.end}
	defer b.Close(r.id)
	b.OnResume(func(*Context, int, bool) {}) // it has only its body to go to
	if s.end != Idle && !s.end.Finished() {
		b.Errorf("the state %q cannot end its machine with %v; use Success or Failure", s.name, s.end)
	}
	if s.body != nil {
		r.body = s.body.Build(b)
	}
	for _, t := range next {
		r.next = append(r.next, t.build(b, index))
	}
	if s.onEnter != nil {
		r.onEnter = buildHook(b, Info{Kind: KindOnEnter}, s.onEnter)
	}
	if s.onExit != nil {
		r.onExit = buildHook(b, Info{Kind: KindOnExit}, s.onExit)
	}
	r.after = NodeID(len(b.outline))
	return r
}

func (t *Transition[A]) build(b *Builder, index map[string]int) transitionRunner[A] {
	id := b.Open(Info{Kind: KindTransition, Name: t.to, Caption: t.caption})
	defer b.Close(id)
	when := buildAll(b, t.when)
	return transitionRunner[A]{
		id: id, to: index[t.to], restart: t.restart,
		guards: guardsOf(when), when: when, listeners: All(t.when...).listeners(false),
	}
}

// link points the transitions at the states, which have their ids only now.
func (m *machineRunner[A]) link(outline Outline) {
	outline[m.id].Target = m.states[m.start].id
	point := func(list []transitionRunner[A]) {
		for i := range list {
			t := &list[i]
			t.target = m.states[t.to].id
			outline[t.id].Target = t.target
		}
	}
	point(m.any)
	for _, state := range m.states {
		point(state.next)
	}
}
