package game

import "github.com/gatherer/gatherer/nav"

// vitals are a unit's health.
type vitals struct {
	unit       *Unit
	dazedUntil int64   `save:"dazed_until"` // a tick; 0 while it is on its feet
	health     float64 `save:"health"`
	hurtFrom   nav.Vec `save:"hurt_from"`
}

// DamageEvent is raised in a unit's mind when it is hit.
const DamageEvent = "damage"

// Health returns what is left of [FullHealth].
func (v *vitals) Health() float64 { return v.health }

// Dazed reports whether the unit has no health, and lies on the ground.
func (v *vitals) Dazed() bool { return v.dazedUntil != 0 }

// HurtFrom returns where the last blow came from.
func (v *vitals) HurtFrom() nav.Vec { return v.hurtFrom }

// Heal gives back health, up to [FullHealth].
func (v *vitals) Heal(health float64) {
	if health > 0 {
		v.health = min(FullHealth, v.health+health)
	}
}

// Hit takes health from another unit. With none left it drops its wood, lies
// dazed, and then comes back whole at its starting place.
func (v *vitals) Hit(victim *Unit, damage float64) {
	u := v.unit
	w := u.world
	if victim == u || !victim.Active() || !(damage > 0) {
		return
	}
	damage = min(damage, victim.health)
	victim.health -= damage
	victim.hurtFrom = u.Position()
	w.emit(Event{Kind: Hurt, Unit: victim.id, Other: u.id, At: victim.Position(), Amount: int(damage)})
	if victim.health > 0 {
		victim.mind.Raise(DamageEvent)
		return
	}
	victim.dropEverything()
	if victim.kind == Footman {
		w.state.Knockouts++
	}
	victim.dazedUntil = w.state.Tick + ticksIn(DazedSeconds)
	w.emit(Event{Kind: KnockedOut, Unit: victim.id, Other: u.id, At: victim.Position()})
}
