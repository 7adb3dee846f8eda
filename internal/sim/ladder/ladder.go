// Package ladder is the arena's rivals in the order of play, and the links in which teams travel.
package ladder

// MyTeam is the name of the player's team. The built-in file of that name is what it starts as.
const MyTeam = "my-team"

// Rung is one rival.
type Rung struct {
	Team string // a built-in name
	Word string // on how they play
	Hint string // for after a loss: what to look for at the turning point
}

// Rungs are the rivals, from the gentlest. Each after the first takes an idea that no number can give.
var Rungs = []Rung{
	{"idlers", "Three chop, and three look on.", "Look at what four of your men are doing. Your captain tells them to."},
	{"woodcutters", "Six good axes, and no thought of anything else.", "You will not out-chop them. Look at who is in their camp when it turns."},
	{"pilferers", "One guards their wood, and one takes yours.", "Watch your stockpile as your line falls. Who could have stopped that, and how would he know whom to stop?"},
	{"bullies", "One of them never lifts a log.", "Watch the man who is struck, and his mates beside him. What makes a man drop what he is doing?"},
	{"legion", "Two march out in file, too proud to stoop.", "Look at the ground after a fight. Whose is that wood?"},
	{"wardens", "Rob them once, and they keep watch for good.", "Their axes never strike back, and yours are weary. Which of their men has most to lose?"},
	{"raiders", "Honest for half the match.", "A guard is wasted until they come, and then he is missed. What tells a team that it is time?"},
	{"jackals", "They fall on one man together.", "Count the logs on your men's backs as they fall, and as time runs out. When should they have left?"},
	{"foxes", "Their captain has a plan, and an answer to theft.", "They chop first, and hunt when the near wood is gone. One theft ties up two of them for long. How could your thief tell your captain?"},
}
