package sprite

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
)

// Sheet is one SVG file of sprites.
type Sheet struct {
	Name string
	SVG  []byte
}

// Art is all that an atlas is baked from.
type Art struct {
	Sheets []Sheet
	Hash   string
}

// Sources reads the SVG files of a folder.
func Sources(folder fs.FS) (Art, error) {
	names, err := fs.Glob(folder, "*.svg")
	if err != nil {
		return Art{}, err
	}
	var art Art
	hash := sha256.New()
	for _, name := range names {
		svg, err := fs.ReadFile(folder, name)
		if err != nil {
			return Art{}, err
		}
		hash.Write(svg)
		art.Sheets = append(art.Sheets, Sheet{name, svg})
	}
	art.Hash = hex.EncodeToString(hash.Sum(nil)[:8])
	return art, nil
}
