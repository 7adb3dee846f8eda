package game

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/nav"
)

// Team is one side of an arena: six footmen, a captain with no body, and a stockpile.
type Team struct {
	world   *World
	side    int
	members []*Unit
	captain *Unit
	pile    *Stockpile
	known   knowledge

	seen      []*Other // the members
	inView    []placed // they, and those whom they see, as the tick began
	wanted    []string // the roles that the captain has just dealt
	finalWood int      // when time ran out
}

// Team returns the unit's side in an arena, or nil.
func (u *Unit) Team() *Team { return u.team }

// IsCaptain reports whether the unit is only a mind.
func (u *Unit) IsCaptain() bool { return u.team != nil && u.team.captain == u }

// Hostile reports whether another unit is an enemy: of the other team, or as [Surroundings.Hostile] says of their kinds.
func (u *Unit) Hostile(other *Other) bool {
	if u.team != nil && other.unit.team != nil {
		return u.team != other.unit.team
	}
	return u.world.Hostile(u.kind, other.Kind())
}

// IsMate reports whether another unit is of the same kind and team.
func (u *Unit) IsMate(other *Other) bool { return u.kind == other.Kind() && u.team == other.unit.team }

// Side returns 0 for a map's team 1, and 1 for its team 2.
func (t *Team) Side() int { return t.side }

// Colour returns what a player calls the side.
func (t *Team) Colour() string { return [...]string{"blue", "red"}[t.side] }

// Rival returns the other team.
func (t *Team) Rival() *Team { return t.world.teams[1-t.side] }

// Members returns the footmen.
func (t *Team) Members() []*Other { return t.seen }

// Captain returns the unit that runs the team file's captain.
func (t *Team) Captain() *Other { return t.captain.AsOther() }

// Brain returns the team's file, compiled.
func (t *Team) Brain() *Brain { return t.world.brains[t.BrainName()] }

// BrainName returns the name of the team's file.
func (t *Team) BrainName() string { return t.captain.brain }

// Stockpile returns the team's own.
func (t *Team) Stockpile() *Stockpile { return t.pile }

// AtHome reports whether a point is within [HomeRadius] of the team's stockpile.
func (t *Team) AtHome(p nav.Vec) bool { return p.Dist(t.pile.at) <= HomeRadius }

// Raided reports whether a log was stolen from the team within the last [RaidSeconds].
func (t *Team) Raided() bool { return t.world.state.Tick < t.known.RaidedUntil }

func (t *Team) enlist(u *Unit, isCaptain bool) {
	u.team, u.facing = t, cmp.Or(t.Rival().pile.at.Sub(t.pile.at).Unit(), u.facing)
	u.mind.Share(&t.world.boards[int(kinds)+t.side])
	if !isCaptain {
		t.members = append(t.members, u)
		t.seen = append(t.seen, u.AsOther())
		u.name = fmt.Sprint(t.Colour(), " ", len(t.members))
		return
	}
	t.captain = u
	u.name, u.home = t.Colour()+" captain", t.pile.at
	u.switchOn(false)
	u.agent.Place(u.home)
}

// spawnPoint stands the members round their camp, each at a place of the seed's choosing. Else
// every match would open alike, and a rounding error that favours one side would decide them all.
func (t *Team) spawnPoint(member int) nav.Vec {
	const fullCircle, scatter = 360, 3.0 // degrees; metres
	w := t.world
	centre, radius := t.pile.at, StockpileRadius+Reach
	if spawns := w.level.Spawns; len(spawns) > 0 {
		centre, radius = w.snap(spawns[t.side]), Reach
	}
	ahead := cmp.Or(t.Rival().pile.at.Sub(t.pile.at).Unit(), nav.Vec{X: 1})
	luck := rand.New(rand.NewPCG(w.setup.Seed, uint64(member)))
	angle := float64((float64(member%TeamSize) + float64(0.6*luck.Float64())) * (fullCircle / TeamSize))
	offset := ahead.Scale(radius + float64(scatter*luck.Float64())).Rotate(angle)
	at, _ := w.mesh.NearestReachable(centre, centre.Add(offset))
	return at
}

func (t *Team) score() (wood int, isFinal bool) {
	if t.world.state.Tick >= matchTicks {
		return t.finalWood, true
	}
	return t.pile.Wood(), false
}

func (t *Team) heal() {
	for _, u := range t.members {
		if !u.Active() || u.health == FullHealth {
			continue
		}
		rate := HealingAway
		if t.AtHome(u.Position()) {
			rate = HealingAtHome
		}
		heal(deed{unit: u, health: float64(rate * TickSeconds)})
	}
}

func (t *Team) tire() {
	for _, u := range t.members {
		if u.carried > 0 {
			u.wearyUntil = t.world.state.Tick + ticksIn(WearySeconds)
		}
	}
}

// lead is a captain's turn. A team that is a plain brain has no part for him.
func (u *Unit) lead() {
	if role, ok := u.roleEntry(); ok {
		role.Set(u.mind.Context(), brain.CaptainRole)
		u.tickMind()
	}
}

func (u *Unit) roleEntry() (ai.Key[string], bool) {
	entry, ok := u.mind.Brain().Entry(brain.RoleEntry)
	return ai.Key[string]{Entry: entry}, ok && entry.Type() == ai.TextType
}

// Role returns the part of his team's file that the unit runs, or "".
func (u *Unit) Role() string {
	if role, ok := u.roleEntry(); ok && u.team != nil {
		return role.Get(u.mind.Context())
	}
	return ""
}

// Deal has a captain give out roles, one for each of up to [TeamSize] places. Whoever has a role
// that is wanted keeps it. The others go to the men on their feet with the lightest
// loads, and among those the nearest to home. A man who gets none goes on as he was.
func (u *Unit) Deal(roles []string) {
	if u.IsCaptain() {
		u.team.wanted = append(u.team.wanted[:0], roles[:min(len(roles), TeamSize)]...)
		u.act(deed{do: dealRoles})
	}
}

// isDealt reports whether each role that is wanted has its man, as it does on most ticks.
func (t *Team) isDealt() bool {
	var room [TeamSize]string
	open := append(room[:0], t.wanted...)
	for _, u := range t.members {
		if i := slices.Index(open, u.Role()); i >= 0 {
			open[i], open = open[len(open)-1], open[:len(open)-1]
		}
	}
	return len(open) == 0
}

func dealRoles(d deed) {
	t := d.unit.team
	if t.isDealt() {
		return
	}
	var room [TeamSize]*Unit
	free := append(room[:0], t.members...)
	slices.SortStableFunc(free, func(a, b *Unit) int {
		return cmp.Or(cmp.Compare(a.dazedUntil, b.dazedUntil), cmp.Compare(a.carried, b.carried),
			cmp.Compare(a.Position().Dist(t.pile.at), b.Position().Dist(t.pile.at)))
	})
	wanted := t.wanted
	t.wanted = wanted[:0]
	for i, u := range slices.Backward(free) { // the worst placed to change are the first to stay
		if kept := slices.Index(wanted, u.Role()); kept >= 0 {
			wanted, free = slices.Delete(wanted, kept, kept+1), slices.Delete(free, i, i+1)
		}
	}
	for i, role := range wanted {
		if entry, ok := free[i].roleEntry(); ok {
			entry.Set(free[i].mind.Context(), role)
		}
	}
}

// raise tells an event to the captain, and to the members who are on their feet.
func (t *Team) raise(event string) {
	for _, u := range t.members {
		if u.Active() {
			u.mind.Raise(event)
		}
	}
	if _, leads := t.captain.roleEntry(); leads {
		t.captain.mind.Raise(event)
	}
}
