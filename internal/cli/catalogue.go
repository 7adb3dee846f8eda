package cli

import (
	"fmt"

	"github.com/gatherer/gatherer/internal/sim/session"
)

type schemaCommand struct{}

func (schemaCommand) Run(streams Streams) error {
	_, err := streams.Out.Write(session.Catalogue.Schema())
	return err
}

type referenceCommand struct{}

func (referenceCommand) Run(streams Streams) error {
	_, err := fmt.Fprint(streams.Out, `# Behaviour reference

Everything that a [brain file](brains.md) can name. Distances are metres and times are seconds. Any parameter may be
`+"`$entry`"+`. This page is what `+"`gatherer reference`"+` prints.
`, session.Catalogue.Reference())
	return err
}

type showCommand struct {
	Name string `arg:"" enum:"${brains}, ${quests}" help:"One of ${brains}, ${quests}."`
}

func (c showCommand) Run(streams Streams) error {
	if session.IsBuiltInQuest(c.Name) {
		data, err := session.ReadQuest(c.Name)
		if err == nil {
			_, err = streams.Out.Write(data)
		}
		return err
	}
	_, err := fmt.Fprint(streams.Out, session.BuiltInBrainText(c.Name))
	return err
}
