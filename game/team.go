package game

import (
	"cmp"
	"fmt"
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
	knowledge
}

// Team returns the unit's side in an arena, or nil.
func (u *Unit) Team() *Team { return u.team }

// IsCaptain reports whether the unit is only a mind.
func (u *Unit) IsCaptain() bool { return u.team != nil && u.team.captain == u }

// Hostile reports whether another unit is an enemy: of the other team, or as [World.Hostile] says of their kinds.
func (u *Unit) Hostile(other *Unit) bool {
	if u.team != nil && other.team != nil {
		return u.team != other.team
	}
	return u.world.Hostile(u.kind, other.kind)
}

// IsMate reports whether another unit is of the same kind and team.
func (u *Unit) IsMate(other *Unit) bool { return u.kind == other.kind && u.team == other.team }

// Side returns 0 for a map's team 1, and 1 for its team 2.
func (t *Team) Side() int { return t.side }

// Colour returns what a player calls the side.
func (t *Team) Colour() string { return [...]string{"blue", "red"}[t.side] }

// Rival returns the other team.
func (t *Team) Rival() *Team { return t.world.arena.teams[1-t.side] }

// Members returns the footmen.
func (t *Team) Members() []*Unit { return t.members }

// Captain returns the unit that runs the team file's captain.
func (t *Team) Captain() *Unit { return t.captain }

// Stockpile returns the team's own.
func (t *Team) Stockpile() *Stockpile { return t.pile }

// AtHome reports whether a point is within [HomeRadius] of the team's stockpile.
func (t *Team) AtHome(p nav.Vec) bool { return p.Dist(t.pile.at) <= HomeRadius }

// Raided reports whether a log was stolen from the team within the last [RaidSeconds].
func (t *Team) Raided() bool { return t.world.state.Tick < t.RaidedUntil }

func (t *Team) enlist(u *Unit, isCaptain bool) {
	u.team, u.facing = t, cmp.Or(t.Rival().pile.at.Sub(t.pile.at).Unit(), u.facing)
	u.mind.Share(&t.world.boards[int(kinds)+t.side])
	u.SetRunning(false)
	if !isCaptain {
		t.members = append(t.members, u)
		u.name = fmt.Sprint(t.Colour(), " ", len(t.members))
		return
	}
	t.captain, u.name, u.home = u, t.Colour()+" captain", t.pile.at
	u.switchOn(false)
	u.agent.Place(u.home)
}

func (t *Team) think() {
	if role, ok := t.captain.roleEntry(); ok {
		role.Set(t.captain.mind.Context(), brain.CaptainRole)
		t.captain.mind.Tick(t.captain, TickSeconds)
	}
	for _, u := range t.members {
		if healing := HealingAway; u.Active() && u.health < FullHealth {
			if t.AtHome(u.Position()) {
				healing = HealingAtHome
			}
			u.health = min(FullHealth, u.health+float64(healing*TickSeconds))
		}
		u.think()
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

// Deal gives out roles, one for each of up to [TeamSize] places. Whoever has a role
// that is wanted keeps it. The others go to the men on their feet with the lightest
// loads, and among those the nearest to home. A man who gets none goes on as he was.
func (t *Team) Deal(roles []string) {
	var room [TeamSize]*Unit
	free := append(room[:0], t.members...)
	slices.SortStableFunc(free, func(a, b *Unit) int {
		return cmp.Or(cmp.Compare(a.dazedUntil, b.dazedUntil), cmp.Compare(a.carried, b.carried),
			cmp.Compare(a.Position().Dist(t.pile.at), b.Position().Dist(t.pile.at)))
	})
	var open [TeamSize]string
	wanted := append(open[:0], roles[:min(len(roles), TeamSize)]...)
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
