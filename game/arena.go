package game

import (
	"cmp"
	"errors"
	"slices"

	"github.com/gatherer/gatherer/game/level"
)

// The arena's numbers, in metres and seconds. A brain may ask for less than a rate, and never gets more.
const (
	TeamSize     = 6
	MatchSeconds = 300
	ArenaThink   = 10  // times a second, all in the same ticks
	SightRadius  = 9.0 // round each member who is on his feet
	HomeRadius   = 7.0 // round a team's stockpile

	ArenaPace       = 3.5  // with empty hands; nobody runs
	BeastPace       = 2.8  // the tiger catches only carriers
	FullLoadSlows   = 0.4  // the share of his pace that a full load costs
	ChopsASecond    = 0.75 // a log each
	BlowsASecond    = 1.5
	TheftsASecond   = 1.0  // a log each
	UnwatchedTheft  = 10   // logs instead, while he sees no man at their home who is not weary
	BlowDamage      = 20.0 // of FullHealth
	HomeEdge        = 2.0  // times the damage, for a blow that is struck at home
	WearySeconds    = 5.0  // after he last had wood in his hands
	WearyShare      = 0.35 // of the damage, for a blow of one who is weary
	ArenaLunge      = 2.6  // a blow that has begun lands this far off
	HealingAtHome   = 6.0  // health a second
	HealingAway     = 1.0
	KnockOutSeconds = 15.0
	RaidSeconds     = 5.0 // for which a theft raises the alarm
	BundlesJoin     = 2.0 // a load that is dropped this near to a bundle joins it
)

const matchTicks = MatchSeconds * TicksPerSecond

// arenaRules make a match between two teams, which brains alone play.
type arenaRules struct{}

func (arenaRules) footmen(Setup) int { return 2*TeamSize + 2 }

// enlist adds the twelve footmen, side by side, and then their captains, who have no bodies.
func (a arenaRules) enlist(w *World) error {
	brains := [2]string{w.setup.Brain, cmp.Or(w.setup.Rival, w.setup.Brain)}
	for side := range brains {
		w.teams = append(w.teams, &Team{world: w, side: side, pile: w.stockpiles.all[side]})
	}
	for i := range a.footmen(w.setup) {
		side, isCaptain := i/TeamSize, i >= 2*TeamSize
		if isCaptain {
			side = i % 2
		}
		team := w.teams[side]
		u, err := w.addUnit(w, Footman, level.Actor{At: team.spawnPoint(i), Brain: brains[side]})
		if err != nil {
			return err
		}
		team.enlist(u, isCaptain)
	}
	return nil
}

func (arenaRules) start(w *World) {
	for _, team := range w.teams {
		team.beginKnowing()
	}
}

func (arenaRules) limits() limits {
	return limits{
		swingsASecond: BlowsASecond,
		lunge:         ArenaLunge,
		dazedSeconds:  KnockOutSeconds,
		bundlesJoin:   BundlesJoin, // else a team could strew thousands, and slow every search for wood
		actsOnce:      true,
	}
}

func (arenaRules) permit(command Command) error {
	switch command.(type) {
	case SetBrain, ReloadBrain, SetEntry, Force, Instruct:
		return nil
	}
	return errors.New("in the arena, brains alone decide; edit your team's")
}

func (arenaRules) beginTick(w *World) {
	for _, team := range w.teams {
		team.look()
		team.heal()
	}
}

// order lets the sides take turns to go first, so that no result comes of the order of ids.
func (arenaRules) order(w *World, deeds []deed) {
	first := w.teams[(uint64(w.state.Tick)+w.setup.Seed)%2]
	place := func(d deed) int {
		if d.unit.team == first {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(deeds, func(a, b deed) int { return place(a) - place(b) })
}

func (arenaRules) endTick(w *World) {
	for _, team := range w.teams {
		team.tire()
		if w.state.Tick == matchTicks {
			team.finalWood = team.pile.Wood()
		}
	}
}

// outcome tells a match as team 1 sees it.
func (arenaRules) outcome(w *World) Outcome {
	switch wood, over := w.Score(); {
	case !over:
		return Undecided
	case wood[0] > wood[1]:
		return Won
	}
	return Lost
}

func (arenaRules) speed(u *Unit, _ bool) float64 {
	if u.kind == Beast {
		return BeastPace
	}
	slowed := float64(FullLoadSlows / Capacity * float64(u.carried))
	return float64(ArenaPace * (1 - slowed))
}

func (arenaRules) damage(u, victim *Unit, asked float64) float64 {
	if !u.Active() || !u.Hostile(victim.AsOther()) {
		return 0
	}
	return float64(min(asked, BlowDamage) * u.AsOther().Strength())
}

// Weary reports whether a team's man has had wood in his hands within the last [WearySeconds].
func (o *Other) Weary() bool { return o.unit.world.state.Tick < o.unit.wearyUntil }

// Strength returns how many times the usual damage a blow of the unit's would do now. Outside a team it is 1.
func (o *Other) Strength() float64 {
	u, strength := o.unit, 1.0
	if u.team != nil && u.team.AtHome(u.Position()) {
		strength *= HomeEdge
	}
	if o.Weary() {
		strength *= WearyShare
	}
	return strength
}

// savedArena is what a save or a snapshot holds of a match.
type savedArena struct {
	Teams [2]knowledge `json:"teams"`
	Final [2]int       `json:"final,omitzero"`
}

func (arenaRules) store(w *World, saved *head) {
	saved.Arena = &savedArena{}
	for side, team := range w.teams {
		saved.Arena.Teams[side], saved.Arena.Final[side] = team.known, team.finalWood
	}
}

func (arenaRules) restore(w *World, saved head) error {
	misfits := func(k knowledge) bool { return len(k.Units) != len(w.units) || len(k.Trees) != w.sources.trees }
	if saved.Arena == nil || slices.ContainsFunc(saved.Arena.Teams[:], misfits) {
		return errOtherWorld
	}
	for side, team := range w.teams {
		team.known, team.finalWood = saved.Arena.Teams[side], saved.Arena.Final[side]
	}
	return nil
}
