package brain

import (
	"fmt"
	"strings"
)

// Problem is something wrong, or probably wrong, in a brain file.
type Problem struct {
	File         string
	Line, Column int    // from 1; 0 when it is about the file as a whole
	Message      string // what is wrong, and the cure
	Warning      bool   // the brain runs all the same
}

// String returns the problem as one line, in the form that editors jump to.
func (p Problem) String() string {
	where := p.File
	if p.Line > 0 {
		where = fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	if p.Warning {
		where += ": warning"
	}
	return where + ": " + p.Message
}

// Problems is the error of a brain file that does not load.
type Problems []Problem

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
	var errs Problems
	for _, p := range ps {
		if !p.Warning {
			errs = append(errs, p)
		}
	}
	if errs == nil {
		return nil
	}
	return errs
}
