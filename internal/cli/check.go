package cli

import (
	"fmt"
	"path/filepath"

	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/quest"
)

type checkCommand struct {
	Files         []string `arg:"" name:"file" help:"Maps (.tmx, .tmj), brains and quests (.yaml), or built-in names."`
	catalogueFlag `embed:""`
}

func (c *checkCommand) Run(streams Streams) error {
	return eachFile(c.Files, streams, func(name string) error {
		check := c.checkGraph
		if filepath.Base(name) == catalogueFile {
			check = c.checkCatalogue
		} else if isMap(name) {
			check = checkMap
		}
		err := check(name, streams)
		if err == nil {
			fmt.Fprintln(streams.Out, name+": ok")
		}
		return err
	})
}

func checkMap(name string, streams Streams) error {
	warnings, err := session.CheckMap(name)
	warn(streams, warnings)
	return err
}

func (c *checkCommand) checkCatalogue(name string, _ Streams) error {
	_, err := c.load(name)
	return err
}

func (c *checkCommand) checkGraph(name string, streams Streams) error {
	file, err := c.openGraph(name, streams)
	if err != nil {
		return err
	}
	if file.brain != nil {
		problems := file.brain.Check()
		return tell(streams, problems, problems.Err())
	}
	q, err := quest.Parse(name, file.quest)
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
