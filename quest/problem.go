package quest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// Problem is something wrong, or probably wrong, in a quest file.
type Problem struct {
	File    string
	Line    int    // from 1
	Node    string // its id, or "" if it is about no node
	Message string // what is wrong, and the cure
	Warning bool   // the quest plays all the same
}

// String returns the problem as one line, in the form that editors jump to.
func (p Problem) String() string {
	where := fmt.Sprintf("%s:%d", p.File, p.Line)
	if p.Warning {
		where += ": warning"
	}
	if p.Node != "" {
		where += ": node " + p.Node
	}
	return where + ": " + p.Message
}

// Problems is the error of a quest that does not load or cannot be played.
type Problems []Problem

func problemsOf(found []questfile.Problem) (ps Problems) {
	for _, p := range found {
		ps = append(ps, Problem(p))
	}
	return ps
}

// Error returns one line for each problem.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Err returns the problems that are not warnings as an error, or nil.
func (ps Problems) Err() error {
	if errs := slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return p.Warning }); len(errs) > 0 {
		return errs
	}
	return nil
}
