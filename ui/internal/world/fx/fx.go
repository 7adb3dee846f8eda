// Package fx throws the short-lived bits that make events visible: chips, dust, sweat.
//
// A particle's place is a function of its age in game time, so it stands still
// in a pause and speeds up with the game.
package fx

import (
	"slices"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

const maxParticles = 1500

var (
	chip  = sprite.Named("fx-chip")
	leaf  = sprite.Named("fx-leaf")
	dust  = sprite.Named("fx-dust")
	sweat = sprite.Named("fx-sweat")
	star  = sprite.Named("fx-star")
	log   = sprite.Named("footman-log")
)

type particle struct {
	frame        *sprite.Frame
	born, life   float64
	at, velocity geom.Vec
	gravity      float64
	size, growth float64
	angle, spin  float64
}

// Particles is all that is in the air. The zero value is empty.
type Particles struct {
	alive []particle
	dice  geom.Dice
	now   float64
}

// Advance sets the time at which particles are born, and forgets those that have faded.
func (ps *Particles) Advance(now float64) {
	ps.now = now
	ps.alive = slices.DeleteFunc(ps.alive, func(p particle) bool { return now > p.born+p.life })
}

func (ps *Particles) add(p particle) {
	if len(ps.alive) < maxParticles {
		p.born = ps.now
		ps.alive = append(ps.alive, p)
	}
}

func (ps *Particles) spread(by float64) float64 { return ps.dice.Between(-by, by) }

// Chips fly from an axe's cut, mostly to one side: -1 for left, 1 for right.
func (ps *Particles) Chips(at geom.Vec, side float64) {
	ps.Spark(at)
	for range 4 {
		ps.add(particle{frame: chip, life: 0.45, at: at, velocity: geom.V(side*0.8+ps.spread(2), -3+ps.spread(1.2)),
			gravity: 16, size: 1.1, angle: ps.spread(180), spin: ps.spread(700)})
	}
}

// Spark marks a blow.
func (ps *Particles) Spark(at geom.Vec) {
	ps.add(particle{frame: star, life: 0.16, at: at, size: 0.7, growth: 0.7, angle: ps.spread(40)})
}

// Leaves drift down from a crown.
func (ps *Particles) Leaves(crown geom.Vec, count int) {
	for range count {
		ps.add(particle{frame: leaf, life: 1.1, at: crown.Add(geom.V(ps.spread(0.9), ps.spread(0.4))),
			velocity: geom.V(ps.spread(0.8), 0.3), gravity: 1.6, size: 1, angle: ps.spread(180), spin: ps.spread(260)})
	}
}

// Dust rises at a runner's heels.
func (ps *Particles) Dust(heels geom.Vec) {
	ps.add(particle{frame: dust, life: 0.45, at: heels.Add(geom.V(ps.spread(0.1), ps.spread(0.1)-0.1)),
		velocity: geom.V(ps.spread(0.3), -0.5), size: 0.5, growth: 0.6, angle: ps.spread(30)})
}

// Puff is a ring of dust where something appears or goes.
func (ps *Particles) Puff(at geom.Vec) {
	for i := range 7 {
		out := geom.Polar(1.7, float64(i)*0.9)
		ps.add(particle{frame: dust, life: 0.45, at: at.Sub(geom.V(0, 0.3)), velocity: geom.V(out.X, out.Y*0.6-0.4), size: 0.8, growth: 0.5})
	}
}

// Sweat springs from a head that moves at a velocity.
func (ps *Particles) Sweat(head, velocity geom.Vec) {
	side := geom.Pick(&ps.dice, []float64{-1, 1})
	ps.add(particle{frame: sweat, life: 0.42, at: head.Add(geom.V(side*0.35, 0)),
		velocity: velocity.Scale(0.85).Add(geom.V(side*1.7, -2+ps.spread(0.8))), gravity: 9, size: 0.85, angle: -side * 110, spin: side * 200})
}

// Log is tossed from one place to another.
func (ps *Particles) Log(from, to geom.Vec) {
	const life, gravity = 0.35, 30
	to = to.Add(geom.V(ps.spread(0.4), ps.spread(0.2)))
	ps.add(particle{frame: log, life: life, at: from, velocity: to.Sub(from).Scale(1 / life).Sub(geom.V(0, gravity*life/2)), gravity: gravity, size: 1.2})
}

// Draw paints the particles, in metres.
func (ps *Particles) Draw(c *paint.Canvas, now float64) {
	for _, p := range ps.alive {
		age := now - p.born
		if age <= 0 { // or a puff made in a pause would hang there
			continue
		}
		share := min(1, age/p.life)
		at := p.at.Add(p.velocity.Scale(age)).Add(geom.V(0, p.gravity*age*age/2))
		place := paint.At(at, (p.size+p.growth*share)*sprite.Unit).Turn(p.angle + p.spin*age)
		c.Sprite(p.frame, place, paint.White.Fade(min(1, 3*(1-share))))
	}
}
