package nav

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
)

const (
	snapshotMagic   = "crowd"
	snapshotVersion = 1
)

var errDamaged = errors.New("the saved crowd is damaged")

// AppendBinary appends all that changes as the crowd runs: positions, paths,
// waiting requests, timers, and which posts are solid. Equal crowds give equal
// bytes. The mesh, the radii and the posts' places are not included.
func (c *Crowd) AppendBinary(b []byte) ([]byte, error) {
	start := len(b)
	w := coder{bytes: append(append(b, snapshotMagic...), snapshotVersion)}
	header := c.header()
	header.code(&w)
	for _, p := range c.posts.all {
		w.flag(&p.solid)
	}
	for _, a := range c.agents {
		a.code(&w)
	}
	return binary.LittleEndian.AppendUint32(w.bytes, crc32.ChecksumIEEE(w.bytes[start:])), nil
}

// MarshalBinary is [Crowd.AppendBinary] to no bytes.
func (c *Crowd) MarshalBinary() ([]byte, error) { return c.AppendBinary(nil) }

// UnmarshalBinary restores what AppendBinary wrote, into a crowd with the same
// mesh, agents and posts. The crowd then runs on exactly as the saved one would
// have. After an error it is unchanged.
func (c *Crowd) UnmarshalBinary(b []byte) error {
	const prefix, suffix = len(snapshotMagic) + 1, crc32.Size
	if len(b) < prefix+suffix || string(b[:prefix-1]) != snapshotMagic {
		return errors.New("this is not a saved crowd")
	}
	if version := b[prefix-1]; version != snapshotVersion {
		return fmt.Errorf("the saved crowd has version %d, and this program reads version %d", version, snapshotVersion)
	}
	end := len(b) - suffix
	if crc32.ChecksumIEEE(b[:end]) != binary.LittleEndian.Uint32(b[end:]) {
		return errDamaged
	}
	r := coder{bytes: b[prefix:end], reading: true}
	var saved header
	saved.code(&r)
	if now := c.header(); saved.agents != now.agents || saved.posts != now.posts {
		return fmt.Errorf("the saved crowd has %d agents and %d posts, and this one has %d and %d",
			saved.agents, saved.posts, now.agents, now.posts)
	}
	solid := make([]bool, saved.posts)
	for i := range solid {
		r.flag(&solid[i])
	}
	agents := make([]Agent, saved.agents)
	for i, a := range c.agents {
		agents[i] = Agent{crowd: c, index: a.index, radius: a.radius}
		if agents[i].code(&r); r.failed || !agents[i].sound() {
			return errDamaged
		}
		if !c.mesh.hasRoom(agents[i].position, agents[i].clearance) {
			return fmt.Errorf("saved agent %d is off the mesh; restore the obstacles first", i)
		}
	}
	if r.failed || len(r.bytes) > 0 || saved.served >= max(saved.agents, 1) {
		return errDamaged
	}
	for i, p := range c.posts.all {
		p.SetSolid(solid[i])
	}
	for i, a := range c.agents {
		*a, c.changed[i] = agents[i], true
	}
	c.steps, c.served, c.debt, c.nearby.stale = saved.steps, int(saved.served), saved.debt, true
	c.nearby.refresh(c.agents)
	return nil
}

// hasRoom reports whether an agent can be at p, with no wall within clearance.
func (m *Mesh) hasRoom(p Vec, clearance float64) bool {
	if len(m.walls) == 0 {
		return clearance <= 0
	}
	_, walled := m.nearestWall(none, p, max(clearance-onWall, 0))
	return !walled && m.Contains(p)
}

type header struct{ agents, posts, steps, served, debt uint32 }

func (c *Crowd) header() header {
	return header{uint32(len(c.agents)), uint32(len(c.posts.all)), c.steps, uint32(c.served), c.debt}
}

func (h *header) code(c *coder) {
	for _, n := range [...]*uint32{&h.agents, &h.posts, &h.steps, &h.served, &h.debt} {
		whole(c, n, 4)
	}
}

// code reads or writes an agent. One list serves both, so they cannot drift apart.
func (a *Agent) code(c *coder) {
	for _, v := range [...]*Vec{&a.position, &a.velocity, &a.aim, &a.wish, &a.goal, &a.searched, &a.anchor} {
		c.vec(v)
	}
	for _, x := range [...]*float64{
		&a.speed, &a.within, &a.reach, &a.pressing, &a.flow, &a.closest, &a.blocked, &a.snagged, &a.jammed, &a.stalled,
		&a.carefree, &a.coasted, &a.unchecked, &a.clearance,
	} {
		c.number(x, math.MaxFloat32)
	}
	whole(c, &a.rank, 8)
	whole(c, &a.ticket, 4)
	whole(c, &a.pinned, 4)
	whole(c, &a.state, 1)
	whole(c, &a.request, 1)
	whole(c, &a.detours, 1)
	whole(c, &a.hand, 1)
	whole(c, &a.watching, 1)
	for i := range a.watched[:min(a.watching, maxWatched)] {
		whole(c, &a.watched[i], 4)
	}
	c.flag(&a.active)
	c.flag(&a.easing)
	points := uint32(len(a.path))
	whole(c, &points, 4)
	if c.reading {
		if c.failed = c.failed || uint64(points) > uint64(len(c.bytes)/16); c.failed {
			return
		}
		a.path = slices.Grow(a.path, int(points))[:points]
	}
	for i := range a.path {
		c.vec(&a.path[i])
	}
}

// sound reports whether a restored agent is one that a crowd could have made.
func (a *Agent) sound() bool {
	if a.watching > maxWatched || slices.ContainsFunc(a.watched[:], func(i int32) bool { return i < 0 || int(i) >= len(a.crowd.agents) }) {
		return false
	}
	return a.state <= Unreachable && a.request <= wantsPath && a.detours <= 2*widestDetour &&
		a.speed >= 0 && a.speed <= maxSpeed && a.reach >= 0 && a.within >= 0 && a.carefree <= longestDoze &&
		a.velocity.Len() <= 2*maxSpeed && a.wish.Len() <= 2*maxSpeed && a.aim.Len() <= 2*maxSpeed
}

// coder reads values from bytes, or appends them.
type coder struct {
	bytes           []byte
	reading, failed bool
}

func whole[T ~int8 | ~uint8 | ~int32 | ~uint32 | ~uint64](c *coder, n *T, size int) {
	switch {
	case !c.reading:
		c.bytes = binary.LittleEndian.AppendUint64(c.bytes, uint64(*n))[:len(c.bytes)+size]
	case len(c.bytes) < size:
		c.failed = true
	default:
		var word [8]byte
		c.bytes = c.bytes[copy(word[:size], c.bytes):]
		*n = T(binary.LittleEndian.Uint64(word[:]))
	}
}

func (c *coder) flag(b *bool) {
	var n uint8
	if *b {
		n = 1
	}
	if whole(c, &n, 1); c.reading {
		*b, c.failed = n == 1, c.failed || n > 1
	}
}

func (c *coder) number(x *float64, most float64) {
	bits := math.Float64bits(*x)
	if whole(c, &bits, 8); c.reading {
		*x = math.Float64frombits(bits)
		c.failed = c.failed || !(math.Abs(*x) <= most)
	}
}

func (c *coder) vec(v *Vec) {
	c.number(&v.X, 2*MaxCoordinate)
	c.number(&v.Y, 2*MaxCoordinate)
}
