// Package icon holds the small signs on buttons and nodes.
package icon

import (
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// Icon is a sign of one colour, within about 8 units of its origin.
type Icon struct {
	strokes strokes
	picture *sprite.Frame
}

// strokes are each a list of x and y. One that ends where it began is filled.
type strokes [][]float64

func lines(s strokes) *Icon { return &Icon{strokes: s} }

func drawn(name string) *Icon { return &Icon{picture: sprite.Named("icon-" + name)} }

// The icons that are lines, and so stay sharp at any zoom of a graph.
var (
	Check      = lines(strokes{{-4, 0, -1, 3, 4, -3}})
	Close      = lines(strokes{{-4, -4, 4, 4}, {4, -4, -4, 4}})
	Plus       = lines(strokes{{-5, 0, 5, 0}, {0, -5, 0, 5}})
	Minus      = lines(strokes{{-5, 0, 5, 0}})
	Down       = lines(strokes{{-4, -2, 0, 2, 4, -2}})
	Right      = lines(strokes{{-2, -4, 2, 0, -2, 4}})
	Play       = lines(strokes{{-4, -6, 6, 0, -4, 6, -4, -6}})
	Pause      = lines(strokes{{-5, -6, -1.5, -6, -1.5, 6, -5, 6, -5, -6}, {1.5, -6, 5, -6, 5, 6, 1.5, 6, 1.5, -6}})
	Forward    = lines(strokes{{-6, -6, 3, 0, -6, 6, -6, -6}, {5, -6, 5, 6}})
	Back       = lines(strokes{{6, -6, 6, 6, -3, 0, 6, -6}, {-5, -6, -5, 6}})
	Next       = lines(strokes{{-6, -5, -1, 0, -6, 5}, {1, -5, 6, 0, 1, 5}})
	Last       = lines(strokes{{6, -5, 1, 0, 6, 5}, {-1, -5, -6, 0, -1, 5}})
	Bolt       = lines(strokes{{2, -7, 1, 1, -5, 1, 2, -7}, {-2, 7, -1, -1, 5, -1, -2, 7}})
	ArrowDown  = lines(strokes{{0, -5, 0, 4}, {-3.5, 1, 0, 4.5, 3.5, 1}})
	ArrowRight = lines(strokes{{-5, 0, 4, 0}, {1, -3.5, 4.5, 0, 1, 3.5}})
	Undo       = lines(strokes{{-2, -6, -6, -2, -2, 2}, {-6, -2, 2, -2, 5, -0.8, 6, 2, 5, 4.8, 2, 6, -1, 6}})
	Redo       = lines(strokes{{2, -6, 6, -2, 2, 2}, {6, -2, -2, -2, -5, -0.8, -6, 2, -5, 4.8, -2, 6, 1, 6}})
	Frame      = lines(strokes{{-6, -2, -6, -6, -2, -6}, {2, -6, 6, -6, 6, -2}, {6, 2, 6, 6, 2, 6}, {-2, 6, -6, 6, -6, 2}})
	Enlarge    = lines(strokes{{1, -6, 6, -6, 6, -1}, {-1, 6, -6, 6, -6, 1}, {5, -5, -5, 5}})
	Search     = lines(strokes{{2.5, 2.5, -1.5, 4, -5.2, 2.2, -6.7, -1.5, -5.2, -5.2, -1.5, -6.7, 2.2, -5.2, 3.8, -1.5, 2.2, 2.2, 7, 7}})
	Save       = lines(strokes{{0, -7, 0, 2}, {-4, -2, 0, 2.5, 4, -2}, {-7, 2, -7, 7, 7, 7, 7, 2}})
	Pencil     = lines(strokes{{2, -4, 4.5, -1.5, -3.5, 6.5, -7, 7, -6.5, 3.5, 2, -4}, {4, -6.5, 7, -3.5}})
	Alert      = lines(strokes{{0, -5, 0, 1.5}, {0, 3.5, 0, 5.5}})
	Grip       = lines(strokes{{-3, -4, 3, -4}, {-3, 0, 3, 0}, {-3, 4, 3, 4}})
	Book       = lines(strokes{{0, -4, -3, -6, -8, -6, -8, 5, -3, 5, 0, 7, 3, 5, 8, 5, 8, -6, 3, -6, 0, -4, 0, 6}})
	More       = lines(strokes{{-6, -5, 6, -5}, {-6, 0, 6, 0}, {-6, 5, 6, 5}})
)

// The icons that are drawn in assets/art/icons.svg.
var (
	Eye    = drawn("eye")
	Paw    = drawn("paw")
	Fence  = drawn("fence")
	Brain  = drawn("brain")
	Map    = drawn("map")
	Follow = drawn("follow")
	Help   = drawn("help")
	Flag   = drawn("flag")
)

// Draw draws the icon about a point.
func (i *Icon) Draw(c *paint.Canvas, at geom.Vec, color paint.Color) { i.Scaled(c, at, 1, color) }

// Scaled draws the icon larger or smaller.
func (i *Icon) Scaled(c *paint.Canvas, at geom.Vec, scale float64, color paint.Color) {
	if i.picture != nil {
		c.Sprite(i.picture, paint.At(at, scale), color)
		return
	}
	var room [12]geom.Vec
	for _, stroke := range i.strokes {
		points, sum := room[:0], geom.Vec{}
		for n := 0; n < len(stroke); n += 2 {
			points = append(points, at.Add(geom.V(stroke[n], stroke[n+1]).Scale(scale)))
			sum = sum.Add(points[n/2])
		}
		if last := len(points) - 1; points[0] == points[last] {
			c.Fan(sum.Scale(1/float64(len(points))), points[:last], color)
		} else {
			c.Polyline(points, 1.9*max(scale, 0.85), color)
		}
	}
}

// Badge draws the icon, dark, on a disc.
func (i *Icon) Badge(c *paint.Canvas, at geom.Vec, radius float64, color paint.Color) {
	c.Disc(at, radius, color)
	i.Scaled(c, at, radius/10, theme.Panel)
}
