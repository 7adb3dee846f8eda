package scene

import (
	"math"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/world/dressing"
	"github.com/gatherer/gatherer/ui/internal/world/rig"
)

const (
	personSize   = 1.1 * sprite.Unit
	tigerSize    = 0.92 * sprite.Unit
	blendSeconds = 0.1  // from one act into the next
	gallopAbove  = 3.6  // m/s
	nudgedBelow  = 0.25 // m/s
	chestHeight  = 0.8  // metres
)

var alarm = sprite.Named("fx-alarm")

// actor is what the scene remembers of a unit.
type actor struct {
	carried   int // as the last event told
	countedAt float64
	fledAt    float64

	act     rig.Act
	actedAt float64
	before  rig.Pose // when the act changed
	facing  float64  // the side that he is turning to
	turned  float64  // how far, from -1 to 1
	lunge   geom.Vec // the step that brings his axe to the trunk
}

func newActor(u *game.Unit) actor {
	facing := side(u.Facing().X)
	return actor{carried: u.Carried(), countedAt: never, fledAt: never, act: actOf(u), actedAt: never, facing: facing, turned: facing}
}

func (s *Scene) actor(u *game.Unit) *actor { return &s.actors[u.ID()-1] }

// Color returns the colour that stands for a unit.
func Color(u *game.Unit) paint.Color {
	switch u.Kind() {
	case game.Beast:
		return theme.Tiger
	case game.Guard:
		return theme.Steel
	default:
		return theme.Tunics[TunicOf(u)].Color
	}
}

func actOf(u *game.Unit) rig.Act {
	switch u.Animation() {
	case game.AnimationWalk:
		switch speed := u.Velocity().Len(); {
		case u.Kind() == game.Beast && speed > gallopAbove:
			return rig.Run
		case speed < nudgedBelow: // only nudged: he would stand frozen in mid-stride
			return rig.Idle
		}
		return rig.Walk
	case game.AnimationRun:
		return rig.Run
	case game.AnimationAttack:
		if source := u.Target(); source != nil && source.Tree() == nil {
			return rig.Stoop
		}
		return rig.Attack
	case game.AnimationDazed:
		return rig.Dazed
	default:
		return rig.Idle
	}
}

// animate moves a unit's looks on by a tick.
func (s *Scene) animate(u *game.Unit) {
	a, now := s.actor(u), s.world.Seconds()
	// A stoop outlasts its bundle, and would otherwise end as a blow.
	if act := actOf(u); act != a.act && (a.act != rig.Stoop || act != rig.Attack || u.SwingProgress() < game.StrikeShare) {
		a.before = s.pose(u, now)
		a.act, a.actedAt = act, now
	}
	// He does not flip back and forth while he walks nearly up or down.
	if x := u.Facing().X; math.Abs(x) > 0.2 || a.act == rig.Attack {
		a.facing = side(x)
	}
	a.turned += geom.Clamp(a.facing-a.turned, -0.34, 0.34)

	var lunge geom.Vec
	if tree := u.Target(); a.act == rig.Attack && tree != nil && u.InReach(tree.Position(), 1) {
		lunge = tree.Position().Add(geom.V(-1.15*a.facing, 0.05)).Sub(u.Position())
		lunge = lunge.Unit().Scale(min(lunge.Len(), 1.1))
	}
	a.lunge = a.lunge.Lerp(lunge, 0.16)

	if beat := s.world.Tick() + u.ID(); a.act == rig.Run {
		if beat%5 == 0 && u.Velocity().Len() > 1 {
			s.particles.Dust(u.Position().Sub(u.Facing().Scale(0.2)))
		}
		if beat%7 == 0 && u.Fleeing() {
			s.particles.Sweat(u.Position().Sub(geom.V(0, 1.35)), u.Velocity())
		}
	}
}

func (s *Scene) pose(u *game.Unit, now float64) rig.Pose {
	a, poseOf := s.actor(u), rig.Person
	if u.Kind() == game.Beast {
		poseOf = rig.Cat
	}
	progress := u.SwingProgress()
	pose := poseOf(rig.Motion{
		Act: a.act, Time: now + float64(u.ID()), Stride: u.Walked() - u.Velocity().Len()*s.lag,
		Swing: min(progress/game.StrikeShare, 1) + max(0, progress-game.StrikeShare)/(1-game.StrikeShare),
	})
	if since := now - a.actedAt; since < blendSeconds {
		return a.before.Blend(pose, geom.Ease(since/blendSeconds))
	}
	return pose
}

func (s *Scene) drawUnit(c *paint.Canvas, id int) {
	u := s.world.Unit(id)
	a, size := s.actor(u), personSize
	if u.Kind() == game.Beast {
		size = tigerSize
	}
	lift, size := s.crossingLook(c, u, size)
	if size == 0 {
		return
	}
	feet := paint.At(s.Where(u).Sub(geom.V(0, lift)), size).Scale(side(a.turned)*max(0.45, math.Abs(a.turned)), 1)
	switch {
	case u.Kind() == game.Beast:
		rig.Tiger(c, feet, s.pose(u, s.now()), s.scares(u))
	case u.Kind() == game.Guard:
		rig.Guard(c, feet, s.pose(u, s.now()))
	case s.detailed():
		rig.Footman(c, feet, s.pose(u, s.now()), TunicOf(u), float64(a.carried)/game.Capacity)
	default:
		rig.DistantFootman(c, feet, TunicOf(u))
	}
	if sweats(u) {
		s.drawSweat(c, u, feet)
	}
	if u.Dazed() {
		head := feet.Move(-18, -30)
		if u.Kind() == game.Beast {
			head = feet.Move(43, -44)
		}
		rig.Stars(c, head, s.now())
	}
}

// scares reports whether someone is running from a tiger.
func (s *Scene) scares(tiger *game.Unit) bool {
	if s.detailed() {
		for _, u := range s.seen {
			if u.Fleeing() && u.Kind() != game.Beast && u.Position().Dist(tiger.Position()) < game.DetectionRadius+1 {
				return true
			}
		}
	}
	return false
}

// labelHeight returns how far over a unit's feet, in metres, there is room for a label.
func labelHeight(u *game.Unit) float64 {
	switch {
	case u.Fleeing():
		return 3.2
	case u.Dazed():
		return 1.4
	case u.Kind() == game.Guard:
		return 2.4
	default:
		return 1.95
	}
}

func (s *Scene) drawAlarm(c *paint.Canvas, u *game.Unit) {
	if u.Fleeing() {
		since := max(0, s.now()-s.actor(u).fledAt)
		size := 0.85 + 0.6*math.Exp(-8*since) + 0.06*math.Sin(s.now()*18)
		c.Sprite(alarm, paint.At(s.Where(u).Sub(geom.V(0, 2.6)), size*sprite.Unit).Turn(7*math.Sin(s.now()*11)), paint.White)
	}
}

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
