package brain

import (
	"fmt"
	"strings"

	"github.com/gatherer/gatherer/internal/grammar"
)

// Reference returns Markdown that describes every behaviour and its parameters.
func (c *Catalogue[A]) Reference() string {
	headings := [...]string{
		grammar.Action:    "## Actions\n\nWritten `do: Name`.",
		grammar.Condition: "## Conditions\n\nWritten `if: Name`, or in a transition also `unless: Name`.",
		grammar.Flow:      "## Flows\n\nWritten `name: [children]`.",
		grammar.Decorator: "## Decorators\n\nWritten `name: child`.",
		grammar.Measure:   "## Measures\n\nWritten `{of: Name}`, in a score.",
		grammar.Finder:    "## Finders\n\nWritten `pick: Name`.",
	}
	var out strings.Builder
	behaviours := c.Grammar().Behaviours
	for i, b := range behaviours {
		if i == 0 || behaviours[i-1].Role != b.Role {
			fmt.Fprintf(&out, "\n%s\n", headings[b.Role])
		}
		fmt.Fprintf(&out, "\n### %s\n\n%s\n", b.Name, b.Help)
		if b.Role == grammar.Finder {
			fmt.Fprintf(&out, "\nIts candidates are %ss.\n", b.Finds)
		}
		if len(b.Params) > 0 {
			out.WriteString("\n| parameter | takes | default | meaning |\n|---|---|---|---|\n")
		}
		for _, p := range b.Params {
			fallback := p.DefaultText()
			if p.Required {
				fallback = "must be given"
			}
			fmt.Fprintf(&out, "| `%s` | %s | %s | %s |\n", p.Name, p.TypeName(), fallback, strings.ReplaceAll(p.Help, "|", `\|`))
		}
	}
	return out.String()
}
