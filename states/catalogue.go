// Package states is what Gatherer's units can do and ask: search, harvest, flee, fight
// and steal. Package actor has what any game would want. Each behaviour is one small type, written once, that a
// state machine uses as a state and a behavior tree as a leaf.
//
// To add one, write its type in a file here and add its line to [Catalogue].
// Brain files, their schema, the editor and the reference then know it.
package states

import (
	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/game"
)

var way = actor.Way[*game.Unit]{Body: (*game.Unit).Body, Kinds: []string{game.Footman.String(), game.Beast.String(), game.Guard.String(), string(game.Rival)}}

// Catalogue returns a new catalogue of all the game's behaviours, with their defaults.
func Catalogue() *brain.Catalogue[*game.Unit] {
	c := brain.NewCatalogue[*game.Unit]()
	actor.Add(c, way.Body, way.Kinds...)
	// A unit of this game has no senses of a set range, so these two have shorter ones unless a brain says otherwise.
	brain.AddCondition(c, actor.CanSee[*game.Unit]{Way: way, Kind: actor.Enemy, Within: 8, Angle: game.SightAngle}, "A unit is in range, in front, and not behind an obstacle.")
	brain.AddActionWith(c, actor.Investigate[*game.Unit]{Way: way, Kind: actor.Enemy, Within: 6, Seconds: 2}, "Walks to where the nearest unit was, seen or not, and looks around.")

	brain.AddAction(c, usualSearch, "Picks a target at random among the nearest sources of wood that he can reach. Fails if he is full, or none is worth the walk.")
	brain.AddAction(c, MoveToSelectedResource{}, "Walks to the target, or to a tree that bars the way to it. Fails, and gives it up, if it is gone or he is stuck.")
	brain.AddAction(c, HarvestResource{PerSecond: 3}, "Chops the target, or picks it up, until he is full. Fails if it is gone first.")
	brain.AddAction(c, ReturnToStockpile{}, "Walks to the nearest stockpile that he can reach. With none, he waits.")
	brain.AddAction(c, PlaceResourcesInStockpile{}, "Puts down one log a tick, until he carries none.")
	brain.AddActionWith(c, Flee{Distance: actor.UsualStride}, "Drops his wood and runs from the enemies that alarm him.")
	brain.AddAction(c, Obey{}, "Goes where the player sent him. A tree that he was sent to becomes his target.")
	brain.AddCondition(c, EnemyDetected{}, "An enemy is in the unit's trigger volume, or was a moment ago.")
	brain.AddCondition(c, HasOrder{}, "The player has sent the unit somewhere.")
	brain.AddCondition(c, HasTarget{}, "He is after a source that still has wood.")
	brain.AddCondition(c, AtTarget{}, "His target is within reach.")
	brain.AddCondition(c, AtStockpile{}, "The stockpile that he is returning to is within reach.")
	brain.AddCondition(c, Full{}, "He can carry no more.")
	brain.AddCondition(c, Carrying{Logs: 1}, "He carries wood.")

	brain.AddAction(c, Attack{Kind: actor.Enemy, Damage: 20, PerSecond: 1.5}, "Strikes the nearest unit within reach, until it is down. Fails if there is none.")
	brain.AddActionWith(c, FaceAttacker{Seconds: 0.15}, "Turns to where the last blow came from.")
	brain.AddActionWith(c, RunAway{Kind: actor.Enemy, Until: 10}, "Runs from the nearest unit until none is near.")
	brain.AddAction(c, Recover{PerSecond: 10, SafeBeyond: 5}, "Rests until its health is full. Fails if an enemy comes near.")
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
	brain.AddMeasure(c, Danger{Within: 10}, "1 where an enemy stands, falling evenly to 0 at some distance from the nearest.")
	brain.AddMeasure(c, Health{}, "Health, from 0 to 100.")
	brain.AddMeasure(c, Load{}, "The logs that are carried, from 0 to 20.")
	brain.AddMeasure(c, WoodLeft{}, "The logs in the tree or bundle at a point.")
	brain.AddMeasure(c, Ordered{}, "1 while the player has sent the unit somewhere, and else 0.")
	brain.AddFinder(c, Sources{Within: 30, Only: "any"}, "The places of trees and bundles that have wood.")
	brain.AddFinder(c, Self{}, "The unit himself, as for a shared entry that says who leads.")
	brain.AddFinder(c, Stockpiles{Within: 100, Whose: Ours}, "The places of stockpiles.")
	brain.AddActionWith(c, Harvest{PerSecond: 3}, "Walks to the source at a point, and chops it until he is full. Fails if it is gone first.")
}
