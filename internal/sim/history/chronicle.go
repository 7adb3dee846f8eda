// Package history answers "why did he do that?". It observes the minds of a few
// units, and keeps for each the last news of every node, a story in plain words,
// and the bands of what he was doing. It only reads the world.
package history

import (
	"slices"

	"github.com/gatherer/gatherer/game"
)

// The chronicle's size is bounded whatever the number of units.
const (
	// MostUnits are followed at once: the squad, the first beasts and guards, and
	// those that were asked for last.
	MostUnits      = 24
	fromTheStart   = 16
	mostLines      = 3000 // for each unit
	mostBands      = 6000
	longestLine    = 200 // bytes
	lineAndBandMax = 64 + longestLine + 2*32

	// MostBytes is the most that all lines and bands take.
	MostBytes = MostUnits * mostLines * lineAndBandMax
)

// Chronicle follows some units of one world. The methods that its session calls
// on every tick do nothing on a nil Chronicle.
type Chronicle struct {
	diaries     []*Diary // those from the start, and then the others, oldest first
	lasting     int
	world       *game.World
	breakpoints []breakpoint
	hit         *Hit

	// OnLine, if set, gets each line as it is written.
	OnLine func(unit int, line Line)
}

// New starts to follow a world's squad, beasts and guards.
func New(w *game.World) *Chronicle {
	c := &Chronicle{world: w}
	for _, u := range w.Units() {
		if (u.ID() <= game.SquadSize || u.Kind() != game.Footman && len(w.Units()) <= 4*MostUnits) && len(c.diaries) < fromTheStart {
			c.Follow(u)
		}
	}
	c.lasting = len(c.diaries)
	return c
}

// Diaries returns the diaries of the units that are followed.
func (c *Chronicle) Diaries() []*Diary { return c.diaries }

// Diary returns a unit's diary, or nil if it is not followed.
func (c *Chronicle) Diary(unit int) *Diary {
	for _, d := range c.diaries {
		if d.unit.ID() == unit {
			return d
		}
	}
	return nil
}

// Follow returns a unit's diary, and starts one if there is none.
func (c *Chronicle) Follow(u *game.Unit) *Diary {
	if d := c.Diary(u.ID()); d != nil {
		return d
	}
	if len(c.diaries) == MostUnits {
		oldest := c.lasting + max(0, slices.IndexFunc(c.diaries[c.lasting:], func(d *Diary) bool {
			return !slices.ContainsFunc(c.breakpoints, func(b breakpoint) bool { return b.Unit == d.unit.ID() })
		}))
		c.diaries[oldest].close()
		c.diaries = slices.Delete(c.diaries, oldest, oldest+1)
	}
	c.diaries = append(c.diaries, openDiary(c, u))
	return c.diaries[len(c.diaries)-1]
}

// Begin comes before a step or a command.
func (c *Chronicle) Begin() {
	if c == nil {
		return
	}
	for _, d := range c.diaries {
		d.draft = d.draft[:0]
	}
	c.assumeAnswers()
}

// Stepped comes after a step.
func (c *Chronicle) Stepped(w *game.World) {
	if c == nil {
		return
	}
	for _, d := range c.diaries {
		d.writeTick(w)
	}
}

// Commanded comes after a command, which is fresh unless it is being replayed.
func (c *Chronicle) Commanded(w *game.World, command game.Command, fresh bool) {
	if c == nil {
		return
	}
	for _, d := range c.diaries {
		d.writeCommand(w, command, fresh)
	}
	c.findBreakpoints()
}

// DropAfter forgets what came after a tick, when the player takes another way.
func (c *Chronicle) DropAfter(tick int) {
	if c == nil {
		return
	}
	for _, d := range c.diaries {
		d.lines = slices.DeleteFunc(d.lines, func(l Line) bool { return l.Tick > tick })
		d.bands = slices.DeleteFunc(d.bands, func(b Band) bool { return b.From > tick })
		d.since, d.told = min(d.since, tick), min(d.told, tick)
	}
}

// DropBefore forgets what ended before a tick.
func (c *Chronicle) DropBefore(tick int) {
	for _, d := range c.diaries {
		d.lines = slices.DeleteFunc(d.lines, func(l Line) bool { return l.Tick < tick })
		d.since = max(d.since, tick)
		d.bands = slices.Delete(d.bands, 0, max(d.bandAt(tick), 0))
	}
}

// NextChange returns the first tick after this one at which a unit, or with 0
// any unit that is followed, starts to do something else.
func (c *Chronicle) NextChange(unit, tick int) (next int, ok bool) {
	for _, d := range c.diaries {
		if i := d.bandAt(tick) + 1; (unit == 0 || unit == d.unit.ID()) && i < len(d.bands) && (!ok || d.bands[i].From < next) {
			next, ok = d.bands[i].From, true
		}
	}
	return next, ok
}

// LastChange is [Chronicle.NextChange] for the last such tick before this one.
func (c *Chronicle) LastChange(unit, tick int) (last int, ok bool) {
	for _, d := range c.diaries {
		if i := d.bandAt(tick - 1); (unit == 0 || unit == d.unit.ID()) && i >= 0 && (!ok || d.bands[i].From > last) {
			last, ok = d.bands[i].From, true
		}
	}
	return last, ok
}

// Moment is what the diaries knew at one tick, to go back to with the world.
type Moment struct {
	views map[int]view
	size  int
}

// Size returns about how many bytes the moment takes.
func (m Moment) Size() int { return m.size }

// Moment returns what the diaries know now.
func (c *Chronicle) Moment() Moment {
	const bytesPerNode = 128 // its trace, and room for its reason
	m := Moment{views: map[int]view{}}
	for _, d := range c.diaries {
		m.views[d.unit.ID()] = d.clone()
		m.size += bytesPerNode * (len(d.outline()) + len(d.unit.AnimationMind().Brain().Outline()))
	}
	return m
}

// Return goes back to a moment, after the world has been restored to it.
func (c *Chronicle) Return(m Moment) {
	if c == nil {
		return
	}
	for _, d := range c.diaries {
		then := m.views[d.unit.ID()]
		d.view, d.retelling = then.clone(), true
	}
	c.findBreakpoints()
}
