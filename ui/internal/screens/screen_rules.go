package screens

import (
	"fmt"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

// rulesScreen tells the arena's rules. Its numbers are the game's own, so it cannot fall behind them.
type rulesScreen struct {
	*shared
	back   func()
	scroll widget.Scroller
}

func (s *shared) showRules(back func()) { s.open(&rulesScreen{shared: s, back: back}) }

func (s *rulesScreen) update() {
	s.runBackdrop()
	s.hud().Rules("The arena's rules", arenaRules, &s.scroll, s.back)
	s.finishSheet(s.back, "Enter")
}

var arenaRules = []hud.Rule{
	{Topic: "A match", Text: fmt.Sprintf("%v men and a captain on each side, run by brains alone. The larger stockpile after %s wins.", game.TeamSize, clock.Minutes(game.MatchSeconds))},
	{Topic: "The ladder", Text: fmt.Sprintf("A rival is beaten by a series of %v matches whose result is not luck.", 2*seriesSeeds)},
	{Topic: "Thinking", Text: fmt.Sprintf("Every brain is ticked %v times a second.", game.ArenaThink)},
	{Topic: "Sight", Text: fmt.Sprintf("%v m round each man who is on his feet. A team knows what any of its men sees.", game.SightRadius)},
	{Topic: "Walking", Text: fmt.Sprintf("%v m/s, and %v%% less with a full load of %v logs. The tiger makes %v m/s.", game.ArenaPace, 100*game.FullLoadSlows, game.Capacity, game.BeastPace)},
	{Topic: "Chopping", Text: fmt.Sprintf("%v logs a second. A felled tree leaves a stump, which stays in the way.", game.ChopsASecond)},
	{Topic: "Home", Text: fmt.Sprintf("The ring, %v m round a team's stockpile.", game.HomeRadius)},
	{Topic: "Stealing", Text: fmt.Sprintf("%v logs a second, but only %v while the thief sees a man at home who is not weary.",
		game.UnwatchedTheft*game.TheftsASecond, game.TheftsASecond)},
	{Topic: "Loot", Text: "Wood that a man lets go of in the other team's home goes on their stockpile."},
	{Topic: "The alarm", Text: fmt.Sprintf("A team knows that it is being robbed, until %v s after the last theft.", game.RaidSeconds)},
	{Topic: "Blows", Text: fmt.Sprintf("%v a second, each taking %v of %v health, and %v times that from a man at home.", game.BlowsASecond, game.BlowDamage, game.FullHealth, game.HomeEdge)},
	{Topic: "Reach", Text: fmt.Sprintf("A blow begins within %v m, and lands %.2f s later if the enemy is still within %v m.", game.BlowReach, game.StrikeShare/game.BlowsASecond, game.ArenaLunge)},
	{Topic: "Weariness", Text: fmt.Sprintf("With wood in his hands, and for %v s after, a man sweats, and his blows do %v%% of their damage.", game.WearySeconds, 100*game.WearyShare)},
	{Topic: "Healing", Text: fmt.Sprintf("%v health a second at home, and %v elsewhere.", game.HealingAtHome, game.HealingAway)},
	{Topic: "A knock-out", Text: fmt.Sprintf("He drops his load, lies for %v s, and comes back at home. Loads within %v m join into one bundle.", game.KnockOutSeconds, game.BundlesJoin)},
}
