package game

import "github.com/gatherer/gatherer/nav"

// DamageEvent is raised in a unit's mind when it is hit.
const DamageEvent = "damage"

// Health returns what is left of [FullHealth].
func (u *Unit) Health() float64 { return u.state.Health }

// Dazed reports whether the unit has no health, and lies on the ground.
func (u *Unit) Dazed() bool { return u.state.DazedUntil != 0 }

// HurtFrom returns where the last blow came from.
func (u *Unit) HurtFrom() nav.Vec { return u.state.HurtFrom }

// Heal gives back health, up to [FullHealth].
func (u *Unit) Heal(health float64) {
	if health > 0 {
		u.state.Health = min(FullHealth, u.state.Health+health)
	}
}

// Hit takes health from another unit. With none left it drops its wood, lies
// dazed, and then comes back whole at its starting place.
func (u *Unit) Hit(victim *Unit, damage float64) {
	w := u.world
	if victim == u || !victim.Active() || !(damage > 0) {
		return
	}
	damage = min(damage, victim.state.Health)
	victim.state.Health -= damage
	victim.state.HurtFrom = u.Position()
	w.emit(Event{Kind: Hurt, Unit: victim.id, Other: u.id, At: victim.Position(), Amount: int(damage)})
	if victim.state.Health > 0 {
		victim.mind.Raise(DamageEvent)
		return
	}
	if victim.dropEverything(); victim.kind == Footman {
		w.state.Knockouts++
	}
	victim.state.DazedUntil = w.state.Tick + ticksIn(DazedSeconds)
	w.emit(Event{Kind: KnockedOut, Unit: victim.id, Other: u.id, At: victim.Position()})
}
