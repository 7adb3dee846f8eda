package graphdoc

import (
	"regexp"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

// Finding is a problem, with the node and the field that it is shown at.
type Finding struct {
	problem.Problem
	Node  ID     // 0 if it is about no node
	Field string // its key, or "" if it is about the node as a whole
}

// editorCures take the place of those that tell how to write the file.
var editorCures = []struct {
	written *regexp.Regexp
	cure    string
}{
	{regexp.MustCompile(`add of: with a measure's name`), "pick a measure"},
	{regexp.MustCompile(`add one, such as score: .*`), "add a measure or a number to its score"},
	{regexp.MustCompile(`write a number, a \$entry, or \{of: .*`), "type a number, pick an entry, or add a measure"},
	{regexp.MustCompile(`add into: with .*`), "pick an entry under Into"},
	{regexp.MustCompile(`declare it as \{type: (\w+)\}, or name`), "make it a $1 on the blackboard, or pick"},
	{regexp.MustCompile(`needs of: with a node's name, and run: with a node`), "needs a node's name, and a wire to what it runs"},
	{regexp.MustCompile(`add to: with a state's name`), "drag from it to a state"},
	{regexp.MustCompile(`add a tree: or a machine:`), "wire a node to Brain"},
	{regexp.MustCompile(`with vary: chance; add that`), "that says one by chance; pick that"},
	{regexp.MustCompile(`the entry on line \d+`), "another entry"},
	{regexp.MustCompile(`there is one on line \d+`), "there is another"},
}

func finding(node ID, line int, message string, warning bool) Finding {
	for _, c := range editorCures {
		message = c.written.ReplaceAllString(message, c.cure)
	}
	return Finding{Problem: problem.Problem{Line: line, Message: message, Warning: warning}, Node: node}
}

// pointAt gives a finding the field of its node that is written at its place.
// With no column, as in a quest, a line may hold several, so the message must name the field's key or value.
func (v *View) pointAt(f Finding, column int) Finding {
	for _, row := range v.rows(f.Node) {
		for _, field := range row.Fields {
			field.yaml.Walk(func(n *yamledit.Node) {
				here := n.Line == f.Line && n.Column == column || n.KeyLine == f.Line && n.KeyColumn == column
				named := n.Key != "" && strings.Contains(f.Message, n.Key) || n.Text != "" && strings.Contains(f.Message, n.Text)
				if f.Field == "" && (here || column == 0 && n.Line == f.Line && named) {
					f.Field = field.Key
				}
			})
		}
	}
	return f
}
