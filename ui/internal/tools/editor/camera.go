package editor

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

// camera is the part of a board that is in view.
type camera struct {
	graph.View
	layer  *widget.Layer
	board  *board
	framed geom.Rect // the box that the opening was framed for
}

// keepFramed frames a file that has just been opened, and again for a new size of screen until the user sets to work.
func (c *camera) keepFramed(edited bool) {
	if c.framed == (geom.Rect{}) || c.framed != c.Box && !c.Moved && !edited {
		c.framed = c.Box
		c.frameOpening()
	}
}

// frameOpening shows all of a file, or of a large one its beginning. A small one gets room to grow.
func (c *camera) frameOpening() {
	readable := 0.7
	if c.board.portrait { // two columns of states, with their wires
		readable = 0.63
	}
	bounds := c.board.bounds()
	bounds.Max.X = max(bounds.Max.X, bounds.Min.X+c.Box.W()-60)
	first := bounds.Min
	if len(c.board.boxes) > 0 {
		first = c.board.boxes[0].at
	}
	if captain := c.board.find(func(b *box) bool { return b.Kind == "role" }); captain != nil {
		first, readable = captain.rect().Centre(), 1
	}
	c.FrameNear(bounds.Grow(20), first, readable)
}

func (c *camera) frameAll() { c.Frame(c.board.bounds().Grow(12)) }

// reveal brings a node into view at a size that can be read.
func (c *camera) reveal(id graphdoc.ID) {
	if b := c.board.byID[id]; b != nil {
		c.ZoomAt(c.Box.Centre(), max(1, 0.9/c.Zoom()))
		c.lookAtTop(b, c.Box.H())
	}
}

// lookAtTop centres a node in so much of the view's height, from the top. Of one too tall for that, it shows the header.
func (c *camera) lookAtTop(b *box, height float64) {
	const margin = 16
	at, zoom := b.rect().Centre(), c.Zoom()
	at.Y = min(at.Y, b.at.Y+(height/2-margin)/zoom)
	c.LookAt(at.Add(geom.V(0, (c.Box.H()-height)/2/zoom)))
}

// pointed returns the place under the mouse, or else the middle of the view.
func (c *camera) pointed() geom.Vec {
	if at := c.layer.Gesture().At; c.Box.Has(at) {
		return c.ToGraph(at)
	}
	return c.ToGraph(c.Box.Centre())
}

func (c *camera) wireAt(p geom.Vec) (found graphdoc.Wire) {
	nearest := 8 / c.Zoom()
	for _, w := range c.board.wires {
		if curve := w.line; curve.Bounds().Grow(nearest).Has(p) && curve.Distance(p) < nearest {
			found, nearest = w.Wire, curve.Distance(p)
		}
	}
	return found
}

// freePlace returns a place near the middle of the view where a new node covers no other, if there is one.
func (c *camera) freePlace() geom.Vec { return c.freePlaceNear(c.Visible().Centre()) }

func (c *camera) freePlaceNear(wanted geom.Vec) geom.Vec {
	visible, size := c.Visible(), geom.V(260, 130)
	best, nearest := wanted, math.Inf(1)
	const tries = 12 // across, and down
	for i := range tries * tries {
		x := (visible.W() - size.X) * float64(i%tries) / (tries - 1)
		y := (visible.H() - size.Y) * float64(i/tries) / (tries - 1)
		room := geom.Box(x, y, size.X, size.Y).Move(visible.Min)
		covers := func(b *box) bool { return b.rect().Overlaps(room) }
		distance := room.Centre().Dist(wanted)
		if distance < nearest && !slices.ContainsFunc(c.board.boxes, covers) {
			best, nearest = room.Min.Add(geom.V(16, 12)), distance
		}
	}
	return best
}

// showMinimap adds a map of the board, if some of it is out of view and there is room. A press in it moves the view.
func (c *camera) showMinimap() {
	visible, bounds := c.Visible().Grow(12), c.board.bounds()
	if visible.Has(bounds.Min) && visible.Has(bounds.Max) || c.Box.W() <= 600 || c.Box.H() <= 360 {
		return
	}
	box := geom.Box(c.Box.Max.X-172, c.Box.Max.Y-120, 162, 110)
	room := box.Grow(-10)
	scale := min(room.W()/max(bounds.W(), 600), room.H()/max(bounds.H(), 400))
	shrink := func(r geom.Rect) geom.Rect {
		centre := r.Centre().Sub(bounds.Centre()).Scale(scale).Add(box.Centre())
		return geom.Around(centre, max(2, r.W()*scale), max(2, r.H()*scale))
	}
	look := func(at geom.Vec) { c.LookAt(box.Nearest(at).Sub(box.Centre()).Scale(1 / scale).Add(bounds.Centre())) }
	draw := func(canvas *paint.Canvas, _ widget.Feel) {
		for _, b := range c.board.boxes {
			canvas.Rect(shrink(b.rect()), b.color())
		}
		if seen := box.Grow(-5).Clip(shrink(c.Visible())); seen.W() > 2 && seen.H() > 2 {
			canvas.RoundFrame(seen, 3, 1, theme.Text.Fade(0.8))
		}
	}
	c.layer.Panel(box)
	c.layer.Add(widget.Element{Box: box, Press: look, Drag: func(d widget.Drag) { look(d.At) }, Paint: draw})
}
