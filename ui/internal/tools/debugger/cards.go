package debugger

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

func (d *Debugger) showDiagram() {
	visible := d.view.Visible().Grow(8)
	for _, opened := range []bool{true, false} { // wires run over what they are nested in, and under the rest
		for _, c := range d.diagram.cards {
			if c.box.Overlaps(visible) && (c.nests && d.opened[c.id]) == opened {
				d.showCard(c)
			}
		}
		if opened {
			d.showWires(visible)
		}
	}
	d.showAbort()
}

var idleTransition = theme.Muted.Mix(theme.Board, 0.45)

func (d *Debugger) showWires(visible geom.Rect) {
	zoom := d.view.Zoom()
	for _, lit := range []bool{false, true} {
		for _, w := range d.diagram.wires {
			info, color, width := d.outline[w.id], theme.Border, 1.5
			isTransition := info.Kind == ai.KindTransition
			switch n := d.news(w.id); {
			case isTransition && d.agent.Transition.Node == w.id && d.agent.Transition.Tick > 0:
				color, width = theme.Running, 2.2+2*d.glow(d.agent.Transition)
			case isTransition && (d.isRunning(info.Parent) || w.id == d.picked):
				color = theme.Text.Mix(theme.Board, 0.15)
			case isTransition:
				color = idleTransition
			case n.stale:
			case n.color == theme.Running:
				color, width = n.color, 3
			default:
				color = n.color.Fade(0.8)
			}
			if lit == (color != theme.Border && color != idleTransition) && w.Bounds().Overlaps(visible) {
				d.Decor(func(c *paint.Canvas) {
					w.Draw(c, zoom, width, color)
					if isTransition {
						w.Head(c, color)
					}
				})
			}
		}
	}
}

// showAbort flashes a line from the condition that caused an abort to the actions that it stopped.
func (d *Debugger) showAbort() {
	glow, outline := d.glow(d.agent.Abort), d.outline
	if glow == 0 {
		return
	}
	from, _ := d.diagram.find(outline, d.agent.Abort.Node)
	color, zoom := theme.Interrupted.Fade(min(1, 2*glow)), d.view.Zoom()
	for id, node := range d.agent.Nodes {
		if to, found := d.diagram.find(outline, ai.NodeID(id)); found && node.Aborted {
			flash := graph.Between(from, to)
			d.Decor(func(c *paint.Canvas) {
				flash.Draw(c, zoom, 10, color.Fade(0.25))
				flash.Draw(c, zoom, 3, color)
				flash.Head(c, color)
			})
		}
	}
}

