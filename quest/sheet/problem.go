package sheet

import (
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/problem"
)

// Problem is why a sheet cannot be imported.
type Problem struct {
	Row        int    // as a spreadsheet numbers it
	Message    string // with the cure
	Conflict   bool   // forcing the import would settle it, as when the quest has changed too
	CutShort   bool   // the conflict is that the file may have lost its end
	NotUnicode bool   // [ReadCSVIn] can read the file, if it is told the encoding
	// Change is what forcing the import would do about a conflict, if anything, and Speaker is who says that text.
	Change  Change
	Speaker string
}

// String returns the problem with its row.
func (p Problem) String() string { return fmt.Sprintf("row %d: %s", p.Row, p.Message) }

// Problems is the error of [ReadCSV] and [Import].
type Problems []Problem

// Error returns one line for each problem.
func (ps Problems) Error() string { return problem.Lines(ps, Problem.String) }

// Conflicts reports whether all the problems are conflicts.
func (ps Problems) Conflicts() bool {
	return len(ps) > 0 && !slices.ContainsFunc(ps, func(p Problem) bool { return !p.Conflict })
}

// CutShort reports whether the file may have lost its end.
func (ps Problems) CutShort() bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return p.CutShort })
}

func atRow(row int, format string, args ...any) Problems {
	return Problems{{Row: row, Message: fmt.Sprintf(format, args...)}}
}
