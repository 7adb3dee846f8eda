package sheet

import (
	"github.com/gatherer/gatherer/internal/formats/problem"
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
	var problems problem.List
	paths := map[string]string{} // by id
	for _, file := range files {
		yaml, fault := yamldoc.Parse(file.Path, file.Data)
		if fault != nil {
			problems = append(problems, *fault)
			continue
		}
		q, found := questfile.Read(file.Path, yaml.Root)
		problems = append(problems, found...)
		if q == nil {
			continue
		}
		if other, twice := paths[q.ID]; twice {
			problems = append(problems, *problem.At(file.Path, q.Title.Line, "the quest has the id %s, as %s has; take them one at a time, or give one another id", q.ID, other))
		}
		all, paths[q.ID] = append(all, loaded{file, yaml, q}), file.Path
	}
	return all, problem.Convert[quest.Problems](problems, func(p problem.Problem) quest.Problem {
		return quest.Problem{File: p.File, Line: p.Line, Node: p.NodeID, Message: p.Message}
	}).Err()
}
