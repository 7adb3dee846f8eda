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
// a blow lands on this tick. Call it on every tick of the work.
func (a *animator) Swing(perSecond float64) (strikes bool) {
	const slowest = 1.0 / 3600
	if a.unit.world.arena != nil {
		perSecond = min(perSecond, SwingsASecond)
	}
	if !a.Swinging() {
		a.swing = swing{Length: int32(max(1, ticksIn(1/max(perSecond, slowest))))}
		a.pose.Swung = true
	}
	return a.swing.Age == a.swing.strike() && a.unit.spendEffort()
}

// Swinging reports whether a stroke is under way.
func (a *animator) Swinging() bool { return a.swing.Age < a.swing.Length }

// SwingProgress returns how far the stroke has come, from 0 to 1. The blow
// lands at [StrikeShare].
func (a *animator) SwingProgress() float64 {
	if !a.Swinging() {
		return 1
	}
	return float64(a.swing.Age) / float64(a.swing.Length)
}
