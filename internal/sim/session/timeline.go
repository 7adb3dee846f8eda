package session

import (
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/inspect"
)

// The timeline reaches back as far as both of these allow.
const (
	RewindMinutes = 20
	// MemoryCap is the most bytes that keyframes and histories take together.
	MemoryCap = 64 << 20
)

// timeline holds the keyframes from which a seek runs the world forward.
type timeline struct {
	frames []keyframe // in order of tick
	bytes  int
}

type keyframe struct {
	tick     int
	next     int // the script's, at that moment
	snapshot []byte
	traces   inspect.Moment
	stats    *[2]Stats
}

func (k keyframe) size() int { return cap(k.snapshot) + k.traces.Size() }

func (t *timeline) find(tick int) (int, bool) {
	return slices.BinarySearchFunc(t.frames, tick, func(k keyframe, tick int) int { return k.tick - tick })
}

func (t *timeline) drop(from, to int) {
	for _, frame := range t.frames[from:to] {
		t.bytes -= frame.size()
	}
	t.frames = slices.Delete(t.frames, from, to)
}

func (t *timeline) dropAfter(tick int) {
	later, _ := t.find(tick + 1)
	t.drop(later, len(t.frames))
}

func (s *Session) keepFrame() {
	t, tick := &s.timeline, s.world.Tick()
	at, known := t.find(tick)
	const leastBytes = 800 // of a unit in a snapshot
	if s.hub == nil || known || len(s.world.Units())*leastBytes > MemoryCap-inspect.MostHistoryBytes {
		return
	}
	snapshot, _ := s.world.Snapshot()
	frame := keyframe{tick, s.script.next, slices.Clone(snapshot), s.hub.Moment(), s.stats()}
	t.frames, t.bytes = slices.Insert(t.frames, at, frame), t.bytes+frame.size()
	const span = RewindMinutes * 60 * game.TicksPerSecond
	for len(t.frames) > 0 && (s.Memory() > MemoryCap || len(t.frames) > 1 && t.frames[1].tick <= tick-span) {
		t.drop(0, 1)
	}
}

// Memory returns the bytes that count against [MemoryCap].
func (s *Session) Memory() int { return s.timeline.bytes + inspect.MostHistoryBytes }

// Span returns the first and last ticks that [Session.Seek] can reach.
func (s *Session) Span() (first, last int) {
	if len(s.timeline.frames) == 0 {
		return s.world.Tick(), s.script.end
	}
	return min(s.timeline.frames[0].tick, s.world.Tick()), s.script.end
}

// Seek takes the whole world to a tick, or as near as [Session.Span] allows.
// What came after is kept until the player gives a new command.
func (s *Session) Seek(tick int) error {
	if s.hub == nil {
		return s.seek(tick)
	}
	_, err := s.hub.Do(inspect.Command{Do: inspect.Seek, Tick: tick}) // so that it passes over breakpoints
	s.hit = nil
	return err
}

func (s *Session) seek(tick int) error {
	defer s.Overhear(s.script.listen)
	s.Overhear(nil)
	first, last := s.Span()
	tick = min(max(tick, first), last)
	later, _ := s.timeline.find(tick + 1)
	if now := s.world.Tick(); later > 0 && (tick < now || s.timeline.frames[later-1].tick > now) {
		frame := s.timeline.frames[later-1]
		if now >= s.script.end {
			s.script.endStats = s.stats()
		}
		if err := s.world.Restore(frame.snapshot); err != nil {
			return err
		}
		s.hub.Return(frame.traces)
		s.tally.resume(frame.stats)
		s.script.next = frame.next
		s.redo()
	}
	for s.world.Tick() < tick {
		s.Step()
	}
	s.events = s.events[:0]
	return nil
}

// Hurry takes the world on towards a tick, which may lie past [Session.Span], and reports whether it
// is there. It runs at most so many steps, so that a screen can go on drawing, and passes over breakpoints.
func (s *Session) Hurry(tick, steps int) (there bool, err error) {
	if later, _ := s.timeline.find(tick + 1); later > 0 && s.timeline.frames[later-1].tick > s.world.Tick() {
		err = s.Seek(s.timeline.frames[later-1].tick)
	}
	for ; err == nil && steps > 0 && s.world.Tick() < tick; steps-- {
		s.Step()
	}
	s.hit = nil
	return s.world.Tick() >= tick, err
}