func (d *Debugger) showCard(cd card) {
	info, n, header := d.outline[cd.id], d.news(cd.id), cd.header()
	isAny, detailed := info.Kind == ai.KindMachine && !cd.nests, d.view.Zoom() >= graph.DetailZoom
	color, ink, count := graph.HeaderColor(string(info.Kind)), theme.Text, d.agent.Nodes[cd.id].Evaluations
	if n.stale {
		color, ink = color.Mix(theme.Card, 0.5), theme.Text.Fade(0.75)
	}
	opened := cd.nests && d.opened[cd.id]
	tip := strings.TrimSpace(fmt.Sprintf("%s %s %s", info.Kind, info.Name, info.Detail)) + fmt.Sprintf("\n%s\nevaluations seen: %d", n.text, count)
	weight, barColor := d.agent.Nodes[cd.id].Weight, theme.Link
	switch {
	case info.Terms != "":
		tip += "\n" + info.Terms
	case weight != nil:
		tip += "\nscore: " + info.Score
	}
	if weight != nil && weight.Step > 0 {
		barColor = theme.Success
	}
	if d.isRunning(cd.id) {
		barColor = theme.Running
	}
	if opened {
		tip = ""
	}
	d.Add(widget.Element{Box: cd.box, Tip: tip, Tap: func() { d.pick(cd.id) }, Paint: func(c *paint.Canvas, _ widget.Feel) {
		graph.Card(c, cd.box, headerHeight, color)
		if opened {
			c.RoundRect(geom.Rect{Min: cd.row(len(cd.rows)).Min, Max: cd.box.Max}.Grow(-4), 6, theme.Board)
		}
		switch {
		case n.stale || isAny:
		case n.color == theme.Running:
			graph.Glow(c, cd.box, n.color)
		case n.color == theme.Interrupted:
			c.DashedFrame(cd.box.Grow(1), graph.Radius, 2, n.color)
		default:
			c.RoundFrame(cd.box, graph.Radius, 1.3, n.color)
		}
		if info.Watched && isQuestion(info.Kind) {
			c.RoundFrame(cd.box.Grow(4), graph.Radius+4, 1.6, theme.Watched)
		}
		if !detailed {
			return
		}
		title := header.Pad(8, 0)
		switch {
		case cd.nests:
			title.CutRight(20)
		case info.Abort != "":
			graph.AbortArrows(c, title.CutRight(34).East().Add(geom.V(4, 0)), info.Abort)
		case !cd.status && !isAny:
			n.mark(c, title.CutRight(14).Centre())
		}
		c.TextLeft(title, cd.title, titleFont, ink)
		line := -1
		if cd.scored {
			line--
		}
		if cd.status {
			paintStatus(c, cd.row(line), n, count)
		}
		if weight != nil {
			paintWeight(c, cd.row(-1), *weight, d.topScore(cd.id), barColor)
		}
	}})
	if !detailed {
		return
	}
	d.showMarks(cd.id, cd.box)
	for i, id := range cd.rows {
		d.showRow(id, cd.row(i))
	}
	if cd.nests {
		b := widget.Button{Icon: icon.Right, Tip: "Open " + cd.title, Tap: func() { d.opened[cd.id] = !opened; d.rebuild() }}
		if opened {
			b.Icon, b.Tip = icon.Down, "Close "+cd.title
		}
		d.Button(header.CutRight(28).Pad(3, 2), b)
	}
}

func paintStatus(c *paint.Canvas, row geom.Rect, n news, count int) {
	row = row.Pad(7, 0)
	n.mark(c, row.CutLeft(18).West().Add(geom.V(6.5, 0)))
	if count > 0 {
		text, font := "×"+strconv.Itoa(count), paint.Font{Size: 10.5}
		if count >= 1000 {
			text = "×" + strconv.Itoa(count/1000) + "k"
		}
		c.Text(text, row.CutRight(c.Width(text, font)+3).East(), font, paint.Right, theme.Muted)
	}
	if n.stale {
		n.color = theme.Muted
	}
	if _, reason, has := strings.Cut(n.text, " · "); has && c.Width(n.text, rowFont) > row.W() {
		n.text = reason // the mark says the rest
	}
	c.TextLeft(row, n.text, rowFont, n.color)
}

func (d *Debugger) showRow(id ai.NodeID, box geom.Rect) {
	outline := d.outline
	n, text, ink, tip := d.answer(id), rowText(outline, id), theme.Text, ""
	if n.stale {
		ink = theme.Muted
	}
	if outline[id].Kind == ai.KindTransition {
		tip = "To " + outline[id].Name + " if " + text
	} else if outline[id].IsHook() {
		n = d.news(id)
	}
	taken := d.agent.Transition.Tick > 0 && d.agent.Transition.Node == id
	d.Add(widget.Element{Box: box, Tip: tip, Tap: func() { d.pick(id) }, Paint: func(c *paint.Canvas, feel widget.Feel) {
		if taken {
			c.RoundRect(box.Pad(2, 0), 5, theme.Running.Fade(0.22))
		} else if feel.Hovered {
			c.RoundRect(box.Pad(2, 0), 5, theme.Border)
		}
		n.mark(c, box.West().Add(geom.V(13.5, 0)))
		words := geom.Rect{Min: box.Min.Add(geom.V(25, 0)), Max: box.Max.Sub(geom.V(7, 0))}
		if target := c.Shorten(targetText(outline, id), targetFont, words.W()*0.7); target != "" {
			c.Text(target, words.CutRight(c.Width(target, targetFont)+6).East(), targetFont, paint.Right, theme.Link.Mix(ink, 0.3))
		}
		c.TextLeft(words, text, rowFont, ink)
	}})
	d.showMarks(id, box)
}

