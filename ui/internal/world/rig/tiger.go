package rig

import (
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

var (
	tigerBody, stripes = sprite.Named("tiger-body"), sprite.Named("tiger-stripes")
	hindFar, hindNear  = sprite.Named("tiger-hind-far"), sprite.Named("tiger-hind-near")
	foreFar, foreNear  = sprite.Named("tiger-fore-far"), sprite.Named("tiger-fore-near")
	tigerHead, roaring = sprite.Named("tiger-head"), sprite.Named("tiger-head-roaring")
	tigerTail          = sprite.Named("tiger-tail")
)

// Tiger draws a tiger that faces right. It roars when it runs or strikes, and when told to.
func Tiger(c *paint.Canvas, feet paint.Transform, p Pose, roar bool) {
	Shadow(c, feet, 54, 8)
	torso := feet.Move(0, -p.Lift).Turn(p.Lean)
	c.Sprite(tigerTail, torso.Move(-40, -36).Turn(p.Tool), paint.White)
	c.Sprite(hindFar, torso.Move(-28, -28).Turn(p.LegFar), paint.White)
	c.Sprite(foreFar, torso.Move(19, -28).Turn(p.ArmFar), paint.White)
	c.Sprite(tigerBody, torso, paint.White)
	c.Sprite(hindNear, torso.Move(-32, -32).Turn(p.LegNear), paint.White)
	c.Sprite(foreNear, torso.Move(20, -32).Turn(p.ArmNear), paint.White)
	c.Sprite(stripes, torso, paint.White)
	face := tigerHead
	if roar || p.Act == Run || p.Act == Attack {
		face = roaring
	}
	c.Sprite(face, torso.Move(43, -35-p.Hat).Turn(3+p.Head), paint.White)
}
