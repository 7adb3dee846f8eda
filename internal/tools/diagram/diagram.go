// Package diagram prints a graph as Mermaid or as Graphviz's DOT.
package diagram

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// shape is how a node is outlined.
type shape uint8

const (
	box shape = iota
	rounded
	hexagon
	circle
)

// Graph is nodes and the arrows between them.
type Graph struct {
	nodes []node
	edges []edge
}

type node struct {
	label string
	shape shape
}

type edge struct {
	from, to int
	label    string
	dashed   bool
}

// add adds a node, whose label may have several lines, and returns its number.
func (g *Graph) add(label string, outline shape) int {
	g.nodes = append(g.nodes, node{label, outline})
	return len(g.nodes) - 1
}

// join adds an arrow.
func (g *Graph) join(from, to int, label string) {
	g.edges = append(g.edges, edge{from, to, label, false})
}

// tie adds an arrow for a looser tie.
func (g *Graph) tie(from, to int, label string) {
	g.edges = append(g.edges, edge{from, to, label, true})
}

// Labels are users' text, so whatever either language would act on is escaped.
var (
	// mermaidActsOn finds signs of Mermaid, HTML and Markdown, and whatever is not plain printing. It also finds a colon
	// as in style:50%, the word direction, which is a command anywhere on a line, and the marks of a list or a rule.
	mermaidActsOn = regexp.MustCompile(`[#"<>&|%$*_~\\\[\x60\p{Cc}\x{2028}\x{2029}¶ﬂ]|:\S|(?i:direction[\s\p{Z}\x{feff}])|^\d*[-+=.)]`)
	// Mermaid looks for \n, icons, formulas and its own marks once the entities are read, so an unseen character parts those.
	mermaidLateWords = strings.NewReplacer(
		"#92;n", "#92;"+gap+"n", "#58;#102;a-", "#58;"+gap+"fa-", "#36;#36;", "#36;"+gap+"#36;"+gap, "#64258;", "#64258;"+gap, "#182;", "#182;"+gap)
	extraSpaces = regexp.MustCompile(`^ +| {2,}`)
	dotText     = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)
)

const gap = "#8288;" // a word joiner, which has no width

var entityNames = map[rune]string{'"': "quot", '<': "lt", '>': "gt", '&': "amp"}

// mermaidText spells with entities all that Mermaid would not draw as it is.
func mermaidText(label string) string {
	entities := func(text string) (spelt string) {
		for _, r := range text {
			spelt += "#" + cmp.Or(entityNames[r], strconv.Itoa(int(r))) + ";"
		}
		return spelt
	}
	lines := strings.Split(label, "\n")
	for i, line := range lines {
		lines[i] = extraSpaces.ReplaceAllStringFunc(mermaidActsOn.ReplaceAllStringFunc(line, entities), func(spaces string) string {
			return entities(strings.Repeat("\u00a0", len(spaces))) // HTML would run plain ones together
		})
	}
	return mermaidLateWords.Replace(strings.Join(lines, "<br>"))
}

// Mermaid returns the graph as a Mermaid flowchart.
func (g *Graph) Mermaid() string {
	brackets := [...][2]string{box: {"[", "]"}, rounded: {"(", ")"}, hexagon: {"{{", "}}"}, circle: {"((", "))"}}
	var out strings.Builder
	out.WriteString("flowchart TD\n")
	for i, n := range g.nodes {
		label := mermaidText(n.label)
		if label == "" {
			label = " "
		}
		fmt.Fprintf(&out, "  n%d%s\"%s\"%s\n", i, brackets[n.shape][0], label, brackets[n.shape][1])
	}
	for _, e := range g.edges {
		arrow := "-->"
		if e.dashed {
			arrow = "-.->"
		}
		if e.label != "" {
			arrow += `|"` + mermaidText(e.label) + `"|`
		}
		fmt.Fprintf(&out, "  n%d %s n%d\n", e.from, arrow, e.to)
	}
	return out.String()
}

// DOT returns the graph in Graphviz's language.
func (g *Graph) DOT() string {
	shapes := [...]string{box: "shape=box", rounded: "shape=box, style=rounded", hexagon: "shape=hexagon", circle: "shape=circle"}
	var out strings.Builder
	out.WriteString("digraph {\n  ordering=out;\n")
	for i, n := range g.nodes {
		fmt.Fprintf(&out, "  n%d [label=\"%s\", %s];\n", i, dotText.Replace(n.label), shapes[n.shape])
	}
	for _, e := range g.edges {
		style := ""
		if e.dashed {
			style = ", style=dashed"
		}
		fmt.Fprintf(&out, "  n%d -> n%d [label=\"%s\"%s];\n", e.from, e.to, dotText.Replace(e.label), style)
	}
	out.WriteString("}\n")
	return out.String()
}