// showMarks shows that a node is picked, has a breakpoint, or is under experiment.
func (d *Debugger) showMarks(id ai.NodeID, box geom.Rect) {
	stops := !d.animation && slices.ContainsFunc(d.game.Breakpoints, func(b inspect.Breakpoint) bool { return b.Node == id })
	picked, forced := id == d.picked && d.tab == whyTab, d.agent.Nodes[id].Forced != ai.Unforced
	d.Decor(func(c *paint.Canvas) {
		if picked {
			c.RoundFrame(box.Grow(2), graph.Radius+2, 2, theme.Text)
		}
		if stops {
			c.Disc(box.Min, 7.5, theme.Text)
			c.Disc(box.Min, 6, theme.Failure)
		}
		if forced {
			icon.Pencil.Badge(c, geom.V(box.Max.X, box.Min.Y), 8, theme.Text)
		}
	})
}

// news is how a node looks.
type news struct {
	icon  *icon.Icon // nil for one that has not been reached
	color paint.Color
	text  string
	stale bool // it is from an earlier pass
}

func (n news) mark(c *paint.Canvas, at geom.Vec) {
	switch {
	case n.icon == nil:
		c.Ring(at, 5, 5, 1.3, theme.Muted.Fade(0.6))
	case n.stale:
		n.icon.Badge(c, at, 6.5, n.color.Mix(theme.Card, 0.45))
	default:
		n.icon.Badge(c, at, 6.5, n.color)
	}
}

var (
	running     = news{icon: icon.Play, color: theme.Running, text: "running"}
	success     = news{icon: icon.Check, color: theme.Success, text: "success"}
	failure     = news{icon: icon.Close, color: theme.Failure, text: "failure"}
	interrupted = news{icon: icon.Bolt, color: theme.Interrupted, text: "interrupted"}
	switchedOff = news{icon: icon.Minus, color: theme.Text, text: "switched off"}
)

// tones are the looks of the sorts of news.
var tones = map[inspect.Tone]news{
	inspect.Note: {color: theme.Muted}, inspect.Left: {icon: icon.Right, color: theme.Muted},
	inspect.Started: running, inspect.Succeeded: success, inspect.Failed: failure, inspect.Interrupted: interrupted,
}

func (d *Debugger) news(id ai.NodeID) news {
	node := d.agent.Nodes[id]
	if node.Forced == ai.SwitchedOff {
		return switchedOff
	}
	n := cmp.Or(tones[node.Tone], tones[inspect.Note])
	n.text, n.stale = node.Text, node.Stale
	return n
}

// answer is how a row looks: what its conditions would say now.
func (d *Debugger) answer(id ai.NodeID) news {
	n := failure
	switch node := d.agent.Nodes[id]; {
	case node.Forced == ai.SwitchedOff:
		n = switchedOff
	case node.Holds:
		n = success
	}
	n.stale = !d.isRunning(d.outline[id].Parent)
	return n
}

func (d *Debugger) isRunning(id ai.NodeID) bool {
	return id != ai.NoNode && d.agent.Nodes[id].Status == ai.Running
}

// glow returns from 1 to 0 as a step of the brain grows old. It goes by game time, so a pause holds it.
func (d *Debugger) glow(step inspect.Step) float64 {
	if step.Tick == 0 {
		return 0
	}
	return max(0, 1-float64(d.now()-step.Tick)/d.ticksIn(inspect.FreshSeconds))
}
