package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
)

const catalogueFile = "catalogue.json"

// otherGame is the catalogue of a game that is not this one.
type otherGame = *graphdoc.Catalogue

// catalogueFlag says whose behaviours, checks and effects the files name.
type catalogueFlag struct {
	Catalogue string `placeholder:"FILE" help:"Another game's behaviours, checks and effects, as Catalogue.Describe wrote them. Unless given, the nearest catalogue.json at or above the file, or else the built-in ones."`

	read map[string]otherGame
	said []string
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
	f.announce("behaviours", nearest, streams)
	return f.load(nearest)
}

// forQuest returns the catalogue for a quest at a path, or nil for the built-in one. One with only behaviours does not count.
func (f *catalogueFlag) forQuest(path string, streams Streams) (otherGame, error) {
	file := f.Catalogue
	if file == "" && !session.IsBuiltInQuest(path) {
		file = nearestCatalogue(filepath.Dir(path))
	}
	if file == "" {
		return nil, nil
	}
	other, err := f.load(file)
	if err != nil || other.Quests == nil {
		return nil, err
	}
	f.announce("checks and effects", file, streams)
	return other, nil
}

// announce says once which catalogue was found, unless the flag named it.
func (f *catalogueFlag) announce(what, file string, streams Streams) {
	if news := "using the " + what + " in " + file; f.Catalogue == "" && !slices.Contains(f.said, news) {
		f.said = append(f.said, news)
		fmt.Fprintln(streams.Err, news)
	}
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
	catalogue, err := graphdoc.ParseCatalogue(path, data)
	if err != nil {
		return nil, err
	}
	f.read[path] = &catalogue
	return &catalogue, nil
}
