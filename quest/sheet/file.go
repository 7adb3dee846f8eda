package sheet

import (
	"fmt"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/quest"
)

// File is a quest file's contents. The path is only for messages.
type File struct {
	Path string
	Data []byte
}

// loaded is a file that has been parsed once, both to read and to change.
type loaded struct {
	File
	yaml  yamldoc.File
	quest *questfile.Quest
}

// load reads the quests of one sheet. Its error is of type [quest.Problems].
func load(files []File) (all []loaded, err error) {
	var problems quest.Problems
	paths := map[string]string{} // by id
	for _, file := range files {
		yaml, fault := yamldoc.ParseFile(file.Data)
		if fault != nil {
			problems = append(problems, quest.Problem{File: file.Path, Line: fault.Line, Message: fault.Message})
			continue
		}
		q, found := questfile.Read(file.Path, yaml.Root)
		for _, p := range found {
			problems = append(problems, quest.Problem(p))
		}
		if q == nil {
			continue
		}
		if other, twice := paths[q.ID]; twice {
			problems = append(problems, quest.Problem{File: file.Path, Line: q.Title.Line,
				Message: fmt.Sprintf("the quest has the id %s, as %s has; take them one at a time, or give one another id", q.ID, other)})
		}
		all, paths[q.ID] = append(all, loaded{file, yaml, q}), file.Path
	}
	return all, problems.Err()
}
