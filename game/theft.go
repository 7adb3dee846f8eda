package game

import "slices"

// RaidEvent is raised in the minds of a team when a theft begins the alarm.
const RaidEvent = "raid"

// Steal takes wood from the other team's stockpile, and raises the alarm there.
// Call it when a swing of no more than [TheftsASecond] lands. It reports false if
// there is no log, no room, or he is too far away.
func (h *hands) Steal() bool {
	u := h.unit
	if u.team == nil || int64(u.swing.Length) < ticksIn(1/TheftsASecond) {
		return false
	}
	pile := u.team.Rival().pile
	if pile.wood == 0 || h.Full() || !h.InReach(pile.at, StockpileRadius+workSlack) {
		return false
	}
	u.act(deed{do: stealLog})
	return true
}

func stealLog(d deed) {
	u, w := d.unit, d.unit.world
	robbed := u.team.Rival()
	if robbed.pile.wood == 0 || u.Full() {
		return
	}
	if !robbed.Raided() {
		w.emit(Event{Kind: Alarm, Other: u.id, At: robbed.pile.at})
		robbed.raise(RaidEvent)
	}
	robbed.known.RaidedUntil = w.state.Tick + ticksIn(RaidSeconds)
	logs := min(UnwatchedTheft, robbed.pile.wood, int64(Capacity-u.carried))
	watches := func(man *Other) bool { return u.Knows(man) && robbed.AtHome(man.Position()) && !man.Weary() }
	if slices.ContainsFunc(robbed.seen, watches) {
		logs = 1
	}
	robbed.pile.wood -= logs
	w.emit(Event{Kind: Stole, Unit: u.id, At: robbed.pile.at, Amount: int(logs)})
	u.carried += int32(logs)
	noteLoad(d)
}
