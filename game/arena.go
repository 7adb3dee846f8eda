package game

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
)

// The arena's numbers, in metres and seconds. A brain may ask for less than a rate, and never gets more.
const (
	TeamSize     = 6
	MatchSeconds = 300
	SightRadius  = 9.0 // round each member who is on his feet
	HomeRadius   = 7.0 // round a team's stockpile

	ArenaPace       = 3.5  // with empty hands; nobody runs
	BeastPace       = 2.8  // the tiger catches only carriers
	FullLoadSlows   = 0.4  // the share of his pace that a full load costs
	SwingsASecond   = 1.5  // of an axe: a log or a blow each
	TheftsASecond   = 1.0  // logs
	BlowDamage      = 20.0 // of FullHealth
	HomeEdge        = 2.0  // times the damage, for a blow that is struck at home
	ArenaLunge      = 2.6  // a blow that has begun lands this far off
	HealingAtHome   = 6.0  // health a second
	HealingAway     = 1.0
	KnockOutSeconds = 15.0
	RaidSeconds     = 5.0 // for which a theft raises the alarm
	BundlesJoin     = 2.0 // a load that is dropped this near to a bundle joins it
)

// arena is a match between two teams. It is nil in a world with the usual rules.
type arena struct {
	teams [2]*Team
	blows []blow  // of this tick
	final *[2]int // the score when time ran out
}

type blow struct {
	from, victim *Unit
	damage       float64
}

// Teams returns the two sides of an arena, or else nil.
func (w *World) Teams() []*Team {
	if w.arena == nil {
		return nil
	}
	return w.arena.teams[:]
}

// Score returns the wood on each side's stockpile, and whether time is up. Then it changes no more.
func (w *World) Score() (wood [2]int, over bool) {
	if w.arena != nil && w.arena.final != nil {
		return *w.arena.final, true
	}
	for i, team := range w.Teams() {
		wood[i] = team.pile.Wood()
	}
	return wood, false
}

// placeTeams adds the twelve footmen, side by side, and then their captains, who have no bodies.
func (w *World) placeTeams(add func(Kind, level.Actor) error) error {
	w.arena = &arena{}
	brains := [2]string{w.setup.Brain, cmp.Or(w.setup.Rival, w.setup.Brain)}
	for side := range w.arena.teams {
		w.arena.teams[side] = &Team{world: w, side: side, pile: w.stockpiles[side]}
	}
	for i := range 2*TeamSize + 2 {
		side, isCaptain := i/TeamSize, i >= 2*TeamSize
		if isCaptain {
			side = i % 2
		}
		team := w.arena.teams[side]
		if err := add(Footman, level.Actor{At: team.spawnPoint(i), Brain: brains[side]}); err != nil {
			return err
		}
		team.enlist(w.units[i], isCaptain)
	}
	return nil
}

var errBrainsAlone = errors.New("in the arena, brains alone decide; edit your team's")

// allows reports whether the player may give a command in the arena.
func (*arena) allows(command Command) bool {
	switch command.(type) {
	case SetBrain, ReloadBrain, SetEntry, Force:
		return true
	}
	return false
}

// think is the arena's part of a tick before everyone moves. The sides take turns to
// go first, and all blows land at once, so that no result comes of the order of ids.
func (a *arena) think(w *World) {
	for _, team := range a.teams {
		team.look()
	}
	first := int((uint64(w.state.Tick) + w.setup.Seed) % 2)
	a.teams[first].think()
	a.teams[1-first].think()
	for _, u := range w.units[2*TeamSize+2:] {
		u.think()
	}
	for _, b := range a.blows {
		if b.victim.Active() {
			b.from.wound(b.victim, b.damage)
		}
	}
	a.blows = a.blows[:0]
	if w.state.Tick == MatchSeconds*TicksPerSecond {
		wood, _ := w.Score()
		a.final = &wood
	}
}

func (a *arena) strike(from, victim *Unit, damage float64) {
	damage = min(damage, BlowDamage)
	if from.team != nil && from.team.AtHome(from.Position()) {
		damage *= HomeEdge
	}
	if from.Active() && from.Hostile(victim) {
		a.blows = append(a.blows, blow{from, victim, damage})
	}
}

