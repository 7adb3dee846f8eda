package nav

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/gatherer/gatherer/internal/formats/columns"
	"github.com/gatherer/gatherer/internal/formats/envelope"
)

var (
	crowdFormat = envelope.Head{Format: "crowd", Version: 3, Oldest: 2}
	errDamaged  = crowdFormat.Damaged()
)

type savedCrowd struct {
	envelope.Head
	summary
	v2Summary
	AgentColumns columns.Saved `json:"agents"`
	PostColumns  columns.Saved `json:"posts"`
}

// MarshalBinary saves the crowd in mid-stride: its units, posts, features and formations, and its agents with their paths, orders and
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

// LoadCrowd makes a crowd from what [Crowd.MarshalBinary] wrote. Find its members with
// [Crowd.Agent], [Crowd.Post], [Crowd.Feature] and [Crowd.Formation].
//
// It needs the crowd's own mesh, with its features or without, and refuses one that is made from anything else. Those of
// [Crowd.AddOn] may follow; one that differs from the first only in its radius is built if it is left out.
// The crowd runs on bit for bit as the saved one would have, if the meshes came about by the same calls.
func LoadCrowd(data []byte, mesh *Mesh, others ...*Mesh) (*Crowd, error) {
	c := NewCrowd(mesh)
	for _, m := range others {
		c.addLayer(&layer{given: m, base: m, mesh: m})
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
	case len(c.layers) == 0:
		return errors.New("a crowd needs its mesh before it can be loaded; make it with NewCrowd")
	case saved.Version == 2:
		c.upgradeV2(&saved)
	}
	if saved.Agents > len(saved.AgentColumns["body.id"]) || saved.Posts > len(saved.PostColumns["id"]) {
		return errDamaged
	}
	if now := c.summary(); now.Agents+now.Posts > 0 && (saved.Agents != now.Agents || saved.Posts != now.Posts) {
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

// AppendSnapshot appends what a save holds, quickly, for rewinding, lockstep and
// hashes. It is good only for this program, so do not store it.
func (c *Crowd) AppendSnapshot(b []byte) []byte {
	h, _ := json.Marshal(c.summary()) // it holds nothing that JSON cannot
	b = append(binary.AppendUvarint(b, uint64(len(h))), h...)
	b = columns.Of(c.agents).AppendSnapshot(b)
	return columns.Of(c.posts.all).AppendSnapshot(b)
}

// RestoreSnapshot makes the crowd what it was at a [Crowd.AppendSnapshot]; give it the meshes
// of that time first. Agents, posts, features and formations that are in both stay the same objects. Those that came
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
