package debugger

import (
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

const (
	listWidth, listRow = 280, 26
	listedAtOnce       = 60 // of however many there are
)

// list is the game's agents, with a search.
type list struct {
	open   bool // in place of the brain
	beside bool // in place of the game
	search string
	scroll widget.Scroller
	ground *geom.Rect // where agents have been seen
}

// first returns the index of the first agent to ask for: a little above those in view.
func (l *list) first() int { return max(0, int(l.scroll.Offset/listRow)-listedAtOnce/6) }

func (d *Debugger) listing() bool { return d.list.beside || d.list.open || d.game.Agent == nil }

// CloseList shows the selected agent's brain again.
func (d *Debugger) CloseList() { d.list.open = false }

func (d *Debugger) choose(agent int) {
	d.CloseList()
	d.host.Select(agent)
}

func (d *Debugger) showList(room geom.Rect) {
	agents := d.game.Agents
	d.Field(room.CutTop(28), widget.Field{
		ID: "agent search", Text: d.list.search, Hint: "Search names and actions",
		Change: func(text string) { d.list.search, d.list.scroll = text, widget.Scroller{} },
		Enter: func() {
			if len(d.game.Agents) > 0 {
				d.choose(d.game.Agents[0].ID)
			}
		},
	})
	count := fmt.Sprint(d.game.Matches, " of ", d.game.Total)
	if d.game.Total == 0 {
		count = "The game watches no agent yet."
	}
	d.Line(room.CutTop(22).Pad(4, 0), count, theme.Small, theme.Muted)
	if d.list.beside && slices.ContainsFunc(agents, func(a inspect.Summary) bool { return a.Where != nil }) && room.H() > 1.5*room.W() {
		d.showPlaces(room.CutBottom(room.W()*0.7), agents)
		room.CutBottom(8)
	}
	d.Scroll(room, &d.list.scroll, func(page *geom.Rect) {
		page.Min.Y += float64(d.game.From) * listRow
		for _, agent := range agents {
			if row := page.CutTop(listRow); row.Overlaps(room) {
				d.showAgent(row, agent)
			}
		}
		page.Min.Y += float64(d.game.Matches-d.game.From-len(agents)) * listRow
	})
}

func (d *Debugger) showAgent(row geom.Rect, agent inspect.Summary) {
	selected := agent.ID == d.host.Selected
	d.Add(widget.Element{Box: row, Tip: agent.Reason, Tap: func() { d.choose(agent.ID) }, Paint: func(c *paint.Canvas, feel widget.Feel) {
		if selected || feel.Hovered {
			c.RoundRect(row.Pad(0, 1), 6, theme.Raised)
		}
		words := row.Pad(8, 0)
		c.Disc(words.CutLeft(16).West().Add(geom.V(4, 0)), 4.5, d.colorOf(agent.ID))
		font := paint.Font{Size: 12.5, Bold: selected}
		name := c.Shorten(widget.Capital(agent.Name), font, words.W()*0.65)
		c.Text(name, words.CutLeft(c.Width(name, font)+10).West(), font, paint.Left, theme.Text)
		c.TextRight(words, agent.Doing, theme.Small, theme.Muted)
	}})
}

// showPlaces is a map of the listed agents. It only ever grows, so that it holds still.
func (d *Debugger) showPlaces(box geom.Rect, agents []inspect.Summary) {
	d.Decor(func(c *paint.Canvas) { c.RoundRect(box, 8, theme.Well) })
	agents = slices.DeleteFunc(slices.Clone(agents), func(a inspect.Summary) bool { return a.Where == nil })
	for _, a := range agents {
		at := geom.V(a.Where[0], a.Where[1])
		if d.list.ground == nil {
			d.list.ground = new(geom.Around(at, 1, 1))
		}
		*d.list.ground = geom.Bounds(d.list.ground.Min, d.list.ground.Max, at)
	}
	ground, inner := *d.list.ground, box.Grow(-14)
	scale := min(inner.W()/ground.W(), inner.H()/ground.H())
	place := func(at geom.Vec) geom.Vec { return inner.Centre().Add(at.Sub(ground.Centre()).Scale(scale)) }
	d.showSenses(box, place)
	d.showCandidates(box, nil, place, 5)
	for _, a := range agents {
		at := place(geom.V(a.Where[0], a.Where[1]))
		d.Add(widget.Element{Box: geom.Around(at, 16, 16), Tip: a.Name, Tap: func() { d.choose(a.ID) }, Paint: func(c *paint.Canvas, _ widget.Feel) {
			if a.ID == d.host.Selected {
				c.Disc(at, 7.5, theme.Text)
			}
			c.Disc(at, 5, d.colorOf(a.ID))
		}})
	}
}
