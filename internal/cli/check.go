package cli

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/quest"
)

type checkCommand struct {
	Files         []string `arg:"" name:"file" help:"Maps (.tmx, .tmj), brains and quests (.yaml), or built-in names."`
	catalogueFlag `embed:""`

	own    []*brain.File[*game.Unit] // the brains that are sound, of this game and of others
	others []*brain.File[brain.NoAgent]
}

func (c *checkCommand) Run(streams Streams) error {
	err := eachFile(c.Files, streams, func(name string) error {
		err := c.check(name, streams)
		if err == nil {
			fmt.Fprintln(streams.Out, name+": ok")
		}
		return err
	})
	for _, conflict := range slices.Concat(brain.CheckTogether(c.own...), brain.CheckTogether(c.others...)) {
		fmt.Fprintln(streams.Err, conflict)
	}
	return err
}

func (c *checkCommand) remember(file brainFile) {
	switch file := file.(type) {
	case *brain.File[*game.Unit]:
		c.own = append(c.own, file)
	case *brain.File[brain.NoAgent]:
		c.others = append(c.others, file)
	}
}

func (c *checkCommand) check(name string, streams Streams) error {
	switch {
	case filepath.Base(name) == catalogueFile:
		_, err := c.load(name)
		return err
	case isMap(name):
		warnings, err := session.CheckMap(name)
		warn(streams, warnings)
		return err
	}
	return c.checkGraph(name, streams)
}

func (c *checkCommand) checkGraph(name string, streams Streams) error {
	file, err := c.openGraph(name, streams)
	if err != nil {
		return err
	}
	if file.brain != nil {
		problems := file.brain.Check()
		if problems.Err() == nil && len(c.Files) > 1 {
			c.remember(file.brain)
		}
		return tell(streams, problems, problems.Err())
	}
	q, err := quest.Parse(name, file.quest)
	if err != nil {
		return err
	}
	other, err := c.forQuest(name, streams)
	if err != nil {
		return err
	}
	stage := session.Stage()
	if other != nil {
		stage = other.Tools(nil).Stage
	}
	problems := q.Check(stage)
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
