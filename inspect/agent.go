package inspect

import "github.com/gatherer/gatherer/ai"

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
//
// His story and his breakpoints outlive him. One who is watched under his name later, as after
// a load or a rewind, carries them on.
func Watch[A any](h *Hub, name string, mind *ai.Mind[A], agent A) (stop func()) {
	p := &parts{mind: typedMind[A]{mind, agent}}
	if animated, ok := any(agent).(Animated[A]); ok {
		p.animation = typedMind[A]{animated.AnimationMind(), agent}
	}
	p.locator, _ = any(agent).(Locator)
	p.describer, _ = any(agent).(Describer)
	p.placer, _ = any(agent).(Placer)
	p.senser, _ = any(agent).(Senser)
	p.absentee, _ = any(agent).(Absentee)
	a := h.admit(name, p)
	return func() {
		if a.parts == p {
			h.dismiss(a)
		}
	}
}

// NameOf returns the name that [Watch] gave a mind, or "" if it is not watched.
func NameOf[A any](h *Hub, mind *ai.Mind[A]) string {
	if a := h.agents.byMind[mind.Context()]; a != nil {
		return a.name
	}
	return ""
}

type agent struct {
	*parts
	id              int
	name, lowerName string
	wish            string // the name that the game asked for
	gone            bool

	diary *diary     // while it is observed, and for a while after it has gone
	brain *brainInfo // that it had when it was last looked at
}

// parts are what one call of [Watch] gave.
type parts struct {
	mind, animation mind
	locator         Locator
	describer       Describer
	absentee        Absentee
	placer          Placer
	senser          Senser
}

func (a *agent) absence() string {
	switch {
	case a.gone:
		return "gone"
	case a.absentee == nil:
		return ""
	}
	return a.absentee.Absence()
}

// mind is an [ai.Mind] with its agent, of any type.
type mind interface {
	Status(ai.NodeID) ai.Status
	Forced(ai.NodeID) ai.Override
	Force(ai.NodeID, ai.Override) error
	Doing() ai.NodeID
	Reason() string
	Context() *ai.Context
	Observer() ai.Observer
	SetObserver(ai.Observer)
	SetAlarm(ai.Observer, []bool)

	outline() ai.Outline
	entries() []ai.Entry
	ask(ai.NodeID) (ai.Status, string)
	weigh(ai.NodeID) []ai.Weighing
	// snapshot returns how to make a mind of its type what this is now, brain and all, and the bytes that this holds.
	snapshot() (restore func(mind) error, size int)
}

type typedMind[A any] struct {
	*ai.Mind[A]
	agent A
}

func (m typedMind[A]) outline() ai.Outline { return m.Brain().Outline() }

func (m typedMind[A]) entries() []ai.Entry { return m.Brain().Entries() }

func (m typedMind[A]) ask(id ai.NodeID) (ai.Status, string) { return m.Ask(m.agent, id) }

func (m typedMind[A]) weigh(id ai.NodeID) []ai.Weighing { return m.Weigh(m.agent, id) }

func (m typedMind[A]) snapshot() (func(mind) error, int) {
	brain, data := m.Brain(), m.AppendSnapshot(nil)
	return func(target mind) error {
		m, fits := target.(typedMind[A])
		if !fits {
			return nil
		}
		if m.Brain() != brain {
			m.Swap(m.agent, brain)
		}
		return m.RestoreSnapshot(data)
	}, cap(data)
}
