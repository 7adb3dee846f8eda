package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/gatherer/gatherer/internal/suggest"
	"github.com/gatherer/gatherer/internal/yamledit"
	"github.com/gatherer/gatherer/quest"
)

// File is a quest file's contents. The path is only for messages.
type File struct {
	Path string
	Data []byte
}

// Result is what an import would do.
type Result struct {
	Files    []File // those that change, with their new contents
	Changes  []Change
	Warnings []string
	Stale    bool // a quest has changed since the sheet was exported
}

// Change is one difference that an import makes.
type Change struct {
	Path, Node, Line string
	What             string // "text", "text:de", "added", "deleted" or "order"
	Old, New         string
}

// String returns the change as one line.
func (c Change) String() string {
	where := fmt.Sprintf("%s: %s: %s", c.Path, place{c.Node, c.Line}, c.What)
	switch c.What {
	case "added":
		return fmt.Sprintf("%s %q", where, c.New)
	case "deleted":
		return fmt.Sprintf("%s %q", where, c.Old)
	}
	return fmt.Sprintf("%s %q → %q", where, c.Old, c.New)
}

// Import merges a sheet into quest files, all of it or none. It changes texts
// and the lines of dialogs, and no other byte. Where the sheet and the quest
// have both changed a text, force takes the sheet's. An error is of type
// [Problems], or [quest.Findings] if a quest does not load.
func Import(t Table, files []File, force bool) (*Result, error) {
	im := &importer{force: force, legacy: t.legacy, byID: map[string]*target{}}
	for _, file := range files {
		if err := im.open(file); err != nil {
			return nil, err
		}
	}
	im.assign(im.readRows(t))
	for _, target := range im.targets {
		im.merge(target)
	}
	if len(im.problems) > 0 {
		slices.SortStableFunc(im.problems, func(a, b Problem) int { return a.Row - b.Row })
		return nil, im.problems
	}
	for _, target := range im.targets {
		if len(target.edits)+len(target.dialogs) == 0 {
			continue
		}
		data, err := target.write()
		if err != nil {
			return nil, err
		}
		im.Files = append(im.Files, File{target.Path, data})
	}
	return &im.Result, nil
}

type importer struct {
	Result
	force, legacy bool
	languages     []string // the sheet's, after "" for the source
	targets       []*target
	byID          map[string]*target
	problems      Problems
}

// target is a quest, with the sheet's rows for it and what they change.
type target struct {
	File
	document func() (*yamledit.Document, error)
	quest    *quest.Quest
	passages []quest.Passage
	at       map[place]quest.Passage

	rows     map[place]*row
	byDialog map[*quest.Node][]*row // with those that were added

	edits   map[place]quest.Text     // as they will be
	dialogs map[*quest.Node][]string // the ids of the lines that they will have
}

func (im *importer) fail(row int, format string, args ...any) {
	im.problems = append(im.problems, problem(row, format, args...)...)
}

func (im *importer) warn(row int, format string, args ...any) {
	im.Warnings = append(im.Warnings, fmt.Sprintf("row %d: ", row)+fmt.Sprintf(format, args...))
}

// overrules reports whether the sheet wins a conflict. If it does not, that is a problem.
func (im *importer) overrules(row int, format string, args ...any) bool {
	if !im.force {
		im.problems = append(im.problems, Problem{row, fmt.Sprintf(format, args...), true})
	}
	return im.force
}

func (im *importer) open(file File) error {
	data := slices.Clone(file.Data) // since the reading may outlast the import
	document := sync.OnceValues(func() (*yamledit.Document, error) { return yamledit.Parse(data) })
	go func() { _, _ = document() }() // it takes as long as the merge, and is needed only after it
	q, err := quest.Parse(file.Path, file.Data)
	if err != nil {
		return err
	}
	if other := im.byID[q.ID]; other != nil {
		return quest.Findings{{File: file.Path, Line: q.Title.Line, Message: fmt.Sprintf("the quest has the id %s, as %s has; import them one at a time, or give one another id", q.ID, other.Path)}}
	}
	t := &target{
		File: file, document: document, quest: q, passages: q.Passages(), at: map[place]quest.Passage{}, rows: map[place]*row{},
		byDialog: map[*quest.Node][]*row{}, edits: map[place]quest.Text{}, dialogs: map[*quest.Node][]string{},
	}
	for _, p := range t.passages {
		t.at[placeOf(p)] = p
	}
	im.targets, im.byID[q.ID] = append(im.targets, t), t
	return nil
}

