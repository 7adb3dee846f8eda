package debugger

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// readableZoom is the least at which a brain opens. A larger one follows its running node.
const readableZoom = 0.66

func (d *Debugger) showInspector(room geom.Rect) {
	d.Fill(room, theme.Panel)
	room = room.Pad(8, 0)
	roomy := room.H() > 420 && room.W() > 480
	head := room.CutTop(44)
	if roomy {
		head.Max.Y = room.CutTop(10).Max.Y
	}
	d.showHead(head.Pad(0, 6), roomy)
	switch {
	case d.agent == nil && d.list.beside:
		room = room.Pad(8, 8)
		d.Paragraph(&room, "Pick an agent from the list to see what it is thinking.", theme.Body, theme.Muted)
		return
	case d.agent == nil || d.list.open && !d.list.beside:
		d.showList(room.Pad(0, 4))
		return
	}
	var details geom.Rect
	if room.W() > max(500, 2*room.H()) || room.W() > 1000 {
		details = room.CutRight(geom.Clamp(room.W()*0.45, 272, 400)).Pad(6, 0)
	} else {
		details = room.CutBottom(math.Round(geom.Clamp(room.H()*0.44, min(136, room.H()/2), 280)))
	}
	d.showGraph(room)
	d.showDetails(details)
}

func (d *Debugger) showHead(row geom.Rect, roomy bool) {
	agent, buttons := d.agent, row.Pad(0, (row.H()-30)/2)
	add := func(b widget.Button) {
		if b.Tap != nil {
			d.ButtonsRight(&buttons, b)
		}
	}
	add(widget.Button{Icon: icon.Close, Tip: "Close the debugger (" + cmp.Or(d.host.CloseKey, "I") + ")", Tap: d.host.Close})
	if agent == nil {
		d.Line(buttons.Pad(8, 0), "Debugger", theme.Heading, theme.Text)
		return
	}
	follow := widget.Button{Icon: icon.Follow, Tip: "Follow (F)", Small: true, Lit: d.host.Following, Tap: d.host.Follow}
	edit := widget.Button{Icon: icon.Pencil, Tip: "Edit his brain (E)", Small: true, Tap: d.host.Edit}
	if roomy {
		follow.Label, edit.Label = "Follow", "Edit brain"
	}
	if !d.Alone {
		add(widget.Button{Icon: icon.Enlarge, Tip: "Larger or smaller", Lit: d.large, Tap: func() { d.large = !d.large }})
	}
	add(edit)
	add(follow)
	row.Max.X = buttons.Max.X
	portrait, color := row.CutLeft(row.H()), d.colorOf(agent.ID)
	d.Decor(func(c *paint.Canvas) {
		c.RoundRect(portrait, 9, theme.Panel.Mix(color, 0.42))
		drawn := d.host.Portrait != nil && d.host.Portrait(c, portrait, agent.ID)
		if initial, _ := utf8.DecodeRuneInString(widget.Capital(agent.Name)); !drawn {
			c.Text(string(initial), portrait.Centre(), theme.Heading, paint.Centre, theme.Text)
		}
		c.RoundFrame(portrait, 9, 1.5, color)
	})
	row.CutLeft(10)
	title, name := row.CutTop(row.H()*0.55), widget.Capital(agent.Name)
	if d.game.Total > 1 && !d.list.beside { // the name opens the list
		arrow := title.CutRight(max(22, title.W()-d.Canvas.Width(name, theme.Heading)-2))
		arrow.Max.X = arrow.Min.X + 22
		d.Add(widget.Element{Box: geom.Rect{Min: title.Min, Max: arrow.Max}, Tip: "Choose another", Tap: func() { d.list.open = !d.list.open }, Paint: func(c *paint.Canvas, feel widget.Feel) {
			icon.Down.Draw(c, arrow.Centre(), feel.Shade(theme.Muted))
		}})
	}
	d.Line(title, name, theme.Heading, theme.Text)
	d.Line(row, strings.TrimSuffix(agent.BrainTitle+" · "+agent.Facts, " · "), theme.Small, theme.Muted)
}

func (d *Debugger) rebuild() {
	const gap = 26
	b := builder{d.outline, d.Canvas, d.opened, d.aspect}
	d.diagram = b.build(d.root)
	at := geom.V(0, d.diagram.size.Y+gap)
	for _, handler := range d.outline.Roots()[1:] {
		part := b.tree(handler)
		d.diagram.add(part, at)
		at.X += part.size.X + gap
	}
}

func (d *Debugger) showGraph(box geom.Rect) {
	if aspect := math.Round(2*box.W()/box.H()) / 2; aspect != d.aspect || d.diagram.cards == nil {
		d.aspect = aspect
		d.rebuild()
	}
	d.openRole()
	bar := box.CutBottom(28)
	bounds := geom.Rect{Max: d.diagram.size}
	d.view.Box = box
	if !d.view.Moved {
		active, _ := d.diagram.find(d.outline, max(0, d.agent.Active))
		d.view.FrameNear(bounds, active.Centre(), readableZoom)
	}
	d.view.Show(d.Layer, widget.Element{}, d.showDiagram)

	d.Fill(bar, theme.Board)
	bar = bar.Pad(4, 3)
	d.ButtonsRight(&bar,
		widget.Button{Icon: icon.Frame, Tip: "Frame all, or follow what runs", Tap: func() {
			d.view.Moved = !d.view.Moved
			if d.view.Moved {
				d.view.Frame(bounds)
			}
		}})
	if d.agent.Animated {
		d.ButtonsRight(&bar,
			widget.Button{Label: "Brain", Small: true, Lit: !d.animation, Fill: theme.Link, Tap: func() { d.animation = false }},
			widget.Button{Label: "Animation", Small: true, Lit: d.animation, Fill: theme.Link, Tap: func() { d.animation = true }})
	}
	d.Decor(func(c *paint.Canvas) { paintLegend(c, bar) })
}

func paintLegend(c *paint.Canvas, row geom.Rect) {
	font := paint.Font{Size: 11}
	for _, n := range []news{running, success, failure, interrupted, {text: "watched"}} {
		width := c.Width(n.text, font) + 27
		if width > row.W() {
			return
		}
		at := row.CutLeft(width).West().Add(geom.V(10, 0))
		if n.icon == nil {
			c.RoundFrame(geom.Around(at, 15, 11), 5, 1.4, theme.Watched)
		} else {
			n.mark(c, at)
		}
		c.Text(n.text, at.Add(geom.V(11, 0)), font, paint.Left, theme.Muted)
	}
}

func (d *Debugger) pick(id ai.NodeID) {
	if !d.animation {
		d.picked, d.tab, d.scroll = id, whyTab, widget.Scroller{}
	}
}

// openRole shows, of a team's brain, only the role that the agent has.
func (d *Debugger) openRole() {
	role := ai.NodeID(0)
	isTeam := d.outline[0].Kind == ai.KindMachine && slices.ContainsFunc(d.agent.Entries, func(e inspect.Entry) bool { return e.Name == brain.RoleEntry })
	for _, child := range d.outline.Children(0) {
		if isTeam && d.outline[child].Source.Line > 0 && d.outline[1].Source.Line == 0 && d.isRunning(child) && d.outline[child].End > child+1 {
			role = child + 1
		}
	}
	if role != d.root {
		d.root, d.view.Moved = role, false
		d.rebuild()
	}
}
