package debugger

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/history"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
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
	moments   = []history.When{history.OnEnter, history.OnFailure, history.OnInterrupt}
)

func (d *Debugger) showDetails(room geom.Rect) {
	if d.hit != nil {
		d.Banner(&room, "Breakpoint: "+d.hit.Text, theme.SmallBold, theme.Failure)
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

// showStory lists the unit's history, newest first, as far as a little past what can be seen.
func (d *Debugger) showStory(page *geom.Rect, window geom.Rect) {
	const timeWidth, markWidth = 48, 20
	lines := d.diary.Lines()
	for _, line := range slices.Backward(lines) {
		if page.Min.Y > window.Max.Y+400 {
			return
		}
		text, ink := widget.Capital(line.Text)+".", theme.Text.Fade(0.75)
		row, latest := page.CutTop(d.ParagraphHeight(text, rowFont, page.W()-timeWidth-markWidth)+3), line.Tick == lines[len(lines)-1].Tick
		if latest {
			ink = theme.Text
		}
		d.Add(widget.Element{Box: row, Tap: func() { d.host.Seek(line.Tick) }, Paint: func(c *paint.Canvas, feel widget.Feel) {
			if feel.Hovered {
				c.RoundRect(row.Pad(-6, 0), 6, theme.Raised)
			} else if latest {
				c.Rect(row.Pad(-6, 0), theme.Running.Fade(0.1))
			}
			at := row.Min.Add(geom.V(0, 10.5))
			c.Text(stamp(line.Tick), at, theme.Small, paint.Left, theme.Muted)
			tones[line.Tone].mark(c, at.Add(geom.V(timeWidth+6, 0)))
		}})
		words := row.Pad(0, 1.5)
		words.CutLeft(timeWidth + markWidth)
		d.Paragraph(&words, text, rowFont, ink)
	}
	if since := d.diary.Since(); since > 0 {
		*page = page.Pad(0, 3)
		d.Paragraph(page, "What he did before "+stamp(since)+" is unknown. A history begins when a game is loaded or a unit is first inspected, and its oldest lines are dropped.", rowFont, theme.Muted)
	} else if len(lines) == 0 {
		d.Paragraph(page, "He has done nothing yet.", rowFont, theme.Muted)
	}
}

func (d *Debugger) breakpoint(id ai.NodeID, when history.When) history.Breakpoint {
	return history.Breakpoint{Unit: d.host.Selected.ID(), Brain: d.host.Selected.BrainName(), Node: id, When: when}
}

func (d *Debugger) stopsAt(id ai.NodeID, when history.When) bool {
	return slices.Contains(d.host.Session.History().Breakpoints(), d.breakpoint(id, when))
}

func (d *Debugger) showWhy(page *geom.Rect) {
	u, id := d.host.Selected, d.picked
	if id == ai.NoNode || d.animation {
		d.Paragraph(page, "Pick a node of the brain to learn why it is not running, to stop the game at it, or to experiment on it.", rowFont, theme.Muted)
		return
	}
	outline := d.shown.Outline()
	d.Paragraph(page, d.diary.WhyNot(id), rowFont, theme.Text)
	var stops []widget.Button
	for _, when := range moments {
		if outline[id].Kind == ai.KindTransition && when != history.OnEnter || isQuestion(outline[id].Kind) && when == history.OnInterrupt {
			continue // it never has this moment
		}
		b := d.breakpoint(id, when)
		stops = append(stops, widget.Button{Label: when.String(), Lit: d.stopsAt(id, when), Fill: theme.Failure, Tap: func() { d.host.Session.History().Toggle(b) }})
	}
	d.showButtons(page, "Stop on", stops...)

	force := func(label string, node ai.NodeID, override ai.Override) widget.Button {
		lit := u.Mind().Forced(node) == override
		if lit {
			override = ai.Unforced
		}
		return widget.Button{Label: label, Lit: lit, Tap: func() { d.host.Do(game.Force{Unit: u.ID(), Node: node, Override: override}) }}
	}
	questions := []ai.NodeID{id}
	if !isQuestion(outline[id].Kind) {
		d.showButtons(page, "Try", force("switch off", id, ai.SwitchedOff))
		questions = nil
		if outline[id].Kind == ai.KindTransition {
			questions = outline.Children(id)
		}
	}
	for _, question := range questions {
		d.showButtons(page, rowText(outline, question), force("force true", question, ai.ForceTrue), force("force false", question, ai.ForceFalse))
	}
}

func (d *Debugger) showButtons(page *geom.Rect, label string, buttons ...widget.Button) {
	row := page.CutTop(28).Pad(0, 2)
	d.Line(row.CutLeft(geom.Clamp(d.Canvas.Width(label, theme.Small)+10, 58, page.W()-190)), label, theme.Small, theme.Muted)
	for _, b := range buttons {
		b.Small = true
		d.Buttons(&row, b)
	}
}

func (d *Debugger) showBlackboard(page *geom.Rect) {
	u := d.host.Selected
	entries := u.Mind().Brain().Entries()
	if len(entries) == 0 {
		d.Paragraph(page, "This brain has no blackboard entries.", rowFont, theme.Muted)
	}
	for _, entry := range entries {
		row := page.CutTop(28).Pad(0, 2)
		d.Field(row.CutRight(row.W()*0.45), widget.Field{
			ID: fmt.Sprint("entry ", u.ID(), entry.Name()), Text: entry.Get(u.Mind().Context()).String(),
			Commit: func(text string) {
				if value, err := entry.Type().Parse(text); err != nil {
					d.host.Say(err.Error())
				} else {
					d.host.Do(game.SetEntry{Unit: u.ID(), Name: entry.Name(), Value: value})
				}
			},
		})
		d.Line(row.CutRight(58), entry.Type().String(), theme.Small, theme.Muted)
		d.Line(row, entry.Name(), theme.Body, theme.Text)
	}
}

func (d *Debugger) showBreakpoints(page *geom.Rect) {
	chronicle := d.host.Session.History()
	if len(chronicle.Breakpoints()) == 0 {
		d.Paragraph(page, "There are none. Pick a node, and choose when to stop on it.", rowFont, theme.Muted)
	}
	for _, b := range chronicle.Breakpoints() {
		u, row := d.host.Session.World().Unit(b.Unit), page.CutTop(26).Pad(0, 2)
		node := "a node that his present brain lacks"
		if u.BrainName() == b.Brain {
			node = u.Mind().Brain().Outline()[b.Node].Title()
		}
		d.ButtonsRight(&row, widget.Button{Icon: icon.Close, Tip: "Clear this breakpoint", Tap: func() { chronicle.Toggle(b) }})
		d.Line(row, fmt.Sprintf("%s, on %s: %s", widget.Capital(u.Name()), b.When, node), rowFont, theme.Text)
	}
}
