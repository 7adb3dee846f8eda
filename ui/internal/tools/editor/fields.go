package editor

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// fields adds the controls that change a node's or an entry's values.
type fields struct {
	workspace
	tools   *graphdoc.Tools
	link    *link
	checker *checker

	spots     map[graphdoc.Ref]Spot // of curves, in the text that runs
	held      graphdoc.Ref          // the curve whose point is being dragged
	heldPlot  plot                  // which stands still meanwhile
	pressedAt geom.Vec
}

func (s *fields) show(node graphdoc.ID, f graphdoc.Field, box geom.Rect) {
	set := func(value string) { s.notice.try(s.file.SetField(graphdoc.Ref{Node: node, Key: f.Key}, value)) }
	defer s.showFault(node, f.Key, box)
	switch f.Type {
	case graphdoc.Toggle:
		s.Toggle(box, f.Label, f.Value == "true", func() { set(strconv.FormatBool(f.Value != "true")) })
	case graphdoc.Curve:
		s.showCurve(node, f, box)
	case graphdoc.Choice:
		s.Choice(box, f.Value, f.Help, func() (items []widget.Item) {
			help := map[string]string{}
			for _, known := range s.tools.Grammar.Behaviours {
				help[known.Name] = known.Help
			}
			for _, choice := range f.Choices {
				item := widget.Item{Label: choice, Help: help[choice], Pick: func() { set(choice) }}
				item.Checked = choice == f.Value
				items = append(items, item)
			}
			return items
		})
	default:
		field := widget.Field{ID: fieldID(node, f.Key), Text: f.Value, Hint: f.Placeholder, Tip: f.Help, Commit: set}
		if f.Type == graphdoc.Paragraph {
			field.Multiline = true
			field.Hint = cmp.Or(field.Hint, "Type here")
		}
		if !f.OnCommit {
			field.Commit = func(string) { s.file.EndTyping() }
			field.Change = func(text string) {
				set(text)
				if strings.HasSuffix(text, " ") { // undo takes back a word at a time
					s.file.EndTyping()
				}
			}
		}
		if len(f.Offers) > 0 {
			s.showOffers(f, box.CutRight(offersWidth), func(offer string) {
				set(offer)
				s.file.EndTyping()
			})
		}
		s.Field(box, field)
	}
}

// showOffers adds the drop-down beside a field that can also be typed in.
func (s *fields) showOffers(f graphdoc.Field, box geom.Rect, pick func(string)) {
	var items []widget.Item
	for _, offer := range f.Offers {
		items = append(items, widget.Item{Label: offer, Checked: offer == f.Value, Pick: func() { pick(offer) }})
	}
	open := func() { s.Open(geom.Bounds(s.camera.ToScreen(box.Min), s.camera.ToScreen(box.Max)), items) }
	s.Add(widget.Element{Box: box, Tip: "Pick one that fits", Tap: open, Paint: func(c *paint.Canvas, feel widget.Feel) {
		c.RoundRect(box.Pad(1, 0), 6, feel.Shade(theme.Border))
		icon.Down.Draw(c, box.Centre(), theme.Text)
	}})
}

// showFault frames a field that a finding is about.
func (s *fields) showFault(node graphdoc.ID, key string, box geom.Rect) {
	for _, f := range s.checker.findings {
		if f.Node == node && f.Field == key {
			s.Decor(func(c *paint.Canvas) { c.RoundFrame(box.Grow(1), 7, 2, findingColor(f)) })
			return
		}
	}
}

func (s *fields) showGroupTitle(g graphdoc.Group, box geom.Rect) {
	s.Field(box, widget.Field{
		ID: fieldID(g.ID, "title"), Text: g.Title, Hint: "Title", Bare: true,
		Change: func(text string) { s.notice.try(s.file.SetGroupTitle(g.ID, text)) },
		Commit: func(string) { s.file.EndTyping() },
	})
}

func (s *fields) showRemove(row graphdoc.Ref, box geom.Rect) {
	remove := func() { s.notice.try(s.file.RemoveRow(row)) }
	s.Add(widget.Element{Box: box, Tip: "Remove", Tap: remove, Paint: func(c *paint.Canvas, feel widget.Feel) {
		c.RoundRect(box, 5, feel.Shade(theme.Border))
		icon.Close.Scaled(c, box.Centre(), 0.8, theme.Failure.Mix(theme.Text, 0.35))
	}})
}

// pressRow presses a button such as "Add line", and gives the keyboard to the text that it adds.
func (s *fields) pressRow(ref graphdoc.Ref) {
	before := s.file.View()
	if !s.notice.try(s.file.Press(ref)) {
		return
	}
	for _, row := range s.file.View().Node(ref.Node).Rows {
		for _, f := range row.Fields {
			if f.Type == graphdoc.Paragraph && before.Field(graphdoc.Ref{Node: ref.Node, Key: f.Key}) == nil {
				s.Focus(fieldID(ref.Node, f.Key), f.Value)
			}
		}
	}
}
