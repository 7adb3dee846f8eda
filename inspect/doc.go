// Package inspect lets a debugger look into the minds of any game, and say why
// they do what they do. It needs no engine.
//
//	hub := inspect.New()
//	inspect.Offer(hub, catalogue)            // so that brains can be edited and applied
//	inspect.Watch(hub, "wolf 3", mind, wolf) // any agent type, and several on one hub
//	url, err := hub.Listen("127.0.0.1:0")    // for gatherer attach
//	defer hub.Close()
//
//	for range ticker.C {
//		if hub.Step() { // false while the debugger holds the game
//			mind.Tick(wolf, 1.0/60)
//		}
//	}
//
// The debugger is the program gatherer attach, or package ui/inspector inside an
// Ebitengine game. Both only call [Hub.Look] and [Hub.Do], as a panel of your own may.
//
// Use a hub from the game's goroutine alone. What a client asks is carried out
// inside [Hub.Step], so the game needs no locks, and no client can hold it up.
//
// An agent costs nothing until it is followed: from the start while there are at
// most [MostFollowed], and else once it is looked at. The hub then observes its mind,
// beside any observer of the game's, and keeps its history, within [MostHistoryBytes] for all together.
//
// A game may offer more. An agent can be a [Locator], a [Placer], a [Senser], a [Describer], an [Absentee]
// or [Animated]; the game can have a [Rewinder] or a [Director]; and [Hub.Tell]
// adds the game's own lines to a story. [WatchBrains] reloads brain files as they are edited.
package inspect
