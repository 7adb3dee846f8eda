package cli

import (
	"fmt"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/tools/diagram"
	"github.com/gatherer/gatherer/quest"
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
		return drawQuest(file)
	}
	outline, problems := file.brain.Outline()
	if outline == nil {
		return nil, problems.Err()
	}
	return diagram.OfBrain(outline), nil
}

func drawQuest(file graphFile) (*diagram.Graph, error) {
	q, found := questfile.Parse(file.name, file.quest)
	if q != nil {
		return diagram.OfQuest(q), nil
	}
	var problems quest.Problems
	for _, p := range found {
		problems = append(problems, quest.Problem(p))
	}
	return nil, problems
}
