package cli

import (
	"fmt"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/tools/diagram"
)

type graphCommand struct {
	File   string `arg:"" help:"A brain or quest file, or a built-in name."`
	Format string `enum:"mermaid,dot" default:"mermaid" help:"mermaid, or dot for Graphviz."`
	DOT    bool   `name:"dot" help:"Short for --format dot."`
}

func (c *graphCommand) Run(streams Streams) error {
	graph, err := draw(c.File)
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

func draw(name string) (*diagram.Graph, error) {
	file, err := openGraph(name)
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
