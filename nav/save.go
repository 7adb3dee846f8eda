package nav

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math"

	"github.com/gatherer/gatherer/internal/formats/columns"
)

const saveVersion = 2

var errDamaged = errors.New("the saved crowd is damaged")

// head is the crowd's own part of a save. All lengths in a save are in metres.
type head struct {
	Agents      int           `json:"agent_count"`
	Posts       int           `json:"post_count"`
	AgentsAdded int64         `json:"agents_added"`
	PostsAdded  int64         `json:"posts_added"`
	Steps       uint32        `json:"steps"`
	Served      uint32        `json:"served"`
	Debt        uint32        `json:"debt"`
	Units       float64       `json:"units_per_metre"`
	PostMargin  float64       `json:"post_margin"`
	Clock       float64       `json:"clock,omitempty"`
	ThinkRate   int           `json:"think_rate,omitempty"`
	Grounds     []savedGround `json:"meshes"`
}

type savedGround struct {
	Fingerprint string  `json:"fingerprint"`
	Radius      float64 `json:"radius"`
	Costs       Costs   `json:"costs,omitempty"` // with 0 for infinity, which JSON lacks
}

func (m *Mesh) name() string { return fmt.Sprintf("%016x", m.Fingerprint()) }

// swapping returns a copy of the costs with one cost in the place of another.
func (c Costs) swapping(old, cost float64) Costs {
	swapped := Costs{}
	for kind, x := range c {
		swapped[kind] = x
		if x == old {
			swapped[kind] = cost
		}
	}
	return swapped
}

func (c *Crowd) head() head {
	c.tidy()
	h := head{
		Agents: len(c.agents), Posts: len(c.posts.all), AgentsAdded: c.added, PostsAdded: c.posts.added,
		Steps: c.steps, Served: uint32(c.served), Debt: c.debt, Units: c.units, PostMargin: c.posts.margin,
		Clock: c.clock, ThinkRate: c.thinkRate,
	}
	for _, g := range c.grounds {
		m := g.given
		h.Grounds = append(h.Grounds, savedGround{m.name(), m.radius, g.costs.swapping(math.Inf(1), 0)})
	}
	return h
}

type savedCrowd struct {
	Version int `json:"version"`
	head
	AgentColumns columns.Saved `json:"agents"`
	PostColumns  columns.Saved `json:"posts"`
}

// MarshalJSON saves the crowd in mid-stride: its units, its posts, and its agents with their
// paths, orders and costs. Later versions can read it. Of each mesh it holds the [Mesh.Fingerprint].
func (c *Crowd) MarshalJSON() ([]byte, error) {
	h := c.head()
	agents, agentsErr := columns.Of(c.agents).Save()
	posts, postsErr := columns.Of(c.posts.all).Save()
	if err := errors.Join(agentsErr, postsErr); err != nil {
		return nil, err
	}
	return json.Marshal(savedCrowd{saveVersion, h, agents, posts})
}

// LoadCrowd makes a crowd from what [Crowd.MarshalBinary] wrote. Find its members with [Crowd.Agent] and [Crowd.Post].
//
// It needs the crowd's own mesh, and refuses one that is made from anything else. Those of
// [Crowd.AddOn] may follow; one that differs from the first only in its radius is built if it is left out.
// The crowd runs on bit for bit as the saved one would have, if the meshes came about by the same calls.
func LoadCrowd(data []byte, mesh *Mesh, others ...*Mesh) (*Crowd, error) {
	c := NewCrowd(mesh)
	for _, m := range others {
		c.grounds = append(c.grounds, c.newGround(m, nil))
	}
	if err := c.UnmarshalBinary(data); err != nil {
		return nil, err
	}
	return c, nil
}

