package nav

import (
	"github.com/gatherer/gatherer/nav/internal/crowd"
	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// MarshalBinary saves the crowd in mid-stride: its units, posts, features and formations, and its agents with their paths, orders and
// costs. Of each mesh it holds the [Mesh.Fingerprint]. It is JSON that later versions can read, and equal crowds give equal bytes.
func (c *Crowd) MarshalBinary() ([]byte, error) { return c.inner().MarshalBinary() }

// AppendBinary appends what [Crowd.MarshalBinary] returns.
func (c *Crowd) AppendBinary(b []byte) ([]byte, error) { return c.inner().AppendBinary(b) }

// MarshalJSON is [Crowd.MarshalBinary], so that a crowd can be a field of a game's own save.
func (c *Crowd) MarshalJSON() ([]byte, error) { return c.inner().MarshalJSON() }

// LoadCrowd makes a crowd from what [Crowd.MarshalBinary] wrote. Find its members with
// [Crowd.Agent], [Crowd.Post], [Crowd.Feature] and [Crowd.Formation].
//
// It needs the crowd's own mesh, with its features or without, and refuses one that is made from anything else. Those of
// [Crowd.AddOn] may follow; one that differs from the first only in its radius is built if it is left out.
// The crowd runs on bit for bit as the saved one would have, if the meshes came about by the same calls.
func LoadCrowd(data []byte, m *Mesh, others ...*Mesh) (*Crowd, error) {
	var inner []*mesh.Mesh
	for _, other := range others {
		inner = append(inner, other.inner())
	}
	c, err := crowd.LoadCrowd(data, m.inner(), inner...)
	return (*Crowd)(c), err
}

// UnmarshalBinary is [LoadCrowd] into a crowd that is empty, or has the same agents and posts as the save,
// which then stay the same objects. A save of version 1 needs the second. After an error the crowd is unchanged.
func (c *Crowd) UnmarshalBinary(data []byte) error { return c.inner().UnmarshalBinary(data) }

// UnmarshalJSON is [Crowd.UnmarshalBinary] for a field of a game's own save. The crowd
// may have other agents and posts than the save: see [Crowd.RestoreSnapshot].
func (c *Crowd) UnmarshalJSON(data []byte) error { return c.inner().UnmarshalJSON(data) }

// AppendSnapshot appends what a save holds, quickly, for rewinding, lockstep and
// hashes. It is good only for this program, so do not store it.
func (c *Crowd) AppendSnapshot(b []byte) []byte { return c.inner().AppendSnapshot(b) }

// RestoreSnapshot makes the crowd what it was at a [Crowd.AppendSnapshot]; give it the meshes
// of that time first. Agents, posts, features and formations that are in both stay the same objects. Those that came
// since are removed, and those that went come back as new ones: see [Crowd.Agent].
func (c *Crowd) RestoreSnapshot(b []byte) error { return c.inner().RestoreSnapshot(b) }
