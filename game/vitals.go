package game

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

// vitals are a unit's health.
type vitals struct {
	unit       *Unit
	dazedUntil int64   `save:"dazed_until"` // a tick; 0 while it is on its feet
	health     float64 `save:"health"`
	hurtFrom   nav.Vec `save:"hurt_from"`
	felledFoe  bool    `save:"felled_foe"`
}

// DamageEvent is raised in a unit's mind when it is hit.
const DamageEvent = "damage"

// Health returns what is left of [FullHealth].
func (v *vitals) Health() float64 { return v.health }

// Dazed reports whether the unit has no health, and lies on the ground.
func (v *vitals) Dazed() bool { return v.dazedUntil != 0 }

// HurtFrom returns where the last blow came from.
func (v *vitals) HurtFrom() nav.Vec { return v.hurtFrom }

// Heal gives back health, up to [FullHealth], when all have thought. In the arena only the world does that.
func (v *vitals) Heal(health float64) {
	if health > 0 && v.unit.world.limits.healsHimself {
		v.unit.act(deed{do: heal, health: health})
	}
}

func heal(d deed) { d.unit.health = min(FullHealth, d.unit.health+d.health) }

// Hit takes health from another unit, when all have thought. With none left it drops
// its wood, lies dazed, and then comes back whole at its starting place.
func (v *vitals) Hit(victim *Other, damage float64) {
	u := v.unit
	damage = u.world.rules.damage(u, victim.unit, damage)
	if victim.unit != u && victim.Active() && damage > 0 {
		u.act(deed{do: landBlow, victim: victim.unit, health: damage})
	}
}

// FelledFoe reports, once, that the blow of the unit's last thought has knocked someone out.
func (v *vitals) FelledFoe() bool {
	felled := v.felledFoe
	v.felledFoe = false
	return felled
}

func landBlow(d deed) {
	u, victim := d.unit, d.victim
	w := u.world
	if victim.Active() {
		damage := min(d.health, victim.health)
		victim.health -= damage
		victim.hurtFrom = u.Position()
		victim.Wake()
		w.emit(Event{Kind: Hurt, Unit: victim.id, Other: u.id, At: victim.Position(), Amount: int(damage)})
		if victim.health > 0 {
			victim.mind.Raise(DamageEvent, ai.With("damage", damage), ai.With("from", ai.Unit(u.id)))
			return
		}
		victim.knockOut(u)
	}
	u.felledFoe = true
	u.Wake()
}

func (u *Unit) knockOut(by *Unit) {
	w := u.world
	u.dropEverything()
	if u.kind == Footman {
		w.state.Knockouts++
	}
	u.dazedUntil = w.state.Tick + ticksIn(w.limits.dazedSeconds)
	w.emit(Event{Kind: KnockedOut, Unit: u.id, Other: by.id, At: u.Position()})
}
