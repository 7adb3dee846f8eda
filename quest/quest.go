package quest

import (
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// Quest is a loaded file. Make one with [Parse]. It never changes, so any
// number of runs, on any number of goroutines, can share it.
type Quest struct{ file *questfile.Quest }

// Parse loads a quest. The path is only for messages, and an error is of type
// [Problems]. Work in progress loads; [Quest.Check] says whether it can be played.
func Parse(path string, data []byte) (*Quest, error) {
	file, problems := questfile.Parse(path, data)
	if problems != nil {
		return nil, problemsOf(problems)
	}
	return &Quest{file}, nil
}

// ID returns the quest's lasting id, under which to save a run's [State].
func (q *Quest) ID() string { return q.file.ID }

// Languages returns the tags of the languages that any text is translated into, sorted.
func (q *Quest) Languages() []string { return q.file.Languages() }

// Flags returns the names of the flags that the quest sets or asks for, sorted.
func (q *Quest) Flags() []string { return slices.Clone(q.file.Flags()) }

// Items returns the names of the items on the blackboard, in the order of the file.
func (q *Quest) Items() []string { return q.names(questfile.Item) }

// Numbers returns the names of the numbers on the blackboard, in the order of the file.
func (q *Quest) Numbers() []string { return q.names(questfile.Number) }

// Tags returns the tags of the line or the answer with an id. What they mean is up to the game.
func (q *Quest) Tags(id string) []string { return slices.Clone(q.file.Tags(id)) }

// Bonfires returns the names of the bonfires that the quest needs of a map, sorted.
func (q *Quest) Bonfires() (names []string) {
	for _, n := range q.file.Nodes {
		if n.Bonfire != "" {
			names = append(names, n.Bonfire)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Checks returns the names of the game's own checks that the quest asks, sorted.
func (q *Quest) Checks() (names []string) {
	for _, n := range q.file.Nodes {
		for _, check := range n.Requirements() {
			if check.Call != nil {
				names = append(names, check.Call.Name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (q *Quest) names(of questfile.EntryType) (names []string) {
	for _, e := range q.file.Entries {
		if e.Type == of {
			names = append(names, e.Name)
		}
	}
	return names
}
