// Package debugger is the screen that answers "why did he do that?": the
// inspector of one unit's brain, and the timeline of the whole world.
package debugger

import (
	"fmt"
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/history"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

// Host is the game as the debugger sees it in one update, and the ways to change it.
type Host struct {
	Session   *session.Session
	Selected  *game.Unit
	Following bool
	Clock     clock.Clock

	Select              func(*game.Unit)
	Do                  func(game.Command) bool
	Seek                func(tick int)
	Say                 func(string)
	Follow, Edit, Close func()
}

// Debugger is what the screen remembers between updates. The zero value is ready.
type Debugger struct {
	Open bool

	// Of the present update.
	*widget.Layer
	host  Host
	diary *history.Diary

	large     bool // the inspector covers the world
	animation bool // it shows the animation machine and not the brain
	shown     *game.Brain
	opened    map[ai.NodeID]bool // nested brains
	diagram   diagram
	aspect    float64
	view      graph.View
	picked    ai.NodeID
	tab       tab
	scroll    widget.Scroller
	hit       *history.Hit

	timeline timeline
}

// Rooms is how the screen is shared.
type Rooms struct{ World, Inspector, Timeline geom.Rect }

// Rooms divides a screen between the world and the debugger.
func (d *Debugger) Rooms(screen geom.Rect) Rooms {
	r := Rooms{World: screen}
	if !d.Open {
		return r
	}
	rows := float64(game.SquadSize)
	if screen.H() < 600 || screen.W() < narrow || d.large {
		rows = 1.4
	}
	r.Timeline = r.World.CutBottom(controlsHeight + rows*bandHeight + axisHeight)
	switch {
	case d.large:
		r.Inspector = r.World
	case screen.W() < narrow:
		r.Inspector = r.World.CutBottom(math.Round(r.World.H() * 0.68))
	case screen.H() < short: // the graph and its details stand side by side, and need the width
		r.Inspector = r.World.CutRight(math.Round(screen.W() * 0.7))
	default:
		r.Inspector = r.World.CutRight(math.Round(geom.Clamp(screen.W()*0.48, 360, 820)))
	}
	return r
}

const (
	narrow = 640 // the width below which the panels are stacked
	short  = 480 // the height of a phone on its side, at most
)

// Show adds the inspector and the timeline.
func (d *Debugger) Show(l *widget.Layer, host Host) {
	d.Layer, d.host, d.diary = l, host, nil
	if host.Selected != nil {
		d.diary = host.Session.History().Follow(host.Selected)
	}
	if d.hit != nil && d.hit.Tick != d.now() {
		d.hit = nil
	}
	rooms := d.Rooms(l.Screen)
	d.showInspector(rooms.Inspector)
	d.showTimeline(rooms.Timeline)
}

// StopAt opens the debugger on a breakpoint that was reached.
func (d *Debugger) StopAt(hit *history.Hit) {
	d.Open, d.hit, d.animation, d.tab, d.scroll = true, hit, false, storyTab, widget.Scroller{}
}

func (d *Debugger) now() int { return d.host.Session.World().Tick() }

// stamp writes a tick as minutes, seconds and tenths.
func stamp(tick int) string {
	return fmt.Sprintf("%s.%d", clock.Minutes(float64(tick/game.TicksPerSecond)), tick*10/game.TicksPerSecond%10)
}