// pace returns how fast a unit moves in the arena.
func (b *body) pace() float64 {
	if b.unit.kind == Beast {
		return BeastPace
	}
	return float64(ArenaPace * (1 - float64(FullLoadSlows/Capacity*float64(b.unit.carried))))
}

// spendEffort reports whether the unit's hands may act. In the arena they do so once
// a tick, however many actions a brain runs side by side.
func (u *Unit) spendEffort() bool {
	if u.world.arena == nil {
		return true
	}
	could := u.on && !u.spent
	u.spent = true
	return could
}

// bundleToJoin returns the arena's bundle that a load dropped at a point joins, or nil.
// Else a team could strew thousands, and slow every search for wood.
func (w *World) bundleToJoin(at nav.Vec) *Source {
	if w.arena == nil {
		return nil
	}
	var room [1]found
	for _, f := range w.sources.grid.nearest(room[:0], at, BundlesJoin, func(id int) bool { return id > w.sources.trees }) {
		return w.Source(f.id)
	}
	return nil
}

// Steal takes a log from the other team's stockpile, and raises the alarm there.
// Call it when a swing of no more than [TheftsASecond] lands. It reports false if
// there is no log, no room, or he is too far away.
func (h *hands) Steal() bool {
	u := h.unit
	if u.team == nil || int64(u.swing.Length) < ticksIn(1/TheftsASecond) {
		return false
	}
	w, robbed := u.world, u.team.Rival()
	if robbed.pile.wood == 0 || h.Full() || !h.InReach(robbed.pile.at, StockpileRadius+workSlack) {
		return false
	}
	if !robbed.Raided() {
		w.emit(Event{Kind: Alarm, Other: u.id, At: robbed.pile.at})
	}
	robbed.pile.wood--
	robbed.RaidedUntil = w.state.Tick + ticksIn(RaidSeconds)
	w.emit(Event{Kind: Stole, Unit: u.id, At: robbed.pile.at, Amount: 1})
	h.carried++
	h.noteLoad(h.unit.Position())
	return true
}

// savedArena is what a save or a snapshot holds of a match.
type savedArena struct {
	Teams [2]knowledge `json:"teams"`
	Final *[2]int      `json:"final,omitempty"`
}

func (a *arena) saved() *savedArena {
	if a == nil {
		return nil
	}
	return &savedArena{[2]knowledge{a.teams[0].knowledge, a.teams[1].knowledge}, a.final}
}

func (a *arena) restore(w *World, saved *savedArena) error {
	if a == nil {
		return nil
	}
	misfits := func(k knowledge) bool { return len(k.Units) != len(w.units) || len(k.Trees) != w.sources.trees }
	if saved == nil || slices.ContainsFunc(saved.Teams[:], misfits) {
		return errOtherWorld
	}
	a.final, a.teams[0].knowledge, a.teams[1].knowledge = saved.Final, saved.Teams[0], saved.Teams[1]
	return nil
}

// spawnPoint stands the members round their camp, each at a place of the seed's choosing. Else
// every match would open alike, and a rounding error that favours one side would decide them all.
func (t *Team) spawnPoint(member int) nav.Vec {
	const fullCircle, scatter = 360, 3.0 // degrees; metres
	w, radius := t.world, StockpileRadius+Reach
	centre := t.pile.at
	if spawns := w.setup.Level.Spawns; len(spawns) > 0 {
		centre, radius = w.snap(spawns[t.side]), Reach
	}
	ahead := cmp.Or(t.Rival().pile.at.Sub(t.pile.at).Unit(), nav.Vec{X: 1})
	luck := rand.New(rand.NewPCG(w.setup.Seed, uint64(member)))
	angle := float64((float64(member%TeamSize) + float64(0.6*luck.Float64())) * (fullCircle / TeamSize))
	at, _ := w.mesh.NearestReachable(centre, centre.Add(ahead.Scale(radius+float64(scatter*luck.Float64())).Rotate(angle)))
	return at
}
