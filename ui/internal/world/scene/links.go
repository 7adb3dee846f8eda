package scene

import (
	"math"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/world/dressing"
)

var molehill = sprite.Named("molehill")

// crossingLook returns how high and how large to draw a unit. He hops from stone to stone. He
// shrinks into a burrow, and while he is under ground it draws the heap that he pushes along.
func (s *Scene) crossingLook(c *paint.Canvas, u *game.Unit, usual float64) (lift, size float64) {
	const hopHeight, mouth = 0.28, 0.6 // metres
	crossing, ok := u.Crossing()
	if !ok {
		return 0, usual
	}
	link, at := s.world.Level().Links[crossing.Link], s.Where(u)
	if !dressing.IsBurrow(link) {
		length := link.From.Dist(link.To)
		hops := max(1, math.Round(length/dressing.StoneSpacing))
		return hopHeight * math.Abs(math.Sin(math.Pi*hops*at.Dist(link.From)/length)), usual
	}
	depth := min(at.Dist(link.From), at.Dist(link.To)) / mouth
	if depth < 1 {
		return 0, usual * (1 - 0.7*depth)
	}
	c.Sprite(molehill, paint.At(at, sprite.Unit*geom.Clamp(depth-1, 0, 1)).Scale(1, 1+0.2*math.Sin(s.now()*25)), paint.White)
	return 0, 0
}
