package game

import (
	"cmp"

	"github.com/gatherer/gatherer/nav"
)

// A unit with nothing to do makes way: for a tree that is due to grow back, and
// for someone who cannot push past him.

func (w *World) clearStumps() {
	for _, tree := range w.sources.felled {
		if tree.regrowAt > w.state.Tick {
			return
		}
		w.shoo(w.onStump(tree), tree.at, w.state.Tick-tree.regrowAt)
	}
}

// patience is the ticks for which a unit stalls before he asks for way.
const patience = TicksPerSecond

func askForWay(d deed) {
	const elbowRoom = 0.3
	u, w := d.unit, d.unit.world
	w.shoo(u.scratch.agentsNear(w, u.Position(), u.Radius()+traits[Beast].radius+elbowRoom), u.Position(), int64(d.count))
}

// shoo walks the idle among some agents away from a spot. A wall may be in the
// way, so the more ticks they have stayed, the more they turn aside.
func (w *World) shoo(agents []*nav.Agent, spot nav.Vec, ticks int64) {
	const idleAfter, distance, within, degreesASecond = TicksPerSecond, 2.0, 0.3, 20
	for _, agent := range agents {
		u := w.units[agent.Index()]
		if w.state.IdlersStay || !u.Active() || u.Swinging() || u.stall.Resting < idleAfter {
			continue
		}
		away := cmp.Or(u.Position().Sub(spot).Unit(), u.facing).Rotate(float64(float64(ticks) * (degreesASecond * TickSeconds)))
		u.within = 0
		agent.MoveTo(u.NearestReachable(spot.Add(away.Scale(distance))), within)
	}
}
