// Package ground paints what lies under everything: grass, earth, roads, water
// and ledges of rock. It keeps the picture until the camera moves.
package ground

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/ui/internal/dressing"
	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/paint"
)

// Ground is the floor of one map.
type Ground struct {
	dressing *dressing.Dressing
	picture  *ebiten.Image
	view     paint.View
}

// New returns the ground of a dressed map.
func New(d *dressing.Dressing) *Ground { return &Ground{dressing: d} }

// Draw covers the screen with the visible ground, and aims the canvas at the screen
// with the view. From afar, the standing scenery is part of the ground too.
func (g *Ground) Draw(c *paint.Canvas, screen *ebiten.Image, view paint.View, visible geom.Rect, afar bool) {
	resized := g.picture == nil || g.picture.Bounds() != screen.Bounds()
	if resized {
		if g.picture != nil {
			g.picture.Deallocate()
		}
		g.picture = ebiten.NewImageWithOptions(screen.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
	}
	if resized || view != g.view {
		g.view = view
		g.picture.Fill(grass)
		c.Begin(g.picture, view)
		(&painter{Canvas: c, Dressing: g.dressing, visible: visible, features: g.dressing.Features.In(visible)}).paint()
		if afar && visible.W()*visible.H() < sceneryView {
			for prop := range g.dressing.Standing(visible.Grow(4)) {
				prop.Draw(c, 0)
			}
		}
	}
	c.Begin(screen, view)
	screen.DrawImage(g.picture, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}
