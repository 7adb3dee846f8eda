package session

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/gatherer/gatherer/assets"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/quest"
)

// Quests returns the names of the built-in quests.
func Quests() []string { return assets.Names("quests") }

// IsBuiltInQuest reports whether a name is one of [Quests].
func IsBuiltInQuest(name string) bool { return slices.Contains(Quests(), name) }

// ReadQuest returns a built-in quest's file by its name, or else the one at a path.
func ReadQuest(name string) ([]byte, error) {
	if IsBuiltInQuest(name) {
		return readBuiltIn("quests/" + name + ".yaml")
	}
	data, err := textfile.Read(name)
	return data, explainMissing(err, "quest", name, Quests())
}

// questSource is a quest's text as it was when it was loaded.
type questSource struct {
	Name string `json:"name"` // of a built-in, or a path
	Text string `json:"text"`
}

func readQuests(names []string) (sources []questSource, err error) {
	for _, name := range names {
		data, err := ReadQuest(name)
		if err != nil {
			return nil, err
		}
		text, fault := textfile.Text(name, data)
		if fault != nil {
			return nil, fault
		}
		sources = append(sources, questSource{filepath.ToSlash(name), string(text)})
	}
	return sources, nil
}

// load returns the quest if it can be played to an end on a map.
func (s questSource) load(place *level.Level) (*quest.Quest, error) {
	q, err := quest.Parse(s.Name, []byte(s.Text))
	if err != nil {
		return nil, err
	}
	if len(place.Bonfires) == 0 {
		return nil, fmt.Errorf("%s: the map has no bonfire to play this quest at; add a point of the class bonfire", s.Name)
	}
	stage := quest.Stage{Catalogue: game.Cast().Catalogue}
	for _, fire := range place.Bonfires {
		stage.Bonfires = append(stage.Bonfires, fire.Name)
	}
	isMissing := func(fire string) bool { return !slices.Contains(stage.Bonfires, fire) }
	if s.isAsShipped() && !slices.ContainsFunc(q.Bonfires(), isMissing) {
		return q, nil // the tests have tried every way through it, which takes longer than all else at the start
	}
	return q, q.Check(stage).Err()
}

func (s questSource) isAsShipped() bool {
	if !IsBuiltInQuest(s.Name) {
		return false
	}
	shipped, err := ReadQuest(s.Name)
	return err == nil && string(shipped) == s.Text
}

// loadQuests loads some quests. A later one takes the place of an earlier one with its id.
func loadQuests(sources []questSource, place *level.Level) (quests []*quest.Quest, kept []questSource, err error) {
	for _, source := range sources {
		q, err := source.load(place)
		if err != nil {
			return nil, nil, err
		}
		if i := slices.IndexFunc(quests, func(other *quest.Quest) bool { return other.ID() == q.ID() }); i >= 0 {
			quests[i], kept[i] = q, source
		} else {
			quests, kept = append(quests, q), append(kept, source)
		}
	}
	return quests, kept, nil
}

// Languages returns the languages that the game's quests are translated into.
func (s *Session) Languages() []string {
	tags := map[string]bool{}
	for _, run := range s.world.Quests() {
		for _, tag := range run.Quest().Languages() {
			tags[tag] = true
		}
	}
	return slices.Sorted(maps.Keys(tags))
}

// withEditedQuests returns a saved game with today's text of each of its quests
// that is built in or among some files. A save never names a file to be read.
func (s *Session) withEditedQuests(files []string) (*Session, error) {
	sources := slices.Clone(s.quests)
	var warnings []string
	for i, run := range s.world.Quests() {
		names := files
		if IsBuiltInQuest(sources[i].Name) {
			names = append([]string{sources[i].Name}, files...)
		}
		for _, name := range names {
			edited, err := readQuests([]string{name})
			var q *quest.Quest
			if err == nil {
				q, err = edited[0].load(s.world.Level())
			}
			if problems, ok := errors.AsType[quest.Problems](err); ok {
				err = problems[:1]
			}
			if err == nil && q.ID() == run.Quest().ID() {
				sources[i] = edited[0]
			} else if err != nil && filepath.ToSlash(name) == s.quests[i].Name {
				warnings = append(warnings, "the quest plays on as it was saved, since its file has a fault: "+err.Error())
			}
		}
	}
	s.warnings = append(s.warnings, warnings...)
	if slices.Equal(sources, s.quests) {
		return s, nil
	}
	edited, err := start(s.options, s.world.Level(), s.library, sources, noPause)
	if err != nil {
		return nil, err
	}
	// Saved anew, so that an older format is converted by the text that it was played with.
	saved, err := s.world.Save()
	if err == nil {
		_, err = edited.world.Load(saved)
	}
	if err == nil {
		edited.script.origin, err = edited.world.Save()
	}
	if err != nil {
		return nil, err
	}
	edited.script.end, edited.warnings = s.script.end, s.warnings
	edited.scores, edited.tally, edited.script.originStats = s.scores, s.tally, s.stats()
	for _, run := range edited.world.Quests() {
		if run.Scene("").Rewound {
			title := cmp.Or(run.Title(""), run.Quest().ID())
			edited.warnings = append(edited.warnings, fmt.Sprintf("the quest %q has changed since this game was saved, and goes on from its last bonfire", title))
		}
	}
	return edited, nil
}
