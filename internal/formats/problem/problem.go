// Package problem is the one way to say what is wrong at a place in a file.
// Like go/scanner, it has an error with a place, and a list of those.
package problem

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Problem is something wrong, or probably wrong, in a file.
type Problem struct {
	File         string
	Line, Column int    // from 1; 0 when it is about the file as a whole
	NodeID       string // in a file whose nodes have ids
	Message      string // what is wrong, and the cure
	Warning      bool   // the file can be used all the same
}

// At returns an error at a line.
func At(file string, line int, format string, args ...any) *Problem {
	return &Problem{File: file, Line: line, Message: fmt.Sprintf(format, args...)}
}

// Error returns the problem as one line, in the form that editors jump to.
func (p Problem) Error() string {
	where := p.File
	if p.Line > 0 {
		where += fmt.Sprint(":", p.Line)
	}
	if p.Warning {
		where += ": warning"
	}
	if p.NodeID != "" {
		where += ": node " + p.NodeID
	}
	return where + ": " + p.Message
}

// List is the error of a file with any number of problems.
type List []Problem

// Error returns one line for each problem.
func (l List) Error() string { return Lines(l, Problem.Error) }

// Sorted puts the list in the order of files and lines, and returns it.
func (l List) Sorted() List {
	slices.SortStableFunc(l, func(p, q Problem) int { return cmp.Or(cmp.Compare(p.File, q.File), p.Line-q.Line) })
	return l
}

// The libraries export problems and lists with fields of their own. These serve them all.

// Lines joins problems, one to a line.
func Lines[P any](problems []P, line func(P) string) string {
	return strings.Join(Convert[[]string](problems, line), "\n")
}

// Convert returns a list of another type, which is nil if it is empty.
func Convert[To ~[]Q, P, Q any](problems []P, convert func(P) Q) (to To) {
	for _, p := range problems {
		to = append(to, convert(p))
	}
	return to
}

// Err returns the problems that are not warnings as an error, or nil.
func Err[L interface {
	~[]P
	error
}, P any](problems L, isWarning func(P) bool) error {
	if errs := slices.DeleteFunc(slices.Clone(problems), isWarning); len(errs) > 0 {
		return errs
	}
	return nil
}
