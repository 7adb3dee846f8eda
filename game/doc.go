// Package game is Gatherer's world, without a screen: footmen, tigers and
// guards, the trees that they chop and the stockpiles that they fill.
//
// A [World] is a pure function of its [Setup] and of the commands given to it.
// [World.Step] advances it by one fixed tick; [World.Do] applies a player's
// [Command] between ticks; and [World.Events] tells what either of them caused.
// Nothing depends on the wall clock, on the order of a map or on the platform,
// so [World.Hash] is the same everywhere. Saves, rewind and replays rest on that.
//
// The world knows the rules but not what a unit should do. That is up to each
// unit's brain, whose behaviours (see package states) act through the methods
// of [Unit]. They see the [Surroundings], and each [Other] unit, as the tick began,
// and what they do to either is carried out when all have thought. Distances are metres and times are seconds.
package game
