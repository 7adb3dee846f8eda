// Package graph is the canvas that the debugger and the editor share: a view
// that pans and zooms, and the looks of nodes and wires. What is on it is
// added to a [widget.Layer] in the graph's own coordinates, so any widget can sit in a node.
package graph

import (
	"cmp"
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

const (
	leastZoom, mostZoom = 0.02, 2.5
	// DetailZoom is the least at which text can be read. Below it nodes are plain boxes.
	DetailZoom = 0.3
	margin     = 12
)

// View is the part of a graph that shows in a box of the screen.
type View struct {
	Box    geom.Rect
	Moved  bool // by the user, since it was last framed
	centre geom.Vec
	zoom   float64
}

// Zoom returns how many points a unit of the graph takes.
func (v *View) Zoom() float64 { return cmp.Or(v.zoom, 1) }

// ToGraph returns the place that a point of the screen shows.
func (v *View) ToGraph(p geom.Vec) geom.Vec {
	return p.Sub(v.Box.Centre()).Scale(1 / v.Zoom()).Add(v.centre)
}

// ToScreen returns where a place is drawn.
func (v *View) ToScreen(p geom.Vec) geom.Vec {
	return p.Sub(v.centre).Scale(v.Zoom()).Add(v.Box.Centre())
}

// Visible returns the part of the graph that is in view.
func (v *View) Visible() geom.Rect {
	return geom.Rect{Min: v.ToGraph(v.Box.Min), Max: v.ToGraph(v.Box.Max)}
}

// Pan moves the picture by some units of the graph.
func (v *View) Pan(by geom.Vec) { v.centre, v.Moved = v.centre.Sub(by), true }

// LookAt puts a place in the middle.
func (v *View) LookAt(place geom.Vec) { v.centre, v.Moved = place, true }

// ZoomAt magnifies the picture about a point of the screen.
func (v *View) ZoomAt(point geom.Vec, factor float64) {
	held := v.ToGraph(point)
	v.zoom = geom.Clamp(v.Zoom()*factor, leastZoom, mostZoom)
	v.Pan(v.ToGraph(point).Sub(held))
}

// Frame shows all of some bounds, no larger than life, as a move of the user's.
func (v *View) Frame(bounds geom.Rect) {
	v.FrameNear(bounds, bounds.Centre(), leastZoom)
	v.Moved = true
}

// FrameNear shows all of some bounds or, if that takes less than a zoom, the part round a place.
func (v *View) FrameNear(bounds geom.Rect, place geom.Vec, least float64) {
	room := v.Box.Grow(-margin).Size()
	v.zoom = geom.Clamp(min(room.X/max(1, bounds.W()), room.Y/max(1, bounds.H())), least, 1)
	slack := bounds.Size().Sub(room.Scale(1 / v.zoom))
	v.centre, v.Moved = geom.Around(bounds.Centre(), max(0, slack.X), max(0, slack.Y)).Nearest(place), false
}

// Show adds the dotted board and then the content. The board zooms, and pans unless it is given a Drag.
func (v *View) Show(l *widget.Layer, board widget.Element, content func()) {
	visible, zoom := v.Visible(), v.Zoom()
	board.Box, board.Wheel = visible, v.ZoomAt
	if board.Drag == nil {
		board.Drag = func(d widget.Drag) { v.Pan(d.By) }
	}
	board.Paint = func(c *paint.Canvas, _ widget.Feel) {
		c.Rect(visible.Grow(1/zoom), theme.Board)
		step := 28 * math.Exp2(math.Ceil(math.Log2(0.75/zoom)))
		for y := math.Ceil(visible.Min.Y/step) * step; y < visible.Max.Y; y += step {
			for x := math.Ceil(visible.Min.X/step) * step; x < visible.Max.X; x += step {
				c.Rect(geom.Around(geom.V(x, y), 2/zoom, 2/zoom), theme.Card)
			}
		}
	}
	l.Inside(v.Box, paint.View{Scale: zoom, Offset: v.ToScreen(geom.Vec{})}, func() {
		l.Add(board)
		content()
	})
}
