package ai

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/gatherer/gatherer/internal/formats/envelope"
	"github.com/gatherer/gatherer/internal/formats/runs"
)

var mindFormat = envelope.Head{Format: "mind", Version: 3, Oldest: 2}

// ErrOtherBrain is returned, or wrapped, for a saved mind whose brain had other
// nodes or entries than this mind's, or whose actions had other types of memory.
// [Mind.Restore] takes such a save.
var ErrOtherBrain = errors.New("the mind was saved with another brain")

var (
	errOtherMemory = fmt.Errorf("%w: its nodes are the same, but the type of what one of them remembers has changed", ErrOtherBrain)
	errDamaged     = mindFormat.Damaged()
	errNoBrain     = errors.New("the mind has no brain; make it with Brain.NewMind")
)

func errCount(saved, given int) error {
	return fmt.Errorf("the save holds %d minds, not %d", saved, given)
}

// save is the JSON of some minds. It describes their brains too, so that the
// nodes of an edited brain can be matched with those that the minds ran.
type save struct {
	envelope.Head
	Brains []savedBrain `json:"brains"`
	Minds  []savedMind  `json:"minds,omitempty"`

	// In the place of Minds: see packed.go.
	Count  int             `json:"count,omitempty"`
	Packed json.RawMessage `json:"packed,omitempty"`
}

type savedBrain struct {
	Nodes       []savedNode `json:"nodes"`
	MemoryTypes uint32      `json:"memory_types"`
	Packing     *packing    `json:"packing,omitempty"`
}

type savedNode struct {
	identity
	Detail string `json:"detail,omitempty"`
	Parent NodeID `json:"parent"`
}

// savedMind holds numbers as text where JSON's own would lose digits or infinities.
type savedMind struct {
	Brain       int               `json:"brain"`
	Seed        uint64            `json:"seed,string"`
	Ticks       uint32            `json:"ticks"`
	Clock       string            `json:"clock"`
	Chance      []byte            `json:"chance"`
	Doing       NodeID            `json:"doing"`
	Nodes       []nodeState       `json:"nodes,omitempty"`        // those that are not as new
	Blackboard  map[string]string `json:"blackboard,omitempty"`   // by each entry's id
	Written     []string          `json:"written,omitempty"`      // the others follow the brain's defaults
	CarriedOver map[string]string `json:"carried_over,omitempty"` // the default in whose place a swap has put another brain's
	Claims      map[string]string `json:"claims,omitempty"`       // by entry
	Raised      []string          `json:"raised,omitempty"`
	Data        []savedDatum      `json:"data,omitempty"` // of those events
}

type savedDatum struct {
	Event int    `json:"event"`
	Name  string `json:"name"`
	Value string `json:"value"`
}

type nodeState struct {
	Node   NodeID            `json:"node"`
	Status Status            `json:"status,omitempty"`
	Forced Override          `json:"forced,omitempty"`
	Memory map[string]string `json:"memory,omitempty"`
}

// SaveMinds is [Mind.MarshalBinary] for a crowd: it describes each brain once, and
// packs 64 minds or more into one text. [RestoreMinds] reads it.
func SaveMinds[A any](minds []*Mind[A]) ([]byte, error) {
	if len(minds) >= runs.Worthwhile {
		if data, err := packMinds(minds); data != nil || err != nil {
			return data, err
		}
	}
	var s save
	numbers := map[*Brain[A]]int{}
	for _, m := range minds {
		if m.brain == nil {
			return nil, errNoBrain
		}
		saved := m.brain.save(&m.c)
		if x := m.c.extras; x != nil && x.unleft != nil { // it stands where it was saved, until it has left what cannot go on
			saved.Brain, saved.Nodes, saved.Doing = len(s.Brains), x.unleft.saved.Nodes, x.unleft.saved.Doing
			s.Brains = append(s.Brains, savedBrain{Nodes: x.unleft.old.nodes})
		} else if number, known := numbers[m.brain]; known {
			saved.Brain = number
		} else {
			saved.Brain, numbers[m.brain] = len(s.Brains), len(s.Brains)
			s.Brains = append(s.Brains, m.brain.describe())
		}
		s.Minds = append(s.Minds, saved)
	}
	return mindFormat.Seal(&s)
}

