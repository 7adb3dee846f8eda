package states

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/game"
)

// Whose picks out a side of the arena.
type Whose string

// The sides. Outside the arena everything is ours.
const (
	Ours   Whose = "ours"
	Theirs Whose = "theirs"
)

// Assign is the captain's action.
type Assign struct {
	Roles brain.Shares `yaml:"roles" max:"6" help:"How many men each role gets."`
}

// Tick implements [ai.Action].
func (a Assign) Tick(u *game.Unit, c *ai.Context) ai.Status {
	if !u.IsCaptain() {
		return c.Fail("only a captain in the arena deals out roles")
	}
	roles := make([]string, 0, game.TeamSize)
	for _, share := range a.Roles {
		for range min(share.Count(c), game.TeamSize-len(roles)) {
			roles = append(roles, share.Role)
		}
	}
	u.Deal(roles)
	return ai.Success
}

// Steal walks to the other team's stockpile, and takes logs from it.
type Steal struct{ walker }

// Tick implements [ai.Action].
func (Steal) Tick(u *game.Unit, c *ai.Context) ai.Status {
	switch {
	case u.Team() == nil:
		return c.Fail("there is nobody to steal from")
	case u.Full():
		return c.Succeed("he can carry no more")
	}
	pile := u.Team().Rival().Stockpile().Position()
	if !u.Swinging() {
		if walk := walkTo(u, c, pile, game.StockpileRadius+game.Reach); walk != ai.Success {
			return walk
		}
		u.Halt()
	}
	if u.Team().Sees(pile) && u.Team().RivalsWood() == 0 {
		return c.Fail("their stockpile is empty")
	}
	u.Face(pile)
	strikes := u.Swing(game.TheftsASecond)
	if strikes {
		u.Steal()
	}
	return c.Continue("stealing")
}

// StockpileRaided holds while a theft from the team's stockpile raises the alarm.
type StockpileRaided struct{}

// Holds implements [ai.Condition].
func (StockpileRaided) Holds(u *game.Unit, c *ai.Context) bool {
	if u.Team() == nil {
		return false
	}
	c.Explain(func() string { return fmt.Sprintf("%d logs are left", u.Team().Stockpile().Wood()) })
	return u.Team().Raided()
}

// Stockpiled is the logs on a side's stockpile.
type Stockpiled struct {
	Whose Whose `yaml:"whose" help:"Which side's. Theirs is as it was last seen." choices:"ours,theirs"`
}

// Measure implements [ai.Measure].
func (s Stockpiled) Measure(u *game.Unit, _ *ai.Context) float64 {
	switch team := u.Team(); {
	case team == nil && s.Whose == Theirs:
		return 0
	case team == nil:
		return float64(u.World().Stockpiled())
	case s.Whose == Theirs:
		return float64(team.RivalsWood())
	default:
		return float64(team.Stockpile().Wood())
	}
}

// Strength is how many times the usual damage a unit's blow would do now.
type Strength struct {
	Of ai.Value `yaml:"of" help:"Whose, if not its own." choices:"unit" required:"false"`
}

// Measure implements [ai.Measure].
func (s Strength) Measure(u *game.Unit, _ *ai.Context) float64 {
	if s.Of.Type() != ai.UnitType {
		return u.AsOther().Strength()
	}
	if whose := unitOf(u, s.Of); whose != nil {
		return whose.Strength()
	}
	return 0
}

// DropLoad leaves the unit's wood where he stands.
type DropLoad struct{}

// Tick implements [ai.Action].
func (DropLoad) Tick(u *game.Unit, _ *ai.Context) ai.Status {
	u.DropWood()
	return ai.Success
}

// SecondsLeft is the time until a match ends.
type SecondsLeft struct{}

// Measure implements [ai.Measure].
func (SecondsLeft) Measure(u *game.Unit, _ *ai.Context) float64 {
	return max(game.MatchSeconds-u.World().Seconds(), 0)
}

func addArena(c *brain.Catalogue[*game.Unit]) {
	brain.AddAction(c, Assign{}, "A captain deals out his team's roles, as in with: {chop: 4, guard: 2}, and succeeds.")
	brain.AddAction(c, Steal{}, "Walks to the other team's stockpile, and steals until he is full. Fails if it is empty.")
	brain.AddAction(c, DropLoad{}, "Leaves what he carries on the spot, as a bundle, and succeeds.")
	brain.AddMeasure(c, Strength{}, "How many times the usual damage a blow would do now: more at home, and less when weary or laden.")
	brain.AddCondition(c, StockpileRaided{}, "A log was stolen from the team's stockpile a moment ago.")
	brain.AddMeasure(c, Stockpiled{Whose: Ours}, "The logs on a side's stockpile.")
	brain.AddMeasure(c, SecondsLeft{}, "The seconds until a match ends.")
}
