package hud

import (
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// Problem shows an error for as long as it lasts, or with dismiss until it is closed.
func (h *HUD) Problem(title, detail string, dismiss func()) {
	const line = 17
	width := min(560, h.stackWidth())
	head, lines := h.wrap(title, theme.Strong, width-52, 2), h.wrap(detail, theme.Small, width-28, 8)
	box := h.push(width, 25+line*float64(len(head)+len(lines)))
	h.Panel(box)
	h.Decor(func(c *paint.Canvas) {
		c.RoundFrame(box, 13, 1.5, theme.Failure)
		for i, text := range head {
			c.Text(text, box.Min.Add(geom.V(14, 19+line*float64(i))), theme.Strong, paint.Left, theme.Failure)
		}
		for i, text := range lines {
			c.Text(text, box.Min.Add(geom.V(14, 23+line*float64(len(head)+i))), theme.Small, paint.Left, theme.Text)
		}
	})
	if dismiss != nil {
		h.Button(geom.Box(box.Max.X-32, box.Min.Y+6, 26, 26), widget.Button{Icon: icon.Close, Tip: "Close (Esc)", Tap: dismiss})
	}
}

// Notice shows a passing message: at the top if there is room, or else under the panels at the top left.
func (h *HUD) Notice(text string) {
	const line = 19
	lines := h.wrap(text, theme.Body, min(440, h.stackWidth()-24), 4)
	width := h.Canvas.Widest(lines, theme.Body) + 24
	box := geom.Box(h.inside.Centre().X-width/2, h.inside.Min.Y, width, 12+line*float64(len(lines)))
	if h.inside.W()-width < 2*h.pick(270, 200) {
		box = h.push(width, box.H())
		box = box.Move(geom.V(0, min(0, h.inside.Max.Y-box.Max.Y))) // over another panel, rather than out of sight
	}
	h.Add(widget.Element{Box: box, Paint: func(c *paint.Canvas, _ widget.Feel) {
		c.RoundRect(box, 15, theme.Text)
		for i, text := range lines {
			c.Text(text, box.Min.Add(geom.V(12, 6+line*(float64(i)+0.5))), theme.Body, paint.Left, theme.Panel)
		}
	}})
}

// wrap breaks a text into no more than so many lines.
func (h *HUD) wrap(text string, font paint.Font, width float64, most int) []string {
	lines := h.Canvas.Wrap(text, font, width)
	if len(lines) > most {
		lines = append(lines[:most-1], h.Canvas.Shorten(lines[most-1]+"…", font, width))
	}
	return lines
}
