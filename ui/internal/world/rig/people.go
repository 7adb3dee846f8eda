package rig

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

var (
	disc    = sprite.Named("disc")
	legFar  = sprite.Named("footman-leg-far")
	legNear = sprite.Named("footman-leg-near")
	axe     = sprite.Named("footman-axe")
	hand    = sprite.Named("footman-hand")
	pack    = sprite.Named("footman-pack")
	packLog = sprite.Named("footman-log")
	swoosh  = sprite.Named("fx-swoosh")
	faces   = sprite.Family("footman-face", "", "", "-scared", "-fierce", "", "-dazed") // by Act

	bodies, helmets   = inEveryTunic("body"), inEveryTunic("helmet")
	farArms, nearArms = inEveryTunic("arm-far"), inEveryTunic("arm-near")

	guardArmFar, guardArmNear = sprite.Named("guard-arm-far"), sprite.Named("guard-arm-near")
	guardBody, guardHead      = sprite.Named("guard-body"), sprite.Named("guard-head")
	spear, shield             = sprite.Named("guard-spear"), sprite.Named("guard-shield")

	strangers = []string{"red", "green", "blue"} // hooded; the red one is Mira
)

// packPlaces are where logs lie on a footman's back, in the order that they are loaded.
var packPlaces = [...][2]float64{{-11.5, -7.5}, {-18.5, -8.5}, {-14, -14}, {-21, -15.3}, {-11.5, -20}, {-18, -21.4}}

func inEveryTunic(part string) (frames [len(theme.Tunics)]*sprite.Frame) {
	for i, tunic := range theme.Tunics {
		frames[i] = sprite.Named("footman-" + part + "-" + tunic.Name)
	}
	return frames
}

// Shadow draws an oval on the ground under a figure, of radii in SVG units.
func Shadow(c *paint.Canvas, feet paint.Transform, rx, ry float64) {
	c.Sprite(disc, feet.Scale(rx/16, ry/16), theme.Shadow)
}

// legs draws a person's shadow and legs, and returns where the torso goes.
func legs(c *paint.Canvas, feet paint.Transform, p Pose) paint.Transform {
	Shadow(c, feet, 13-p.Fall/6, 4.2)
	hips := feet.Move(-p.Fall/4, -p.Lift).Turn(p.Fall).Move(0, -11)
	c.Sprite(legFar, hips.Move(3, 0).Turn(p.LegFar), paint.White)
	c.Sprite(legNear, hips.Move(-3.4, 0).Turn(p.LegNear), paint.White)
	return hips.Turn(p.Lean)
}

// Footman draws a footman who faces right. His load is from 0 to 1.
func Footman(c *paint.Canvas, feet paint.Transform, p Pose, tunic int, load float64) {
	torso := legs(c, feet, p)
	if load > 0 {
		c.Sprite(pack, torso, paint.White)
		for _, place := range packPlaces[:int(math.Ceil(min(1, load)*float64(len(packPlaces))))] {
			c.Sprite(packLog, torso.Move(place[0], place[1]), paint.White)
		}
	}
	far, near := torso.Move(5.5, -12.5).Turn(p.ArmFar), torso.Move(-5.5, -12).Turn(p.ArmNear)
	c.Sprite(farArms[tunic], far, paint.White)
	switch p.Act {
	case Run: // stuck in his belt
		c.Sprite(axe, torso.Move(-3, -5).Turn(-80).Scale(-0.72, 0.72), paint.White)
	case Idle, Walk, Stoop:
		wield(c, far, p.Tool)
	case Attack:
		near = torso.Move(-3+p.Lean/8, -12).Turn(p.ArmNear)
	}
	c.Sprite(bodies[tunic], torso, paint.White)
	head(c, torso.Move(1, -22.5).Turn(p.Head), p, tunic, paint.White)
	c.Sprite(nearArms[tunic], near, paint.White)
	if p.Act == Attack {
		wield(c, near, p.Tool)
		c.Sprite(swoosh, feet, paint.White.Fade(p.Swoosh))
	}
}

