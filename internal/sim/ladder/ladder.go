// Package ladder is the arena's rivals in the order of play, and the links in which teams travel.
package ladder

// MyTeam is the name of the player's team. The built-in file of that name is what it starts as.
const MyTeam = "my-team"

// Rung is one rival.
type Rung struct {
	Team string // a built-in name
	Hint string // the one idea that beats it
}

// Rungs are the rivals, from the gentlest.
var Rungs = []Rung{
	{"idlers", "Four of your men rest. Edit the team, and under Captain set chop to 6 and rest to 0."},
	{"pilferers", "Their thieves walk off with your wood. Give the captain five axes and one guard: blows count double at home."},
	{"woodcutters", "You will not out-chop them, but nobody guards their wood. Try chop 0 and raid 6."},
	{"raiders", "They have no wood but yours. Three guards will hold it, while three men chop."},
	{"wardens", "Do not raid a guarded camp. Their guards do not chop, so six axes win."},
	{"foxes", "They send a scout, and answer what he sees. Make the captain a machine that changes its plan once he has looked."},
}
