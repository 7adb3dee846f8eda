package cli

import (
	"fmt"

	"github.com/gatherer/gatherer/internal/sim/session"
)

type schemaCommand struct {
	catalogueFlag `embed:""`
}

func (c *schemaCommand) Run(streams Streams) error {
	other, err := c.given()
	if err != nil {
		return err
	}
	schema := session.Catalogue().Schema
	if other != nil {
		schema = other.Brains.Schema
	}
	_, err = streams.Out.Write(schema())
	return err
}

type referenceCommand struct {
	catalogueFlag `embed:""`
}

func (c *referenceCommand) Run(streams Streams) error {
	other, err := c.given()
	switch {
	case err != nil:
	case other != nil:
		_, err = fmt.Fprint(streams.Out, "# Behaviour reference\n\nEverything that a brain file can name. Any parameter may be `$entry`.\n", other.Brains.Reference())
	default:
		_, err = fmt.Fprint(streams.Out, `# Behaviour reference

Everything that a [brain file](brains.md) can name. Distances are metres and times are seconds. Any parameter may be
`+"`$entry`"+`. This page is what `+"`gatherer reference`"+` prints.
`, session.Catalogue().Reference())
	}
	return err
}

type showCommand struct {
	Name string `arg:"" enum:"${brains}, ${teams}, ${quests}" help:"One of ${brains}, ${teams}, ${quests}."`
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
