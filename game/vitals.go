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

// Heal gives back health, up to [FullHealth]. In the arena only the world does that.
func (v *vitals) Heal(health float64) {
	if health > 0 && v.unit.world.arena == nil {
		v.health = min(FullHealth, v.health+health)
	}
}

// Hit takes health from another unit. With none left it drops its wood, lies
// dazed, and then comes back whole at its starting place.
func (v *vitals) Hit(victim *Unit, damage float64) {
	switch u := v.unit; {
	case victim == u || !victim.Active() || !(damage > 0):
	case u.world.arena != nil:
		u.world.arena.strike(u, victim, damage)
	default:
		u.act(deed{do: landBlow, victim: victim, damage: damage})
	}
}

func landBlow(d deed) {
	if d.victim.Active() {
		d.unit.wound(d.victim, d.damage)
	}
}

func (v *vitals) wound(victim *Unit, damage float64) {
	u := v.unit
	w := u.world
	damage = min(damage, victim.health)
	victim.health -= damage
	victim.hurtFrom = u.Position()
	victim.Wake()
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
	if w.arena != nil {
		victim.dazedUntil = w.state.Tick + ticksIn(KnockOutSeconds)
	}
	w.emit(Event{Kind: KnockedOut, Unit: victim.id, Other: u.id, At: victim.Position()})
}