func wield(c *paint.Canvas, arm paint.Transform, angle float64) {
	c.Sprite(axe, arm.Move(0, 9).Turn(angle), paint.White)
	c.Sprite(hand, arm, paint.White)
}

func head(c *paint.Canvas, neck paint.Transform, p Pose, tunic int, tint paint.Color) {
	c.Sprite(faces[p.Act], neck, tint)
	c.Sprite(helmets[tunic], neck.Move(-1.6*p.Hat, -4.2-2.6*p.Hat).Turn(-4-10*p.Hat), tint)
}

// Bust draws a footman from the belt up, with the face of an act.
func Bust(c *paint.Canvas, belt paint.Transform, act Act, tunic int, tint paint.Color) {
	c.Sprite(bodies[tunic], belt, tint)
	head(c, belt.Move(1, -22.5), Pose{Act: act}, tunic, tint)
}

// DistantFootman draws a footman who is too small for his limbs to be seen.
func DistantFootman(c *paint.Canvas, feet paint.Transform, tunic int) {
	c.Sprite(bodies[tunic], feet.Move(0, -4).Scale(1.3, 1.5), paint.White)
	c.Sprite(helmets[tunic], feet.Move(0, -30).Scale(1.1, 1.2), paint.White)
}

// Speck draws a footman who is a few pixels tall: all that shows is his colour.
func Speck(c *paint.Canvas, feet paint.Transform, tunic int) {
	c.Sprite(bodies[tunic], feet.Move(0, -4).Scale(1.4, 2.2), paint.White)
}

// Guard draws a guard who faces right.
func Guard(c *paint.Canvas, feet paint.Transform, p Pose) {
	torso := legs(c, feet, p)
	arm, tilt := -62+(p.ArmFar+42)/4, 3.0
	if p.Act == Attack { // he thrusts where a footman swings
		arm, tilt = -50-2.4*p.Lean, 78-p.Lean
	}
	far := torso.Move(5.5, -12.5).Turn(arm)
	c.Sprite(guardArmFar, far, paint.White)
	c.Sprite(spear, far.Move(0, 9).Turn(tilt-arm), paint.White)
	c.Sprite(hand, far, paint.White)
	c.Sprite(guardBody, torso, paint.White)
	c.Sprite(guardHead, torso.Move(1, -22.5).Turn(p.Head), paint.White)
	c.Sprite(guardArmNear, torso.Move(-5.5, -12).Turn(18), paint.White)
	c.Sprite(shield, torso.Move(-6, -5).Turn(p.LegNear/8), paint.White)
}

// Traveller draws the nth traveller, who rests on a staff and faces right. He looks like a portrait, if there is a figure for it.
func Traveller(c *paint.Canvas, feet paint.Transform, n int, portrait string, time float64) {
	breath, look := math.Sin(time*1.9+float64(n)), lookOf(portrait, n)
	c.Sprite(sprite.Named("traveller-body-"+look), feet.Scale(1, 1+0.015*breath), paint.White)
	c.Sprite(sprite.Named("traveller-head-"+look), feet.Move(0, -24-0.5*breath).Turn(2*breath).Move(0, 24), paint.White)
}

func lookOf(portrait string, n int) string {
	switch {
	case portrait == "mira":
		return strangers[0]
	case sprite.Find("traveller-head-"+portrait) != nil:
		return portrait
	}
	return strangers[n%len(strangers)]
}

var star = sprite.Named("fx-star")

// Stars draws what circles over a dazed head.
func Stars(c *paint.Canvas, over paint.Transform, time float64) {
	for i := range 3 {
		orbit := geom.Polar(13, time*4+float64(i)*2*math.Pi/3)
		c.Sprite(star, over.Move(orbit.X, orbit.Y*0.35).Scale(0.7, 0.7).Turn(time*200), paint.White)
	}
}
