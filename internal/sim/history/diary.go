package history

import (
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// The names of bands in which no action gets anywhere.
const (
	Off  = "switched off"
	Idle = "Idle"
)

// Tone is the sort of news that a line brings, for its icon.
type Tone uint8

// The tones.
const (
	Note Tone = iota // something happened to him, or the player did something
	Started
	Succeeded
	Failed
	Interrupted
	Left // by an ordinary transition
)

// Line is one sentence of a unit's story.
type Line struct {
	Tick int
	Tone Tone
	Node ai.NodeID // in the brain that he had then, or ai.NoNode
	Text string
}

// String returns the line with its time: "12.4 s: stopped …".
func (l Line) String() string {
	return fmt.Sprintf("%.1f s: %s", float64(l.Tick)/game.TicksPerSecond, l.Text)
}

// Band is a stretch of one activity. It lasts until the next band.
type Band struct {
	From  int
	Doing string
}

// Step is a transition that was taken, or a condition that caused an abort.
type Step struct {
	Node ai.NodeID
	Tick int // 0 if there has been none
}

// Diary is what is known of one unit.
type Diary struct {
	view
	chronicle *Chronicle
	unit      *game.Unit
	lines     []Line
	bands     []Band
	since     int    // the tick before which it knows nothing
	told      int    // the last tick that has been written
	retelling bool   // the present tick had been written before the world was rewound
	draft     []Line // of the tick under way
	because   string // the reason of the transition just taken, until a line uses it
}

// view is the part of a diary that goes back when the world does.
type view struct {
	Brain      Log  // the last news of each node of his brain
	Animation  Log  // and of his animation machine
	Transition Step // the last that his brain took
	Abort      Step // the last in his brain

	changed     []ai.NodeID             // the conditions whose answers changed in this tick
	assumed     map[ai.NodeID]ai.Status // what unseen conditions with a breakpoint last answered
	succeededAt int                     // the last tick in which an action did
	lastTick    []Line                  // the last tick's draft, so that a loop is told once
}

func (v *view) clone() view {
	return view{v.Brain.clone(), v.Animation.clone(), v.Transition, v.Abort, nil, maps.Clone(v.assumed), v.succeededAt, slices.Clone(v.lastTick)}
}

func openDiary(c *Chronicle, u *game.Unit) *Diary {
	d := &Diary{chronicle: c, unit: u, since: u.World().Tick(), told: u.World().Tick()}
	d.Brain.whole, d.Animation.whole = u.Mind().Context().Now() == 0, u.AnimationMind().Context().Now() == 0
	u.Mind().SetObserver(narrator{d})
	u.AnimationMind().SetObserver(&d.Animation)
	if d.Brain.whole || u.Mind().Status(u.Mind().Doing()) == ai.Running { // else he may or may not be idle
		d.noteBand(d.told)
	}
	return d
}

func (d *Diary) close() {
	d.unit.Mind().SetObserver(nil)
	d.unit.AnimationMind().SetObserver(nil)
}

// Unit returns whose diary it is.
func (d *Diary) Unit() *game.Unit { return d.unit }

// Lines returns the story up to the world's present tick, oldest first.
func (d *Diary) Lines() []Line {
	now := d.unit.World().Tick()
	return d.lines[:sort.Search(len(d.lines), func(i int) bool { return d.lines[i].Tick > now })]
}

// Since returns the tick before which the diary knows nothing: the game was loaded
// then, or he was first inspected, or what is older has been dropped.
func (d *Diary) Since() int { return d.since }

// Bands returns what he did, in order, also after the present tick if the world was rewound.
func (d *Diary) Bands() []Band { return d.bands }

func (d *Diary) outline() ai.Outline { return d.unit.Mind().Brain().Outline() }

// bandAt returns the index of the band that holds a tick, or -1.
func (d *Diary) bandAt(tick int) int {
	return sort.Search(len(d.bands), func(i int) bool { return d.bands[i].From > tick }) - 1
}

func (d *Diary) noteBand(tick int) {
	doing := d.unit.Doing()
	switch {
	case !d.unit.On():
		doing = Off
	case !d.unit.Dazed() && (d.succeededAt != tick || tick == 0) && !d.isActing():
		doing = Idle
	}
	if last := len(d.bands) - 1; last >= 0 && d.bands[last].From == tick {
		d.bands = d.bands[:last]
	}
	if len(d.bands) == 0 || d.bands[len(d.bands)-1].Doing != doing {
		d.bands = append(makeRoom(d.bands, mostBands), Band{tick, doing})
	}
}

func (d *Diary) isActing() bool {
	if mind := d.unit.Mind(); mind.Status(mind.Doing()) == ai.Running {
		return true
	}
	for id, info := range d.outline() {
		if info.Kind == ai.KindAction && d.unit.Mind().Status(ai.NodeID(id)) == ai.Running {
			return true
		}
	}
	return false
}

// makeRoom drops the oldest quarter of a list that is full. A list grows no larger than that.
func makeRoom[T any](list []T, most int) []T {
	switch {
	case len(list) == most:
		return slices.Delete(list, 0, most/4)
	case len(list) == cap(list):
		return append(make([]T, 0, min(most, 2*len(list)+16)), list...)
	}
	return list
}

func (d *Diary) writeTick(w *game.World) {
	repeats := slices.EqualFunc(d.draft, d.lastTick, func(a, b Line) bool { return a.Node == b.Node && a.Tone == b.Tone })
	d.lastTick, d.changed, d.because = append(d.lastTick[:0], d.draft...), d.changed[:0], ""
	d.retelling = w.Tick() <= d.told
	if d.retelling {
		return
	}
	d.told = w.Tick()
	d.writeEvents(w, true)
	if !repeats {
		d.write(d.draft...)
	}
	d.writeEvents(w, false)
	d.noteBand(w.Tick())
}

func (d *Diary) writeCommand(w *game.World, command game.Command, fresh bool) {
	if d.retelling && !fresh {
		return
	}
	d.note(d.commandText(command))
	d.writeEvents(w, true)
	d.write(d.draft...)
	d.writeEvents(w, false)
	if d.Brain.whole || d.since < w.Tick() || !d.unit.Active() {
		d.noteBand(w.Tick())
	}
}

func (d *Diary) note(text string) {
	if text != "" {
		d.write(Line{Node: ai.NoNode, Text: text})
	}
}

func (d *Diary) write(lines ...Line) {
	for _, line := range lines {
		line.Tick = d.unit.World().Tick()
		if len(line.Text) > longestLine {
			line.Text = strings.ToValidUTF8(line.Text[:longestLine-len("…")], "") + "…"
		}
		if len(d.lines) == mostLines {
			d.since = d.lines[mostLines/4].Tick
		}
		d.lines = append(makeRoom(d.lines, mostLines), line)
		if d.chronicle.OnLine != nil {
			d.chronicle.OnLine(d.unit.ID(), line)
		}
	}
}
