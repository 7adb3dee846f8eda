// Package sheet takes the text of quests to a spreadsheet and back, so that
// writers, proof-readers and translators can work without the game.
//
//	files := []sheet.File{{Path: path, Data: data}}
//	table, err := sheet.Export(files, time.Now())
//	csv := table.CSV()
//	// … someone edits it …
//	table, err = sheet.ReadCSV(csv)
//	result, err := sheet.Import(table, files, sheet.Options{})
//
// Each row carries a stamp of what it held when it was exported. That makes an
// import a three-way merge: it takes only what the sheet's writer changed, and
// stops where the quest has changed too. It returns new file contents and
// writes nothing itself. Package xlsx reads and writes a [Table] as a workbook.
package sheet

import (
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// Table is the cells of a sheet. A text that a spreadsheet would run or retype,
// such as =1+1 or 007, stands behind an apostrophe.
type Table struct {
	Rows [][]string

	// Of the file that it was read from:
	charset charset
	csv     bool // so that nothing in it marks its end
	unended bool // its last row has no line end
}

// place says where in a quest a text is, as the columns node and line do.
type place struct{ node, line string }

// reasonSuffix follows an answer's id in the row of why it is greyed. No id has a space.
const reasonSuffix = " reason"

func placeOf(p questfile.Passage) place {
	switch {
	case p.Entry != nil:
		return place{p.Entry.ID, "called"}
	case p.Node == nil:
		return place{"", "title"}
	case p.Node.Kind == questfile.End:
		return place{p.Node.ID, "outcome"}
	case len(p.Node.Lines) == 0:
		return place{p.Node.ID, "hint"}
	case p.Reason:
		return place{p.Node.ID, p.Node.Lines[p.Index].ID + reasonSuffix}
	}
	return place{p.Node.ID, p.Node.Lines[p.Index].ID}
}

func (p place) String() string { return strings.TrimSpace(p.node + " " + p.line) }

func inDialog(p questfile.Passage) bool { return p.Node != nil && p.Node.Kind == questfile.Dialog }
