package game

// Time.
const (
	TicksPerSecond = 60
	TickSeconds    = 1.0 / TicksPerSecond
)

// The rules' numbers, in metres and seconds.
const (
	Capacity        = 20   // logs that a unit can carry
	Reach           = 1.0  // from a unit's centre to the edge of what he works on
	FootmanRadius   = 0.35 // also the clearance of the navigation mesh
	TreeRadius      = 0.4
	StockpileRadius = 1.0
	BonfireRadius   = 0.6
	DetectionRadius = 4.0   // of a unit's trigger volume
	AlarmSeconds    = 3.0   // how long he stays alarmed after the last enemy has gone
	FullHealth      = 100.0 // of every unit
	DazedSeconds    = 4.0   // how long a unit with no health lies on the ground
	StrikeShare     = 0.7   // how far through a swing the blow lands
	SightAngle      = 160.0 // degrees that a unit sees, unless its brain says otherwise
)

// Limits.
const (
	SquadSize  = 8 // footmen that a world always has, switched on or off
	MaxFootmen = 100_000
)

// Kind is a sort of unit.
type Kind uint8

// The kinds of unit.
const (
	Footman Kind = iota
	Beast
	Guard

	kinds // how many there are
)

const (
	fastestRun = 6.0 // m/s
	// BlowReach is the distance, centre to centre, within which a blow begins.
	BlowReach = 2 * Reach
)

// traits are what differs between the kinds.
var traits = [...]struct {
	name, noun, brain string
	radius, walk, run float64
}{
	Footman: {"footman", "footman", "gatherer-machine", FootmanRadius, 3.5, fastestRun},
	Beast:   {"beast", "tiger", "tiger-roam", 0.5, 2.5, 5},
	Guard:   {"guard", "guard", "guard", FootmanRadius, 2.5, 3.5},
}

// String returns the kind as maps and brain files spell it.
func (k Kind) String() string { return traits[k].name }

// Noun returns what a player calls the kind.
func (k Kind) Noun() string { return traits[k].noun }

// DefaultBrain returns the name of the brain that the kind has unless it is given another.
func (k Kind) DefaultBrain() string { return traits[k].brain }

func ticksIn(seconds float64) int64 { return int64(float64(seconds*TicksPerSecond) + 0.5) }
