package hud

import (
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// Title is what the title screen offers.
type Title struct {
	Ways         [][]widget.Button // by row
	Volume       float64           // from 0 to 1
	ChangeVolume func(steps int)
	FullScreen   func() // nil where there is none
	Outside      func() // a tap on the game behind
}

// Title shows the game's name and its menu, at the side, so that the camp stays in view.
func (h *HUD) Title(title Title) {
	const width, margin = 300, 18
	heading, row := 104.0, 50.0
	if h.inside.H() < 440 {
		heading = 82
	}
	row = min(row, (h.inside.H()-heading-margin+gap)/float64(len(title.Ways)+1))
	height := heading + row*float64(len(title.Ways)+1) + margin - gap
	box := geom.Box(h.inside.Min.X+32, h.inside.Centre().Y-height/2, width, height)
	if h.inside.W() < 2*width {
		box = geom.Box(h.inside.Centre().X-width/2, h.inside.Max.Y-height-min(24, (h.inside.H()-height)/2), width, height)
	}
	h.Name("title")
	h.Add(widget.Element{Box: h.Screen, Tap: title.Outside})
	h.Panel(box)
	room := box.Pad(margin, 0)
	top := room.CutTop(heading)
	h.Decor(func(c *paint.Canvas) { drawBundle(c, geom.V(top.Min.X+30, top.Centre().Y), 1.5) })
	h.Label("Gatherer", geom.V(top.Min.X+72, top.Centre().Y-9), paint.Font{Size: 36, Bold: true}, paint.Left, theme.Wood)
	h.Label("See what your footmen think", geom.V(top.Min.X+73, top.Centre().Y+21), theme.Body, paint.Left, theme.Muted)
	for _, way := range title.Ways {
		h.Spread(cutRow(&room, row), gap, way...)
	}
	h.volumeRow(cutRow(&room, row), title)
}

func cutRow(room *geom.Rect, height float64) geom.Rect {
	row := room.CutTop(height)
	row.Max.Y -= gap
	return row
}

func (h *HUD) volumeRow(row geom.Rect, title Title) {
	size := row.H()
	if title.FullScreen != nil {
		h.Button(row.CutRight(size), widget.Button{Icon: icon.Frame, Tip: "Full screen (F11)", Tap: title.FullScreen})
		row.CutRight(2 * gap)
	}
	h.Button(row.CutLeft(size), widget.Button{Icon: icon.Minus, Tip: "Quieter", Dim: title.Volume == 0, Tap: func() { title.ChangeVolume(-1) }})
	h.Button(row.CutRight(size), widget.Button{Icon: icon.Plus, Tip: "Louder", Dim: title.Volume == 1, Tap: func() { title.ChangeVolume(1) }})
	h.Label("Sound", row.Centre().Add(geom.V(0, -8)), theme.Small, paint.Centre, theme.Muted)
	h.Decor(func(c *paint.Canvas) {
		widget.Bar(c, geom.Box(row.Min.X+10, row.Centre().Y+4, row.W()-20, 8), title.Volume, theme.Wood)
	})
}
