// Package level describes a place to play in, and reads one from a Tiled map.
//
// A [Level] is plain data in metres, with y pointing down. It holds what the
// map's objects and tiles mean and nothing of how Tiled stored them, so a .tmx file and
// its .tmj export give equal levels.
package level

import "github.com/gatherer/gatherer/nav"

// Level is everything that a map puts in the world.
type Level struct {
	Name       string    `json:"name"`
	Size       nav.Vec   `json:"size"`
	Regrow     float64   `json:"regrow,omitempty"`       // seconds until a felled tree is back; 0 for never
	Goal       int       `json:"goal,omitempty"`         // logs to stockpile; 0 for no goal
	GoalText   string    `json:"goal_text,omitempty"`    // the goal in the player's words
	TimeToBeat float64   `json:"time_to_beat,omitempty"` // seconds in which to reach the goal; 0 for no limit
	Lives      int       `json:"lives,omitempty"`        // knockouts of footmen at which the game is lost; 0 for no limit
	Quests     []string  `json:"quests,omitempty"`       // built-in names, or paths from the map's folder
	Obstacles  []Area    `json:"obstacles,omitempty"`    // block walking and sight
	Water      []Area    `json:"water,omitempty"`        // blocks walking only
	Trees      []Tree    `json:"trees,omitempty"`
	Stockpiles []nav.Vec `json:"stockpiles"`
	Spawns     []nav.Vec `json:"spawns,omitempty"`
	Beasts     []Actor   `json:"beasts,omitempty"`
	Guards     []Actor   `json:"guards,omitempty"`
	Items      []Marker  `json:"items,omitempty"`
	Bonfires   []Marker  `json:"bonfires,omitempty"`
	Props      []Marker  `json:"props,omitempty"` // decoration, unless Posts stand in them
	Roads      []Road    `json:"roads,omitempty"` // decoration only

	// Enemies are the pairs of kinds that are hostile, such as {"beast", "guard"}. With nil, beasts fight all others.
	Enemies [][2]string `json:"enemies,omitzero"`
	// Arena makes it a match. Stockpiles, and Spawns if there are any, are then team 1's and team 2's.
	Arena   bool    `json:"arena,omitempty"`
	Patches []Patch `json:"patches,omitempty"` // where they overlap, the later one counts
	Links   []Link  `json:"links,omitempty"`
	Posts   []Post  `json:"posts,omitempty"`
}

// Area is a stretch of ground: by itself, one that nobody can enter.
type Area struct {
	Look    string      `json:"look,omitempty"` // the object's name in lower case, such as "rock" or "tent"
	Outline nav.Polygon `json:"outline"`
	// Painted is set for a piece of a tile layer. Those that touch are one stretch of ground, and are drawn so.
	Painted bool `json:"painted,omitempty"`
}

// Tree is a source of wood.
type Tree struct {
	Look string  `json:"look,omitempty"` // the object's name in lower case, such as "oak"
	At   nav.Vec `json:"at"`
	Wood int     `json:"wood"`
}

// Actor is a beast or a guard at its starting place.
type Actor struct {
	Name  string    `json:"name,omitempty"`
	At    nav.Vec   `json:"at"`
	Brain string    `json:"brain,omitempty"` // empty for its kind's default
	Route []nav.Vec `json:"route,omitempty"`
}

// Marker is a named point.
type Marker struct {
	Name string  `json:"name,omitempty"`
	At   nav.Vec `json:"at"`
}

// Road is a strip of worn earth.
type Road struct {
	Points []nav.Vec `json:"points"`
}
