package sheet

import (
	"maps"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/suggest"
)

// assign gives each row to its quest.
func (im *importer) assign(rows []*row) {
	otherQuests := map[string]bool{}
	for _, r := range rows {
		t := im.byID[r.quest]
		if r.quest == "" {
			t = im.ownerOf(r)
		} else if t == nil && !otherQuests[r.quest] {
			otherQuests[r.quest] = true
			im.fail(r.number, "this row is from another quest, %s, and the import is into %s; name that quest's file too, or remove its rows", r.quest, strings.Join(slices.Sorted(maps.Keys(im.byID)), ", "))
		}
		if t != nil {
			im.place(t, r)
		}
	}
}

// ownerOf finds the quest of a row that was added with only its node.
func (im *importer) ownerOf(r *row) *target {
	owners := slices.DeleteFunc(slices.Clone(im.targets), func(t *target) bool { return t.quest.Node(r.node) == nil })
	if len(im.targets) == 1 {
		return im.targets[0]
	} else if len(owners) == 1 {
		return owners[0]
	}
	im.fail(r.number, "the row has no quest; copy its quest and node from a row of the same dialog")
	return nil
}

func (im *importer) place(t *target, r *row) {
	n := t.quest.Node(r.node)
	p, known := t.at[r.place]
	dialog := n != nil && n.Kind == questfile.Dialog
	stamped := r.stamp != nil && r.stamp.row == hashRow(t.quest.ID, r.place)
	switch first := t.rows[r.place]; {
	case first != nil:
		im.fail(r.number, "%s is in row %d too; remove one, or empty the line cell to add a new line", r.place, first.number)
	case r.node == "" && !known:
		im.fail(r.number, "the row has a text and no node; copy the node of the dialog that it belongs to")
	case n == nil && !known && stamped:
		im.orphan(r, "the quest no longer has the node "+r.node)
	case n == nil && !known:
		im.fail(r.number, "the quest %s has no node %q; %s", t.quest.ID, r.node, im.cure(t, r.node))
	case r.line == "" && !dialog:
		im.fail(r.number, "the row has no line id, and only a dialog takes new lines; put the id back, or remove the row")
	case r.line == "":
		t.byDialog[n] = append(t.byDialog[n], r)
	case !known && !stamped:
		im.fail(r.number, "the node %s has no line %q; put the id back, or empty the line cell to add a new line", r.node, r.line)
	case r.stamp != nil && !stamped:
		im.fail(r.number, "the stamp belongs to another row, as when only some columns are sorted; undo that, or copy your changes into a fresh export")
	case !known && !dialog:
		im.orphan(r, "the quest no longer has "+r.String())
	default:
		t.rows[r.place] = r
		if inDialog(p) || !known {
			t.byDialog[n] = append(t.byDialog[n], r)
		}
	}
}

// orphan deals with a row whose place has gone since the export, so that its text can go nowhere.
func (im *importer) orphan(r *row, why string) {
	im.Stale = true
	if !im.edited(r) {
		im.warn(r.number, "%s; the row is left out", why)
	} else if im.sheetWins(r.number, Change{}, "%s, and the sheet changes its text %q; remove the row", why, r.texts[""]) {
		im.warn(r.number, "%s; the row's changes are left out", why)
	}
}

func (im *importer) edited(r *row) bool {
	return slices.ContainsFunc(im.languages, func(tag string) bool { return hashText(r.texts[tag]) != r.stamp.texts[tag] })
}

func (im *importer) cure(t *target, node string) string {
	if cure := im.cures.Cure(node, t.quest.NodeIDs()); suggest.IsGuess(cure) {
		return cure
	}
	return "put the id back as it was exported, or remove the row"
}
