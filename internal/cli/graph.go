package cli

import (
	"fmt"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/tools/diagram"
)

type graphCommand struct {
	File          string `arg:"" help:"A brain or quest file, or a built-in name."`
	Format        string `enum:"mermaid,dot" default:"mermaid" help:"mermaid, or dot for Graphviz."`
	DOT           bool   `name:"dot" help:"Short for --format dot."`
	catalogueFlag `embed:""`
}

func (c *graphCommand) Run(streams Streams) error {
	graph, err := c.draw(c.File, streams)
	if err != nil {
		return err
	}
	text := graph.Mermaid()
	if c.DOT || c.Format == "dot" {
		text = graph.DOT()
	}
	_, err = fmt.Fprint(streams.Out, text)
	return err
}

func (c *graphCommand) draw(name string, streams Streams) (*diagram.Graph, error) {
	file, err := c.openGraph(name, streams)
	if err != nil {
		return nil, err
	}
	if file.brain == nil {
		q, problems := questfile.Parse(name, file.quest)
		if q == nil {
			return nil, problems
		}
		return diagram.OfQuest(q), nil
	}
	outline, problems := file.brain.Outline()
	if outline == nil {
		return nil, problems.Err()
	}
	return diagram.OfBrain(outline), nil
}
