// Package sheet takes the text of quests to a spreadsheet and back, so that
// writers, proof-readers and translators can work without the game.
//
//	csv := sheet.Export(time.Now(), q).CSV()
//	// … someone edits it …
//	table, err := sheet.ReadCSV(csv)
//	result, err := sheet.Import(table, []sheet.File{{Path: path, Data: data}}, false)
//
// Each row carries a stamp of what it held when it was exported. That makes an
// import a three-way merge: it takes only what the sheet's writer changed, and
// stops where the quest has changed too. It returns new file contents and
// writes nothing itself. Package xlsx reads and writes a [Table] as a workbook.
package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gatherer/gatherer/quest"
)

// Table is the cells of a sheet.
type Table struct {
	Rows [][]string

	legacy bool // it was read from a code page that cannot hold every character
}

// place says where in a quest a text is, as the columns node and line do.
type place struct{ node, line string }

func placeOf(p quest.Passage) place {
	switch {
	case p.Entry != nil:
		return place{p.Entry.ID, "called"}
	case p.Node == nil:
		return place{"", "title"}
	case p.Node.Kind == quest.End:
		return place{p.Node.ID, "outcome"}
	case len(p.Node.Lines) == 0:
		return place{p.Node.ID, "hint"}
	}
	return place{p.Node.ID, p.Node.Lines[p.Index].ID}
}

func (p place) String() string { return strings.TrimSpace(p.node + " " + p.line) }

func inDialog(p quest.Passage) bool { return p.Node != nil && p.Node.Kind == quest.Dialog }

// Export returns a row for each text that a player can see, in reading order, under a header.
func Export(now time.Time, quests ...*quest.Quest) Table {
	tags := map[string]bool{}
	for _, q := range quests {
		for _, tag := range q.Languages() {
			tags[tag] = true
		}
	}
	languages := slices.Sorted(maps.Keys(tags))
	header := []string{"quest", "node", "line", "order", "speaker", "text"}
	for _, tag := range languages {
		header = append(header, "text:"+tag)
	}
	t := Table{Rows: [][]string{append(header, "note", "stamp")}}
	for _, q := range quests {
		passages := q.Passages()
		stamper := newStamper(q, passages, now)
		for _, p := range passages {
			at := placeOf(p)
			row := []string{guardID(q.ID), guardID(at.node), guardID(at.line), strconv.Itoa(p.Index + 1), guard(speakerOf(p)), guard(p.Source)}
			for _, tag := range languages {
				row = append(row, guard(p.Translations[tag].Text))
			}
			t.Rows = append(t.Rows, append(row, guard(noteOn(q, p)), stamper.stamp(p).String()))
		}
	}
	return t
}

func speakerOf(p quest.Passage) string {
	switch {
	case p.Node != nil && p.Node.Kind == quest.Choice:
		return "player"
	case inDialog(p) && p.Node.Entry != nil:
		return cmp.Or(p.Node.Entry.Called.Source, p.Node.Entry.Name)
	}
	return ""
}

// noteOn gives a translator what context there is.
func noteOn(q *quest.Quest, p quest.Passage) string {
	var notes []string
	switch {
	case p.Entry != nil:
		notes = append(notes, fmt.Sprintf("What the %s {%s} is called.", p.Entry.Type, p.Entry.Name))
	case p.Node == nil:
		notes = append(notes, "The quest's title.")
	case p.Node.Kind == quest.End:
		notes = append(notes, "An ending, as the journal tells it.")
	case p.Node.Kind == quest.Choice:
		notes = append(notes, "An answer that the player can give.")
	case p.Node.Kind != quest.Dialog:
		notes = append(notes, "The journal's hint of where to go next.")
	}
	if p.Note != "" {
		notes = append(notes, p.Note)
	}
	if strings.Contains(p.Source, "{") {
		notes = append(notes, "Keep the words in braces as they are.")
	}
	for _, tag := range slices.Sorted(maps.Keys(p.Translations)) {
		if of := p.Translations[tag].Of; of != "" && of != q.Fingerprint(p.Source) {
			notes = append(notes, "The text has changed since it was translated into "+tag+".")
		}
	}
	return strings.Join(notes, " ")
}

// Problem is why a sheet cannot be imported.
type Problem struct {
	Row      int    // as a spreadsheet numbers it
	Message  string // with the cure
	Conflict bool   // the quest has changed too, and forcing the import would settle it
}

// Problems is the error of [ReadCSV] and [Import].
type Problems []Problem

// Error returns one line for each problem.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = fmt.Sprintf("row %d: %s", p.Row, p.Message)
	}
	return strings.Join(lines, "\n")
}

// Conflicts reports whether all the problems are conflicts.
func (ps Problems) Conflicts() bool {
	return len(ps) > 0 && !slices.ContainsFunc(ps, func(p Problem) bool { return !p.Conflict })
}

func problem(row int, format string, args ...any) Problems {
	return Problems{{Row: row, Message: fmt.Sprintf(format, args...)}}
}
