// Package quest runs branching stories that designers keep in YAML files.
//
// A quest is a graph. Dialogs say lines, choices and trades wait for the
// player, conditions branch, set nodes change flags, items and numbers, a call
// plays another part of the graph and comes back, and bonfire nodes wait until
// the player arrives somewhere. A bonfire is any place that your game has a name for.
//
//	q, err := quest.Parse(path, data)   // shared, and never changed by play
//	run := q.Begin(world, cast, seed)   // one for each playthrough
//	run.Visit("camp")                   // the player arrives
//	for run.Talking() {
//		scene := run.Scene("en")        // who speaks, what, and the options
//		run.Choose(show(scene))
//	}
//
// A run sees your game only through [World], and your game sees what the player
// did through [Run.Flag] and [Run.Ended]. A run's [State] goes into your saves as
// JSON, and [Quest.Resume] takes it up again even if the file has been edited since.
//
// A [Catalogue] adds checks and effects of your game's own. Each [Scene] has the
// id and the tags of the line that is said, to play a recording by.
//
// A language is a tag such as de or pt-BR. Text falls back a subtag at a time, and
// at last to what the designer wrote, which "" asks for.
//
// [Quest.Check] explores every way through a quest and reports where a player
// could get stuck. [Quest.Try] plays from any node with no game at all, and
// [Quest.Test] plays the play-throughs that a file embeds. Package sheet takes
// the text to a spreadsheet and back.
//
// The file format is described in docs/quests.md of this module.
package quest
