package states

// What the dearer behaviours count against a team's limit, in steps of about a quarter of a microsecond.
const (
	lookWork    = 8   // looking at every unit or source, or along a line
	fanWork     = 50  // weighing the ways out of a flight
	searchWork  = 300 // comparing ways to wood over mud and roads
	manySources = 64  // the trees and bundles of an arena
)

// Work implements [brain.Costly].
func (SearchForResource) Work() int { return searchWork }

// Work implements [brain.Costly].
func (fugitive) Work() int { return fanWork }

// Work implements [brain.Costly]. The path is found later, and once a tick however many ask.
func (walker) Work() int { return lookWork }

// Work implements [brain.Costly].
func (walkerWith[M]) Work() int { return lookWork }

// Work implements [brain.Costly].
func (Harvest) Work() int { return lookWork }

// Work implements [brain.Costly].
func (Sources) Work() int { return manySources }

// Work implements [brain.Costly].
func (Self) Work() int { return 1 }
