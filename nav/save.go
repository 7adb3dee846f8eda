package nav

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"github.com/gatherer/gatherer/internal/formats/columns"
	"github.com/gatherer/gatherer/internal/formats/envelope"
)

var (
	crowdFormat = envelope.Head{Format: "crowd", Version: 2}
	errDamaged  = crowdFormat.Damaged()
)

// summary is the crowd's own part of a save. All lengths in a save are in metres.
type summary struct {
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

func (c *Crowd) summary() summary {
	c.tidy()
	h := summary{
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
	envelope.Head
	summary
	AgentColumns columns.Saved `json:"agents"`
	PostColumns  columns.Saved `json:"posts"`
}

// MarshalBinary saves the crowd in mid-stride: its units, its posts, and its agents with their paths, orders and
// costs. Of each mesh it holds the [Mesh.Fingerprint]. It is JSON that later versions can read, and equal crowds give equal bytes.
func (c *Crowd) MarshalBinary() ([]byte, error) {
	h := c.summary()
	agents, agentsErr := columns.Of(c.agents).Save()
	posts, postsErr := columns.Of(c.posts.all).Save()
	if err := errors.Join(agentsErr, postsErr); err != nil {
		return nil, err
	}
	return crowdFormat.Seal(&savedCrowd{summary: h, AgentColumns: agents, PostColumns: posts})
}

// AppendBinary appends what [Crowd.MarshalBinary] returns.
func (c *Crowd) AppendBinary(b []byte) ([]byte, error) {
	data, err := c.MarshalBinary()
	return append(b, data...), err
}

// MarshalJSON is [Crowd.MarshalBinary], so that a crowd can be a field of a game's own save.
func (c *Crowd) MarshalJSON() ([]byte, error) { return c.MarshalBinary() }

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

// UnmarshalBinary is [LoadCrowd] into a crowd that is empty, or has the same agents and posts as the save,
// which then stay the same objects. A save of version 1 needs the second. After an error the crowd is unchanged.
func (c *Crowd) UnmarshalBinary(data []byte) error {
	if isV1(data) {
		return c.readV1(data)
	}
	if err := crowdFormat.Verify(data); err != nil {
		return err
	}
	return c.UnmarshalJSON(data)
}

// UnmarshalJSON is [Crowd.UnmarshalBinary] for a field of a game's own save.
func (c *Crowd) UnmarshalJSON(data []byte) error {
	var saved savedCrowd
	switch err := crowdFormat.Open(data, &saved); {
	case err != nil:
		return err
	case len(c.grounds) == 0:
		return errors.New("a crowd needs its mesh before it can be loaded; make it with NewCrowd")
	case saved.Agents > len(saved.AgentColumns["id"]) || saved.Posts > len(saved.PostColumns["id"]):
		return errDamaged
	}
	if now := c.summary(); now.Agents+now.Posts > 0 && (saved.Agents != now.Agents || saved.Posts != now.Posts) {
		return fmt.Errorf("%w; load it with LoadCrowd", errOtherMembers(saved.summary, now))
	}
	return c.restore(saved.summary, func(agents []*Agent, posts []*Post) error {
		return errors.Join(columns.Of(agents).Load(saved.AgentColumns), columns.Of(posts).Load(saved.PostColumns))
	})
}

func errOtherMembers(saved, now summary) error {
	return fmt.Errorf("the saved crowd has %d agents and %d posts, and this one has %d and %d", saved.Agents, saved.Posts, now.Agents, now.Posts)
}

// AppendSnapshot appends what a save holds, quickly, for rewinding, lockstep and
// hashes. It is good only for this program, so do not store it.
func (c *Crowd) AppendSnapshot(b []byte) []byte {
	h, _ := json.Marshal(c.summary()) // it holds nothing that JSON cannot
	b = append(binary.AppendUvarint(b, uint64(len(h))), h...)
	b = columns.Of(c.agents).AppendSnapshot(b)
	return columns.Of(c.posts.all).AppendSnapshot(b)
}

// RestoreSnapshot makes the crowd what it was at a [Crowd.AppendSnapshot]; give it the meshes
// of that time first. Agents and posts that are in both stay the same objects. Those that came
// since are removed, and those that went come back as new ones: see [Crowd.Agent].
func (c *Crowd) RestoreSnapshot(b []byte) error {
	const leastBytes = 32 // of an agent or a post
	var saved summary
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
