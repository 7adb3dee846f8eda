package hud

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/paint"
	"github.com/gatherer/gatherer/ui/internal/sprite"
	"github.com/gatherer/gatherer/ui/internal/theme"
	"github.com/gatherer/gatherer/ui/internal/widget"
)

// The room above and below a sheet's content.
const head, foot = 54, 12

// sheet opens a titled panel over the dimmed game, for content of a size.
func (h *HUD) sheet(title string, width, height float64, dismiss func()) geom.Rect {
	box := geom.Around(h.inside.Centre(), min(h.inside.W(), width), head+height+foot)
	h.Veil(dismiss)
	h.Panel(box)
	h.Label(title, box.Min.Add(geom.V(16, 28)), theme.Heading, paint.Left, theme.Text)
	h.Button(geom.Box(box.Max.X-46, box.Min.Y+10, 36, 36), widget.Button{Icon: closeIcon, Tap: dismiss})
	return box
}

// Menu offers some choices over the game, two to a row.
func (h *HUD) Menu(title string, choices []widget.Button, dismiss func()) {
	const row = 54
	box := h.sheet(title, 400, row*float64((len(choices)+1)/2), dismiss)
	width := (box.W() - 32 - gap) / 2
	for i, choice := range choices {
		choice.Label = h.Canvas.Shorten(choice.Label, theme.Strong, width-16)
		h.Button(geom.Box(box.Min.X+16+float64(i%2)*(width+gap), box.Min.Y+head+4+float64(i/2)*row, width, row-gap), choice)
	}
}

// Control is one line of the help.
type Control struct {
	Keys, Does string
	Icon       *sprite.Frame // of the button that does the same
}

// Help shows the controls over the game, in two columns where one would be too tall.
func (h *HUD) Help(controls []Control, dismiss func()) {
	rows, room := float64(len(controls)), h.inside.H()-head-foot
	if rows*22 > room && h.inside.W() > 600 {
		rows = math.Ceil(rows / 2)
	}
	columns, row := math.Ceil(float64(len(controls))/rows), min(29, room/rows)
	box := h.sheet("How to play", columns*430, rows*row, dismiss)
	width := (box.W() - 20) / columns
	font, keys := theme.Body, 150.0
	if width < 400 {
		font, keys = theme.Small, 122
	}
	h.Decor(func(c *paint.Canvas) {
		for i, control := range controls {
			at := box.Min.Add(geom.V(16+width*math.Floor(float64(i)/rows), head+row*(math.Mod(float64(i), rows)+0.5)))
			used := c.Width(control.Keys, theme.Small) + 12
			c.RoundRect(geom.Box(at.X, at.Y-10, used, 20), 6, theme.Raised)
			c.Text(control.Keys, at.Add(geom.V(6, 0)), theme.Small, paint.Left, theme.Running)
			if control.Icon != nil {
				c.Sprite(control.Icon, paint.At(at.Add(geom.V(used+15, 0)), 0.9), theme.Muted)
			}
			c.Text(c.Shorten(control.Does, font, width-keys-8), at.Add(geom.V(keys, 0)), font, paint.Left, theme.Text)
		}
	})
}
