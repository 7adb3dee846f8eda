// Package states is what Gatherer's units can do and ask: search, harvest, flee,
// patrol and the rest. Each behaviour is one small type, written once, that a
// state machine uses as a state and a behavior tree as a leaf.
//
// To add one, write its type in a file here and add its line to [Catalogue].
// Brain files, their schema, the editor and the reference then know it.
package states

import (
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/game"
)

// Catalogue returns a new catalogue of all the game's behaviours, with their defaults.
func Catalogue() *brain.Catalogue[*game.Unit] {
	c := brain.NewCatalogue[*game.Unit]()

	brain.AddAction(c, usualSearch, "Picks a target at random among the nearest sources of wood that he can reach. Fails if he is full, or none is worth the walk.")
	brain.AddAction(c, MoveToSelectedResource{}, "Walks to the target, or to a tree that bars the way to it. Fails, and gives it up, if it is gone or he is stuck.")
	brain.AddAction(c, HarvestResource{PerSecond: 3}, "Chops the target, or picks it up, until he is full. Fails if it is gone first.")
	brain.AddAction(c, ReturnToStockpile{}, "Walks to the nearest stockpile that he can reach. With none, he waits.")
	brain.AddAction(c, PlaceResourcesInStockpile{}, "Puts down one log a tick, until he carries none.")
	brain.AddActionWith(c, Flee{Distance: usualStride}, "Drops his wood and runs from the enemies that alarm him.")
	brain.AddAction(c, Obey{}, "Goes where the player sent him. A tree that he was sent to becomes his target.")
	brain.AddCondition(c, EnemyDetected{}, "An enemy is in the unit's trigger volume, or was a moment ago.")
	brain.AddCondition(c, HasOrder{}, "The player has sent the unit somewhere.")
	brain.AddCondition(c, HasTarget{}, "He is after a source that still has wood.")
	brain.AddCondition(c, AtTarget{}, "His target is within reach.")
	brain.AddCondition(c, AtStockpile{}, "The stockpile that he is returning to is within reach.")
	brain.AddCondition(c, Full{}, "He can carry no more.")
	brain.AddCondition(c, Carrying{Logs: 1}, "He carries wood.")
	brain.AddCondition(c, Stuck{Seconds: stuckAfter}, "His walk has made no progress for a while. Waiting in a queue does not count.")

	brain.AddAction(c, Idle{}, "Stands still, for ever.")
	brain.AddActionWith(c, Roam{}, "Walks, for ever, between random waypoints of its route, or anywhere if it has none.")
	brain.AddAction(c, Patrol{}, "Walks its route in order, for ever. With no route, it stands at its starting place.")
	brain.AddActionWith(c, March{Within: 20}, "Keeps a place in the formation behind the nearest mate who has a route, for ever. Fails if there is none, twelve have places already, or he is down.")
	brain.AddActionWith(c, Seek{Kind: Enemy, Within: 14}, "Runs after the nearest unit in view, until it is within reach. Fails if there is none, or it gets away.")
	brain.AddAction(c, Attack{Kind: Enemy, Damage: 20, PerSecond: 1.5}, "Strikes the nearest unit within reach, until it is down. Fails if there is none.")
	brain.AddActionWith(c, Investigate{Kind: Enemy, Within: 6, Seconds: 2}, "Walks to where the nearest unit was, seen or not, and looks around.")
	brain.AddActionWith(c, FaceAttacker{Seconds: 0.15}, "Turns to where the last blow came from.")
	brain.AddActionWith(c, RunAway{Kind: Enemy, Until: 10}, "Runs from the nearest unit until none is near.")
	brain.AddAction(c, Recover{PerSecond: 10, SafeBeyond: 5}, "Rests until its health is full. Fails if an enemy comes near.")
	brain.AddCondition(c, CanSee{Kind: Enemy, Within: 8, Angle: game.SightAngle}, "A unit is in range, in front, and not behind an obstacle.")
	brain.AddCondition(c, IsNear{Kind: Enemy, Within: 6}, "A unit is near, in any direction, seen or not.")
	brain.AddCondition(c, HealthBelow{Health: 35}, "The unit is badly hurt.")

	brain.AddAction(c, ChooseActivity{Within: 10}, "Sets an entry to pick-up if an item that can be reached is near, and else to walk.")
	brain.AddActionWith(c, Navigate{To: toWaypoint, Sample: 1, Within: 0.25}, "Walks to the nearest item or the next waypoint. Fails if there is none, no path leads there, it vanishes, or the unit is stuck.")
	brain.AddAction(c, PickUp{}, "Takes the item within reach into the camp's inventory.")

	addTargets(c)
	addArena(c)
	return c
}

// addTargets adds what scores and picks are made of.
func addTargets(c *brain.Catalogue[*game.Unit]) {
	brain.AddMeasure(c, Distance{}, "The metres to a target, as the crow flies.")
	brain.AddMeasure(c, Danger{Within: 10}, "1 where an enemy stands, falling evenly to 0 at some distance from the nearest.")
	brain.AddMeasure(c, Health{}, "Health, from 0 to 100.")
	brain.AddMeasure(c, Load{}, "The logs that are carried, from 0 to 20.")
	brain.AddMeasure(c, WoodLeft{}, "The logs in the tree or bundle at a point.")
	brain.AddMeasure(c, FriendsNear{vicinity{Within: 6}}, "How many others of the unit's own kind and team are near.")
	brain.AddMeasure(c, EnemiesNear{vicinity{Within: 6}}, "How many enemies are near.")
	brain.AddMeasure(c, Ordered{}, "1 while the player has sent the unit somewhere, and else 0.")
	brain.AddFinder(c, Sources{Within: 30, Only: "any"}, "The places of trees and bundles that have wood.")
	brain.AddFinder(c, Stockpiles{Within: 100, Whose: Ours}, "The places of stockpiles.")
	brain.AddFinder(c, Units{Kind: Enemy, Within: 15}, "Other units that are on their feet.")
	brain.AddFinder(c, Ring{Radius: 5, Points: 12}, "Points on a circle, where a unit can stand.")
	brain.AddCondition(c, Reachable{}, "A path leads to a target.")
	brain.AddAction(c, MoveTo{}, "Walks to a point or a unit, until what is there is within reach. Fails if no path leads there, or it is stuck.")
	brain.AddActionWith(c, Harvest{PerSecond: 3}, "Walks to the source at a point, and chops it until he is full. Fails if it is gone first.")
	brain.AddAction(c, Follow{Within: 2.5}, "Keeps near a unit, for ever. Fails if that is gone, or cannot be reached.")
}
