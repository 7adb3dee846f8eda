package actor

import "github.com/gatherer/gatherer/brain"

// Way leads from a game's agent to its body. Each behaviour has one, so that it serves in a brain made in Go too.
type Way[A any] struct {
	Body  func(agent A) Body
	Kinds []string // the game's own, which a parameter "kind" takes besides the groups
}

// Choices implements [brain.Chooser].
func (w Way[A]) Choices(param string) []string {
	if param != "kind" {
		return nil
	}
	return append([]string{string(Enemy), string(Mate), string(Anyone)}, w.Kinds...)
}

// Add adds all the behaviours to a catalogue. Kinds are those that the game gives as [sense.Config].Kind.
// It returns the way that it gave them, for a game that wants one with other defaults.
func Add[A any](c *brain.Catalogue[A], body func(agent A) Body, kinds ...string) Way[A] {
	const anyDistance = 100
	w := Way[A]{body, kinds}
	brain.AddAction(c, MoveTo[A]{Way: w}, "Walks to a point or a unit, until what is there is within reach. Fails if no path leads that near, or it is stuck.")
	brain.AddAction(c, Follow[A]{Way: w, Within: 2.5}, "Keeps near a unit, for ever. Fails if that is gone, or cannot be reached.")
	brain.AddActionWith(c, KeepDistance[A]{Way: w, Least: 4, Most: 7}, "Keeps between two distances from a target, and faces it, for ever. Fails if that is gone.")
	brain.AddActionWith(c, Seek[A]{Way: w, Kind: Enemy, Within: 14}, "Runs after the nearest unit in view, until it is within reach. Fails if there is none, or it gets away.")
	brain.AddActionWith(c, RunAway[A]{Way: w, Kind: Enemy, Until: 10}, "Runs from the nearest unit until none is near.")
	brain.AddAction(c, Patrol[A]{w}, "Walks its route in order, for ever. With no route, it stands at its starting place.")
	brain.AddActionWith(c, Roam[A]{w}, "Walks, for ever, between random waypoints of its route, or anywhere if it has none.")
	brain.AddActionWith(c, Idle[A]{Way: w}, "Stands still, for ever.")
	brain.AddAction(c, Face[A]{Way: w}, "Turns to a point or a unit, and succeeds. Fails if that is gone.")
	brain.AddActionWith(c, Investigate[A]{Way: w, Kind: Enemy, Within: anyDistance, Seconds: 2}, "Walks to where the nearest unit is, or the last was, seen or not, and looks around.")
	brain.AddActionWith(c, SearchAround[A]{Way: w, Radius: 4, Places: 3, Seconds: 1}, "Visits some places round a target, or where an enemy was last, and looks around at each.")
	brain.AddAction(c, CallMates[A]{Way: w, Within: 15}, "Tells the mates who are near all that it knows. Fails if there are none.")
	brain.AddActionWith(c, March[A]{Way: w, Within: 20}, "Keeps a place in the formation behind a leader, for ever. Fails if there is none, twelve have places already, or he is down.")

	brain.AddCondition(c, CanSee[A]{Way: w, Kind: Enemy, Within: anyDistance, Angle: fullCircle}, "A unit is in sight: in range, in front, and not behind an obstacle.")
	brain.AddCondition(c, IsNear[A]{Way: w, Kind: Enemy, Within: 6}, "A unit that it senses is near, in any direction, seen or not.")
	brain.AddCondition(c, Heard[A]{Way: w, Kind: Enemy, Seconds: 1}, "It has heard a unit a moment ago, and not seen it since.")
	brain.AddCondition(c, KnowsOf[A]{Way: w, Kind: Enemy, Seconds: 10}, "It has lately seen, heard or felt a unit, or been told of one.")
	brain.AddCondition(c, Reachable[A]{Way: w}, "A path leads to a target.")
	brain.AddCondition(c, Stuck[A]{Way: w, Seconds: StuckAfter}, "His walk has made no progress for a while. Waiting in a queue does not count.")

	brain.AddMeasure(c, Distance[A]{Way: w}, "The metres to a target, as the crow flies.")
	brain.AddMeasure(c, PathCost[A]{Way: w}, "The cost of the way to a target, in metres of open ground.")
	brain.AddMeasure(c, Exposure[A]{Way: w}, "How much of a place is in view from a target, from 0 to 1.")
	brain.AddMeasure(c, FriendsNear[A]{w, Vicinity{Within: 6}}, "How many mates are near.")
	brain.AddMeasure(c, EnemiesNear[A]{w, Vicinity{Within: 6}}, "How many enemies are near, of those that it senses.")

	brain.AddFinder(c, Units[A]{Way: w, Kind: Enemy, Within: 15}, "Other units that it senses.")
	brain.AddFinder(c, Sightings[A]{Way: w, Seconds: 20}, "Where it last knew each enemy to be.")
	brain.AddFinder(c, Ring[A]{Way: w, Radius: 5, Points: 12}, "Points on a circle, where a unit can stand.")
	brain.AddFinder(c, Cover[A]{Way: w, Within: 8, Points: 48}, "Places that it can reach, and that are hidden from a target.")
	brain.AddFinder(c, RandomPlaces[A]{Way: w, Within: 8, Points: 8}, "Places that it can reach, drawn anew on each tick.")
	return w
}
