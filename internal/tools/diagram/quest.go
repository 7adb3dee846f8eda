package diagram

import (
	"fmt"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

var questShapes = map[questfile.Kind]shape{
	questfile.Start: rounded, questfile.Bonfire: rounded, questfile.End: rounded, questfile.Return: rounded,
	questfile.Choice: hexagon, questfile.Condition: hexagon,
}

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
			switch n.Kind {
			case questfile.Choice:
				label = answerLabel(n.Lines[i])
			case questfile.CallDialog:
				label = [...]string{"calls", "afterwards"}[i]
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

var varyLabels = map[questfile.Vary]string{questfile.ByChance: "one by chance:", questfile.InTurn: "one in turn:", questfile.EachOnce: "one in turn, each once:"}

func questDetails(n *questfile.Node) (lines []string) {
	if n.Endless {
		lines = append(lines, "endless")
	} else if n.Vary != "" {
		lines = append(lines, varyLabels[n.Vary])
	}
	if n.Text.Source != "" {
		lines = append(lines, questfile.Excerpt(n.Text.Source))
	}
	for _, line := range n.Lines {
		if n.Kind == questfile.Dialog {
			lines = append(lines, lineLabel(n, line))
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

func lineLabel(n *questfile.Node, line questfile.Line) string {
	var terms []string
	if line.Weight > 1 && n.Vary == questfile.ByChance {
		terms = append(terms, fmt.Sprint("weight ", line.Weight))
	}
	if line.If != nil {
		terms = append(terms, "if "+requirementLabel(*line.If))
	}
	if line.Once && n.Vary != questfile.EachOnce {
		terms = append(terms, "once")
	}
	if terms == nil {
		return questfile.Excerpt(line.Text.Source)
	}
	return questfile.Excerpt(line.Text.Source) + " (" + strings.Join(terms, ", ") + ")"
}

func changeLabel(change questfile.Change) string {
	by := questfile.Operand{Value: change.Count, Of: change.Of}.String()
	switch {
	case change.Call != nil:
		return change.Call.String()
	case change.Number != nil && change.Assign:
		return "set " + change.Number.Name + " to " + by
	case change.Number != nil && change.Remove:
		return "subtract " + by + " from " + change.Number.Name
	case change.Number != nil:
		return "add " + by + " to " + change.Number.Name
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
	if answer.If != nil && answer.Reason.Source != "" {
		label += ", else greyed"
	}
	if answer.Once {
		label += "\nonce"
	}
	return label
}

func requirementLabel(check questfile.Requirement) string {
	label, least := "flag "+check.Flag, fmt.Sprint(check.AtLeast)
	if check.Of != nil {
		least = "$" + check.Of.Name
	}
	switch {
	case check.Distance:
		label = "walked " + least + " m"
	case check.Item != nil:
		label = "has " + least + " " + check.Item.Name
	case check.Call != nil:
		label = check.Call.String()
	case check.Number == nil:
	case check.Min == check.Max:
		label = fmt.Sprint(check.Number.Name, " is ", check.Min)
	case check.Max == nil:
		label = fmt.Sprint(check.Number.Name, " at least ", check.Min)
	case check.Min == nil:
		label = fmt.Sprint(check.Number.Name, " at most ", check.Max)
	default:
		label = fmt.Sprint(check.Number.Name, " from ", check.Min, " to ", check.Max)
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
	return fmt.Sprint(questfile.Operand{Value: amount.Count, Of: amount.Of}, " ", amount.Item.Name)
}