// UnmarshalJSON restores what MarshalJSON wrote, as [LoadCrowd] does. The crowd must be empty, or
// have the same agents and posts as the save, which then stay the same objects. After an error it is unchanged.
func (c *Crowd) UnmarshalJSON(data []byte) error {
	var saved savedCrowd
	err := json.Unmarshal(data, &saved)
	switch {
	case saved.Version > saveVersion:
		return fmt.Errorf("the saved crowd has version %d, and this program reads up to %d; update the program", saved.Version, saveVersion)
	case err != nil || saved.Version != saveVersion:
		return errors.New("this is not a saved crowd")
	case len(c.grounds) == 0:
		return errors.New("a crowd needs its mesh before it can be loaded; make it with NewCrowd")
	case saved.Agents > len(saved.AgentColumns["id"]) || saved.Posts > len(saved.PostColumns["id"]):
		return errDamaged
	}
	if now := c.head(); now.Agents+now.Posts > 0 && (saved.Agents != now.Agents || saved.Posts != now.Posts) {
		return fmt.Errorf("%w; load it with LoadCrowd", errOtherMembers(saved.head, now))
	}
	return c.restore(saved.head, func(agents []*Agent, posts []*Post) error {
		return errors.Join(columns.Of(agents).Load(saved.AgentColumns), columns.Of(posts).Load(saved.PostColumns))
	})
}

func errOtherMembers(saved, now head) error {
	return fmt.Errorf("the saved crowd has %d agents and %d posts, and this one has %d and %d", saved.Agents, saved.Posts, now.Agents, now.Posts)
}

// AppendBinary appends the JSON of [Crowd.MarshalJSON] with a checksum. Equal crowds give equal bytes.
func (c *Crowd) AppendBinary(b []byte) ([]byte, error) {
	data, err := c.MarshalJSON()
	body := bytes.TrimSuffix(data, []byte("}"))
	return append(append(b, body...), checksum(body)...), err
}

func checksum(body []byte) []byte {
	return fmt.Appendf(nil, `,"crc32":"%08x"}`, crc32.ChecksumIEEE(body))
}

// MarshalBinary is [Crowd.AppendBinary] to no bytes.
func (c *Crowd) MarshalBinary() ([]byte, error) { return c.AppendBinary(nil) }

// UnmarshalBinary is [Crowd.UnmarshalJSON] for what AppendBinary wrote, in any version.
// Version 1 holds no agents and posts of its own, so add those first.
func (c *Crowd) UnmarshalBinary(data []byte) error {
	if isV1(data) {
		return c.readV1(data)
	}
	end := max(len(data)-len(checksum(nil)), 0)
	if !bytes.Equal(data[end:], checksum(data[:end])) {
		return errors.New("this is not a saved crowd, or it is damaged")
	}
	return c.UnmarshalJSON(data)
}

// AppendSnapshot appends what a save holds, quickly, for rewinding, lockstep and
// hashes. It is good only for this program, so do not store it.
func (c *Crowd) AppendSnapshot(b []byte) []byte {
	h, _ := json.Marshal(c.head()) // it holds nothing that JSON cannot
	b = append(binary.AppendUvarint(b, uint64(len(h))), h...)
	b = columns.Of(c.agents).AppendSnapshot(b)
	return columns.Of(c.posts.all).AppendSnapshot(b)
}

// RestoreSnapshot makes the crowd what it was at a [Crowd.AppendSnapshot]; give it the meshes
// of that time first. Agents and posts that are in both stay the same objects. Those that came
// since are removed, and those that went come back as new ones: see [Crowd.Agent].
func (c *Crowd) RestoreSnapshot(b []byte) error {
	const leastBytes = 32 // of an agent or a post
	var saved head
	length, size := binary.Uvarint(b)
	if size <= 0 || length > uint64(len(b)-size) || json.Unmarshal(b[size:][:length], &saved) != nil || max(saved.Agents, saved.Posts) > len(b)/leastBytes {
		return errDamaged
	}
	return c.restore(saved, func(agents []*Agent, posts []*Post) error {
		b, agentsErr := columns.Of(agents).RestoreSnapshot(b[size+int(length):])
		_, postsErr := columns.Of(posts).RestoreSnapshot(b)
		return errors.Join(agentsErr, postsErr)
	})
}
