package hud

import (
	"cmp"
	"strings"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// Problem shows an error for as long as it lasts, or with dismiss until it is closed.
func (h *HUD) Problem(title, detail string, dismiss func()) {
	width := min(560, h.stackWidth())
	title, detail = h.clip(title, theme.Strong, width-52, 2), h.clip(detail, theme.Small, width-28, 8)
	box := h.push(width, 20+h.ParagraphHeight(title, theme.Strong, width)+h.ParagraphHeight(detail, theme.Small, width))
	h.problem = cmp.Or(h.problem, box)
	h.Panel(box)
	h.Decor(func(c *paint.Canvas) { c.RoundFrame(box, 13, 1.5, theme.Failure) })
	words := box.Pad(13, 10)
	h.Paragraph(&words, title, theme.Strong, theme.Failure)
	h.Paragraph(&words, detail, theme.Small, theme.Text)
	if dismiss != nil {
		h.Button(geom.Box(box.Max.X-32, box.Min.Y+6, 26, 26), widget.Button{Icon: icon.Close, Tip: "Close (Esc)", Tap: dismiss})
	}
}

// Notice shows a passing message: at the top if there is room, or else under the panels at the top left.
func (h *HUD) Notice(text string) {
	text = h.clip(text, theme.Body, min(440, h.stackWidth()-24), 4)
	width := h.Canvas.Widest(strings.Split(text, "\n"), theme.Body) + 21
	box := geom.Box(h.inside.Centre().X-width/2, h.inside.Min.Y, width, 10+h.ParagraphHeight(text, theme.Body, width))
	if h.inside.W()-width < 2*h.pick(270, 200) || box.Overlaps(h.problem) {
		box = h.push(width, box.H())
		box = box.Move(geom.V(0, min(0, h.inside.Max.Y-box.Max.Y))) // over another panel, rather than out of sight
	}
	h.Add(widget.Element{Box: box})
	h.Banner(&box, text, theme.Body, theme.Text)
}

// clip breaks a text into no more than so many lines.
func (h *HUD) clip(text string, font paint.Font, width float64, most int) string {
	lines := h.Canvas.Wrap(text, font, width)
	if len(lines) > most {
		lines = append(lines[:most-1], h.Canvas.Shorten(lines[most-1]+"…", font, width))
	}
	return strings.Join(lines, "\n")
}
