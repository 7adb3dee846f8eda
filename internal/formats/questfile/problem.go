package questfile

import (
	"iter"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/suggest"
)

// Problem has the fields of quest.Problem, which callers convert it to.
type Problem struct {
	File    string
	Line    int
	Node    string
	Message string
	Warning bool
}

// Report collects the problems of one file.
type Report struct {
	Path     string
	problems []Problem
}

// Add notes a problem. The node may be nil.
func (r *Report) Add(n *Node, line int, warning bool, message string) {
	p := Problem{File: r.Path, Line: max(line, 1), Message: message, Warning: warning}
	if n != nil {
		p.Node = n.ID
	}
	r.problems = append(r.problems, p)
}

// Cure says which of the known words was probably meant.
func (r *Report) Cure(word string, known iter.Seq[string]) string {
	const mostCures = 50 // each reads every known word
	if len(r.problems) > mostCures {
		return "check its spelling"
	}
	return suggest.Cure(word, slices.Sorted(known))
}

// Problems returns what was added, in the order of the lines.
func (r *Report) Problems() []Problem {
	slices.SortStableFunc(r.problems, func(a, b Problem) int { return a.Line - b.Line })
	return r.problems
}
