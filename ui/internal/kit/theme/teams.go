package theme

import (
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
)

// TeamTunics are which of [Tunics] the arena's two sides wear.
var TeamTunics = [2]int{2, 0}

// TeamColor returns a side's colour.
func TeamColor(side int) paint.Color { return Tunics[TeamTunics[side]].Color }

// DrawEmblem draws a side's sign, which needs no colour to be told: a ring with a light rim, or a triangle with a dark one.
func DrawEmblem(c *paint.Canvas, side int, at geom.Vec, radius float64) {
	if side == 0 {
		c.Disc(at, radius, Text)
		c.Disc(at, radius*0.7, TeamColor(side))
		return
	}
	triangle := func(size float64, color paint.Color) {
		tip := geom.V(0, -size)
		c.Fan(at, []geom.Vec{at.Add(tip), at.Add(tip.Rotate(120)), at.Add(tip.Rotate(240))}, color)
	}
	triangle(radius*1.45, Well)
	triangle(radius*1.05, TeamColor(side))
}
