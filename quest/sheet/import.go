package sheet

import (
	"fmt"
	"slices"
	"sync"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/suggest"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

// Result is what an import would do.
type Result struct {
	Files    []File // those that change, with their new contents
	Changes  []Change
	Warnings []string
	Stale    bool // a quest has changed since the sheet was exported
}

// Change is one difference that an import makes.
type Change struct {
	Path       string
	Node, Line string // ids, as in the sheet's columns
	What       string // "text", "text:de", "added", "deleted" or "order"
	Old, New   string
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

// Options say how to import. The zero value loses nobody's work.
type Options struct {
	// Force takes the sheet's text where the quest has changed the same one. It implies Whole.
	Force bool
	// Whole takes a CSV file as it is though it seems cut short, and deletes the lines that it lacks.
	Whole bool
}

// Import merges a sheet into quest files, all of it or none. It changes texts
// and the lines of dialogs, and no other byte. What is wrong in the sheet is an
// error of type [Problems], and a quest that does not load one of [quest.Problems].
func Import(t Table, files []File, options Options) (*Result, error) {
	quests, err := load(files)
	if err != nil {
		return nil, err
	}
	im := &importer{force: options.Force, charset: t.charset, byID: map[string]*target{}}
	var scanning sync.WaitGroup // beside the merge, since only the writing needs it
	for _, l := range quests {
		target := im.open(l)
		scanning.Go(func() { target.document = yamledit.Open(l.yaml) })
	}
	rows := im.readRows(t)
	im.assign(rows)
	for _, target := range im.targets {
		im.merge(target)
	}
	if t.csv && !options.Whole && !options.Force {
		im.checkWhole(t, rows)
	}
	scanning.Wait()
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
	force     bool
	charset   charset
	languages []string // the sheet's, after "" for the source
	targets   []*target
	byID      map[string]*target
	problems  Problems
	cures     suggest.Budget
}

// target is a quest, with the sheet's rows for it and what they change.
type target struct {
	loaded
	document *yamledit.Document
	passages []questfile.Passage
	at       map[place]questfile.Passage

	rows     map[place]*row
	byDialog map[*questfile.Node][]*row // with those that were added

	deleted []place
	edits   map[place]questfile.Text     // as they will be
	dialogs map[*questfile.Node][]string // the ids of the lines that they will have
}

func (im *importer) fail(row int, format string, args ...any) {
	im.problems = append(im.problems, atRow(row, format, args...)...)
}

func (im *importer) warn(row int, format string, args ...any) {
	im.Warnings = append(im.Warnings, fmt.Sprintf("row %d: ", row)+fmt.Sprintf(format, args...))
}

// sheetWins reports whether the sheet wins a conflict. If it does not, that is a problem.
func (im *importer) sheetWins(row int, change Change, format string, args ...any) bool {
	if im.force {
		return true
	}
	conflict := Problem{Row: row, Message: fmt.Sprintf(format, args...), Conflict: true, Change: change}
	for _, t := range im.targets {
		if i := slices.IndexFunc(t.passages, func(p questfile.Passage) bool { return placeOf(p).node == change.Node }); i >= 0 && t.Path == change.Path {
			conflict.Speaker = speakerOf(t.passages[i])
		}
	}
	im.problems = append(im.problems, conflict)
	return false
}

func (im *importer) open(l loaded) *target {
	q := l.quest
	t := &target{
		loaded: l, passages: q.Passages(), at: map[place]questfile.Passage{}, rows: map[place]*row{},
		byDialog: map[*questfile.Node][]*row{}, edits: map[place]questfile.Text{}, dialogs: map[*questfile.Node][]string{},
	}
	for _, p := range t.passages {
		t.at[placeOf(p)] = p
	}
	im.targets, im.byID[q.ID] = append(im.targets, t), t
	return t
}
