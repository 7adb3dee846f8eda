package nav

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/columns"
)

const saveVersion = 2

var errDamaged = errors.New("the saved crowd is damaged")

// counts is the crowd's own part of a save.
type counts struct {
	Agents uint32 `save:"agents" json:"agent_count"`
	Posts  uint32 `save:"posts"  json:"post_count"`
	Steps  uint32 `save:"steps"  json:"steps"`
	Served uint32 `save:"served" json:"served"`
	Debt   uint32 `save:"debt"   json:"debt"`
}

func (c *Crowd) counts() counts {
	return counts{uint32(len(c.agents)), uint32(len(c.posts.all)), c.steps, uint32(c.served), c.debt}
}

type savedCrowd struct {
	Version int `json:"version"`
	counts
	AgentColumns columns.Saved `json:"agents"`
	PostColumns  columns.Saved `json:"posts"`
}

// MarshalJSON saves all that changes as the crowd runs: positions, paths, waiting
// requests, timers, and which posts are solid. Later versions can read it. The
// mesh, the radii and the posts' places are not included.
func (c *Crowd) MarshalJSON() ([]byte, error) {
	agents, agentsErr := columns.Of(c.agents).Save()
	posts, postsErr := columns.Of(c.posts.all).Save()
	if err := errors.Join(agentsErr, postsErr); err != nil {
		return nil, err
	}
	return json.Marshal(savedCrowd{saveVersion, c.counts(), agents, posts})
}

// UnmarshalJSON restores what MarshalJSON wrote, into a crowd with the same mesh,
// agents and posts. The crowd then runs on exactly as the saved one would have.
// After an error it is unchanged.
func (c *Crowd) UnmarshalJSON(data []byte) error {
	var saved savedCrowd
	err := json.Unmarshal(data, &saved)
	switch {
	case saved.Version > saveVersion:
		return fmt.Errorf("the saved crowd has version %d, and this program reads up to %d; update the program", saved.Version, saveVersion)
	case err != nil || saved.Version != saveVersion:
		return errors.New("this is not a saved crowd")
	}
	return c.restore(saved.counts, func(agents []*Agent, posts []*Post) error {
		return errors.Join(columns.Of(agents).Load(saved.AgentColumns), columns.Of(posts).Load(saved.PostColumns))
	})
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
	b = columns.Of([]*counts{new(c.counts())}).AppendSnapshot(b)
	b = columns.Of(c.agents).AppendSnapshot(b)
	return columns.Of(c.posts.all).AppendSnapshot(b)
}

// RestoreSnapshot is [Crowd.UnmarshalJSON] for what [Crowd.AppendSnapshot] wrote.
func (c *Crowd) RestoreSnapshot(b []byte) error {
	var saved counts
	b, err := columns.Of([]*counts{&saved}).RestoreSnapshot(b)
	if err != nil {
		return errDamaged
	}
	return c.restore(saved, func(agents []*Agent, posts []*Post) error {
		b, agentsErr := columns.Of(agents).RestoreSnapshot(b)
		_, postsErr := columns.Of(posts).RestoreSnapshot(b)
		return errors.Join(agentsErr, postsErr)
	})
}

// restore has read fill in new agents and posts, and takes them if they are sound.
func (c *Crowd) restore(saved counts, read func([]*Agent, []*Post) error) error {
	if now := c.counts(); saved.Agents != now.Agents || saved.Posts != now.Posts {
		return fmt.Errorf("the saved crowd has %d agents and %d posts, and this one has %d and %d", saved.Agents, saved.Posts, now.Agents, now.Posts)
	}
	agents, posts := blanks[Agent](saved.Agents), blanks[Post](saved.Posts)
	for i, a := range c.agents {
		*agents[i] = Agent{crowd: c, index: a.index, radius: a.radius}
	}
	err := read(agents, posts)
	if err != nil || saved.Served >= max(saved.Agents, 1) {
		return errDamaged
	}
	for i, a := range agents {
		if !a.sound() {
			return errDamaged
		}
		if !c.mesh.hasRoom(a.position, a.clearance) {
			return fmt.Errorf("saved agent %d is off the mesh; restore the obstacles first", i)
		}
	}
	for i, p := range c.posts.all {
		p.SetSolid(posts[i].solid)
	}
	for i, a := range c.agents {
		*a, c.changed[i] = *agents[i], true
	}
	c.steps, c.served, c.debt, c.nearby.stale = saved.Steps, int(saved.Served), saved.Debt, true
	c.nearby.refresh(c.agents)
	return nil
}

func blanks[T Agent | Post](count uint32) []*T {
	values, pointers := make([]T, count), make([]*T, count)
	for i := range values {
		pointers[i] = &values[i]
	}
	return pointers
}

// hasRoom reports whether an agent can be at p, with no wall within clearance.
func (m *Mesh) hasRoom(p Vec, clearance float64) bool {
	if len(m.walls) == 0 {
		return clearance <= 0
	}
	_, walled := m.nearestWall(none, p, max(clearance-onWall, 0))
	return !walled && m.Contains(p)
}

// sound reports whether a restored agent is one that a crowd could have made.
func (a *Agent) sound() bool {
	isNobody := func(i int32) bool { return i < 0 || int(i) >= len(a.crowd.agents) }
	isOutside := func(p Vec) bool { return !(max(math.Abs(p.X), math.Abs(p.Y)) <= 2*MaxCoordinate) }
	return a.watching <= maxWatched && !slices.ContainsFunc(a.watched[:], isNobody) &&
		!slices.ContainsFunc(a.path, isOutside) && !slices.ContainsFunc([]Vec{a.position, a.goal, a.plannedGoal, a.stallOrigin}, isOutside) &&
		a.state <= Unreachable && a.request <= requestPath && a.detours <= 2*maxWidenings &&
		a.speed >= 0 && a.speed <= maxSpeed && a.reach >= 0 && a.within >= 0 && a.coastLeft <= longestCoast &&
		a.velocity.Len() <= 2*maxSpeed && a.desiredVelocity.Len() <= 2*maxSpeed && a.newVelocity.Len() <= 2*maxSpeed
}
