package game

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game/internal/pack"
	"github.com/gatherer/gatherer/nav"
)

const snapshotFormat uint8 = 1

var errOtherWorld = errors.New("the snapshot is damaged, or of another world")

// Hash returns 16 hexadecimal digits that cover all that can change in the
// world. What files and brains are called is no part of it.
func (w *World) Hash() string {
	_, hash := w.Snapshot()
	return hash
}

// Snapshot returns all that has changed in the world since [New], and its hash.
func (w *World) Snapshot() (data []byte, hash string) {
	var p pack.Writer
	pack.Put(&p, snapshotFormat)
	for _, u := range w.units {
		p.Text(u.brain)
	}
	names := len(p.Bytes)
	w.writeState(&p)
	sum := sha256.Sum256(p.Bytes[names:])
	return p.Bytes, hex.EncodeToString(sum[:8])
}

func (w *World) writeState(p *pack.Writer) {
	pack.Put(p, &w.state)
	pack.PutList(p, w.fences)
	p.Count(len(w.sources.all))
	for _, s := range w.sources.all {
		pack.Put(p, &s.state)
	}
	for _, pile := range w.stockpiles {
		pack.Put(p, pile.wood)
	}
	for _, item := range w.items {
		pack.Put(p, item.takenAt)
	}
	p.Count(len(w.inventory))
	for _, holding := range w.inventory {
		p.Text(holding.Name)
		pack.Put(p, int64(holding.Count))
	}
	for _, u := range w.units {
		pack.Put(p, &u.state)
		pack.PutList(p, u.threats)
		p.Part(u.mind)
		p.Part(u.animation)
	}
	pack.PutList(p, w.triggers.contacts)
	p.Part(w.crowd)
	p.Part(&w.story)
}

// Restore makes the world what it was at a [World.Snapshot] of a world with the
// same setup. Its units and their minds stay the same objects. After an error
// the world is of no use, so try an unknown snapshot on a new world.
func (w *World) Restore(snapshot []byte) error {
	r := &pack.Reader{Bytes: snapshot}
	if format := pack.Get[uint8](r); format != snapshotFormat {
		return fmt.Errorf("the snapshot has format %d, and this version reads format %d", format, snapshotFormat)
	}
	for _, stage := range []func(*pack.Reader) error{w.restoreBrains, w.restoreGround, w.restoreThings, w.restoreUnits, w.restoreStory} {
		if err := stage(r); r.Short() {
			return errOtherWorld
		} else if err != nil {
			return err
		}
	}
	w.events = w.events[:0]
	if len(r.Bytes) > 0 {
		return errOtherWorld
	}
	return nil
}

// restoreBrains comes first, so that what the interrupted actions do is overwritten.
func (w *World) restoreBrains(r *pack.Reader) error {
	for _, u := range w.units {
		if name := r.Text(); name != u.brain {
			if err := (SetBrain{Brain: name, Unit: u.id}).apply(w); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *World) restoreGround(r *pack.Reader) error {
	w.state = pack.Get[worldState](r)
	if fences := pack.GetList[Fence](r, nil); !slices.Equal(fences, w.fences) {
		return w.changeFences(fences)
	}
	return nil
}

func (w *World) restoreThings(r *pack.Reader) error {
	s := &w.sources
	count := r.Count()
	if count < s.trees {
		return errOtherWorld
	}
	for len(s.all) < count {
		s.add()
	}
	s.all, s.felled, s.firstFree = s.all[:count], s.felled[:0], s.trees
	s.grid.clear()
	for _, source := range s.all {
		source.state, source.claimed, source.claimants = pack.Get[sourceState](r), 0, 0
		if source.state.Wood < 0 || !w.nearMap(source.state.At) || source.tree == nil && source.state.RegrowAt != 0 {
			return errOtherWorld
		}
		if source.state.Wood > 0 {
			s.grid.add(source.ID(), source.state.At)
		}
		if source.post != nil {
			source.post.SetSolid(source.state.Wood > 0)
		}
		if source.state.RegrowAt != 0 {
			s.felled = append(s.felled, source)
		}
	}
	slices.SortStableFunc(s.felled, func(a, b *Source) int { return cmp.Compare(a.state.RegrowAt, b.state.RegrowAt) })
	w.findRegions()

	for _, pile := range w.stockpiles {
		pile.wood = pack.Get[int64](r)
	}
	for _, item := range w.items {
		item.takenAt = pack.Get[int64](r)
	}
	w.inventory = nil
	for range r.Count() {
		w.addHolding(r.Text(), int(pack.Get[int64](r)))
	}
	return nil
}

func (w *World) restoreUnits(r *pack.Reader) error {
	for _, u := range w.units {
		u.state = pack.Get[unitState](r)
		u.threats = pack.GetList[nav.Vec](r, u.threats[:0])
		if !u.plausible() {
			return errOtherWorld
		}
		if u.target = w.Source(int(u.state.Target)); u.target != nil {
			u.target.claimed += u.state.Claim
			u.target.claimants++
		}
		for _, mind := range []*ai.Mind[*Unit]{u.mind, u.animation} {
			if err := mind.UnmarshalBinary(r.Part()); err != nil {
				return fmt.Errorf("%s: %w", u.Name(), err)
			}
		}
	}
	w.triggers.contacts, w.triggers.jumped = pack.GetList(r, w.triggers.contacts[:0]), true
	for _, c := range w.triggers.contacts {
		if w.Unit(int(c.Footman)) == nil || w.Unit(int(c.Enemy)) == nil {
			return errOtherWorld
		}
	}
	return w.crowd.UnmarshalBinary(r.Part())
}

// plausible reports whether every number in the unit's state that leads to
// something else does so.
func (u *Unit) plausible() bool {
	s, w := &u.state, u.world
	among := func(number int32, count int) bool { return number >= 0 && int(number) <= count }
	return among(s.Target, len(w.sources.all)) && among(s.Order.Source, len(w.sources.all)) &&
		among(s.Stockpile, len(w.stockpiles)) && among(s.Order.Bonfire, len(w.bonfires)) &&
		among(s.Carried, Capacity) && among(s.Waypoint, len(u.route)) && w.nearMap(s.Order.At)
}
