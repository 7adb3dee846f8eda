package session

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/assets"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/formats/suggest"
)

// CrowdMap is the built-in map that is generated to fit the footmen.
const CrowdMap = "crowd"

// Maps returns the names of the built-in maps.
func Maps() []string { return append(assets.Names("maps"), CrowdMap) }

// Arenas returns those of [Maps] on which two teams play.
func Arenas() []string {
	return slices.DeleteFunc(Maps(), func(name string) bool { return !strings.HasPrefix(name, "arena") })
}

// LoadMap returns a built-in map by its name, or else the one at a path.
func LoadMap(name string, footmen int) (*level.Level, []string, error) {
	switch {
	case name == CrowdMap:
		return level.Crowd(footmen), nil, nil
	case slices.Contains(Maps(), name):
		return level.Read("maps/"+name+".tmx", readBuiltIn)
	case inCampaign(name, ".tmx"):
		return level.Read(name+".tmx", readBuiltIn)
	}
	place, warnings, err := level.Load(name)
	if err != nil {
		return nil, nil, explainMissing(err, "map", name, Maps())
	}
	// A map names a brain or a quest file from its own folder.
	for _, actors := range [][]level.Actor{place.Beasts, place.Guards} {
		for i := range actors {
			if brain := actors[i].Brain; brain != "" && !IsBuiltInBrain(brain) && !filepath.IsAbs(brain) {
				actors[i].Brain = filepath.Join(filepath.Dir(name), filepath.FromSlash(brain))
			}
		}
	}
	for i, quest := range place.Quests {
		if !IsBuiltInQuest(quest) && !filepath.IsAbs(quest) {
			place.Quests[i] = filepath.Join(filepath.Dir(name), filepath.FromSlash(quest))
		}
	}
	return place, warnings, nil
}

// CheckMap loads a map and sets it up as a game would, with its units' brains.
func CheckMap(name string) (warnings []string, err error) {
	s, err := New(Options{Map: name, Footmen: game.SquadSize})
	if err != nil {
		return nil, err
	}
	return s.warnings, nil
}

// blameMap names a map's file in an error of setting it up, unless that is about a brain or a quest from elsewhere.
func (o Options) blameMap(err error) error {
	isNamed := func(name string) bool { return name != "" && strings.Contains(err.Error(), name) }
	if slices.Contains(Maps(), o.Map) || isNamed(o.Brain) || isNamed(o.Rival) || slices.ContainsFunc(o.Quests, isNamed) {
		return err
	}
	return fmt.Errorf("%s: %w", o.Map, err)
}

// inCampaign reports whether a name such as campaign/first-wood, with an ending, is a built-in file.
func inCampaign(name, ending string) bool {
	_, err := fs.Stat(assets.Content, name+ending)
	return err == nil && strings.HasPrefix(name, "campaign/")
}

func readBuiltIn(path string) ([]byte, error) {
	return fs.ReadFile(assets.Content, filepath.ToSlash(path))
}

// explainMissing turns the lack of a file whose name looks like a built-in's
// into a word about the built-ins.
func explainMissing(err error, what, name string, builtIn []string) error {
	if !errors.Is(err, fs.ErrNotExist) || filepath.Ext(name) != "" {
		return err
	}
	return fmt.Errorf("there is no built-in %s or file %q; %s", what, name, suggest.Cure(filepath.Base(name), builtIn))
}
