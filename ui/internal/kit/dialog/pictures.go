package dialog

import (
	"cmp"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

var (
	standIns     = sprite.Family("portrait-", "drover", "minstrel", "shepherd", "tinker")
	sack, bundle = sprite.Named("item-sack"), sprite.Named("bundle")
)

// DrawPortrait draws a character's picture in a square. One that the game lacks gets a stand-in.
func DrawPortrait(c *paint.Canvas, picture string, box geom.Rect) {
	drawFitted(c, cmp.Or(sprite.Find("portrait-"+picture), standIns[len(picture)%len(standIns)]), box)
}

// DrawItem draws an item's picture in a square. One that the game lacks is a sack.
func DrawItem(c *paint.Canvas, picture string, box geom.Rect) {
	if picture == "wood" {
		drawFitted(c, bundle, box)
	} else {
		drawFitted(c, cmp.Or(sprite.Find("item-"+picture), sack), box)
	}
}

func drawFitted(c *paint.Canvas, f *sprite.Frame, box geom.Rect) {
	scale := box.W() * sprite.Density / float64(max(f.W, f.H)-2*sprite.Margin)
	toOrigin := geom.V(float64(f.OriginX)-float64(f.W)/2, float64(f.OriginY)-float64(f.H)/2).Scale(scale / sprite.Density)
	c.Sprite(f, paint.At(box.Centre().Add(toOrigin), scale), paint.White)
}
