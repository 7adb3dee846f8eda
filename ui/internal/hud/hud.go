// Package hud lays out the panels round the edge of the game. It knows nothing
// of the world: it is given plain figures, and functions to call.
package hud

import (
	"cmp"
	"strconv"

	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/paint"
	"github.com/gatherer/gatherer/ui/internal/sprite"
	"github.com/gatherer/gatherer/ui/internal/theme"
	"github.com/gatherer/gatherer/ui/internal/widget"
)

var (
	bundle                 = sprite.Named("bundle")
	flagIcon, closeIcon    = sprite.Named("icon-flag"), sprite.Named("icon-close")
	pauseIcon, playIcon    = sprite.Named("icon-pause"), sprite.Named("icon-play")
	stepIcon               = sprite.Named("icon-step")
	slowerIcon, fasterIcon = sprite.Named("icon-minus"), sprite.Named("icon-plus")
)

// HUD adds panels to a layer for one update. Those at the top left stack up in the order of the calls.
type HUD struct {
	*widget.Layer
	compact bool      // on a phone
	inside  geom.Rect // the screen less its margin
	stack   float64   // where the next panel at the top left goes
	column  float64   // where the tools begin
	tools   float64   // how wide they are
	roster  geom.Rect
}

const gap = 8

// New begins the HUD of an update.
func New(layer *widget.Layer) *HUD {
	h := &HUD{Layer: layer, compact: layer.Screen.W() < 640 || layer.Screen.H() < 480}
	h.inside = layer.Screen.Grow(-h.pick(16, 8))
	h.stack, h.column = h.inside.Min.Y, h.inside.Min.Y
	return h
}

func (h *HUD) pick(roomy, compact float64) float64 {
	if h.compact {
		return compact
	}
	return roomy
}

// push takes room at the top left.
func (h *HUD) push(width, height float64) geom.Rect {
	box := geom.Box(h.inside.Min.X, h.stack, width, height)
	h.stack += height + h.pick(gap, 6)
	return box
}

// stackWidth is the most that a panel at the top left may take, clear of the tools.
func (h *HUD) stackWidth() float64 { return h.inside.W() - max(56, h.tools+6) }

// Wood shows the stockpile's count and, if there is one, the goal.
func (h *HUD) Wood(logs, goal int, goalText string) {
	width := h.pick(252, 148)
	if goal == 0 {
		width = h.pick(200, 148)
	}
	box := h.push(width, h.pick(68, 46))
	h.Panel(box)
	h.Decor(func(c *paint.Canvas) {
		font, of, left := theme.Title, "wood", box.Min.X+h.pick(72, 42)
		icon := geom.V(box.Min.X+h.pick(36, 22), box.Centre().Y)
		if h.compact {
			font = theme.Heading
		} else {
			c.Disc(icon, 25, theme.Raised)
		}
		c.Sprite(bundle, paint.At(icon, h.pick(1.1, 0.8)).Turn(-10).Move(0, 9), paint.White)
		at := geom.V(left, box.Centre().Y)
		if goal > 0 {
			at.Y, of = box.Min.Y+h.pick(23, 16), "/ "+strconv.Itoa(goal)
			if !h.compact {
				of += " wood"
			}
			bar := geom.Box(left, box.Min.Y+h.pick(43, 30), box.Max.X-left-h.pick(14, 10), h.pick(11, 7))
			widget.Bar(c, bar, float64(logs)/float64(goal), theme.Wood)
		}
		count := strconv.Itoa(logs)
		c.Text(count, at, font, paint.Left, theme.Text)
		if at = at.Add(geom.V(c.Width(count, font)+5, h.pick(4, 1.5))); at.X+c.Width(of, theme.Small) < box.Max.X-4 {
			c.Text(of, at, theme.Small, paint.Left, theme.Muted)
		}
	})
	if goalText != "" {
		h.goal("Goal: "+goalText, goal > 0 && logs >= goal)
	}
}

func (h *HUD) goal(text string, reached bool) {
	font, flag := theme.Body, theme.Running
	if h.compact {
		font = theme.Small
	}
	if reached {
		flag = theme.Success
	}
	text = h.Canvas.Shorten(text, font, min(420, h.stackWidth())-46)
	box := h.push(max(h.pick(252, 148), h.Canvas.Width(text, font)+46), h.pick(30, 26))
	h.Panel(box)
	h.Decor(func(c *paint.Canvas) { c.Sprite(flagIcon, paint.At(geom.V(box.Min.X+20, box.Centre().Y), 0.9), flag) })
	h.Label(text, geom.V(box.Min.X+34, box.Centre().Y), font, paint.Left, theme.Text)
}

// Clock is the state of time, and the ways to change it.
type Clock struct {
	Paused                      bool
	Speed                       float64
	Pause, Step, Slower, Faster func()
}

