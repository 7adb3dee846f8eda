package overlay

import (
	"math"
	"slices"
	"strconv"

	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// area is a polygon of the mesh that is slower or quicker than grass.
type area struct {
	outline nav.Polygon
	centre  geom.Vec
	cost    float64
}

func (o *Overlay) noteArea(polygon nav.Polygon) {
	if len(o.World.Level().Patches) == 0 {
		return
	}
	var centre geom.Vec
	for _, p := range polygon {
		centre = centre.Add(p.Scale(1 / float64(len(polygon))))
	}
	if _, cost := o.indexed.AreaAt(centre); cost != 1 {
		o.areas.Add(area{polygon, centre, cost}, geom.Bounds(polygon...))
	}
}

// drawAreas tints slow ground red and quick ground green, and writes each cost on the largest polygon in view that has it.
func (o *Overlay) drawAreas(c *paint.Canvas, point float64) {
	const mostLabels = 12
	var largest []area
	for _, a := range o.areas.In(o.Camera.Visible()) {
		color := theme.Failure
		if a.cost < 1 {
			color = theme.Success
		}
		c.Fan(a.centre, a.outline, color.Fade(geom.Clamp(0.1+0.1*math.Abs(math.Log2(a.cost)), 0, 0.35)))
		switch i := slices.IndexFunc(largest, func(b area) bool { return b.cost == a.cost }); {
		case !o.Camera.Visible().Has(a.centre):
		case i < 0 && len(largest) < mostLabels:
			largest = append(largest, a)
		case i >= 0 && geom.Area(a.outline) > geom.Area(largest[i].outline):
			largest[i] = a
		}
	}
	for _, a := range largest {
		drawCost(c, a.centre, "×"+strconv.FormatFloat(a.cost, 'g', 3, 64), point)
	}
}

// drawLinks draws each as a dashed line, with an arrow for each way that it goes. One that is closed is red.
func (o *Overlay) drawLinks(c *paint.Canvas, point float64) {
	const mostDashes = 200
	for i, link := range o.World.Level().Links {
		if !geom.Bounds(link.From, link.To).Grow(1).Overlaps(o.Camera.Visible()) {
			continue
		}
		from, to, open := o.indexed.LinkEnds(i)
		color := paint.White
		if !open {
			from, to, color = link.From, link.To, theme.Failure
		}
		c.Line(from, to, 5*point, theme.Panel.Fade(0.55))
		dashes := geom.Clamp(math.Round(from.Dist(to)/(11*point)), 1, mostDashes)
		for dash := 0.0; dash < dashes; dash++ {
			c.Line(from.Lerp(to, (dash+0.2)/dashes), from.Lerp(to, (dash+0.8)/dashes), 2*point, color)
		}
		drawArrow(c, from, to, point, color)
		if !link.OneWay {
			drawArrow(c, to, from, point, color)
		}
		drawCost(c, from.Add(geom.V(0, 0.3+14*point)), strconv.FormatFloat(link.Cost, 'g', 3, 64)+" m", point)
	}
}

func drawArrow(c *paint.Canvas, from, tip geom.Vec, point float64, color paint.Color) {
	back := from.Sub(tip).Unit().Scale(10 * point)
	barbs := []geom.Vec{tip.Add(back.Rotate(35)), tip, tip.Add(back.Rotate(-35))}
	c.Polyline(barbs, 5*point, theme.Panel.Fade(0.55))
	c.Polyline(barbs, 2.4*point, color)
}

func drawCost(c *paint.Canvas, at geom.Vec, text string, point float64) {
	font := theme.SmallBold
	width := c.Width(text, font) + 12
	font.Size *= point
	c.RoundRect(geom.Around(at, width*point, 18*point), 9*point, theme.Panel.Fade(0.8))
	c.Text(text, at, font, paint.Centre, theme.Text)
}
