// Package icon holds the small line drawings of the debugger and the editor,
// which stay sharp at any zoom of a graph.
package icon

import (
	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/paint"
	"github.com/gatherer/gatherer/ui/internal/theme"
)

// Icon is some strokes, each a list of x and y, within 8 units of the origin.
// A stroke that ends where it began is filled.
type Icon [][]float64

// The icons.
var (
	Check      = Icon{{-4, 0, -1, 3, 4, -3}}
	Close      = Icon{{-4, -4, 4, 4}, {4, -4, -4, 4}}
	Plus       = Icon{{-5, 0, 5, 0}, {0, -5, 0, 5}}
	Minus      = Icon{{-5, 0, 5, 0}}
	Down       = Icon{{-4, -2, 0, 2, 4, -2}}
	Right      = Icon{{-2, -4, 2, 0, -2, 4}}
	Play       = Icon{{-4, -6, 6, 0, -4, 6, -4, -6}}
	Pause      = Icon{{-5, -6, -1.5, -6, -1.5, 6, -5, 6, -5, -6}, {1.5, -6, 5, -6, 5, 6, 1.5, 6, 1.5, -6}}
	Forward    = Icon{{-6, -6, 3, 0, -6, 6, -6, -6}, {5, -6, 5, 6}}
	Back       = Icon{{6, -6, 6, 6, -3, 0, 6, -6}, {-5, -6, -5, 6}}
	Next       = Icon{{-6, -5, -1, 0, -6, 5}, {1, -5, 6, 0, 1, 5}}
	Last       = Icon{{6, -5, 1, 0, 6, 5}, {-1, -5, -6, 0, -1, 5}}
	Bolt       = Icon{{2, -7, 1, 1, -5, 1, 2, -7}, {-2, 7, -1, -1, 5, -1, -2, 7}}
	ArrowDown  = Icon{{0, -5, 0, 4}, {-3.5, 1, 0, 4.5, 3.5, 1}}
	ArrowRight = Icon{{-5, 0, 4, 0}, {1, -3.5, 4.5, 0, 1, 3.5}}
	Undo       = Icon{{-2, -6, -6, -2, -2, 2}, {-6, -2, 2, -2, 5, -0.8, 6, 2, 5, 4.8, 2, 6, -1, 6}}
	Redo       = Icon{{2, -6, 6, -2, 2, 2}, {6, -2, -2, -2, -5, -0.8, -6, 2, -5, 4.8, -2, 6, 1, 6}}
	Frame      = Icon{{-6, -2, -6, -6, -2, -6}, {2, -6, 6, -6, 6, -2}, {6, 2, 6, 6, 2, 6}, {-2, 6, -6, 6, -6, 2}}
	Enlarge    = Icon{{1, -6, 6, -6, 6, -1}, {-1, 6, -6, 6, -6, 1}, {5, -5, -5, 5}}
	Search     = Icon{{2.5, 2.5, -1.5, 4, -5.2, 2.2, -6.7, -1.5, -5.2, -5.2, -1.5, -6.7, 2.2, -5.2, 3.8, -1.5, 2.2, 2.2, 7, 7}}
	Save       = Icon{{0, -7, 0, 2}, {-4, -2, 0, 2.5, 4, -2}, {-7, 2, -7, 7, 7, 7, 7, 2}}
	Pencil     = Icon{{2, -4, 4.5, -1.5, -3.5, 6.5, -7, 7, -6.5, 3.5, 2, -4}, {4, -6.5, 7, -3.5}}
	Alert      = Icon{{0, -5, 0, 1.5}, {0, 3.5, 0, 5.5}}
	Grip       = Icon{{-3, -4, 3, -4}, {-3, 0, 3, 0}, {-3, 4, 3, 4}}
	More       = Icon{{-6, -5, 6, -5}, {-6, 0, 6, 0}, {-6, 5, 6, 5}}
)

// Draw draws the icon about a point.
func (i Icon) Draw(c *paint.Canvas, at geom.Vec, color paint.Color) { i.Scaled(c, at, 1, color) }

// Scaled draws the icon larger or smaller.
func (i Icon) Scaled(c *paint.Canvas, at geom.Vec, scale float64, color paint.Color) {
	var room [12]geom.Vec
	for _, stroke := range i {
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
func (i Icon) Badge(c *paint.Canvas, at geom.Vec, radius float64, color paint.Color) {
	c.Disc(at, radius, color)
	i.Scaled(c, at, radius/10, theme.Panel)
}
