// Package art holds the sprites by themselves, for a program that wants none of the game's maps and quests.
package art

import _ "embed" // for the go:embed lines

// AtlasImage is every sprite in one PNG, baked from the SVG files beside it.
//
//go:embed atlas.png
var AtlasImage []byte

// AtlasIndex says where each sprite lies in [AtlasImage].
//
//go:embed atlas.json
var AtlasIndex []byte
