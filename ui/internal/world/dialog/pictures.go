package dialog

import (
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

var portraits, items = pictures(session.Stage().Faces, "portrait-"), pictures(session.Stage().Pictures, "item-")

func pictures(names []string, prefix string) map[string]*sprite.Frame {
	frames := map[string]*sprite.Frame{}
	for _, name := range names {
		if name == game.Wood {
			frames[name] = sprite.Named("bundle")
		} else {
			frames[name] = sprite.Named(prefix + name)
		}
	}
	return frames
}

// DrawPortrait draws a character's picture in a square. One that the game lacks gets a stand-in.
func DrawPortrait(c *paint.Canvas, picture string, box geom.Rect) {
	frame, known := portraits[picture]
	if !known {
		frame = portraits[game.Cast().Faces[len(picture)%len(game.Cast().Faces)]]
	}
	drawFitted(c, frame, box)
}

// DrawItem draws an item's picture in a square. One that the game lacks is a sack.
func DrawItem(c *paint.Canvas, picture string, box geom.Rect) {
	frame, known := items[picture]
	if !known {
		frame = items["sack"]
	}
	drawFitted(c, frame, box)
}

func drawFitted(c *paint.Canvas, f *sprite.Frame, box geom.Rect) {
	scale := box.W() * sprite.Density / float64(max(f.W, f.H)-2*sprite.Margin)
	toOrigin := geom.V(float64(f.OriginX)-float64(f.W)/2, float64(f.OriginY)-float64(f.H)/2).Scale(scale / sprite.Density)
	c.Sprite(f, paint.At(box.Centre().Add(toOrigin), scale), paint.White)
}
