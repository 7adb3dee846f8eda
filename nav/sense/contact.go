package sense

import (
	"cmp"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav"
)

// Way says how an agent came to know of another.
type Way uint8

// The ways.
const (
	Sight Way = iota + 1
	Sound
	Touch
	Told
)

// String returns the way as in "heard 3 s ago".
func (w Way) String() string {
	return [...]string{"unknown", "seen", "heard", "felt", "told of"}[w%(Told+1)]
}

// Contact is what an agent knows of another.
type Contact struct {
	Agent    *nav.Agent // nil if he has been removed since, or for a noise that was nobody's
	At       nav.Vec    // where he was sensed last
	Velocity nav.Vec    // at that time; a sound has none
	Age      float64    // the seconds since then
	By       Way
	Seen     bool // he is in sight now
}

// news is the last that was learnt of someone. With no way, there is none yet.
type news struct {
	At       nav.Vec `json:"at"`
	Velocity nav.Vec `json:"velocity,omitzero"`
	When     float64 `json:"when"`
	Step     int64   `json:"step"`
	By       Way     `json:"by"`
}

// trace is all that one agent has on another.
type trace struct {
	Of int `json:"of"` // an agent's index, or nobody
	news
	Glimpsed int64   `json:"glimpsed,omitempty"` // the last step in which he was in view
	Looked   float64 `json:"looked,omitempty"`   // for how long, up to then
}

const nobody = -1

// lasts reports whether some news is still remembered.
func (n *news) lasts(s *Senses, forget float64) bool {
	return n.By != 0 && (n.Step == s.steps || forget > 0 && s.now-n.When <= forget+slack)
}

// memory is traces, in the order of their agents. Those that are forgotten stay until their room is needed.
type memory []trace

func (m memory) find(of int) (place int, has bool) {
	return slices.BinarySearchFunc(m, of, func(t trace, of int) int { return cmp.Compare(t.Of, of) })
}

func (m memory) pruned(s *Senses, forget float64) memory {
	for i := range m {
		if !m[i].lasts(s, forget) {
			m[i].news = news{}
		}
		if m[i].Glimpsed < s.steps-1 {
			m[i].Glimpsed, m[i].Looked = 0, 0
		}
	}
	return slices.DeleteFunc(m, func(t trace) bool { return t.By == 0 && t.Glimpsed == 0 })
}

// trace returns that of an agent, which it adds if there is none.
func (m *memory) trace(of int, s *Senses, forget float64, r *room) *trace {
	place, has := m.find(of)
	if !has && len(*m) == cap(*m) {
		*m = m.pruned(s, forget)
		if 4*len(*m) >= 3*cap(*m) {
			*m = append(r.take(max(2*cap(*m), 4)), *m...)
		}
		place, _ = m.find(of)
	}
	if !has {
		*m = slices.Insert(*m, place, trace{Of: of})
	}
	return &(*m)[place]
}

// room hands out memory from large blocks, so that a crowd whose memories grow seldom allocates.
type room struct {
	left  memory
	block int
}

func (r *room) take(size int) memory {
	const leastBlock, mostBlock = 64, 1 << 15
	if size > len(r.left) {
		r.block = min(max(2*r.block, leastBlock), mostBlock)
		r.left = make(memory, max(r.block, size))
	}
	taken := r.left[:0:size]
	r.left = r.left[size:]
	return taken
}

// of returns the news of an agent, or none.
func (m memory) of(of int) *news {
	if place, has := m.find(of); has {
		return &m[place].news
	}
	return &noNews
}

var noNews news

// side returns what his side knows, if it shares.
func (e *Eyes) side() memory {
	if p := e.senses.poolOf(e.config.Side); p != nil {
		return p.Known
	}
	return nil
}

// later returns his own news or his side's, and whether he still remembers that.
func (e *Eyes) later(own, sides *news) (latest news, known bool) {
	latest = *own
	if sides.By != 0 && (own.By == 0 || sides.Step > own.Step) {
		latest = *sides
		latest.By = Told
	}
	return latest, latest.lasts(e.senses, e.config.Forget)
}

// newsOf returns the latest that he, or a side that shares, has of an agent.
func (e *Eyes) newsOf(of int) (latest news, known bool) {
	return e.later(e.known.of(of), e.side().of(of))
}

func (e *Eyes) contact(agent *nav.Agent, n news) Contact {
	s := e.senses
	return Contact{agent, n.At, n.Velocity, s.now - n.When, n.By, n.By == Sight && n.Step == s.steps}
}

// Of returns what he knows of another agent, if anything.
func (e *Eyes) Of(other *nav.Agent) (contact Contact, known bool) {
	if other == nil {
		return contact, false
	}
	if latest, known := e.newsOf(other.Index()); known {
		return e.contact(other, latest), true
	}
	return contact, false
}

// each yields all that he remembers, in the order of the agents.
func (e *Eyes) each(yield func(of int, latest news) bool) {
	own, side := e.known, e.side()
	for len(own)+len(side) > 0 {
		of, his, sides := math.MaxInt, &noNews, &noNews
		if len(side) > 0 {
			of = side[0].Of
		}
		if len(own) > 0 && own[0].Of <= of {
			of, his, own = own[0].Of, &own[0].news, own[1:]
		}
		if len(side) > 0 && side[0].Of == of {
			sides, side = &side[0].news, side[1:]
		}
		if latest, known := e.later(his, sides); known && !yield(of, latest) {
			return
		}
	}
}

// Contacts returns all that he knows, in the order of the agents. The slice is his own, and is good until the next call.
func (e *Eyes) Contacts() []Contact { return e.RecentContacts(math.Inf(1)) }

// RecentContacts is [Eyes.Contacts] without those that are older than some seconds.
func (e *Eyes) RecentContacts(seconds float64) []Contact {
	e.shown = e.shown[:0]
	for of, latest := range e.each {
		if e.senses.now-latest.When <= seconds+slack {
			e.shown = append(e.shown, e.contact(e.senses.crowd.Agent(of), latest))
		}
	}
	return e.shown
}

// Tell gives a mate all that he knows, where that is newer than what the mate does.
func (e *Eyes) Tell(mate *nav.Agent) {
	listener := e.senses.Eyes(mate)
	if listener == nil || listener == e {
		return
	}
	theirs := listener.known // which mostly has it all, so the two are read side by side
	for of, latest := range e.each {
		for len(theirs) > 0 && theirs[0].Of < of {
			theirs = theirs[1:]
		}
		if len(theirs) > 0 && theirs[0].Of == of && theirs[0].Step >= latest.Step && theirs[0].By != 0 {
			continue
		}
		latest.By = Told
		listener.learn(of, latest)
		place, _ := listener.known.find(of)
		theirs = listener.known[place:]
	}
}

func (e *Eyes) learn(of int, n news) {
	s := e.senses
	if known, knows := e.newsOf(of); of != e.index && (!knows || known.Step < n.Step) {
		e.known.trace(of, s, e.config.Forget, &s.spare).news = n
	}
}

// Forget drops all that he himself knows.
func (e *Eyes) Forget() { e.known = e.known[:0] }
