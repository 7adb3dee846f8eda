package quest

import (
	"fmt"
	"slices"
	"strings"
)

// Finding is something wrong, or probably wrong, in a quest file.
type Finding struct {
	File    string
	Line    int
	Node    string // its id, or "" if it is about no node
	Message string // what is wrong, and the cure
	Warning bool   // the quest plays all the same
}

// String returns the finding as one line, in the form that editors jump to.
func (f Finding) String() string {
	where := fmt.Sprintf("%s:%d", f.File, max(f.Line, 1))
	if f.Warning {
		where += ": warning"
	}
	if f.Node != "" {
		where += ": node " + f.Node
	}
	return where + ": " + f.Message
}

// Findings is the error of a quest that does not load or cannot be played.
type Findings []Finding

// Error returns one line for each finding.
func (fs Findings) Error() string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = f.String()
	}
	return strings.Join(lines, "\n")
}

// Err returns the findings that are not warnings as an error, or nil.
func (fs Findings) Err() error {
	if errs := slices.DeleteFunc(slices.Clone(fs), func(f Finding) bool { return f.Warning }); len(errs) > 0 {
		return errs
	}
	return nil
}

// mostCures bounds the searches for what was meant, each of which reads every known name.
const mostCures = 50

// reporter collects the findings of one file.
type reporter struct {
	path     string
	findings Findings
}

func (r *reporter) add(n *Node, line int, warning bool, message string) {
	f := Finding{File: r.path, Line: line, Message: message, Warning: warning}
	if n != nil {
		f.Node = n.ID
	}
	r.findings = append(r.findings, f)
}

func (r *reporter) sorted() Findings {
	slices.SortStableFunc(r.findings, func(a, b Finding) int { return a.Line - b.Line })
	return r.findings
}
