package game

import (
	"cmp"

	"github.com/gatherer/gatherer/nav"
)

// A unit with nothing to do makes way: for a tree that is due to grow back, and
// for someone who cannot push past him.

func clearStumps(w *World) {
	for _, tree := range w.sources.due(w.state.Tick) {
		shoo(w, onStump(w, tree), tree.at, w.state.Tick-tree.regrowAt)
	}
}

// patience is the ticks for which a unit stalls before he asks for way.
const patience = TicksPerSecond

func askForWay(d deed) {
	const elbowRoom = 0.3
	u, w := d.unit, d.unit.world
	near := u.scratch.agentsNear(w, u.Position(), u.Radius()+traits[Beast].radius+elbowRoom)
	shoo(w, near, u.Position(), int64(d.count))
}

// shoo walks the idle among some agents away from a spot. A wall may be in the
// way, so the more ticks they have stayed, the more they turn aside.
func shoo(w *World, agents []*nav.Agent, spot nav.Vec, ticks int64) {
	const idleAfter, distance, within, degreesASecond = TicksPerSecond, 2.0, 0.3, 20
	aside := float64(float64(ticks) * (degreesASecond * TickSeconds))
	for _, agent := range agents {
		u := w.units[agent.Index()]
		if !u.Active() || u.Swinging() || u.stall.Resting < idleAfter {
			continue
		}
		away := cmp.Or(u.Position().Sub(spot).Unit(), u.facing).Rotate(aside)
		u.within = 0
		agent.MoveTo(u.NearestReachable(spot.Add(away.Scale(distance))), within)
	}
}
