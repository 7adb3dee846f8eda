// Package ground paints what lies under everything: grass, earth, roads, water
// and ledges of rock. It keeps the picture until the camera moves.
package ground

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/world/dressing"
)

// Ground is the floor of one map.
type Ground struct {
	dressing *dressing.Dressing
	picture  *ebiten.Image
	view     paint.View
	edition  int
}

// New returns the ground of a dressed map.
func New(d *dressing.Dressing) *Ground { return &Ground{dressing: d} }

// Far is what else is painted with the ground from afar, as the standing scenery then is.
type Far struct {
	Draw    func(*paint.Canvas)
	Edition int // it is painted again when this changes
}

// Draw covers the screen with the visible ground, and aims the canvas at the screen
// with the view. Far is nil unless it is seen from afar.
func (g *Ground) Draw(c *paint.Canvas, screen *ebiten.Image, view paint.View, visible geom.Rect, far *Far) {
	resized := g.picture == nil || g.picture.Bounds() != screen.Bounds()
	if resized {
		if g.picture != nil {
			g.picture.Deallocate()
		}
		g.picture = ebiten.NewImageWithOptions(screen.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
	}
	if resized || view != g.view || far != nil && far.Edition != g.edition {
		g.view = view
		g.picture.Fill(theme.Grass)
		c.Begin(g.picture, view)
		p := painter{Canvas: c, Dressing: g.dressing, visible: visible, features: g.dressing.Features.In(visible), plain: visible.W()*visible.H() >= sceneryView}
		p.paint()
		if far != nil {
			g.edition = far.Edition
			p.scenery()
			far.Draw(c)
		}
	}
	c.Begin(screen, view)
	screen.DrawImage(g.picture, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}
