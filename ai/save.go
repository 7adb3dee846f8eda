package ai

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
)

const saveVersion = 2

// ErrOtherBrain is returned, or wrapped, for a saved mind whose brain had other
// nodes or entries than this mind's, or whose actions had other types of memory.
// [Mind.Restore] takes such a save.
var ErrOtherBrain = errors.New("the mind was saved with another brain")

var (
	errOtherMemory = fmt.Errorf("%w: its nodes are the same, but the type of what one of them remembers has changed", ErrOtherBrain)
	errDamaged     = errors.New("the saved mind is damaged")
	errNoBrain     = errors.New("the mind has no brain; make it with Brain.NewMind")
)

// save is the JSON of some minds. It describes their brains too, so that the
// nodes of an edited brain can be matched with those that the minds ran.
type save struct {
	Version int          `json:"version"`
	Brains  []savedBrain `json:"brains"`
	Minds   []savedMind  `json:"minds"`
}

type savedBrain struct {
	Nodes       []savedNode `json:"nodes"`
	MemoryTypes uint32      `json:"memory_types"`
}

type savedNode struct {
	identity
	Detail string `json:"detail,omitempty"`
	Parent NodeID `json:"parent"`
}

// savedMind holds numbers as text where JSON's own would lose digits or infinities.
type savedMind struct {
	Brain      int               `json:"brain"`
	Seed       uint64            `json:"seed,string"`
	Ticks      uint32            `json:"ticks"`
	Clock      string            `json:"clock"`
	Chance     []byte            `json:"chance"`
	Doing      NodeID            `json:"doing"`
	Nodes      []nodeState       `json:"nodes,omitempty"` // those that are not as new
	Blackboard map[string]string `json:"blackboard,omitempty"`
	Claims     map[string]string `json:"claims,omitempty"` // by entry
	Raised     []string          `json:"raised,omitempty"`
}

type nodeState struct {
	Node   NodeID            `json:"node"`
	Status Status            `json:"status,omitempty"`
	Forced Override          `json:"forced,omitempty"`
	Memory map[string]string `json:"memory,omitempty"`
}

// SaveMinds returns all that some minds remember as JSON, for [RestoreMinds]. It
// describes each brain once, so it suits a crowd. Observers and reasons are left out.
func SaveMinds[A any](minds []*Mind[A]) ([]byte, error) {
	s, numbers := save{Version: saveVersion}, map[*Brain[A]]int{}
	for _, m := range minds {
		if m.brain == nil {
			return nil, errNoBrain
		}
		if _, known := numbers[m.brain]; !known {
			numbers[m.brain] = len(s.Brains)
			s.Brains = append(s.Brains, m.brain.describe())
		}
		saved := m.brain.save(&m.c)
		saved.Brain = numbers[m.brain]
		s.Minds = append(s.Minds, saved)
	}
	return json.Marshal(s)
}

func (l *layout) describe() savedBrain {
	saved := savedBrain{MemoryTypes: l.memoryTypes}
	for _, info := range l.outline {
		saved.Nodes = append(saved.Nodes, savedNode{identity{info.Kind, info.Name, info.Label}, info.Detail, info.Parent})
	}
	return saved
}

func (l *layout) save(c *Context) savedMind {
	saved := savedMind{Seed: c.seed, Ticks: c.ticks, Clock: strconv.FormatFloat(c.now, 'g', -1, 64), Doing: c.doing, Raised: c.raised()}
	saved.Chance, _ = c.source.MarshalBinary() // which cannot fail
	for id, status := range c.statuses {
		node := nodeState{NodeID(id), status, c.Progress().Override(NodeID(id)), texts(c, l.fields[id])}
		if node.Status != Idle || node.Forced != Unforced || node.Memory != nil {
			saved.Nodes = append(saved.Nodes, node)
		}
	}
	saved.Blackboard = map[string]string{}
	for _, entry := range l.board.entries {
		saved.Blackboard[entry.name] = entry.in(c).exact()
	}
	saved.Claims = map[string]string{}
	for _, k := range c.claims() {
		saved.Claims[l.board.entries[k.entry].name] = k.on.exact()
	}
	return saved
}

// MarshalBinary returns a save of the mind, which later versions of this package
// and of your brain can read. It is the JSON of [SaveMinds] with a checksum.
func (m *Mind[A]) MarshalBinary() ([]byte, error) { return m.AppendBinary(nil) }

// AppendBinary appends what [Mind.MarshalBinary] returns. Equal minds give equal
// bytes, but for a hash at every tick [Mind.AppendSnapshot] is far quicker.
func (m *Mind[A]) AppendBinary(b []byte) ([]byte, error) {
	data, err := SaveMinds([]*Mind[A]{m})
	if err != nil {
		return b, err
	}
	body := bytes.TrimSuffix(data, []byte("}"))
	return append(append(b, body...), checksum(body)...), nil
}

// checksum returns the last member of a saved mind, which covers all before it.
func checksum(body []byte) []byte {
	return fmt.Appendf(nil, `,"crc32":"%08x"}`, crc32.ChecksumIEEE(body))
}

func hasRightChecksum(data []byte) bool {
	end := max(len(data)-len(checksum(nil)), 0)
	return bytes.Equal(data[end:], checksum(data[:end]))
}

// MarshalText returns the save in base64, so that a mind can be part of a JSON
// save. Read it back into a []byte to give it to [Mind.Restore].
func (m *Mind[A]) MarshalText() ([]byte, error) {
	data, err := m.MarshalBinary()
	return base64.StdEncoding.AppendEncode(nil, data), err
}

// UnmarshalText is [Mind.UnmarshalBinary] for what [Mind.MarshalText] wrote.
func (m *Mind[A]) UnmarshalText(text []byte) error {
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return errDamaged
	}
	return m.UnmarshalBinary(data)
}

func parseSave(data []byte) (s save, err error) {
	err = json.Unmarshal(data, &s)
	switch {
	case s.Version > saveVersion:
		return s, fmt.Errorf("the mind was saved in version %d, and this program reads up to %d; update the program", s.Version, saveVersion)
	case err != nil || s.Version != saveVersion:
		return s, errDamaged
	}
	return s, nil
}

// parse reads the save of one mind, of any version.
func (m *Mind[A]) parse(data []byte) (save, error) {
	if m.brain == nil {
		return save{}, errNoBrain
	}
	if isV1(data) {
		return m.brain.readV1(data)
	}
	s, err := parseSave(data)
	if err == nil && !hasRightChecksum(data) {
		err = errDamaged
	}
	return s, err
}
