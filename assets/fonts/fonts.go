// Package fonts holds the fonts by themselves, for a program that wants none of the game's maps and quests.
package fonts

import _ "embed" // for the go:embed lines

// Regular is a TrueType font that covers Latin, Greek and Cyrillic.
//
//go:embed OpenSans-Regular.ttf
var Regular []byte

// Bold is the bold weight of [Regular].
//
//go:embed OpenSans-Bold.ttf
var Bold []byte

// Licence goes with every copy of the fonts.
//
//go:embed LICENSE.txt
var Licence []byte
