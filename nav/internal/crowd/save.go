package crowd

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/gatherer/gatherer/internal/formats/columns"
	"github.com/gatherer/gatherer/internal/formats/envelope"
	"github.com/gatherer/gatherer/internal/formats/rawjson"
	"github.com/gatherer/gatherer/nav/internal/mesh"
)

var (
	crowdFormat = envelope.Head{Format: "crowd", Version: 3, Oldest: 2}
	errDamaged  = crowdFormat.Damaged()
)

type savedCrowd struct {
	envelope.Head
	summary
	v2Summary
	AgentColumns columns.Saved `json:"-"`
	PostColumns  columns.Saved `json:"-"`
}

// MarshalBinary is described in nav.
func (c *Crowd) MarshalBinary() ([]byte, error) {
	h := c.summary()
	agents, agentsErr := columns.Of(c.agents).Save()
	posts, postsErr := columns.Of(c.posts.all).Save()
	if err := errors.Join(agentsErr, postsErr); err != nil {
		return nil, err
	}
	return crowdFormat.SealWith(&savedCrowd{summary: h}, rawjson.Object{"agents": agents, "posts": posts})
}

// AppendBinary is described in nav.
func (c *Crowd) AppendBinary(b []byte) ([]byte, error) {
	data, err := c.MarshalBinary()
	return append(b, data...), err
}

// MarshalJSON is described in nav.
func (c *Crowd) MarshalJSON() ([]byte, error) { return c.MarshalBinary() }

// LoadCrowd is described in nav.
func LoadCrowd(data []byte, mesh *mesh.Mesh, others ...*mesh.Mesh) (*Crowd, error) {
	c := NewCrowd(mesh)
	for _, m := range others {
		c.addLayer(&layer{given: m, base: m, mesh: m})
	}
	if err := c.UnmarshalBinary(data); err != nil {
		return nil, err
	}
	return c, nil
}

// UnmarshalBinary is described in nav.
func (c *Crowd) UnmarshalBinary(data []byte) error {
	if isV1(data) {
		return c.readV1(data)
	}
	if err := crowdFormat.Verify(data); err != nil {
		return err
	}
	return c.load(data, true)
}

// UnmarshalJSON is described in nav.
func (c *Crowd) UnmarshalJSON(data []byte) error { return c.load(data, false) }

func (c *Crowd) load(data []byte, sameMembers bool) error {
	var saved savedCrowd
	var agents, posts json.RawMessage
	var agentsErr, postsErr error
	err := crowdFormat.OpenWith(data, &saved, rawjson.Parts{"agents": &agents, "posts": &posts})
	saved.AgentColumns, agentsErr = columns.Open(agents)
	saved.PostColumns, postsErr = columns.Open(posts)
	switch {
	case err != nil:
		return err
	case agentsErr != nil || postsErr != nil:
		return errDamaged
	case len(c.layers) == 0:
		return errors.New("a crowd needs its mesh before it can be loaded; make it with NewCrowd")
	case saved.Version == 2:
		c.upgradeV2(&saved)
	}
	if !saved.AgentColumns.MayHave("body.id", saved.Agents) || !saved.PostColumns.MayHave("id", saved.Posts) {
		return errDamaged
	}
	if now := c.summary(); sameMembers && now.Agents+now.Posts > 0 && (saved.Agents != now.Agents || saved.Posts != now.Posts) {
		return fmt.Errorf("%w; load it with LoadCrowd", errOtherMembers(saved.summary, now))
	}
	return c.restore(saved.summary, func(agents []*Agent, posts []*Post) error {
		err := errors.Join(columns.Of(agents).Load(saved.AgentColumns), columns.Of(posts).Load(saved.PostColumns))
		if saved.Version == 2 {
			upgradeV2Agents(agents)
		}
		return err
	})
}

func errOtherMembers(saved, now summary) error {
	return fmt.Errorf("the saved crowd has %d agents and %d posts, and this one has %d and %d", saved.Agents, saved.Posts, now.Agents, now.Posts)
}

// AppendSnapshot is described in nav.
func (c *Crowd) AppendSnapshot(b []byte) []byte {
	h, _ := json.Marshal(c.summary()) // it holds nothing that JSON cannot
	b = append(binary.AppendUvarint(b, uint64(len(h))), h...)
	b = columns.Of(c.agents).AppendSnapshot(b)
	return columns.Of(c.posts.all).AppendSnapshot(b)
}

// RestoreSnapshot is described in nav.
func (c *Crowd) RestoreSnapshot(b []byte) error {
	const leastBytes = 32 // of an agent or a post
	var saved summary
	length, size := binary.Uvarint(b)
	if size <= 0 || length > uint64(len(b)-size) {
		return errDamaged
	}
	err := json.Unmarshal(b[size:][:length], &saved)
	if err != nil || max(saved.Agents, saved.Posts) > len(b)/leastBytes {
		return errDamaged
	}
	return c.restore(saved, func(agents []*Agent, posts []*Post) error {
		b, agentsErr := columns.Of(agents).RestoreSnapshot(b[size+int(length):])
		_, postsErr := columns.Of(posts).RestoreSnapshot(b)
		return errors.Join(agentsErr, postsErr)
	})
}
