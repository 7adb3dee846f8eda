package debugger

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/tree"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/typeset"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// tab is one of the pages under the graph.
type tab uint8

const (
	storyTab tab = iota
	whyTab
	blackboardTab
	breakpointsTab
)

var (
	tabTitles = [...]string{"HISTORY", "WHY", "BLACKBOARD", "BREAKPOINTS"}
	moments   = []inspect.When{inspect.OnEnter, inspect.OnFailure, inspect.OnInterrupt}
)

func (d *Debugger) showDetails(room geom.Rect) {
	if d.hit != nil {
		d.Banner(&room, "Breakpoint: "+d.hit.Text, theme.SmallBold, theme.Failure)
	}
	if d.past != nil {
		d.Banner(&room, "The mind as it was at "+d.stamp(d.agent.AsOf)+". The game itself waits at "+d.stamp(d.game.Tick)+".", theme.Small, theme.Running)
	}
	row, font := room.CutTop(28), paint.Font{Size: 11, Bold: true}
	between := min(18, (row.W()-d.Canvas.Width(strings.Join(tabTitles[:], ""), font))/float64(len(tabTitles)))
	for i, title := range tabTitles {
		box, current := row.CutLeft(d.Canvas.Width(title, font)+between), tab(i) == d.tab
		d.Add(widget.Element{Box: box, Tap: func() { d.tab, d.scroll = tab(i), widget.Scroller{} }, Paint: func(c *paint.Canvas, feel widget.Feel) {
			ink := feel.Shade(theme.Muted)
			if current {
				ink = theme.Text
				c.RoundRect(geom.Box(box.Min.X+between/2-2, box.Max.Y-5, box.W()-between+4, 2), 1, theme.Link)
			}
			c.Text(title, box.Centre(), font, paint.Centre, ink)
		}})
	}
	room.CutBottom(2)
	d.Scroll(room, &d.scroll, func(page *geom.Rect) {
		*page = page.Pad(8, 0)
		switch d.tab {
		case storyTab:
			d.showStory(page, room)
		case whyTab:
			d.showWhy(page)
		case blackboardTab:
			d.showBlackboard(page)
		case breakpointsTab:
			d.showBreakpoints(page)
		}
	})
}

// The story is asked for as far as it is scrolled, and this many lines more.
const leastLineHeight, linesAhead = 18, 60

// showStory lists the agent's history, newest first, as far as a little past what can be seen.
func (d *Debugger) showStory(page *geom.Rect, window geom.Rect) {
	const timeWidth, markWidth = 48, 20
	lines := d.agent.Lines
	for _, line := range slices.Backward(lines) {
		if page.Min.Y > window.Max.Y+400 {
			return
		}
		text, ink := typeset.LeftToRight(widget.Capital(line.Text)+"."), theme.Text.Fade(0.75)
		row, latest := page.CutTop(d.ParagraphHeight(text, rowFont, page.W()-timeWidth-markWidth)+3), line.Tick == lines[len(lines)-1].Tick
		if latest {
			ink = theme.Text
		}
		d.Add(widget.Element{Box: row, Tap: func() { d.seek(line.Tick) }, Paint: func(c *paint.Canvas, feel widget.Feel) {
			if feel.Hovered {
				c.RoundRect(row.Pad(-6, 0), 6, theme.Raised)
			} else if latest {
				c.Rect(row.Pad(-6, 0), theme.Running.Fade(0.1))
			}
			at := row.Min.Add(geom.V(0, 10.5))
			c.Text(d.stamp(line.Tick), at, theme.Small, paint.Left, theme.Muted)
			tones[line.Tone].mark(c, at.Add(geom.V(timeWidth+6, 0)))
		}})
		words := row.Pad(0, 1.5)
		words.CutLeft(timeWidth + markWidth)
		d.Paragraph(&words, text, rowFont, ink)
	}
	if since := d.agent.Since; since > 0 {
		*page = page.Pad(0, 3)
		d.Paragraph(page, "What happened before "+d.stamp(since)+" is unknown. A history begins when a game is loaded or an agent is first inspected, and its oldest lines are dropped.", rowFont, theme.Muted)
	} else if len(lines) == 0 {
		d.Paragraph(page, "Nothing has happened yet.", rowFont, theme.Muted)
	}
}

func (d *Debugger) stopsAt(id ai.NodeID, when inspect.When) bool {
	return slices.ContainsFunc(d.game.Breakpoints, func(b inspect.Breakpoint) bool { return b.Node == id && b.When == when && b.All == d.stopAll })
}