func (l *layout) describe() savedBrain {
	saved := savedBrain{MemoryTypes: l.memoryTypes}
	for _, info := range l.outline {
		saved.Nodes = append(saved.Nodes, savedNode{identity{info.Kind, info.Name, info.Label}, info.Detail, info.Parent})
	}
	return saved
}

func (l *layout) save(c *Context) savedMind {
	saved := savedMind{Seed: c.seed, Ticks: c.ticks, Clock: strconv.FormatFloat(c.now, 'g', -1, 64), Doing: c.doing, Raised: c.raised().names}
	saved.Chance, _ = c.source.MarshalBinary() // which cannot fail
	for id, status := range c.statuses {
		node := nodeState{NodeID(id), status, c.Progress().Override(NodeID(id)), texts(c, l.fields[id])}
		if node.Status != Idle || node.Forced != Unforced || node.Memory != nil {
			saved.Nodes = append(saved.Nodes, node)
		}
	}
	saved.Blackboard, saved.CarriedOver = map[string]string{}, map[string]string{}
	for _, entry := range l.board.entries {
		saved.Blackboard[entry.id] = entry.in(c).exact()
		switch entry.in(c).origin {
		case written:
			saved.Written = append(saved.Written, entry.id)
		case carriedOver:
			saved.CarriedOver[entry.id] = entry.initial.exact()
		}
	}
	for _, datum := range c.raised().data {
		saved.Data = append(saved.Data, savedDatum{datum.event, datum.Name, datum.Value.exact()})
	}
	saved.Claims = map[string]string{}
	for _, k := range c.claims() {
		saved.Claims[l.board.entries[k.entry].id] = k.on.exact()
	}
	return saved
}

// MarshalBinary returns a save of the mind, which later versions of this package and of your brain
// can read. It is JSON. Equal minds give equal bytes, but [Mind.AppendSnapshot] is far quicker to hash.
func (m *Mind[A]) MarshalBinary() ([]byte, error) { return SaveMinds([]*Mind[A]{m}) }

// MarshalJSON is [Mind.MarshalBinary], so that a mind can be a field of a game's own save.
func (m *Mind[A]) MarshalJSON() ([]byte, error) { return m.MarshalBinary() }

// UnmarshalJSON is [Mind.Restore] for such a field, which must hold a mind with a brain already.
// It has no agent, so what cannot go on is left at the mind's next tick.
func (m *Mind[A]) UnmarshalJSON(data []byte) error {
	s, err := m.parse(data, false)
	if err != nil {
		return err
	}
	restorers, err := prepare([]*Mind[A]{m}, s)
	if err != nil {
		return err
	}
	r := restorers[0]
	m.become(r.c, r.overrides)
	if !r.same {
		m.c.needExtras().unleft = r
	}
	return nil
}

// parse reads the save of one mind, of any version.
func (m *Mind[A]) parse(data []byte, verify bool) (s save, err error) {
	if m.brain == nil {
		return s, errNoBrain
	}
	if inner, ok := fromBase64(data); ok {
		data, verify = inner, true
	}
	if isV1(data) {
		return m.brain.readV1(data)
	}
	err = mindFormat.Open(data, &s)
	if err == nil && verify {
		err = mindFormat.Verify(data)
	}
	if err == nil && s.Count > 0 {
		err = errCount(s.Count, 1)
	}
	return s, err
}

// upgradeV2 fills in what version 2 lacked: it knew entries by their names, and not which had been written.
func (l *layout) upgradeV2(saved savedMind) savedMind {
	byID := func(byName map[string]string) map[string]string {
		values := map[string]string{}
		for name, text := range byName {
			entry, _ := l.board.Entry(name)
			values[cmp.Or(entry.declared().id, name)] = text
		}
		return values
	}
	saved.Blackboard, saved.Claims = byID(saved.Blackboard), byID(saved.Claims)
	for _, entry := range l.board.entries {
		if saved.Blackboard[entry.id] != entry.initial.exact() {
			saved.Written = append(saved.Written, entry.id)
		}
	}
	return saved
}
