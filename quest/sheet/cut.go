package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/quest/sheet/internal/spreadsheet"
)

// A CSV file that has lost its end is still a CSV file, and its missing rows look deleted.
// So a row counts as deleted only if one that stood below it is still there,
// and so is every row that cannot be deleted.

// checkWhole stops the import of a CSV file if a cut could explain what it changes.
func (im *importer) checkWhole(table Table, rows []*row) {
	if len(rows) == 0 {
		return
	}
	stop := func(why string) {
		message := "the file may have been cut short: " + why + "; get a whole copy, or say that it is whole"
		im.problems = append(im.problems, Problem{Row: len(table.Rows), Message: message, Conflict: true, CutShort: true})
	}
	stamped := slices.DeleteFunc(slices.Clone(rows), func(r *row) bool { return r.stamp == nil })
	for _, t := range im.targets {
		sorted := t.wasSorted(stamped)
		for _, gone := range t.deleted {
			text := questfile.Excerpt(t.at[gone].Source)
			if sorted || t.maySortByOrder(gone, stamped) {
				stop(fmt.Sprintf("it lacks the line %q, and its rows may have been sorted, so that may have been the last", text))
				return
			}
			if !t.goesOnAfter(gone, stamped) {
				stop(fmt.Sprintf("it ends before the line %q of %s, which would be deleted", text, gone.node))
				return
			}
			if i := slices.IndexFunc(t.passages, t.lacksFixedRow); i >= 0 {
				stop(fmt.Sprintf("it lacks the line %q, and also %q, which a sheet cannot delete", text, questfile.Excerpt(t.passages[i].Source)))
				return
			}
		}
	}
	if table.unended && im.endsInMidRow(table, rows[len(rows)-1]) {
		stop("it seems to end in the middle of this row")
	} else if table.unended {
		im.checkLastCell(table, rows[len(rows)-1])
	}
}

// checkLastCell only warns of a changed text that ends the file, since Google Sheets saves whole files so.
func (im *importer) checkLastCell(table Table, last *row) {
	header, _ := spreadsheet.FindHeader(table.Rows)
	column := len(table.Rows[len(table.Rows)-1]) - 1
	if last.number != len(table.Rows) || column >= len(table.Rows[header]) {
		return
	}
	kind, tag, _ := strings.Cut(spreadsheet.Heading(table.Rows[header][column]), ":")
	tag = questfile.LanguageTag(tag)
	if text := last.texts[tag]; kind == "text" && (last.stamp == nil || hashText(text) != last.stamp.texts[tag]) {
		im.warn(last.number, "the file stops in this row's %s, with no line ending, so it may have been cut short; check that %q is whole", columnOf(tag), text)
	}
}

// lacksFixedRow reports whether the sheet has no row for a text such as an answer or an ending.
func (t *target) lacksFixedRow(p questfile.Passage) bool {
	return !inDialog(p) && t.rows[placeOf(p)] == nil
}

// maySortByOrder reports whether sorting by the column order gives these rows, and a missing line after them.
// The first rows of such a sheet stand just as they were exported.
func (t *target) maySortByOrder(gone place, rows []*row) bool {
	ascending := slices.IsSortedFunc(rows, func(a, b *row) int { return cmp.Compare(a.stamp.index, b.stamp.index) })
	last := rows[len(rows)-1]
	return ascending && last.node != gone.node && t.at[gone].Index >= last.stamp.index
}

// wasSorted reports whether the quest's rows no longer stand as exported: the title, and then node after node.
func (t *target) wasSorted(rows []*row) bool {
	ahead, titled := t.passages, false
	for _, r := range rows {
		if _, known := t.at[r.place]; !known || t.rows[r.place] != r {
			continue
		}
		i := slices.IndexFunc(ahead, func(p questfile.Passage) bool { return placeOf(p).node == r.node })
		titled = titled || r.node == ""
		if i < 0 || !titled {
			return true
		}
		ahead = ahead[i:]
	}
	return !titled
}

// goesOnAfter reports whether one of some rows, which were not sorted, stood below a line that has none.
func (t *target) goesOnAfter(gone place, rows []*row) bool {
	last := rows[len(rows)-1]
	if last.quest != t.quest.ID || last.node != gone.node {
		return true
	}
	inOrder := slices.IsSortedFunc(t.byDialog[t.at[gone].Node], func(a, b *row) int { return cmp.Compare(a.number, b.number) })
	return inOrder && t.at[last.place].Index > t.at[gone].Index
}

// endsInMidRow reports whether the last row lacks cells, or has been changed while those that followed it are missing.
func (im *importer) endsInMidRow(table Table, last *row) bool {
	header, _ := spreadsheet.FindHeader(table.Rows)
	t := im.byID[last.quest]
	switch {
	case last.number != len(table.Rows):
		return false
	case last.stamp == nil || t == nil:
		return len(table.Rows[last.number-1]) < len(table.Rows[header])
	}
	return im.edited(last) && t.rows[placeOf(t.passages[len(t.passages)-1])] == nil
}
