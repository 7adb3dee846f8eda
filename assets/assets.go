// Package assets holds the files that are built into the game: its maps,
// brains and quests. Read them, and change none. Packages art and fonts hold the rest.
package assets

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:generate go run ../ui/cmd/bake art ../ui/internal/kit/sprite/frames.go

// Content has the built-in maps under maps/, brains under brains/, teams under teams/, quests under
// quests/, and the campaign's maps and brains under campaign/.
//
//go:embed maps brains teams quests campaign
var Content embed.FS

// Names returns the names, without their endings, of the files in a folder of [Content].
func Names(folder string) []string {
	entries, _ := fs.ReadDir(Content, folder) // a folder that is not there has no names
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, strings.TrimSuffix(entry.Name(), path.Ext(entry.Name())))
		}
	}
	return names
}
