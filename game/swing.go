package game

// swing is one stroke of an axe, a spear or a paw, counted in ticks.
type swing struct{ Age, Length int32 }

func (s *swing) advance() {
	if s.Age < s.Length {
		s.Age++
	}
}

func (s *swing) strike() int32 { return int32(float64(s.Length) * StrikeShare) }

// abandon ends a swing whose blow has not landed. One that has may follow through.
func (s *swing) abandon() {
	if s.Age < s.strike() {
		*s = swing{}
	}
}

// Swing keeps the unit swinging, one stroke after another, and reports whether
// a blow has landed since his last thought. Call it on every thought of the work.
func (a *animator) Swing(perSecond float64) (strikes bool) {
	u, length := a.unit, a.strokeTicks(perSecond)
	for ; a.missed > 0; a.missed-- {
		strikes = a.atWork && a.stroke(length) || strikes
		a.swing.advance()
	}
	a.swings = true
	if int64(length) < u.world.turns.longest { // or two blows would fall in one turn
		u.Wake()
	}
	strikes = a.stroke(length) || strikes
	if left := int64(a.swing.strike() - a.swing.Age); u.world.level.Arena && 0 < left && left < u.world.turns.longest {
		u.Wake() // in a match a blow lands on its very tick
	}
	return strikes && u.spendEffort()
}

// tempo is the length of a stroke at the rate that was last asked for.
type tempo struct {
	perSecond float64
	ticks     int32
}

func (a *animator) strokeTicks(perSecond float64) int32 {
	const slowest = 1.0 / 3600
	if a.tempo.ticks == 0 || perSecond != a.tempo.perSecond {
		allowed := max(min(perSecond, a.unit.world.limits.swingsASecond), slowest)
		a.tempo = tempo{perSecond, int32(max(1, ticksIn(1/allowed)))}
	}
	return a.tempo.ticks
}

// stroke is one tick of the work.
func (a *animator) stroke(length int32) (strikes bool) {
	if !a.Swinging() {
		a.swing = swing{Length: length}
		a.pose.Swung = a.unit.ticks == 1 || !a.pose.Attacking // to one who thinks seldom, strokes in a row are one attack
	}
	return a.swing.Age == a.swing.strike()
}

// advanceSwing takes the swing to the end of the tick.
func (a *animator) advanceSwing() {
	for range a.missed + 1 {
		a.swing.advance()
	}
	a.missed, a.atWork, a.swings = 0, a.swings, false
}

// Swinging reports whether a stroke is under way.
func (a *animator) Swinging() bool { return a.swing.Age < a.swing.Length }

// SwingProgress returns how far the stroke has come, from 0 to 1. The blow
// lands at [StrikeShare].
func (a *animator) SwingProgress() float64 {
	age := a.swing.Age + a.unit.sinceTurn()
	if a.atWork && age > a.swing.Length { // the next has begun
		age -= a.swing.Length
	}
	if age >= a.swing.Length {
		return 1
	}
	return float64(age) / float64(a.swing.Length)
}

// Lunge returns how far away someone may be for the unit to strike him.
func (a *animator) Lunge() float64 {
	if a.Swinging() {
		return a.unit.world.limits.lunge
	}
	return BlowReach
}
