package widget

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// Item is one line of a menu.
type Item struct {
	Label   string
	Note    string      // at its right
	Help    string      // shown under the menu while the item is the current one
	Color   paint.Color // of a dot at its left, if any
	Checked bool
	Pick    func()
}

const (
	mouseRow, fingerRow = 26, 38
	menuRows            = 11 // shown at once
	searchAbove         = 8  // a menu with more items has a search field
	menuSearch          = "menu search"
)

type openMenu struct {
	below   geom.Rect
	items   []Item
	search  string // the hint of its search field, if it has one
	query   string
	current int
	hovered geom.Vec
	scroll  Scroller
	finger  bool // opened it, and cannot hover for an item's help
}

// Open shows a menu under a box of the screen, until an item is picked or it is dismissed.
func (l *Layer) Open(below geom.Rect, items []Item) {
	if len(items) > searchAbove {
		l.Search(below, "Type to search", items)
		return
	}
	l.Blur()
	checked := slices.IndexFunc(items, func(item Item) bool { return item.Checked })
	l.menu = &openMenu{below: below, items: items, current: max(0, checked), hovered: l.gesture.At, finger: l.gesture.Finger}
}

// Search opens a menu with a field that narrows it down.
func (l *Layer) Search(below geom.Rect, hint string, items []Item) {
	l.Blur()
	if !l.gesture.Finger { // a phone's keyboard would cover the menu
		l.Focus(menuSearch, "")
	}
	l.menu = &openMenu{below: below, items: items, search: hint, hovered: l.gesture.At, finger: l.gesture.Finger}
}

func (m *openMenu) rowHeight() float64 {
	if m.finger {
		return fingerRow
	}
	return mouseRow
}

// Busy reports whether a field or a menu has the keyboard.
func (l *Layer) Busy() bool { return l.focus != nil || l.menu != nil }

func (l *Layer) closeMenu() { l.menu, l.focus = nil, nil }

// Choice adds a drop-down that shows a value.
func (l *Layer) Choice(box geom.Rect, value, tip string, items func() []Item) {
	place := l.space.onScreen(box)
	l.Add(Element{Box: box, Tip: tip, Tap: func() { l.Open(place, items()) }, Paint: func(c *paint.Canvas, feel Feel) {
		c.RoundRect(box, 6, feel.Shade(theme.Border))
		c.Text(c.Shorten(value, FieldFont, box.W()-28), box.West().Add(geom.V(fieldPad, 0)), FieldFont, paint.Left, theme.Text)
		icon.Down.Draw(c, box.East().Sub(geom.V(12, 0)), theme.Text)
	}})
}

// matches returns the items that fit the query, the closest first.
func (m *openMenu) matches() []Item {
	query := strings.ToLower(strings.TrimSpace(m.query))
	if query == "" {
		return m.items
	}
	var ranks [4][]Item
	for _, item := range m.items {
		label := strings.ToLower(item.Label)
		fits := []bool{label == query, strings.HasPrefix(label, query), strings.Contains(label, query), strings.Contains(strings.ToLower(item.Note+" "+item.Help), query)}
		if rank := slices.Index(fits, true); rank >= 0 {
			ranks[rank] = append(ranks[rank], item)
		}
	}
	return slices.Concat(ranks[:]...)
}

func (l *Layer) menuKey(s keyboard.Stroke) bool {
	m, items := l.menu, l.menu.matches()
	switch s.Key {
	case "Esc", "Tab":
		l.closeMenu()
	case "Enter":
		if m.current < len(items) {
			l.closeMenu()
			items[m.current].Pick()
		}
	case "Up", "Down":
		m.current += map[string]int{"Up": -1, "Down": 1}[s.Key]
		m.current = max(0, min(m.current, len(items)-1))
		top := float64(m.current) * m.rowHeight()
		m.scroll.Offset = geom.Clamp(m.scroll.Offset, top-(l.menuRows()-1)*m.rowHeight(), top)
	default:
		return false
	}
	return true
}

