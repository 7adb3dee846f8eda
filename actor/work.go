package actor

// What the dearer behaviours count against a team's limit, in steps of about a quarter of a microsecond.
// A walk's path is found later, and once a tick however many ask.
const (
	lookWork = 8   // looking at every unit, or along a line
	fanWork  = 50  // weighing the ways out of a flight
	pathWork = 300 // finding a way over mud and roads
	teamWork = 12  // candidates: the units of two teams
)

// Work implements [brain.Costly].
func (MoveTo[A]) Work() int { return lookWork }

// Work implements [brain.Costly].
func (Follow[A]) Work() int { return lookWork }

// Work implements [brain.Costly].
func (Seek[A]) Work() int { return lookWork }

// Work implements [brain.Costly].
func (Patrol[A]) Work() int { return lookWork }

// Work implements [brain.Costly].
func (Roam[A]) Work() int { return lookWork }

// Work implements [brain.Costly].
func (Investigate[A]) Work() int { return lookWork }

// Work implements [brain.Costly].
func (SearchAround[A]) Work() int { return lookWork }

// Work implements [brain.Costly].
func (CallMates[A]) Work() int { return lookWork }

// Work implements [brain.Costly].
func (March[A]) Work() int { return lookWork }

// Work implements [brain.Costly].
func (CanSee[A]) Work() int { return lookWork }

// Work implements [brain.Costly].
func (Exposure[A]) Work() int { return lookWork }

// Work implements [brain.Costly].
func (RunAway[A]) Work() int { return fanWork }

// Work implements [brain.Costly].
func (KeepDistance[A]) Work() int { return fanWork }

// Work implements [brain.Costly].
func (PathCost[A]) Work() int { return pathWork }

// Work implements [brain.Costly].
func (Units[A]) Work() int { return teamWork }

// Work implements [brain.Costly].
func (Sightings[A]) Work() int { return teamWork / 2 }

// Work implements [brain.Costly].
func (f Ring[A]) Work() int { return f.Points }

// Work implements [brain.Costly].
func (f Cover[A]) Work() int { return f.Points }

// Work implements [brain.Costly].
func (f RandomPlaces[A]) Work() int { return f.Points }
