// Package campaign is five levels that teach game AI by play. Each map has its
// goal and its time to beat; here is how each begins and what the player is told.
package campaign

import (
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// Level is one level of the campaign.
type Level struct {
	Title   string
	Story   string // told before it starts
	Hint    string // told when it is lost
	Lesson  string // told when it is won
	Options session.Options
}

func options(name, brain string, footmen int) session.Options {
	return session.Options{Map: "campaign/" + name, Brain: brain, Seed: session.DefaultSeed, Footmen: footmen}
}

// Levels are the levels in the order of play.
var Levels = []Level{
	{
		Title:   "First wood",
		Story:   "One footman cannot stock the camp alone. Wake the others with the buttons below, or with 1 to 8. To send a man to a tree, select him, then right-click or hold on it.",
		Hint:    "Switch all eight footmen on as soon as the level starts.",
		Lesson:  "Each footman runs the same brain with his own memory. The eye (F1) shows what they are doing.",
		Options: options("first-wood", "", 1),
	},
	{
		Title:   "A heavy load",
		Story:   "These men chop with a will, and then just stand there. The magnifier (I) shows which state they are stuck in. Mend their brain with the pencil (E), and apply it. You may pause to think.",
		Hint:    "Nothing leads out of Chop when he is full. In the editor, drag from Add transition on Chop to Go home, and give it the condition Full.",
		Lesson:  "A state machine only leaves a state by a transition. An action that finishes does not move it.",
		Options: options("heavy-load", "campaign/heavy-load", game.SquadSize),
	},
	{
		Title:   "Deaf ears",
		Story:   "Tigers hunt here, and eight knockouts lose the level. The brain has a branch for fleeing, and yet nobody runs. Pause, open the magnifier (I), and pick Flee to ask why not. Then mend it with the pencil (E).",
		Hint:    "EnemyDetected was asked once, at the start, and never again. In the editor, set Abort on Stay alive to both.",
		Lesson:  "A running tree does not go back to a condition unless an abort watches it.",
		Options: options("deaf-ears", "campaign/deaf-ears", game.SquadSize),
	},
	{
		Title:   "First things first",
		Story:   "They run all day, and the stockpile hardly grows. Watch what they carry, read their history with the magnifier (I), and mend the tree with the pencil (E).",
		Hint:    "Deliver comes before Gather, so a single log sends him home. In the top Selector, drag Deliver's row below Gather's; its abort is then no longer needed.",
		Lesson:  "A selector's order is its priority: what comes first interrupts what comes after.",
		Options: options("first-things-first", "campaign/first-things-first", game.SquadSize),
	},
	{
		Title:   "Worth the walk",
		Story:   "These men weigh each choice, and going home always wins. The magnifier (I) shows their scores as bars. Open the pencil (E), and bend one curve.",
		Hint:    "Deliver's curve turns two logs into a score of 0.9. In the editor, drag its middle point far to the right, and apply.",
		Lesson:  "A curve says what a number is worth. Bending it changes when he acts, and no branch has to move.",
		Options: options("worth-the-walk", "campaign/worth-the-walk", game.SquadSize),
	},
	{
		Title:   "Best-laid plans",
		Story:   "These men plan their day, and believe that the far grove is cheap. Open the magnifier (I) to read a plan. Then spoil it: while they are outside, close the grove's gate with a fence (G), and watch a new plan form.",
		Hint:    "Pause while nobody is in the grove. Press G, and pick one side of the gap in the long fence, and then the other. Picking a fence of yours takes it down.",
		Lesson:  "A planner is told what each step needs and gives, and not their order. When a fact changes, it finds the cheapest way that is left.",
		Options: options("best-laid-plans", "campaign/best-laid-plans", game.SquadSize),
	},
}

// Find returns which of [Levels] a game is, or -1.
func Find(options session.Options) int {
	return slices.IndexFunc(Levels, func(l Level) bool { return l.Options.Map == options.Map })
}

// Counts reports whether a game is a level as it is set, so that its time may be a best one. The brain is the player's to choose.
func Counts(options session.Options) bool {
	i := Find(options)
	if i < 0 {
		return false
	}
	set := Levels[i].Options
	return options.Footmen == set.Footmen && options.Seed == set.Seed && options.Think == set.Think && len(options.Quests) == 0
}
