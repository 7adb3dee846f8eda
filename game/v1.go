package game

// This file reads version 1 of a saved world.
//
// That version is the fields below, little-endian and in this order, with the
// minds and the crowd in their own version 1.

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/gatherer/gatherer/internal/formats/columns"
	"github.com/gatherer/gatherer/nav"
)

func isV1(data []byte) bool { return len(data) > 0 && data[0] == 1 }

type v1World struct{ Tick, Start, Grown, Spent, Flees, Knockouts, LongestStall int64 }

type v1Source struct {
	At             nav.Vec
	Wood, RegrowAt int64
}

type v1Unit struct {
	On, Fleeing, Cornered                       bool
	Carried, Target, Claim, Stockpile, Waypoint int32
	SwingAge, SwingLength                       int32
	AlarmedUntil, DazedUntil                    int64
	Health, Walked                              float64
	Facing                                      nav.Vec
	Pose                                        struct {
		Moving, Fleeing, Dazed, Swinging, Swung, Steady bool
		Owed                                            int32
	}
	Stall struct {
		Spot           nav.Vec
		Ticks, Resting int64
		Seen           float64
	}
	Goal, HurtFrom nav.Vec
	Order          struct {
		Given           bool
		At              nav.Vec
		Source, Bonfire int32
	}
}

func (old *v1Unit) giveTo(u *Unit) {
	u.on, u.health = old.On, old.Health
	u.fleeing, u.cornered = old.Fleeing, old.Cornered
	u.carried, u.stockpile = old.Carried, old.Stockpile
	u.targetID, u.claim = old.Target, old.Claim
	u.alarmedUntil, u.dazedUntil = old.AlarmedUntil, old.DazedUntil
	u.walked, u.waypoint = old.Walked, old.Waypoint
	u.facing, u.goal = old.Facing, old.Goal
	u.hurtFrom = old.HurtFrom
	u.swing = swing{Age: old.SwingAge, Length: old.SwingLength}
	p := old.Pose
	u.pose = pose{Moving: p.Moving, Fleeing: p.Fleeing, Dazed: p.Dazed, Swinging: p.Swinging, Swung: p.Swung, Steady: p.Steady, Skipped: p.Owed}
	u.stall = stall{Spot: old.Stall.Spot, Ticks: old.Stall.Ticks, Resting: old.Stall.Resting, Seen: old.Stall.Seen}
	u.order = order{Given: old.Order.Given, At: old.Order.At, Source: old.Order.Source, Bonfire: old.Order.Bonfire}
}

func readV1(w *World, data []byte) error {
	r := &v1Reader{data: data[1:]}
	var brains []string
	for range w.units {
		brains = append(brains, string(r.part()))
	}
	old := v1Get[v1World](r)
	saved := head{tally: tally{
		Tick: old.Tick, Start: old.Start, Grown: old.Grown, Spent: old.Spent,
		Flees: old.Flees, Knockouts: old.Knockouts, LongestStall: old.LongestStall,
	}}
	for _, ends := range v1List[[2]nav.Vec](r, r.count()) {
		saved.Fences = append(saved.Fences, Fence{From: ends[0], To: ends[1]})
	}
	sources := v1List[v1Source](r, r.count())
	stockpiles, items := v1List[int64](r, len(w.stockpiles.all)), v1List[int64](r, len(w.items.all))
	for range r.count() {
		saved.Inventory = append(saved.Inventory, Holding{Name: string(r.part()), Count: int(v1Get[int64](r))})
	}
	units, threats, minds := make([]v1Unit, len(w.units)), make([][]nav.Vec, len(w.units)), make([][2][]byte, len(w.units))
	for i := range w.units {
		units[i] = v1Get[v1Unit](r)
		threats[i] = v1List[nav.Vec](r, r.count())
		minds[i] = [2][]byte{r.part(), r.part()}
	}
	for _, ids := range v1List[[2]int32](r, r.count()) {
		saved.Contacts = append(saved.Contacts, contact{Unit: ids[0], Enemy: ids[1]})
	}
	crowd := r.part()
	if json.Unmarshal(r.part(), &saved.Story) != nil || r.short || len(r.data) > 0 {
		return errOtherWorld
	}
	saved.Sources = len(sources)
	return w.restore(brains, saved, func() error {
		for i, s := range w.sources.all {
			s.at, s.wood, s.regrowAt = sources[i].At, sources[i].Wood, sources[i].RegrowAt
		}
		for i, pile := range w.stockpiles.all {
			pile.wood = stockpiles[i]
		}
		for i, item := range w.items.all {
			item.takenAt = items[i]
		}
		for i, u := range w.units {
			units[i].giveTo(u)
			u.threats = threats[i]
			_, mindErr := u.mind.Restore(u, minds[i][0])
			_, animationErr := u.animation.Restore(u, minds[i][1])
			if err := errors.Join(mindErr, animationErr); err != nil {
				return fmt.Errorf("%s: %w", u.Name(), err)
			}
		}
		err := readOldCrowd(w, func() error { return w.crowd.UnmarshalBinary(crowd) })
		return errors.Join(err, columns.Of(w.units).Check())
	})
}

// v1Reader gives zero values once it runs short, so that one check at the end serves.
type v1Reader struct {
	data  []byte
	short bool
}

func v1Get[T any](r *v1Reader) (value T) {
	size, err := binary.Decode(r.data, binary.LittleEndian, &value)
	if err != nil {
		r.data, r.short = nil, true
	}
	r.data = r.data[size:]
	return value
}

func v1List[T any](r *v1Reader, count int) (values []T) {
	for i := 0; i < count && !r.short; i++ {
		values = append(values, v1Get[T](r))
	}
	return values
}

// count reads a length, which is never more than the bytes that are left.
func (r *v1Reader) count() int {
	n, size := binary.Uvarint(r.data)
	if size <= 0 || n > uint64(len(r.data)-size) {
		r.data, r.short = nil, true
		return 0
	}
	r.data = r.data[size:]
	return int(n)
}

func (r *v1Reader) part() []byte {
	n := r.count()
	part := r.data[:n]
	r.data = r.data[n:]
	return part
}
