package cli

import (
	"fmt"

	"github.com/gatherer/gatherer/internal/session"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"Maps (.tmx, .tmj), brains and quests (.yaml), or built-in names."`
}

func (c *checkCommand) Run(streams Streams) error {
	return eachFile(c.Files, streams, func(name string) error {
		kind, err := kindOf(name)
		if err == nil {
			err = checkers[kind](name, streams)
		}
		if err == nil {
			fmt.Fprintln(streams.Out, name+": ok")
		}
		return err
	})
}

var checkers = [...]func(string, Streams) error{brainFile: checkBrain, questFile: checkQuest, mapFile: checkMap}

func checkMap(name string, streams Streams) error {
	warnings, err := session.CheckMap(name)
	warn(streams, warnings)
	return err
}

func checkBrain(name string, streams Streams) error {
	problems := session.OpenBrain(name).Check()
	return tell(streams, problems, problems.Err())
}

func checkQuest(name string, streams Streams) error {
	q, err := openQuest(name)
	if err != nil {
		return err
	}
	problems := q.Check(session.Stage())
	return tell(streams, problems, problems.Err())
}

// tell prints a file's problems, and fails if they hold an error.
func tell[P fmt.Stringer](streams Streams, problems []P, err error) error {
	for _, problem := range problems {
		fmt.Fprintln(streams.Err, problem)
	}
	if err != nil {
		return errReported
	}
	return nil
}
