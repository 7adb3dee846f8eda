package editor

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

const curveWidth, curveHeight = 190, 96

var axisFont = paint.Font{Size: 10.5}

// plot places a curve in a box.
type plot struct {
	box    geom.Rect
	bounds geom.Rect // of what is shown, in the curve's own numbers
}

// plotOf leaves room past the last point, so that it can be dragged outwards.
func plotOf(curve ai.Curve, box geom.Rect) plot {
	bounds := geom.Rect{Min: geom.V(min(curve[0].X, 0), 0), Max: geom.V(curve[0].X, 1)}
	for _, p := range curve {
		bounds = geom.Bounds(bounds.Min, bounds.Max, geom.V(p.X, p.Y))
	}
	if bounds.W() == 0 {
		bounds.Max.X++
	}
	bounds.Max.X += bounds.W() / 4
	box = box.Pad(9, 8)
	box.CutBottom(21) // for the labels
	box.CutLeft(10)
	return plot{box, bounds}
}

func (p plot) place(at ai.Point) geom.Vec {
	x := p.box.W() * (at.X - p.bounds.Min.X) / p.bounds.W()
	y := p.box.H() * (at.Y - p.bounds.Min.Y) / p.bounds.H()
	return geom.V(p.box.Min.X+x, p.box.Max.Y-y)
}

// pointAt returns the round numbers at a place.
func (p plot) pointAt(at geom.Vec) ai.Point {
	round := func(share, from, span float64) float64 {
		perUnit := math.Pow(10, max(0, math.Ceil(math.Log10(20/span))))
		return math.Round((from+span*geom.Clamp(share, 0, 1))*perUnit)/perUnit + 0 // + 0 turns -0 into 0
	}
	x := round((at.X-p.box.Min.X)/p.box.W(), p.bounds.Min.X, p.bounds.W())
	y := round((p.box.Max.Y-at.Y)/p.box.H(), p.bounds.Min.Y, p.bounds.H())
	return ai.Point{X: x, Y: y}
}

// showCurve adds a curve whose points are dragged.
func (s *fields) showCurve(node graphdoc.ID, f graphdoc.Field, box geom.Rect) {
	ref := graphdoc.Ref{Node: node, Key: f.Key}
	curve, _ := graphdoc.ParseCurve(f.Value) // the document wrote it
	p := plotOf(curve, box)
	if s.held == ref {
		p.bounds = s.heldPlot.bounds
	}
	set := func(curve ai.Curve) {
		s.notice.try(s.file.SetField(ref, graphdoc.CurveText(curve)))
		s.file.EndTyping()
	}
	input, isLive := s.reading(ref, f)
	s.Add(widget.Element{Box: box, Tip: "Drag a point. Click to add one; right-click or hold one to remove it.",
		Paint: func(c *paint.Canvas, _ widget.Feel) {
			p.paintAxes(c, box, f.Axis)
			p.paint(c, curve, input, isLive)
		},
		Press: func(at geom.Vec) { s.pressedAt = at },
		Tap: func() {
			point := p.pointAt(s.pressedAt)
			byX := func(p ai.Point, x float64) int { return cmp.Compare(p.X, x) }
			if i, taken := slices.BinarySearchFunc(curve, point.X, byX); !taken {
				set(slices.Insert(curve, i, point))
			}
		},
	})
	for i, point := range curve {
		at := p.place(point)
		tip := fmt.Sprint("Point ", point.X, ", ", point.Y)
		handle := widget.Element{Box: geom.Around(at, 18, 18), Tip: tip, Tap: func() {}}
		handle.Paint = func(c *paint.Canvas, feel widget.Feel) {
			c.Disc(at, 5.5, theme.Well)
			c.Disc(at, 4, feel.Shade(theme.Link))
		}
		handle.Drag = func(d widget.Drag) { s.dragPoint(ref, p, i, d) }
		handle.Menu = func() {
			if len(curve) > 1 {
				set(slices.Delete(curve, i, i+1))
			}
		}
		s.Add(handle)
	}
}

// dragPoint moves a point, but not past its neighbours. The whole drag is one step of the history.
func (s *fields) dragPoint(ref graphdoc.Ref, p plot, i int, d widget.Drag) {
	s.held, s.heldPlot = ref, p
	if f := s.file.View().Field(ref); f != nil {
		curve, _ := graphdoc.ParseCurve(f.Value)
		to := p.pointAt(d.At)
		if i < len(curve) {
			if i > 0 && to.X <= curve[i-1].X || i+1 < len(curve) && to.X >= curve[i+1].X {
				to.X = curve[i].X
			}
			curve[i] = to
			s.notice.try(s.file.SetField(ref, graphdoc.CurveText(curve)))
		}
	}
	if d.Ended {
		s.held = graphdoc.Ref{}
		s.file.EndTyping()
	}
}

// reading returns what a curve's measure gives in the running game. It stays with the curve while that is edited.
func (s *fields) reading(ref graphdoc.Ref, f graphdoc.Field) (float64, bool) {
	if s.link.statuses != nil {
		s.spots[ref] = spotOf(f.Source)
	}
	input, ok := s.link.readings[s.spots[ref]]
	return input, ok
}

func (p plot) paintAxes(c *paint.Canvas, box geom.Rect, measure string) {
	c.RoundRect(box, 6, theme.Well)
	for _, y := range []float64{0, 1} {
		left := p.place(ai.Point{X: p.bounds.Min.X, Y: y})
		c.Line(left, p.place(ai.Point{X: p.bounds.Max.X, Y: y}), 1, theme.Border)
		c.Text(fmt.Sprint(y), left.Sub(geom.V(8, 0)), axisFont, paint.Right, theme.Muted)
	}
	c.Text("Score by "+measure, geom.V(p.box.Centre().X, box.Max.Y-8), axisFont, paint.Centre, theme.Muted)
}

func (p plot) paint(c *paint.Canvas, curve ai.Curve, input float64, isLive bool) {
	line, written := []geom.Vec{p.place(ai.Point{X: p.bounds.Min.X, Y: curve[0].Y})}, math.Inf(-1)
	for _, point := range curve {
		at, label := p.place(point), fmt.Sprint(point.X)
		line = append(line, at)
		if half := c.Width(label, axisFont) / 2; at.X-half > written {
			c.Text(label, geom.V(at.X, p.box.Max.Y+10), axisFont, paint.Centre, theme.Muted)
			written = at.X + half + 3
		}
	}
	line = append(line, p.place(ai.Point{X: p.bounds.Max.X, Y: curve[len(curve)-1].Y}))
	c.Polyline(slices.Compact(line), 2, theme.Link)
	if !isLive {
		return
	}
	at := p.place(ai.Point{X: geom.Clamp(input, p.bounds.Min.X, p.bounds.Max.X), Y: curve.At(input)})
	c.Line(geom.V(at.X, p.box.Min.Y), geom.V(at.X, p.box.Max.Y), 1, theme.Running.Fade(0.6))
	c.Ring(at, 7, 7, 2, theme.Running)
	words := fmt.Sprintf("%.3g › %.2f", input, curve.At(input))
	side, away := paint.Left, 11.0
	if at.X > p.box.Centre().X {
		side, away = paint.Right, -away
	}
	height := p.box.Min.Y + 6 // away from the curve
	if at.Y < p.box.Centre().Y {
		height = p.box.Max.Y - 8
	}
	c.Text(words, geom.V(at.X+away, height), axisFont, side, theme.Running)
}
