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

// Rungs are the rivals, from the gentlest.
var Rungs = []Rung{
	{"idlers", "A word on how they play, of about this length at most.", "Four of your men rest. Edit the team, and under Captain set chop to 6 and rest to 0."},
	{"pilferers", "A word on how they play, of about this length at most.", "Their thieves walk off with your wood. Give the captain five axes and one guard: blows count double at home."},
	{"woodcutters", "A word on how they play, of about this length at most.", "You will not out-chop them, but nobody guards their wood. Try chop 0 and raid 6."},
	{"raiders", "A word on how they play, of about this length at most.", "They have no wood but yours. Three guards will hold it, while three men chop."},
	{"wardens", "A word on how they play, of about this length at most.", "Do not raid a guarded camp. Their guards do not chop, so six axes win."},
	{"foxes", "A word on how they play, of about this length at most.", "They send a scout, and answer what he sees. Make the captain a machine that changes its plan once he has looked."},
}
