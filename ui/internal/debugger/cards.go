package debugger

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/history"
	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/graph"
	"github.com/gatherer/gatherer/ui/internal/icon"
	"github.com/gatherer/gatherer/ui/internal/paint"
	"github.com/gatherer/gatherer/ui/internal/theme"
	"github.com/gatherer/gatherer/ui/internal/widget"
)

// flashTicks is how long a transition or an abort stays lit. It is game time, so a pause holds it.
const flashTicks = game.TicksPerSecond * 3 / 2

// news is how a node looks.
type news struct {
	icon  icon.Icon // nil for one that has not been reached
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
	unreached   = news{color: theme.Muted, text: "not reached", stale: true}
)

// subject returns the mind that the inspector shows, and its trace.
func (d *Debugger) subject() (*ai.Mind[*game.Unit], *ai.Trace) {
	if d.animation {
		return d.host.Selected.AnimationMind(), &d.diary.Animation
	}
	return d.host.Selected.Mind(), &d.diary.Brain
}

func (d *Debugger) news(id ai.NodeID) news {
	mind, trace := d.subject()
	info, last, status := d.shown.Outline()[id], trace.Node(id), mind.Status(id)
	if body := id + 1; info.Kind == ai.KindState && body < info.End && d.shown.Outline()[body].Kind == ai.KindAction {
		last.Reason = trace.Node(body).Reason
	}
	var n news
	switch {
	case mind.Forced(id) == ai.SwitchedOff:
		return news{icon: icon.Minus, color: theme.Text, text: "switched off"}
	case status == ai.Running:
		n, last.Reason = running, cmp.Or(last.Reason, fmt.Sprintf("%.1f s", max(0, mind.Context().Now()-last.Entered)))
	case last.Interrupted && info.Kind == ai.KindState:
		return news{color: theme.Muted, text: fmt.Sprintf("left %.1f s ago", mind.Context().Now()-last.Time), stale: true}
	case last.Interrupted:
		n, last.Reason = interrupted, ""
	case cmp.Or(status, last.Status) == ai.Success:
		n = success
	case cmp.Or(status, last.Status) == ai.Failure:
		n = failure
	default:
		return unreached
	}
	if isQuestion(info.Kind) {
		n.text = strconv.FormatBool(n.color == theme.Success)
	}
	if last.Reason != "" {
		n.text += " · " + last.Reason
	}
	n.stale = status == ai.Idle && mind.Context().Now()-last.Time > flashTicks*game.TickSeconds
	return n
}

// answer is how a row looks: what its conditions would say now.
func (d *Debugger) answer(id ai.NodeID) news {
	mind, _ := d.subject()
	outline, n, questions := d.shown.Outline(), success, []ai.NodeID{id}
	if outline[id].Kind == ai.KindTransition {
		questions = outline.Children(id)
	}
	for _, question := range questions {
		if status, _ := mind.Ask(d.host.Selected, question); status == ai.Failure {
			n = failure
		}
	}
	if mind.Forced(id) == ai.SwitchedOff {
		n = news{icon: icon.Minus, color: theme.Text}
	}
	n.stale = mind.Status(outline[id].Parent) != ai.Running
	return n
}

// glow returns from 1 to 0 as a step of the brain grows old.
func (d *Debugger) glow(step history.Step) float64 {
	if d.animation || step.Tick == 0 {
		return 0
	}
	return max(0, 1-float64(d.now()-step.Tick)/flashTicks)
}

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

func (d *Debugger) showWires(visible geom.Rect) {
	mind, _ := d.subject()
	zoom := d.view.Zoom()
	for _, lit := range []bool{false, true} {
		for _, w := range d.diagram.wires {
			info, color, width := d.shown.Outline()[w.id], theme.Border, 1.5
			isTransition := info.Kind == ai.KindTransition
			switch n := d.news(w.id); {
			case isTransition && !d.animation && d.diary.Transition.Node == w.id && d.diary.Transition.Tick > 0:
				color, width = theme.Running, 2.2+2*d.glow(d.diary.Transition)
			case isTransition && (mind.Status(info.Parent) == ai.Running || w.id == d.picked):
				color = theme.Muted
			case isTransition || n.stale:
			case n.color == theme.Running:
				color, width = n.color, 3
			default:
				color = n.color.Fade(0.8)
			}
			if lit == (color != theme.Border) && w.Bounds().Overlaps(visible) {
				d.Decor(func(c *paint.Canvas) {
					if w.Draw(c, zoom, width, color); isTransition {
						w.Head(c, color)
					}
				})
			}
		}
	}
}

