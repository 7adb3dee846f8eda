package inspect

import (
	"errors"
	"slices"

	"github.com/gatherer/gatherer/ai"
)

// A Rewinder is a game that can be put back as it was. The hub takes a snapshot
// before every tick, with the minds that it watches, and keeps the latest 64 MiB of them.
type Rewinder interface {
	// Snapshot returns a copy of all that changes in the game, but for the minds.
	Snapshot() []byte
	// Restore makes the game what it was at a snapshot. It must not change the bytes.
	Restore(snapshot []byte) error
}

const mostRewindBytes = 64 << 20

// A Director is a game that keeps its own past, as one does that replays commands
// from keyframes. Experiments go through it, so that it can record and replay them.
//
// It keeps a [Hub.Moment] with each keyframe, calls [Hub.Return] after restoring
// one and [Hub.Diverge] before it takes another way, and calls [Hub.Step] before
// every tick, also in a seek. It tells of experiments and gives out brains itself.
type Director interface {
	// Tick returns the tick that is under way, or between ticks the last one.
	Tick() int
	// Span returns the first and the last tick that Seek can reach.
	Span() (first, last int)
	Seek(tick int) error
	Force(agent int, node ai.NodeID, override ai.Override) error
	SetEntry(agent int, name string, value ai.Value) error
}

// Moment is what a hub knew of the minds at one tick.
type Moment struct {
	known map[*agent]knowledge
	size  int
}

// Size returns about how many bytes the moment takes.
func (m Moment) Size() int { return m.size }

// Moment returns what the hub knows now, for a [Director]. It also forgets the history that lies before the director's span.
func (h *Hub) Moment() Moment {
	const bytesPerNode, keptBefore = 128, 240 // a node's trace with its reason; ticks
	h.settle()
	first, _ := h.span()
	m := Moment{known: map[*agent]knowledge{}}
	for _, d := range h.followed {
		if h.Director != nil {
			d.dropBefore(min(first, h.now()-keptBefore))
		}
		m.known[d.agent] = d.clone()
		m.size += bytesPerNode * len(d.outline())
		if d.animation != nil {
			m.size += bytesPerNode * len(d.animation.outline())
		}
	}
	return m
}

// Return goes back to a moment, after a [Director] has restored the game to it.
func (h *Hub) Return(m Moment) {
	h.dismissSentinels()
	for _, d := range h.followed {
		d.knowledge, d.retelling = m.known[d.agent].clone(), true
		d.timed = false
		d.draft = d.draft[:0] // what restoring has caused is no news
	}
}

// Diverge forgets all that lay after the present tick, since the game takes another way from here.
func (h *Hub) Diverge() {
	for _, d := range h.followed {
		d.dropAfter(h.now())
	}
	h.frames.dropFrom(h.now())
}

func (h *Hub) rewinds() bool { return h.Rewinder != nil || h.Director != nil }

func (h *Hub) span() (first, last int) {
	switch {
	case h.Director != nil:
		return h.Director.Span()
	case len(h.frames.kept) > 0:
		return h.frames.kept[0].tick, max(h.tick, h.frames.kept[len(h.frames.kept)-1].tick)
	}
	first = h.tick
	for _, d := range h.followed {
		first = min(first, d.since)
	}
	return first, h.tick
}

func (h *Hub) seek(tick int, client string) error {
	if !h.rewinds() {
		return errors.New("this game cannot be taken back; give its hub a Rewinder")
	}
	h.hold = hold{paused: true, by: client, seeking: true}
	defer func() { h.hold.seeking = false }()
	if h.Director != nil {
		err := h.Director.Seek(tick)
		h.settle()
		return err
	}
	if _, last := h.span(); h.tick == last {
		h.keepFrame()
	}
	kept := h.frames.kept
	f := kept[min(max(tick-kept[0].tick, 0), len(kept)-1)]
	err := h.restore(f)
	h.tick = f.tick
	h.Return(f.moment)
	return err
}

// restore puts the game back, and with it the minds of those who have left or been made anew since.
func (h *Hub) restore(f frame) (err error) {
	var absent []keptMind
	for _, k := range f.minds { // first, so that the game overwrites what a swap of brains does to an agent
		if a := h.agents.byMind[k.of.mind.Context()]; a != nil {
			err = errors.Join(err, k.restore(a.parts))
		} else {
			absent = append(absent, k)
		}
	}
	err = errors.Join(err, h.Rewinder.Restore(f.game))
	for _, k := range absent {
		err = errors.Join(err, k.restore(k.of))
	}
	for _, k := range f.minds {
		if a := h.agents.byName[k.name]; a != nil && h.agents.byMind[k.of.mind.Context()] == nil {
			err = errors.Join(err, k.restore(a.parts))
		}
	}
	return err
}

// frames are a rewinder's snapshots, one for each tick.
type frames struct {
	kept  []frame
	bytes int
}

type frame struct {
	tick   int
	game   []byte
	minds  []keptMind
	moment Moment
	size   int
}

type keptMind struct {
	name    string
	of      *parts
	restore func(*parts) error
}

// keepFrame takes the present as the last frame.
func (h *Hub) keepFrame() {
	if h.Rewinder == nil || h.Director != nil {
		return
	}
	const overhead = 128 // bytes for each mind, and for the frame
	h.Diverge()
	f := frame{tick: h.tick, game: h.Rewinder.Snapshot(), moment: h.Moment()}
	f.size = cap(f.game) + f.moment.size + overhead
	for a := range h.agents.each {
		restore, size := a.snapshot()
		f.minds, f.size = append(f.minds, keptMind{a.name, a.parts, restore}), f.size+size+overhead
	}
	h.frames.kept, h.frames.bytes = append(h.frames.kept, f), h.frames.bytes+f.size
	for h.frames.bytes > mostRewindBytes && len(h.frames.kept) > 1 {
		h.frames.bytes -= h.frames.kept[0].size
		h.frames.kept[0], h.frames.kept = frame{}, h.frames.kept[1:]
	}
}

func (p *parts) snapshot() (func(*parts) error, int) {
	restore, size := p.mind.snapshot()
	if p.animation == nil {
		return func(target *parts) error { return restore(target.mind) }, size
	}
	restoreAnimation, more := p.animation.snapshot()
	return func(target *parts) error {
		return errors.Join(restore(target.mind), restoreAnimation(target.animation))
	}, size + more
}

func (f *frames) dropFrom(tick int) {
	for last := len(f.kept) - 1; last >= 0 && f.kept[last].tick >= tick; last-- {
		f.bytes -= f.kept[last].size
		f.kept = slices.Delete(f.kept, last, last+1)
	}
}
