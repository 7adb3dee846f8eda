package brain

import "github.com/gatherer/gatherer/internal/formats/problem"

// Problem is something wrong, or probably wrong, in a brain file.
type Problem struct {
	File         string
	Line, Column int    // from 1; 0 when it is about the file as a whole
	Message      string // what is wrong, and the cure
	Warning      bool   // the brain runs all the same
}

// String returns the problem as one line, in the form that editors jump to.
func (p Problem) String() string {
	return problem.Problem{File: p.File, Line: p.Line, Message: p.Message, Warning: p.Warning}.Error()
}

// Problems is the error of a brain file that does not load.
type Problems []Problem

func problemsOf(found problem.List) Problems {
	return problem.Convert[Problems](found, func(p problem.Problem) Problem { return Problem{p.File, p.Line, p.Column, p.Message, p.Warning} })
}

// Error returns one line for each problem.
func (ps Problems) Error() string { return problem.Lines(ps, Problem.String) }

// Err returns the problems that are not warnings as an error, or nil.
func (ps Problems) Err() error { return problem.Err(ps, func(p Problem) bool { return p.Warning }) }
