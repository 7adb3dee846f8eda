// Package diagram prints a graph as Mermaid or as Graphviz's DOT.
package diagram

import (
	"fmt"
	"strings"
)

// Shape is how a node is outlined.
type Shape uint8

// The shapes.
const (
	Box Shape = iota
	Rounded
	Question
	Dot
)

// Graph is nodes and the arrows between them.
type Graph struct {
	nodes []node
	edges []edge
}

type node struct {
	label string
	shape Shape
}

type edge struct {
	from, to int
	label    string
	dashed   bool
}

// Node adds a node, whose label may have several lines, and returns its number.
func (g *Graph) Node(label string, shape Shape) int {
	g.nodes = append(g.nodes, node{label, shape})
	return len(g.nodes) - 1
}

// Edge adds an arrow.
func (g *Graph) Edge(from, to int, label string) {
	g.edges = append(g.edges, edge{from, to, label, false})
}

// DashedEdge adds an arrow for a looser tie.
func (g *Graph) DashedEdge(from, to int, label string) {
	g.edges = append(g.edges, edge{from, to, label, true})
}

// Labels are users' text, so whatever either language would act on is escaped.
var (
	mermaidText = strings.NewReplacer(`#`, "#35;", `"`, "#quot;", "<", "#lt;", ">", "#gt;", "&", "#amp;", "`", "#96;", "|", "#124;", "%", "#37;", "$", "#36;", "\n", "<br>")
	dotText     = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)
)

// Mermaid returns the graph as a Mermaid flowchart.
func (g *Graph) Mermaid() string {
	brackets := [...][2]string{Box: {"[", "]"}, Rounded: {"(", ")"}, Question: {"{{", "}}"}, Dot: {"((", "))"}}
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
	shapes := [...]string{Box: "shape=box", Rounded: "shape=box, style=rounded", Question: "shape=hexagon", Dot: "shape=circle"}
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