// showAbort flashes a line from the condition that caused an abort to the actions that it stopped.
func (d *Debugger) showAbort() {
	glow, outline := d.glow(d.diary.Abort), d.shown.Outline()
	if glow == 0 {
		return
	}
	from, _ := d.diagram.find(outline, d.diary.Abort.Node)
	color, zoom := theme.Interrupted.Fade(min(1, 2*glow)), d.view.Zoom()
	for id, info := range outline {
		last := d.diary.Brain.Node(ai.NodeID(id))
		fresh := d.host.Selected.Mind().Context().Now()-last.Time <= flashTicks*game.TickSeconds
		if to, found := d.diagram.find(outline, ai.NodeID(id)); found && fresh && info.Kind == ai.KindAction && last.Interrupted && last.Cause == d.diary.Abort.Node {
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
	_, trace := d.subject()
	info, n, header := d.shown.Outline()[cd.id], d.news(cd.id), cd.header()
	isAny, detailed := info.Kind == ai.KindMachine && !cd.nests, d.view.Zoom() >= graph.DetailZoom
	color, ink, count := graph.HeaderColor(string(info.Kind)), theme.Text, trace.Node(cd.id).Evaluations
	if n.stale {
		color, ink = color.Mix(theme.Card, 0.5), theme.Text.Fade(0.75)
	}
	opened := cd.nests && d.opened[cd.id]
	tip := strings.TrimSpace(fmt.Sprintf("%s %s %s", info.Kind, info.Name, info.Detail)) + fmt.Sprintf("\n%s\nevaluations: %d", n.text, count)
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
		c.Text(c.Shorten(cd.title, titleFont, title.W()), title.West(), titleFont, paint.Left, ink)
		if cd.status {
			paintStatus(c, cd.row(-1), n, count)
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
		b := widget.Button{Mark: icon.Right, Tip: "Open " + cd.title, Tap: func() { d.opened[cd.id] = !opened; d.redraft() }}
		if opened {
			b.Mark, b.Tip = icon.Down, "Close "+cd.title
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
	c.Text(c.Shorten(n.text, rowFont, row.W()), row.West(), rowFont, paint.Left, n.color)
}

func (d *Debugger) showRow(id ai.NodeID, box geom.Rect) {
	outline := d.shown.Outline()
	n, text, ink, tip := d.answer(id), rowText(outline, id), theme.Text, ""
	if n.stale {
		ink = theme.Muted
	}
	if outline[id].Kind == ai.KindTransition {
		tip = "To " + outline[id].Name + " if " + text
	}
	taken := !d.animation && d.diary.Transition.Tick > 0 && d.diary.Transition.Node == id
	d.Add(widget.Element{Box: box, Tip: tip, Tap: func() { d.pick(id) }, Paint: func(c *paint.Canvas, feel widget.Feel) {
		if taken {
			c.RoundRect(box.Pad(2, 0), 5, theme.Running.Fade(0.22))
		} else if feel.Hovered {
			c.RoundRect(box.Pad(2, 0), 5, theme.Border)
		}
		n.mark(c, box.West().Add(geom.V(13.5, 0)))
		c.Text(c.Shorten(text, rowFont, box.W()-30), box.West().Add(geom.V(25, 0)), rowFont, paint.Left, ink)
	}})
	d.showMarks(id, box)
}

// showMarks shows that a node is picked, has a breakpoint, or is under experiment.
func (d *Debugger) showMarks(id ai.NodeID, box geom.Rect) {
	mind, _ := d.subject()
	stops := !d.animation && slices.ContainsFunc(moments, func(when history.When) bool { return d.stopsAt(id, when) })
	picked, forced := id == d.picked && d.tab == whyTab, mind.Forced(id) != ai.Unforced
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
