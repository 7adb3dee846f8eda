package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/quest/sheet/internal/spreadsheet"
)

// mergeDialog works out which lines a dialog has, and in what order, after both sides' changes.
func (im *importer) mergeDialog(t *target, n *questfile.Node, rows []*row) {
	if !im.sort(rows) {
		return
	}
	lines := map[string]questfile.Line{}
	var current []string
	for _, line := range n.Lines {
		lines[line.ID], current = line, append(current, line.ID)
	}
	export := exportOf(n, rows)
	inSheet := im.identify(t, n, rows, export)
	kept := slices.DeleteFunc(slices.Clone(current), func(id string) bool {
		return t.rows[place{n.ID, id}] == nil && im.deletes(t, n, lines[id], export, rows[0].number)
	})

	// The lines that both sides have, in the order of each, and as they were exported.
	shared := func(ids []string) []string {
		return slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
			r := t.rows[place{n.ID, id}]
			return r == nil || r.stamp == nil || lines[id].ID == ""
		})
	}
	ours, theirs := shared(current), shared(inSheet)
	base := slices.SortedStableFunc(slices.Values(ours), func(a, b string) int {
		return t.rows[place{n.ID, a}].stamp.index - t.rows[place{n.ID, b}].stamp.index
	})
	merged := interleave(kept, inSheet)
	reordered := Change{t.Path, n.ID, "", "order", strings.Join(ours, ", "), strings.Join(theirs, ", ")}
	if !slices.Equal(theirs, base) && !slices.Equal(theirs, ours) &&
		(slices.Equal(ours, base) || im.sheetWins(rows[0].number, reordered, "the lines of %s were reordered both in the quest and in the sheet\n    quest: %s\n    sheet: %s", n.ID, reordered.Old, reordered.New)) {
		merged = interleave(inSheet, kept)
		im.Changes = append(im.Changes, reordered)
	}
	if !slices.Equal(merged, current) {
		t.dialogs[n] = merged
	}
}

// sort puts a dialog's rows in the order that their cells ask for, wherever they stand in the sheet.
func (im *importer) sort(rows []*row) bool {
	positions, from := map[*row]float64{}, map[*row]float64{}
	ok := true
	for _, r := range rows {
		position, err := r.position()
		if err != nil {
			im.fail(r.number, "%v", err)
			ok = false
		}
		// Of two with one number, the one that was moved there passes the other, and a new one follows.
		const newRow = -0.5 // between one that stayed and one that was moved down by one
		positions[r], from[r] = position, newRow
		if r.stamp != nil {
			from[r] = float64(r.stamp.index+1) - position
		}
	}
	slices.SortFunc(rows, func(a, b *row) int {
		return cmp.Or(cmp.Compare(positions[a], positions[b]), cmp.Compare(from[b], from[a]), cmp.Compare(a.texts[""], b.texts[""]), cmp.Compare(a.line, b.line))
	})
	return ok
}

// export is what a dialog's rows remember of it.
type export struct {
	unchanged bool              // it still has just the lines that it had
	texts     map[string]string // a mark of each line's text, by a mark of its id
}

func exportOf(n *questfile.Node, rows []*row) export {
	e, now := export{texts: map[string]string{}}, hash(hashLength, rosterOf(n))
	for _, r := range rows {
		if r.stamp == nil {
			continue
		}
		e.unchanged = e.unchanged || r.stamp.dialog == now
		for roster := r.stamp.roster; roster != ""; roster = roster[2*markLength:] {
			e.texts[roster[:markLength]] = roster[markLength : 2*markLength]
		}
	}
	return e
}

// had reports whether a line was exported, and whether its text is still that.
func (e export) had(line questfile.Line) (had, same bool) {
	entry := rosterEntry(line)
	text, had := e.texts[entry[:markLength]]
	return had || e.unchanged, text == entry[markLength:] || e.unchanged
}

// identify returns the ids of the sheet's lines, and adds those that the quest lacks.
func (im *importer) identify(t *target, n *questfile.Node, rows []*row, e export) (ids []string) {
	// A line that the sheet has no row for, and did not export, may be one that it added in an earlier import.
	added := map[string][]string{}
	for _, line := range n.Lines {
		if had, _ := e.had(line); !had && t.rows[place{n.ID, line.ID}] == nil {
			added[spreadsheet.Tidy(line.Text.Source)] = append(added[spreadsheet.Tidy(line.Text.Source)], line.ID)
		}
	}
	for _, r := range rows {
		_, known := t.at[r.place]
		switch source := r.texts[""]; {
		case known:
		case r.line == "" && len(added[source]) > 0:
			r.line, added[source] = added[source][0], added[source][1:]
			t.rows[r.place] = r
		case r.line == "":
			r.line = questfile.NewID('l')
			im.add(t, r)
		case hashText(source) == r.stamp.texts[""]:
			im.Stale = true
			if im.edited(r) {
				im.warn(r.number, "the line %q has been deleted from the quest, so its translation is left out", questfile.Excerpt(source))
			}
			continue
		case im.sheetWins(r.number, Change{t.Path, r.node, r.line, "added", "", source}, "%s was deleted from the quest and changed in the sheet\n    sheet: %q", r.place, source):
			im.add(t, r)
		}
		ids = append(ids, r.line)
	}
	return ids
}

func (im *importer) add(t *target, r *row) {
	text := questfile.Text{Source: r.texts[""], Translations: map[string]questfile.Translation{}}
	for _, tag := range im.languages {
		if im.fit(t, r, tag, "") && tag != "" && r.texts[tag] != "" {
			text.Translations[tag] = questfile.Translation{Text: r.texts[tag], Of: t.quest.Fingerprint(text.Source)}
		}
	}
	t.edits[r.place] = text
	im.Changes = append(im.Changes, Change{t.Path, r.node, r.line, "added", "", text.Source})
}

// deletes reports whether a line that has no row was deleted by the writer, and is not simply newer than the sheet.
func (im *importer) deletes(t *target, n *questfile.Node, line questfile.Line, e export, near int) bool {
	had, same := e.had(line)
	deleted := Change{t.Path, n.ID, line.ID, "deleted", line.Text.Source, ""}
	if !had || !same && !im.sheetWins(near, deleted, "a line of %s was deleted from the sheet and changed in the quest\n    quest: %q", n.ID, line.Text.Source) {
		return false
	}
	t.deleted = append(t.deleted, place{n.ID, line.ID})
	im.Changes = append(im.Changes, deleted)
	return true
}

// interleave returns the first list with what only the second has, each after what it follows there.
func interleave(first, second []string) []string {
	inFirst := map[string]bool{}
	for _, id := range first {
		inFirst[id] = true
	}
	after, last := map[string][]string{}, ""
	for _, id := range second {
		if inFirst[id] {
			last = id
		} else {
			after[last] = append(after[last], id)
		}
	}
	if last == "" { // they have nothing in common to go by
		return slices.Concat(first, second)
	}
	merged := after[""]
	for _, id := range first {
		merged = append(append(merged, id), after[id]...)
	}
	return merged
}