// assign gives each row to its quest.
func (im *importer) assign(rows []*row) {
	strangers := map[string]bool{}
	for _, r := range rows {
		t := im.byID[r.quest]
		if r.quest == "" {
			t = im.ownerOf(r)
		} else if t == nil && !strangers[r.quest] {
			strangers[r.quest] = true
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
	dialog := n != nil && n.Kind == quest.Dialog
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
		if t.rows[r.place] = r; inDialog(p) || !known {
			t.byDialog[n] = append(t.byDialog[n], r)
		}
	}
}

// orphan deals with a row whose place has gone since the export, so that its text can go nowhere.
func (im *importer) orphan(r *row, why string) {
	if im.Stale = true; !im.edited(r) {
		im.warn(r.number, "%s; the row is left out", why)
	} else if im.overrules(r.number, "%s, and the sheet changes its text %q; remove the row", why, r.texts[""]) {
		im.warn(r.number, "%s; the row's changes are left out", why)
	}
}

func (im *importer) edited(r *row) bool {
	return slices.ContainsFunc(im.languages, func(tag string) bool { return hashText(r.texts[tag]) != r.stamp.texts[tag] })
}

func (im *importer) cure(t *target, node string) string {
	const mostCures = 20 // each reads every id
	var ids []string
	for _, n := range t.quest.Nodes {
		if len(im.problems) < mostCures {
			ids = append(ids, n.ID)
		}
	}
	if closest, ok := suggest.Closest(node, ids); ok {
		return fmt.Sprintf("did you mean %q?", closest)
	}
	return "put the id back as it was exported, or remove the row"
}

func (im *importer) merge(t *target) {
	now, seen := hashQuest(t.passages), map[*quest.Node]bool{}
	var stale *stamp
	for _, p := range t.passages {
		r := t.rows[placeOf(p)]
		if r == nil {
			continue
		}
		if r.stamp != nil && r.stamp.quest != now {
			stale = cmp.Or(stale, r.stamp)
		}
		im.mergeTexts(t, r, p.Text)
		if position, err := r.position(); r.stamp != nil && p.Node != nil && p.Node.Kind == quest.Choice && !seen[p.Node] && err == nil && position != float64(r.stamp.index+1) {
			seen[p.Node] = true
			im.warn(r.number, "only a dialog's lines can be reordered; the answers of %s keep their order", r.node)
		}
	}
	for _, n := range t.quest.Nodes {
		if rows := t.byDialog[n]; len(rows) > 0 {
			im.mergeDialog(t, n, rows)
		}
	}
	if len(t.rows)+len(t.byDialog) == 0 {
		im.Warnings = append(im.Warnings, "the sheet has no rows for "+t.Path)
	}
	if stale != nil {
		im.Stale = true
		im.Warnings = append(im.Warnings, fmt.Sprintf("%s has changed since the sheet was exported on %s UTC; only what was changed in the sheet is taken", t.Path, stale.when.Format("2006-01-02 15:04")))
	}
}

func columnOf(tag string) string { return strings.TrimSuffix("text:"+tag, ":") }

// mergeTexts takes each of a row's texts that its writer changed.
func (im *importer) mergeTexts(t *target, r *row, current quest.Text) {
	merged := quest.Text{Source: current.Source, Translations: map[string]quest.Translation{}}
	maps.Copy(merged.Translations, current.Translations)
	changed := false
	for _, tag := range im.languages {
		was, now := current.Translations[tag].Text, r.texts[tag]
		if tag == "" {
			was = current.Source
		}
		if !im.takes(t, r, tag, tidy(was)) {
			continue
		}
		changed = true
		im.Changes = append(im.Changes, Change{t.Path, r.node, r.line, columnOf(tag), was, now})
		switch {
		case tag == "":
			merged.Source = now
			for other, translation := range merged.Translations { // so that the checker can tell that they are now behind
				merged.Translations[other] = quest.Translation{Text: translation.Text, Of: cmp.Or(translation.Of, t.quest.Fingerprint(was))}
			}
		case now == "":
			delete(merged.Translations, tag)
		case hashText(r.texts[""]) == hashText(merged.Source):
			merged.Translations[tag] = quest.Translation{Text: now, Of: t.quest.Fingerprint(merged.Source)}
		default: // it translates a text that has since changed
			merged.Translations[tag] = quest.Translation{Text: now, Of: t.quest.Fingerprint(r.texts[""])}
		}
	}
	if changed {
		t.edits[r.place] = merged
	}
}

// takes reports whether a cell replaces what the quest has.
func (im *importer) takes(t *target, r *row, tag, was string) bool {
	now := r.texts[tag]
	switch {
	case now == was || hashText(now) == hashText(was) || r.stamp != nil && hashText(now) == r.stamp.texts[tag]:
		return false
	case !im.fit(t, r, tag, was):
		return false
	case r.stamp == nil:
		return im.overrules(r.number, "the row has no stamp, so there is no telling whether its %s is newer than the quest's\n    quest: %q\n    sheet: %q", columnOf(tag), was, now)
	case hashText(was) != r.stamp.texts[tag]:
		return im.overrules(r.number, "the %s of %s was changed both in the quest and in the sheet\n    quest: %q\n    sheet: %q", columnOf(tag), r.place, was, now)
	case retyped(was, now):
		return im.overrules(r.number, "the spreadsheet may have taken the %s for a number or a date\n    quest: %q\n    sheet: %q", columnOf(tag), was, now)
	}
	return true
}

// fit reports whether a cell can go into a quest at all.
func (im *importer) fit(t *target, r *row, tag, was string) bool {
	now, known := r.texts[tag], t.quest.Unknown(was)
	unknown := slices.DeleteFunc(t.quest.Unknown(now), func(name string) bool { return slices.Contains(known, name) })
	switch fault := damage(was, now, im.legacy); {
	case fault != "":
		im.fail(r.number, "%s reads %q: %s", columnOf(tag), clip(now), fault)
	case tag == "" && now == "":
		im.fail(r.number, "the text is empty; write it, or delete the whole row to remove a line from a dialog")
	case len(unknown) > 0:
		var names []string
		for _, entry := range t.quest.Entries {
			names = append(names, entry.Name)
		}
		im.fail(r.number, "%s names {%s}, which the quest does not have; words in braces are not translated: %s", columnOf(tag), unknown[0], suggest.Cure(unknown[0], names))
	default:
		return true
	}
	return false
}
