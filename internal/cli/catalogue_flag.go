package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/sim/session"
)

const catalogueFile = "catalogue.json"

// otherGame is the catalogue of a game that is not this one.
type otherGame = *brain.Catalogue[brain.NoAgent]

// catalogueFlag says whose behaviours brain files name.
type catalogueFlag struct {
	Catalogue string `placeholder:"FILE" help:"Another game's behaviours, as Catalogue.Describe wrote them. Unless given, the nearest catalogue.json at or above a brain, or else the built-in ones."`

	read map[string]otherGame
}

// given returns the catalogue that the flag names, or nil.
func (f *catalogueFlag) given() (otherGame, error) {
	if f.Catalogue == "" {
		return nil, nil
	}
	return f.load(f.Catalogue)
}

// forBrain returns the catalogue for a brain at a path, or nil for the built-in one.
func (f *catalogueFlag) forBrain(path string, streams Streams) (otherGame, error) {
	if f.Catalogue != "" || path == "" || session.IsBuiltInBrain(path) {
		return f.given()
	}
	nearest := nearestCatalogue(filepath.Dir(path))
	if nearest == "" {
		return nil, nil
	}
	if f.read[nearest] == nil {
		fmt.Fprintln(streams.Err, "using the behaviours in", nearest)
	}
	return f.load(nearest)
}

func nearestCatalogue(folder string) string {
	for {
		path := filepath.Join(folder, catalogueFile)
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return path
		}
		absolute, err := filepath.Abs(folder)
		if err != nil || filepath.Dir(absolute) == absolute {
			return ""
		}
		folder = filepath.Join(folder, "..")
	}
}

func (f *catalogueFlag) load(path string) (otherGame, error) {
	if known := f.read[path]; known != nil {
		return known, nil
	}
	data, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	if f.read == nil {
		f.read = map[string]otherGame{}
	}
	f.read[path], err = brain.ParseCatalogue(path, data)
	return f.read[path], err
}