// Clock shows the time controls.
func (h *HUD) Clock(clock Clock) {
	size, pad, readout := h.pick(36, 34), h.pick(7, 6), h.pick(50, 38)
	width := 4*size + readout + 2*pad + 4
	box := geom.Box(h.inside.Max.X-width, h.inside.Min.Y, width, size+2*pad)
	h.Panel(box)
	h.column = box.Max.Y + h.pick(gap, 6)
	place := func(x float64) geom.Rect { return geom.Box(box.Min.X+pad+x, box.Min.Y+pad, size, size) }
	pause := widget.Button{Icon: pauseIcon, Tip: "Pause (Space)", Tap: clock.Pause}
	if clock.Paused {
		pause = widget.Button{Icon: playIcon, Tip: "Play (Space)", Lit: true, Tap: clock.Pause}
	}
	h.Button(place(0), pause)
	h.Button(place(size+2), widget.Button{Icon: stepIcon, Tip: "One tick (.)", Tap: clock.Step})
	h.Button(place(2*size+4), widget.Button{Icon: slowerIcon, Tip: "Slower (−)", Tap: clock.Slower})
	h.Button(place(3*size+4+readout), widget.Button{Icon: fasterIcon, Tip: "Faster (+)", Tap: clock.Faster})
	font := theme.Heading
	if h.compact {
		font = theme.SmallBold
	}
	speed := strconv.FormatFloat(clock.Speed, 'g', -1, 64) + "×"
	h.Label(speed, geom.V(place(3*size+4).Min.X+readout/2, box.Centre().Y), font, paint.Centre, theme.Text)
}

// Tools shows a column of buttons under the clock, or two where one would be too tall.
func (h *HUD) Tools(tools ...widget.Button) {
	size, pad := h.pick(36, 34), h.pick(7, 6)
	rows, width := len(tools), size+2*pad
	if h.column+float64(rows)*(size+4)+2*pad > cmp.Or(h.roster.Min.Y, h.inside.Max.Y)-h.pick(0, cardHeight+6) {
		rows, width = (rows+1)/2, width+size+4
	}
	h.tools = width
	box := geom.Box(h.inside.Max.X-width, h.column, width, float64(rows)*(size+4)-4+2*pad)
	h.Panel(box)
	for i, tool := range tools {
		h.Button(geom.Box(box.Min.X+pad+float64(i/rows)*(size+4), box.Min.Y+pad+float64(i%rows)*(size+4), size, size), tool)
	}
}

// Switch is a setting that can be ticked.
type Switch struct {
	Label string
	On    *bool
}

// Switches shows a row of check boxes, or several rows on a narrow screen.
func (h *HUD) Switches(switches ...Switch) {
	const row, pad = 26, 12
	boxes, at, widest := make([]geom.Rect, len(switches)), geom.V(pad, 4), 0.0
	for i, s := range switches {
		width := h.Canvas.Width(s.Label, theme.Small) + 21 + pad
		if at.X+width > h.stackWidth() {
			at = geom.V(pad, at.Y+row)
		}
		boxes[i] = geom.Box(at.X, at.Y, width, row)
		at.X += width
		widest = max(widest, at.X)
	}
	box := h.push(widest, at.Y+row+4)
	h.Panel(box)
	for i, s := range switches {
		h.Check(boxes[i].Move(box.Min), s.Label, s.On)
	}
}

// Problem shows an error for as long as it lasts, or with dismiss until it is closed.
func (h *HUD) Problem(title, detail string, dismiss func()) {
	const line, maxLines = 17, 8
	width := min(560, h.stackWidth())
	lines := h.Canvas.Wrap(detail, theme.Small, width-28)
	if len(lines) > maxLines {
		lines = append(lines[:maxLines-1], "…")
	}
	box := h.push(width, 42+line*float64(len(lines)))
	h.Panel(box)
	h.Decor(func(c *paint.Canvas) {
		c.RoundFrame(box, 13, 1.5, theme.Failure)
		c.Text(c.Shorten(title, theme.Strong, width-52), box.Min.Add(geom.V(14, 19)), theme.Strong, paint.Left, theme.Failure)
		for i, text := range lines {
			c.Text(text, box.Min.Add(geom.V(14, 40+line*float64(i))), theme.Small, paint.Left, theme.Text)
		}
	})
	if dismiss != nil {
		h.Button(geom.Box(box.Max.X-32, box.Min.Y+6, 26, 26), widget.Button{Icon: closeIcon, Tip: "Close (Esc)", Tap: dismiss})
	}
}

// Notice shows a passing line: at the top if there is room, or else under the panels at the top left.
func (h *HUD) Notice(text string) {
	text = h.Canvas.Shorten(text, theme.Body, min(440, h.stackWidth()-24))
	width := h.Canvas.Width(text, theme.Body) + 24
	box := geom.Around(geom.V(h.inside.Centre().X, h.inside.Min.Y+16), width, 32)
	if h.inside.W()-width < 2*270 {
		box = h.push(width, 30)
	}
	h.Decor(func(c *paint.Canvas) {
		c.RoundRect(box, 16, theme.Text)
		c.Text(text, box.Centre(), theme.Body, paint.Centre, theme.Panel)
	})
}
