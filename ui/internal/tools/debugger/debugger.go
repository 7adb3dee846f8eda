// Package debugger is the screen that answers "why did it do that?": the
// inspector of one agent's brain, and the timeline of the whole game. It knows a
// game only through package inspect, so it serves the demo, a panel and gatherer attach alike.
package debugger

import (
	"cmp"
	"fmt"
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

// Host is the game as the debugger sees it in one update, and the ways to change it.
type Host struct {
	// Look may answer an earlier query, if the game is another program.
	Look     func(inspect.Query) inspect.View
	Do       func(inspect.Command)
	Selected int // an agent's id, or 0
	Select   func(agent int)
	Clock    clock.Clock
	Say      func(string)

	// A host may leave these out.
	Edit, Close, Follow func()
	CloseKey            string // I unless given
	Following           bool
	ToScreen            func(world geom.Vec) geom.Vec
	Color               func(agent int) paint.Color
	Portrait            func(c *paint.Canvas, box geom.Rect, agent int) (drawn bool)
}

// Debugger is what the screen remembers between updates. The zero value is ready.
type Debugger struct {
	Open bool
	// Alone says that there is no game on the screen, so the list of agents takes its place.
	Alone bool

	// Of the present update.
	*widget.Layer
	host  Host
	game  inspect.View
	agent *inspect.Detail // nil if none is selected

	large     bool // the inspector covers the game
	animation bool // it shows the animation's mind and not the brain
	brain     int  // whose outline is shown
	outline   ai.Outline
	root      ai.NodeID          // of what is drawn
	opened    map[ai.NodeID]bool // nested brains
	diagram   diagram
	aspect    float64
	view      graph.View
	picked    ai.NodeID
	tab       tab
	scroll    widget.Scroller
	hit       *inspect.Hit
	stopAll   bool // new breakpoints are for all with the brain
	past      *int // the tick that is looked at, in a game that cannot be rewound

	list     list
	timeline timeline
}

// Rooms is how the screen is shared.
type Rooms struct{ World, Inspector, Timeline geom.Rect }

// Rooms divides a screen between the game and the debugger.
func (d *Debugger) Rooms(screen geom.Rect) Rooms {
	const fullRows = 8
	r := Rooms{World: screen}
	if !d.Open {
		return r
	}
	rows := float64(min(cmp.Or(d.game.Total, fullRows), fullRows))
	if screen.H() < 800 {
		rows = min(rows, fullRows/2) // the brain needs the height more
	}
	if screen.H() < 600 || screen.W() < narrow || d.large || rows == 1 {
		rows = 1.4
	}
	r.Timeline = r.World.CutBottom(controlsHeight + rows*bandHeight + axisHeight)
	switch {
	case d.large || d.Alone && screen.W() < narrow+listWidth:
		r.Inspector = r.World.CutRight(screen.W())
	case d.Alone:
		r.Inspector = r.World.CutRight(screen.W() - listWidth)
	case screen.W() < narrow:
		r.Inspector = r.World.CutBottom(math.Round(r.World.H() * 0.68))
	case screen.H() < short: // the graph and its details stand side by side, and need the width
		r.Inspector = r.World.CutRight(math.Round(screen.W() * 0.7))
	default:
		r.Inspector = r.World.CutRight(math.Round(geom.Clamp(screen.W()*0.58, 360, 820)))
	}
	return r
}

const (
	narrow = 640 // the width below which the panels are stacked
	short  = 480 // the height of a phone on its side, at most
)

// Show adds the inspector and the timeline.
func (d *Debugger) Show(l *widget.Layer, host Host) {
	d.Layer, d.host = l, host
	rooms := d.Rooms(l.Screen)
	d.list.beside = d.Alone && rooms.World.W() > 0
	d.look()
	if d.list.beside {
		d.Fill(rooms.World, theme.Board)
		d.showList(rooms.World.Pad(8, 8))
	}
	if host.ToScreen != nil {
		d.showSenses(rooms.World, host.ToScreen)
		d.showCandidates(rooms.World, l.Boxes(), host.ToScreen, 10)
	}
	d.showInspector(rooms.Inspector)
	d.showTimeline(rooms.Timeline)
}

// look asks the game for all that this update shows.
func (d *Debugger) look() {
	q := inspect.Query{
		Agent: d.host.Selected, Animation: d.animation, Brain: d.brain, Past: d.past,
		Bands: d.timeline.ticksShown(d.now()), Breakpoints: true, Scores: true, Senses: true,
	}
	switch {
	case d.tab == storyTab:
		q.Lines = int(d.scroll.Offset/leastLineHeight) + linesAhead
	case d.tab == whyTab && d.picked != ai.NoNode:
		q.Why = new(d.picked)
	}
	if d.listing() {
		q.Search, q.From, q.List = d.list.search, d.list.first(), listedAtOnce
	}
	d.game = d.host.Look(q)
	d.agent = d.game.Agent
	d.animation = d.animation && (d.agent == nil || d.agent.Animated)
	switch {
	case d.agent == nil || d.agent.Brain == d.brain:
	case d.agent.Outline == nil: // the answer to a query from before a change of agent
		d.agent = nil
	default:
		d.brain, d.outline, d.opened, d.picked = d.agent.Brain, d.agent.Outline, map[ai.NodeID]bool{}, ai.NoNode
		d.view, d.diagram, d.root = graph.View{}, diagram{}, 0
	}
	if d.past != nil && (!d.game.Paused || *d.past >= d.game.Tick) {
		d.past = nil
	}
	if d.hit != nil && d.hit.Tick != d.game.Tick {
		d.hit = nil
	}
}

// StopAt opens the debugger on a breakpoint that was reached.
func (d *Debugger) StopAt(hit *inspect.Hit) {
	d.Open, d.hit, d.animation, d.tab, d.scroll, d.list.open = true, hit, false, storyTab, widget.Scroller{}, false
}

// now returns the tick that is shown.
func (d *Debugger) now() int { return *cmp.Or(d.past, &d.game.Tick) }

// seek shows another tick: of the whole game if that can be rewound, and else of the agent's mind.
func (d *Debugger) seek(tick int) {
	if d.game.Rewinds {
		d.host.Do(inspect.Command{Do: inspect.Seek, Tick: tick})
		return
	}
	d.host.Do(inspect.Command{Do: inspect.Pause})
	d.past = new(max(tick, d.game.First))
}

// Step goes one tick back or on.
func (d *Debugger) Step(forward bool) {
	switch {
	case !forward:
		d.seek(d.now() - 1)
	case d.past != nil || d.game.Rewinds && d.game.Tick < d.game.Last:
		d.seek(d.now() + 1)
	default:
		d.host.Do(inspect.Command{Do: inspect.Advance})
	}
}

func (d *Debugger) ticksIn(seconds float64) float64 { return seconds / cmp.Or(d.game.TickSeconds, 1) }

// stamp writes a tick as minutes, seconds and tenths.
func (d *Debugger) stamp(tick int) string {
	const slack = 1e-6 // so that sixty sixtieths are a second
	seconds := float64(tick)*d.game.TickSeconds + slack
	return fmt.Sprintf("%s.%d", clock.Minutes(seconds), int(seconds*10)%10)
}

// spareColors are for agents and actions that have none of their own.
var spareColors = []uint32{0xf283b4, 0x4fc4b8, 0xb9cc62, 0x8fa2ee, 0xe39a7c, 0x74c78f, 0xd0a0d8, 0xe3c35c}

func (d *Debugger) colorOf(agent int) paint.Color {
	if d.host.Color != nil {
		return d.host.Color(agent)
	}
	return paint.Hex(spareColors[max(agent, 0)%len(spareColors)])
}
