package cli

import (
	"fmt"

	"github.com/gatherer/gatherer/internal/diagram"
	"github.com/gatherer/gatherer/internal/questfile"
	"github.com/gatherer/gatherer/internal/session"
	"github.com/gatherer/gatherer/quest"
)

type graphCommand struct {
	File   string `arg:"" help:"A brain or quest file, or a built-in name."`
	Format string `enum:"mermaid,dot" default:"mermaid" help:"mermaid, or dot for Graphviz."`
	DOT    bool   `name:"dot" help:"Short for --format dot."`
}

func (c *graphCommand) Run(streams Streams) error {
	graph, err := graphOf(c.File)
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

func graphOf(name string) (*diagram.Graph, error) {
	switch kind, err := kindOfGraph(name); {
	case err != nil:
		return nil, err
	case kind == questFile:
		return graphOfQuest(name)
	}
	outline, problems := session.OpenBrain(name).Outline()
	if outline == nil {
		return nil, problems.Err()
	}
	return diagram.OfBrain(outline), nil
}

func graphOfQuest(name string) (*diagram.Graph, error) {
	data, err := session.ReadQuest(name)
	if err != nil {
		return nil, err
	}
	q, found := questfile.Parse(name, data)
	if q != nil {
		return diagram.OfQuest(q), nil
	}
	var problems quest.Problems
	for _, p := range found {
		problems = append(problems, quest.Problem(p))
	}
	return nil, problems
}
