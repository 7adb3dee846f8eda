package crowd

// This file reads version 1 of a saved crowd.

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"

	"github.com/gatherer/gatherer/internal/formats/columns"
)

const v1Mark = "crowd\x01"

func isV1(data []byte) bool { return bytes.HasPrefix(data, []byte(v1Mark)) }

// v1Agent is followed by the agents that it watches, a v1Tail, and its path.
type v1Agent struct {
	Position, Velocity, Aim, Desired, Goal, Searched, Anchor                         Vec
	Speed, Within, Reach, Pressing, Flow, Closest, Blocked, Snagged, Jammed, Stalled float64
	CoastLeft, Coasted, Unchecked, Clearance                                         float64
	Rank                                                                             uint64
	Ticket, Pinned                                                                   uint32
	State, Request, Detours                                                          uint8
	Hand                                                                             int8
	Watching                                                                         uint8
}

type v1Tail struct {
	Active, Easing bool
	Points         uint32
}

func (c *Crowd) readV1(data []byte) error {
	end := len(data) - crc32.Size
	if end < len(v1Mark) || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return errDamaged
	}
	r := bytes.NewReader(data[len(v1Mark):end])
	var head struct{ Agents, Posts, Steps, Served, Debt uint32 }
	if binary.Read(r, binary.LittleEndian, &head) != nil {
		return errDamaged
	}
	now := c.summary()
	saved := now
	saved.Agents, saved.Posts = int(head.Agents), int(head.Posts)
	saved.Steps, saved.Debt = head.Steps, head.Debt
	if saved.Agents != now.Agents || saved.Posts != now.Posts {
		return errOtherMembers(saved, now)
	}
	return c.restore(saved, func(agents []*Agent, posts []*Post) error {
		var err error
		for i, p := range posts {
			p.id, p.disc = c.posts.all[i].id, c.posts.all[i].disc
			err = errors.Join(err, binary.Read(r, binary.LittleEndian, &p.solid))
		}
		for i := 0; i < len(agents) && err == nil; i++ {
			a, known := agents[i], c.agents[i]
			err = a.readV1(r)
			a.id, a.radius, a.groundIndex, a.topSpeed, a.beat = known.id, known.radius, known.groundIndex, a.speed, 1
		}
		if err != nil || r.Len() > 0 {
			return errDamaged
		}
		return columns.Of(agents).Check()
	})
}

func (a *Agent) readV1(r *bytes.Reader) error {
	const pointSize = 16
	var old v1Agent
	var tail v1Tail
	err := binary.Read(r, binary.LittleEndian, &old)
	err = errors.Join(err, binary.Read(r, binary.LittleEndian, a.watched[:min(old.Watching, maxWatched)]))
	err = errors.Join(err, binary.Read(r, binary.LittleEndian, &tail))
	if err != nil || uint64(tail.Points) > uint64(r.Len()/pointSize) {
		return errDamaged
	}
	a.position, a.velocity, a.newVelocity, a.desiredVelocity = old.Position, old.Velocity, old.Aim, old.Desired
	a.goal, a.plannedGoal, a.stallOrigin = old.Goal, old.Searched, old.Anchor
	a.speed, a.within, a.reach, a.pushing, a.sinceProgress = old.Speed, old.Within, old.Reach, old.Pressing, old.Flow
	a.bestDistance, a.blocked, a.blockedAtPost, a.pushedInVain, a.stalled = old.Closest, old.Blocked, old.Snagged, old.Jammed, old.Stalled
	a.coastLeft, a.sinceDecision, a.unchecked, a.clearance = old.CoastLeft, old.Coasted, old.Unchecked, old.Clearance
	a.priority, a.tripStart, a.detourPoints = priority(old.Rank), old.Ticket, min(old.Pinned, tail.Points)
	a.state, a.request, a.detours, a.passSide, a.watching = MoveState(old.State), request(old.Request), old.Detours, old.Hand, old.Watching
	a.aimedGoal = a.goal
	a.active, a.easing, a.path = tail.Active, tail.Easing, make([]Vec, tail.Points)
	return binary.Read(r, binary.LittleEndian, a.path)
}
