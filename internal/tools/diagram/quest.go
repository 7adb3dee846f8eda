package diagram

import (
	"fmt"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

var questShapes = map[questfile.Kind]shape{questfile.Start: rounded, questfile.Bonfire: rounded, questfile.End: rounded, questfile.Choice: hexagon, questfile.Condition: hexagon}

// OfQuest returns a quest's flow. Characters and items are named where they are wired in.
func OfQuest(q *questfile.Quest) *Graph {
	g, numbers := &Graph{}, map[*questfile.Node]int{}
	for _, n := range q.Nodes {
		if n.Kind != questfile.Property {
			numbers[n] = g.add(strings.Join(append([]string{questHeading(n)}, questDetails(n)...), "\n"), questShapes[n.Kind])
		}
	}
	for _, n := range q.Nodes {
		for i, out := range n.Outputs {
			label := strings.TrimPrefix(out.Port, "next") // the usual way on needs no word
			if n.Kind == questfile.Choice {
				label = answerLabel(n.Lines[i])
			}
			if out.To != nil {
				g.join(numbers[n], numbers[out.To], label)
			}
		}
	}
	return g
}

func questHeading(n *questfile.Node) string {
	heading := string(n.Kind) + " " + n.ID
	switch {
	case n.Name != "":
		return heading + ": " + n.Name
	case n.Entry != nil:
		return heading + ": " + n.Entry.Name
	case n.Bonfire != "":
		return heading + ": at " + n.Bonfire
	}
	return heading
}

func questDetails(n *questfile.Node) (lines []string) {
	if n.Text.Source != "" {
		lines = append(lines, questfile.Excerpt(n.Text.Source))
	}
	for _, line := range n.Lines {
		if n.Kind == questfile.Dialog {
			lines = append(lines, questfile.Excerpt(line.Text.Source))
		}
	}
	for i, check := range n.Checks {
		switch label := requirementLabel(check); {
		case i == 0:
			lines = append(lines, label)
		case n.Any:
			lines = append(lines, "or "+label)
		default:
			lines = append(lines, "and "+label)
		}
	}
	for _, ask := range n.Asks {
		lines = append(lines, "asks "+amountLabel(ask))
	}
	for _, offer := range n.Offers {
		lines = append(lines, "offers "+amountLabel(offer))
	}
	for _, change := range n.Changes {
		lines = append(lines, changeLabel(change))
	}
	return lines
}

func changeLabel(change questfile.Change) string {
	switch {
	case change.Flag != "" && change.Remove:
		return "unflag " + change.Flag
	case change.Flag != "":
		return "flag " + change.Flag
	case change.Remove:
		return "take " + amountLabel(change.Amount)
	}
	return "give " + amountLabel(change.Amount)
}

func answerLabel(answer questfile.Line) string {
	label := questfile.Excerpt(answer.Text.Source)
	if answer.If != nil {
		label += "\nif " + requirementLabel(*answer.If)
	}
	if answer.Once {
		label += "\nonce"
	}
	return label
}

func requirementLabel(check questfile.Requirement) string {
	label := "flag " + check.Flag
	if check.Distance {
		label = fmt.Sprintf("walked %v m", check.AtLeast)
	} else if check.Item != nil {
		label = fmt.Sprintf("has %v %s", check.AtLeast, check.Item.Name)
	}
	if check.Not {
		return "not " + label
	}
	return label
}

func amountLabel(amount questfile.Amount) string {
	if amount.Item == nil {
		return "?"
	}
	return fmt.Sprint(amount.Count, " ", amount.Item.Name)
}