// doAt sends a command about a node of the agent's brain.
func (d *Debugger) doAt(node ai.NodeID, c inspect.Command) {
	c.Agent, c.Brain, c.Node = d.host.Selected, d.brain, node
	d.host.Do(c)
}

func (d *Debugger) showWhy(page *geom.Rect) {
	outline, id := d.outline, d.picked
	if id == ai.NoNode || d.animation {
		d.Paragraph(page, "Pick a node of the brain to learn why it runs or does not, to stop the game at it, or to experiment on it.", rowFont, theme.Muted)
		return
	}
	d.Paragraph(page, d.agent.Why, rowFont, theme.Text)
	d.listScores(page, id)
	var stops []widget.Button
	for _, when := range moments {
		if outline[id].Kind == ai.KindTransition && when != inspect.OnEnter || isQuestion(outline[id].Kind) && when == inspect.OnInterrupt {
			continue // it never has this moment
		}
		toggle := inspect.Command{Do: inspect.Break, When: when, All: d.stopAll}
		stops = append(stops, widget.Button{Label: string(when), Lit: d.stopsAt(id, when), Fill: theme.Failure, Tap: func() { d.doAt(id, toggle) }})
	}
	whom := func(label string, all bool) widget.Button {
		return widget.Button{Label: label, Lit: d.stopAll == all, Fill: theme.Link, Tap: func() { d.stopAll = all }}
	}
	if d.game.Total > 1 {
		d.showButtons(page, "For", whom("this agent", false), whom("all with this brain", true))
	}
	d.showButtons(page, "Stop on", stops...)

	force := func(label string, node ai.NodeID, override ai.Override) widget.Button {
		lit := d.agent.Nodes[node].Forced == override
		if lit {
			override = ai.Unforced
		}
		return widget.Button{Label: label, Lit: lit, Tap: func() { d.doAt(node, inspect.Command{Do: inspect.Force, Override: override}) }}
	}
	questions := []ai.NodeID{id}
	if !isQuestion(outline[id].Kind) {
		d.showButtons(page, "Try", force("switch off", id, ai.SwitchedOff))
		questions = nil
		if outline[id].Kind == ai.KindTransition || outline[id].Kind == tree.KindFact {
			questions = outline.Children(id)
		}
	}
	for _, question := range questions {
		d.showButtons(page, rowText(outline, question), force("force true", question, ai.ForceTrue), force("force false", question, ai.ForceFalse))
	}
}

func (d *Debugger) showButtons(page *geom.Rect, label string, buttons ...widget.Button) {
	row := page.CutTop(28).Pad(0, 2)
	d.Line(row.CutLeft(geom.Clamp(d.Canvas.Width(label, theme.Small)+10, min(58, page.W()-215), page.W()-190)), label, theme.Small, theme.Muted)
	for _, b := range buttons {
		b.Small = true
		d.Buttons(&row, b)
	}
}

func (d *Debugger) showBlackboard(page *geom.Rect) {
	agent := d.agent.ID
	if len(d.agent.Entries) == 0 {
		d.Paragraph(page, "This brain has no blackboard entries.", rowFont, theme.Muted)
	}
	for _, entry := range d.agent.Entries {
		row := page.CutTop(28).Pad(0, 2)
		d.Field(row.CutRight(row.W()*0.45), widget.Field{
			ID: fmt.Sprint("entry ", agent, entry.Name), Text: entry.Value,
			Commit: func(text string) {
				d.host.Do(inspect.Command{Do: inspect.Set, Agent: agent, Entry: entry.Name, Value: text})
			},
		})
		d.Line(row.CutRight(58), entry.Type, theme.Small, theme.Muted)
		if entry.Shared {
			d.Line(row.CutRight(52), "shared", theme.Small, theme.Link)
		}
		d.Line(row, entry.Name, theme.Body, theme.Text)
	}
}

func (d *Debugger) showBreakpoints(page *geom.Rect) {
	if len(d.game.Breakpoints) == 0 {
		d.Paragraph(page, "There are none. Pick a node, and choose when to stop on it.", rowFont, theme.Muted)
	}
	for _, b := range d.game.Breakpoints {
		row, text := page.CutTop(26).Pad(0, 2), fmt.Sprintf("%s, on %s: %s", widget.Capital(b.Whose), b.When, b.Title)
		if b.Lost {
			text += " (not in the present brain)"
		} else if b.Waits {
			text += " (waits for him to come back)"
		}
		d.ButtonsRight(&row, widget.Button{Icon: icon.Close, Tip: "Clear this breakpoint", Tap: func() { d.host.Do(inspect.Command{Do: inspect.Clear, Breakpoint: b.ID}) }})
		d.Line(row, text, rowFont, theme.Text)
	}
}
