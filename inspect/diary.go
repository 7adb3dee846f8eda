package inspect

import (
	"maps"
	"slices"
	"sort"
	"strings"

	"github.com/gatherer/gatherer/ai"
)

// diary is what is known of one agent.
type diary struct {
	knowledge
	*agent
	hub               *Hub
	sentinel          bool // it keeps no history
	lookedAt          int  // when, by the hub's count; 0 for never
	openedAt          int
	tap, animationTap *tap
	marks             []bool           // of a sentinel: the nodes that it hears of
	guards            []ai.Observation // and the answers that led to the last transition

	timed     bool // the mind's clock has run without a jump since timedFrom
	timedFrom struct {
		tick  int
		clock float64
	}

	lines     []Line
	bands     []Band
	scenes    []scene
	last      scene // of one who has left
	since     int   // the tick before which it knows nothing
	told      int   // the last tick that has been written
	retelling bool  // the present tick had been written before the game was rewound

	causes, draft, effects []Line // that are not written yet
	heardAt                int    // where in the draft the handler of an event began
	narrating              bool   // a tick is under way, so a change of answer is news
	because                string // the reason of the transition just taken, until a line uses it
}

// knowledge is the part of a diary that goes back when the game does.
type knowledge struct {
	log, animationLog log
	transition, abort Step // the last ones

	clock, lastClock float64                 // the mind's, in its last two ticks
	changed          []ai.NodeID             // the conditions whose answers changed in the last
	assumed          map[ai.NodeID]ai.Status // what unseen conditions with a breakpoint last answered
	chosenFor        map[ai.NodeID]string    // why each state, and each child of a best, was last entered
	succeededAt      int                     // the last tick in which an action did
	lastDraft        []Line                  // so that a loop is told once
	lastDraftAt      int
}

func (k knowledge) clone() knowledge {
	k.log, k.animationLog = k.log.clone(), k.animationLog.clone()
	k.changed, k.assumed, k.lastDraft = slices.Clone(k.changed), maps.Clone(k.assumed), slices.Clone(k.lastDraft)
	k.chosenFor = maps.Clone(k.chosenFor)
	return k
}

func (d *diary) beginHistory() {
	now := d.hub.now()
	d.sentinel, d.since, d.told, d.openedAt = false, now, now, now
	d.mind.SetAlarm(nil, nil)
	d.tapMind()
	d.tapAnimation()
}

func (d *diary) tapMind() {
	d.log.whole = d.mind.Context().Now() == 0
	d.tap = newTap(d.mind, narrator{d})
}

func (d *diary) tapAnimation() {
	if d.animation != nil {
		d.animationLog.whole = d.animation.Context().Now() == 0
		d.animationTap = newTap(d.animation, &d.animationLog)
	}
}

func (d *diary) untap() {
	d.tap.remove()
	d.animationTap.remove()
	d.tap, d.animationTap = nil, nil
}

func (d *diary) close() {
	d.untap()
	if d.sentinel {
		d.mind.SetAlarm(nil, nil)
	}
	d.diary = nil
	d.hub.sentinels.consider(d.agent)
}

func (d *diary) outline() ai.Outline { return d.mind.outline() }

func (d *diary) beginTick(tick int) {
	d.retelling = tick <= d.told
	d.told = max(d.told, tick)
	if !d.timed {
		d.timed, d.timedFrom.tick, d.timedFrom.clock = true, tick-1, d.mind.Context().Now()
	}
}

func note(text string) Line { return Line{Tone: Note, Node: ai.NoNode, Text: text} }

// write turns what has happened into lines and bands.
func (d *diary) write() {
	now, lines := d.hub.now(), len(d.causes)+len(d.draft)+len(d.effects)
	if len(d.draft) > 0 {
		alike := func(a, b Line) bool { return a.Node == b.Node && a.Tone == b.Tone }
		repeats := d.lastDraftAt == now-1 && slices.EqualFunc(d.draft, d.lastDraft, alike)
		d.lastDraft, d.lastDraftAt = append(d.lastDraft[:0], d.draft...), now
		if repeats {
			lines, d.draft = lines-len(d.draft), d.draft[:0]
		}
	}
	if !d.retelling {
		for _, part := range [...][]Line{d.causes, d.draft, d.effects} {
			d.writeLines(part)
		}
		d.noteBand(now)
		d.keepScene(lines > 0)
	}
	d.causes, d.draft, d.effects, d.because = d.causes[:0], d.draft[:0], d.effects[:0], ""
}

func (d *diary) writeLines(lines []Line) {
	for _, line := range lines {
		line.Tick = d.hub.now()
		line.Seconds = float64(line.Tick) * d.hub.tickSeconds()
		if len(line.Text) > longestLine {
			line.Text = strings.ToValidUTF8(line.Text[:longestLine-len("…")], "") + "…"
		}
		if len(d.lines) == mostLines {
			d.since = d.lines[mostLines/4].Tick
		}
		d.lines = append(makeRoom(d.lines, mostLines), line)
		if d.hub.OnLine != nil {
			d.hub.OnLine(d.name, line)
		}
	}
}

// linesUpTo returns the story as far as a tick, oldest first.
func (d *diary) linesUpTo(tick int) []Line {
	return d.lines[:sort.Search(len(d.lines), func(i int) bool { return d.lines[i].Tick > tick })]
}

// makeRoom drops the oldest quarter of a list that is full. A list grows no larger than that.
func makeRoom[T Line | Band](list []T, most int) []T {
	switch {
	case len(list) == most:
		return slices.Delete(list, 0, most/4)
	case len(list) == cap(list):
		return append(make([]T, 0, min(most, 2*len(list)+16)), list...)
	}
	return list
}

// dropAfter forgets what came after a tick, when the game takes another way.
func (d *diary) dropAfter(tick int) {
	d.lines, d.bands = d.linesUpTo(tick), d.bands[:d.bandAt(tick)+1]
	d.since, d.told, d.retelling = min(d.since, tick), min(d.told, tick), false
}

// dropBefore forgets what ended before a tick.
func (d *diary) dropBefore(tick int) {
	d.lines = slices.Delete(d.lines, 0, len(d.linesUpTo(tick-1)))
	d.bands = slices.Delete(d.bands, 0, max(d.bandAt(tick), 0))
	d.since = max(d.since, tick)
}