func (l *Layer) menuRows() float64 {
	return min(float64(max(1, len(l.menu.items))), menuRows, math.Floor((l.Screen.H()-140)/l.menu.rowHeight()))
}

func (l *Layer) showMenu() {
	m := l.menu
	if m == nil {
		return
	}
	const searchHeight, helpHeight = 34, 78
	l.Name(fmt.Sprintf("menu %p", m))
	width, foot := m.below.W(), 0.0
	for _, item := range m.items[:min(len(m.items), 200)] {
		width = max(width, l.measure(item.Label)+l.Canvas.Width(item.Note, theme.Small)+66)
		if item.Help != "" && !m.finger {
			width, foot = max(width, 320), helpHeight
		}
	}
	if m.search != "" {
		width = max(width, 220)
	}
	width, height := min(width, 420, l.Screen.W()-8), l.menuRows()*m.rowHeight()+foot+10
	if m.search != "" {
		height += searchHeight
	}
	corner := geom.Rect{Min: geom.V(4, 4), Max: l.Screen.Max.Sub(geom.V(width+4, height+4))}.Nearest(geom.V(m.below.Min.X, m.below.Max.Y+4))
	box, items := geom.Box(corner.X, corner.Y, width, height), m.matches()
	l.Add(Element{Box: l.Screen, Tap: l.closeMenu, Menu: l.closeMenu})
	l.Add(Element{Box: box, Paint: func(c *paint.Canvas, _ Feel) {
		c.RoundRect(box.Grow(2).Move(geom.V(0, 3)), 11, theme.Well.Fade(0.5))
		c.RoundRect(box, 9, theme.Raised)
		c.RoundFrame(box, 9, 1.2, theme.Muted.Fade(0.5))
	}})
	room := box.Grow(-5)
	if m.search != "" {
		l.Field(room.CutTop(searchHeight).Pad(1, 3), Field{ID: menuSearch, Text: m.query, Hint: m.search, Change: func(text string) {
			m.query, m.current, m.scroll = text, 0, Scroller{}
		}})
	}
	help := room.CutBottom(foot)
	l.Scroll(room, &m.scroll, func(list *geom.Rect) {
		for i, item := range items {
			if row := list.CutTop(m.rowHeight()); row.Overlaps(room) {
				l.menuItem(row, item, i)
			}
		}
	})
	if len(items) == 0 {
		l.Line(room.CutTop(m.rowHeight()).Pad(8, 0), "Nothing fits", FieldFont, theme.Muted)
	} else if foot > 0 {
		l.Fill(help.CutTop(5).Pad(4, 2), theme.Muted.Fade(0.3))
		l.Inside(help, paint.View{Scale: 1}, func() {
			text := help.Pad(8, 2)
			l.Paragraph(&text, items[min(m.current, len(items)-1)].Help, theme.Small, theme.Text.Fade(0.8))
		})
	}
}

func (l *Layer) menuItem(row geom.Rect, item Item, i int) {
	m := l.menu
	if g := l.gesture; g.Hovering && g.At != m.hovered && row.Has(g.At) && l.space.box.Has(g.At) {
		m.current, m.hovered = i, g.At
	}
	pick := func() {
		l.closeMenu()
		item.Pick()
	}
	l.Add(Element{Box: row, Tap: pick, Paint: func(c *paint.Canvas, feel Feel) {
		if i == m.current && !m.finger || feel.Pressed {
			c.RoundRect(row.Pad(0, 1), 6, theme.Chosen)
		}
		text := row.Pad(8, 0)
		if item.Color.A > 0 {
			c.Disc(text.CutLeft(16).West().Add(geom.V(4, 0)), 4.5, item.Color)
		}
		if item.Checked {
			icon.Check.Draw(c, text.CutRight(16).Centre(), theme.Text)
		}
		note := c.Shorten(item.Note, theme.Small, text.W()/2)
		c.Text(note, text.CutRight(c.Width(note, theme.Small)+8).East(), theme.Small, paint.Right, theme.Text.Fade(0.6))
		c.TextLeft(text, item.Label, FieldFont, theme.Text)
	}})
}
