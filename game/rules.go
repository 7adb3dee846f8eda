package game

// RulesNumber names all that decides how a game goes: the world, the behaviours, and the
// libraries under them. It goes up with each change that gives the same commands other tracks.
const RulesNumber = 3

// rules are what differs between a camp and a match in the arena. The tick is the same in both.
type rules interface {
	// footmen returns how many enlist is going to add.
	footmen(Setup) int
	enlist(*World) error
	// start is called once all units stand.
	start(*World)
	limits() limits
	// permit returns why the player may not give a command, or nil.
	permit(Command) error

	// beginTick lets the units notice their enemies, before they think.
	beginTick(*World)
	// order sorts some deeds, which come in order of id, into the order in which they are carried out.
	order(*World, []deed)
	endTick(*World)
	outcome(*World) Outcome

	speed(u *Unit, running bool) float64
	// damage returns the health that a blow takes, of what the brain asked for.
	damage(u, victim *Unit, asked float64) float64

	store(*World, *head)
	restore(*World, head) error
}

// limits are the rules that are only a number. A brain may ask for less, and never gets more.
type limits struct {
	swingsASecond float64
	lunge         float64 // metres at which a blow that has begun still lands
	dazedSeconds  float64
	bundlesJoin   float64 // a load that is dropped this near to a bundle joins it; 0 for never
	actsOnce      bool    // hands act once a tick, however many actions a brain runs side by side
	healsHimself  bool
}
