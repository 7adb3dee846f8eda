package game

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
)

// campRules are the usual ones: one camp, a player who gives orders, and perhaps a goal.
type campRules struct{ triggers triggers }

func (*campRules) footmen(setup Setup) int { return max(setup.Footmen, SquadSize) }

func (c *campRules) enlist(w *World) error {
	for i := range c.footmen(w.setup) {
		u, err := w.addUnit(w, Footman, level.Actor{At: spawnPoint(w, i), Brain: w.setup.Brain})
		if err != nil {
			return err
		}
		u.switchOn(i < w.setup.Footmen)
	}
	return nil
}

// spawnPoint shares the footmen among the spawns, or else the stockpiles, and
// stands them round each as seeds stand in a sunflower.
func spawnPoint(w *World, footman int) nav.Vec {
	const goldenAngle, areaEach = 137.5, 0.5
	places, clearance := w.level.Spawns, 0.0
	if len(places) == 0 {
		places, clearance = w.level.Stockpiles, StockpileRadius+Reach
	}
	centre := w.snap(places[footman%len(places)])
	turn := float64(footman / len(places))
	distance := math.Sqrt(float64(clearance*clearance) + float64(areaEach*turn))
	offset := nav.Vec{Y: distance}.Rotate(float64(turn * goldenAngle))
	at, _ := w.mesh.NearestReachable(centre, centre.Add(offset))
	return at
}

func (c *campRules) start(w *World) { c.triggers.init(w) }

func (*campRules) limits() limits {
	return limits{swingsASecond: TicksPerSecond, lunge: BlowReach, dazedSeconds: DazedSeconds, healsHimself: true}
}

func (*campRules) permit(Command) error { return nil }

func (c *campRules) beginTick(w *World) { c.triggers.update(w) }

func (*campRules) order(*World, []deed) {}

func (c *campRules) endTick(w *World) {
	if w.state.WonAt == 0 && c.outcome(w) == Won {
		w.state.WonAt = w.state.Tick
	}
}

func (*campRules) outcome(w *World) Outcome {
	switch l := w.level; {
	case l.Goal == 0:
		return Undecided
	case w.state.WonAt > 0:
		return Won
	case l.TimeToBeat > 0 && w.Seconds() > l.TimeToBeat, l.Lives > 0 && w.Knockouts() >= l.Lives:
		return Lost
	case w.Stockpiled() >= l.Goal:
		return Won
	}
	return Undecided
}

func (*campRules) speed(u *Unit, running bool) float64 {
	if running {
		return traits[u.kind].run
	}
	return traits[u.kind].walk
}

func (*campRules) damage(_, _ *Unit, asked float64) float64 { return asked }

func (c *campRules) store(_ *World, saved *head) { saved.Contacts = c.triggers.contacts }

func (c *campRules) restore(w *World, saved head) error {
	namesNobody := func(c contact) bool { return w.Unit(int(c.Unit)) == nil || w.Unit(int(c.Enemy)) == nil }
	if slices.ContainsFunc(saved.Contacts, namesNobody) {
		return errOtherWorld
	}
	c.triggers.contacts = saved.Contacts
	return nil
}
