package cli

import (
	"fmt"

	"github.com/gatherer/gatherer/internal/diagram"
	"github.com/gatherer/gatherer/internal/session"
)

type graphCommand struct {
	File   string `arg:"" help:"A brain file, or a built-in name."`
	Format string `enum:"mermaid,dot" default:"mermaid" help:"mermaid, or dot for Graphviz."`
	DOT    bool   `name:"dot" help:"Short for --format dot."`
}

func (c *graphCommand) Run(streams Streams) error {
	outline, problems := session.OpenBrain(c.File).Outline()
	if outline == nil {
		return problems.Err()
	}
	graph := diagram.OfBrain(outline)
	text := graph.Mermaid()
	if c.DOT || c.Format == "dot" {
		text = graph.DOT()
	}
	_, err := fmt.Fprint(streams.Out, text)
	return err
}
