package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// TunicOf returns which of the theme's tunics a footman wears: his team's, or else his own.
func TunicOf(u *game.Unit) int {
	if u.Team() != nil {
		return theme.TeamTunics[u.Team().Side()]
	}
	return theme.TunicOf(u.ID())
}

// hidden reports whether the fog that is shown covers a unit.
func (s *Scene) hidden(u *game.Unit) bool {
	return s.Fog != nil && u.Team() != s.Fog && !s.Fog.Sees(u.Position())
}

// drawHomes rings the ground on which each team has the edge. A ring flashes while its stockpile is robbed.
func (s *Scene) drawHomes(c *paint.Canvas) {
	for side, team := range s.world.Teams() {
		color, width := theme.TeamColor(side).Fade(0.45), 0.08
		if team.Raided() {
			color, width = theme.Running.Fade(0.6+0.3*math.Sin(s.now()*9)), 0.18
		}
		c.Ring(team.Stockpile().Position(), game.HomeRadius, game.HomeRadius, width, color)
	}
}

// drawEmblems marks each camp and each man by shape as well as by colour.
func (s *Scene) drawEmblems(c *paint.Canvas) {
	for side, team := range s.world.Teams() {
		over := team.Stockpile().Position().Sub(geom.V(0, 2.9))
		theme.DrawEmblem(c, side, over, 0.5)
		if team.Raided() {
			c.Sprite(alarm, paint.At(over.Sub(geom.V(0, 1.2)), (1.3+0.15*math.Sin(s.now()*12))*sprite.Unit), paint.White)
		}
	}
	for _, u := range s.seen {
		if u.Team() != nil {
			theme.DrawEmblem(c, u.Team().Side(), s.Where(u).Add(geom.V(0, 0.32)), 0.2)
		}
	}
}

var sweat = sprite.Named("fx-sweat")

// sweats reports whether a man is shown to be weary. One who is down has his stars instead.
func sweats(u *game.Unit) bool { return u.Active() && u.AsOther().Weary() }

// drawSweat lets a drop run down behind a man's head.
func (s *Scene) drawSweat(c *paint.Canvas, u *game.Unit, feet paint.Transform) {
	const dropSeconds = 1.6
	_, run := math.Modf(max(0, s.now())/dropSeconds + 0.37*float64(u.ID()))
	c.Sprite(sweat, feet.Move(-16, -44+7*run).Scale(1.15, 1.15), paint.White.Fade(min(1, 6*run, 6*(1-run))))
}

// drawFog darkens what a team does not see, a thin row at a time.
func (s *Scene) drawFog(c *paint.Canvas) {
	if s.Fog == nil {
		return
	}
	const rows = 240
	view, shade := s.camera.Visible(), theme.Well.Fade(0.55)
	var seen [][2]float64
	for row := range rows {
		top, bottom := view.Min.Y+view.H()*float64(row)/rows, view.Min.Y+view.H()*float64(row+1)/rows
		seen = seen[:0]
		for _, u := range s.Fog.Members() {
			at := s.Where(s.world.Unit(u.ID()))
			if off := (top+bottom)/2 - at.Y; u.Active() && math.Abs(off) < game.SightRadius {
				half := math.Sqrt(game.SightRadius*game.SightRadius - off*off)
				seen = append(seen, [2]float64{at.X - half, at.X + half})
			}
		}
		slices.SortFunc(seen, func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) })
		left := view.Min.X
		for _, span := range append(seen, [2]float64{view.Max.X, view.Max.X}) {
			if span[0] > left {
				c.Rect(geom.Rect{Min: geom.V(left, top), Max: geom.V(span[0], bottom)}, shade)
			}
			left = max(left, span[1])
		}
	}
}
