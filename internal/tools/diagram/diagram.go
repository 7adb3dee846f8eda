// Package diagram prints a graph as Mermaid or as Graphviz's DOT.
package diagram

import (
	"fmt"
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
	mermaidText = strings.NewReplacer(`#`, "#35;", `"`, "#quot;", "<", "#lt;", ">", "#gt;", "&", "#amp;", "`", "#96;", "|", "#124;", "%", "#37;", "$", "#36;", "\n", "<br>")
	dotText     = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)
)

// Mermaid returns the graph as a Mermaid flowchart.
func (g *Graph) Mermaid() string {
	brackets := [...][2]string{box: {"[", "]"}, rounded: {"(", ")"}, hexagon: {"{{", "}}"}, circle: {"((", "))"}}
	var out strings.Builder
	out.WriteString("flowchart TD\n")
	for i, n := range g.nodes {
		label := mermaidText.Replace(n.label)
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
			arrow += `|"` + mermaidText.Replace(e.label) + `"|`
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
