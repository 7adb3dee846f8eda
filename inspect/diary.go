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
	hub      *Hub
	sentinel bool // it keeps no history
	lookedAt int  // when, by the hub's count; 0 for never
	opened   struct {
		tick  int
		clock float64
	}

	lines     []Line
	bands     []Band
	scenes    []scene
	since     int  // the tick before which it knows nothing
	told      int  // the last tick that has been written
	retelling bool // the present tick had been written before the game was rewound

	causes, draft, effects []Line // that are not written yet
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

func openDiary(h *Hub, a *agent) *diary {
	a.diary = &diary{hub: h, agent: a, sentinel: true}
	a.diary.log.whole = a.mind.Context().Now() == 0
	a.mind.SetObserver(narrator{a.diary})
	return a.diary
}

func (d *diary) beginHistory() {
	d.sentinel, d.since, d.told = false, d.hub.now(), d.hub.now()
	d.opened.tick, d.opened.clock = d.since, d.mind.Context().Now()
	if d.animation != nil {
		d.animationLog.whole = d.animation.Context().Now() == 0
		d.animation.SetObserver(&d.animationLog)
	}
}

func (d *diary) close() {
	d.mind.SetObserver(nil)
	if d.animation != nil {
		d.animation.SetObserver(nil)
	}
	d.diary = nil
}

func (d *diary) outline() ai.Outline { return d.mind.outline() }

func (d *diary) beginTick(tick int) {
	d.retelling = tick <= d.told
	d.told = max(d.told, tick)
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

// bandAt returns the index of the band that holds a tick, or -1.
func (d *diary) bandAt(tick int) int {
	return sort.Search(len(d.bands), func(i int) bool { return d.bands[i].From > tick }) - 1
}

func (d *diary) noteBand(tick int) {
	band := Band{From: tick, Doing: d.absence(), Resting: true}
	switch {
	case band.Doing != "":
	case d.isActing() || d.succeededAt == tick && tick > 0 && d.mind.Doing() != ai.NoNode:
		band.Doing, band.Resting = doing(d.mind), false
	case tick == d.opened.tick && !d.log.whole:
		return // its last action may have succeeded just now
	default:
		band.Doing = idle
	}
	if last := len(d.bands) - 1; last >= 0 && d.bands[last].From == tick {
		d.bands = d.bands[:last]
	}
	if len(d.bands) == 0 || d.bands[len(d.bands)-1].Doing != band.Doing {
		d.bands = append(makeRoom(d.bands, mostBands), band)
	}
}

const idle = "Idle"

// doing returns the name of the action that ran last.
func doing(m mind) string {
	if m.Doing() == ai.NoNode {
		return idle
	}
	return m.outline()[m.Doing()].Name
}

func (d *diary) isActing() bool {
	if d.mind.Status(d.mind.Doing()) == ai.Running {
		return true
	}
	for id, info := range d.outline() {
		if info.Kind == ai.KindAction && d.mind.Status(ai.NodeID(id)) == ai.Running {
			return true
		}
	}
	return false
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
