package game

import "slices"

// thinkAll ticks the brains in order of id, and on one core, because they claim and take wood.
func (w *World) thinkAll() {
	const batch = 64
	for units := range slices.Chunk(w.units, batch) {
		if len(w.units) > batch {
			w.warm(units)
		}
		for _, u := range units {
			if u.state.On {
				u.think()
			}
		}
	}
}

// warm reads what the brains of some units are about to need. In a large crowd
// much time goes in waiting for memory, and in a loop this short the waits overlap.
func (w *World) warm(units []*Unit) {
	sum := 0
	for _, u := range units {
		sum += int(u.mind.Status(0)) + int(u.mind.Doing()) + int(u.agent.State()) + int(u.agent.Speed()) + int(u.state.Order.Source) + int(u.state.Pose.Owed)
		if target := u.Target(); target != nil {
			sum += target.Wood()
		}
	}
	w.warmed = sum
}
