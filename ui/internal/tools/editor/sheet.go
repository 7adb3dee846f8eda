package editor

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding"

	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// A quest's text goes to a spreadsheet, and back.

func (d *document) sheetName() string {
	return strings.TrimSuffix(d.file.Path(), filepath.Ext(d.file.Path())) + ".csv"
}

func (d *document) quests() []sheet.File {
	return []sheet.File{{Path: d.file.Path(), Data: d.file.Bytes()}}
}

func (d *document) exportSheet() {
	table, err := sheet.Export(d.quests(), time.Now())
	if err != nil {
		d.tell("The sheet was not exported", err)
		return
	}
	d.askWhereToWrite("Export the dialog sheet, as .csv or .xlsx", d.sheetName(), func(path string) {
		data, err := d.host.WriteSheet(path, table)
		if err == nil {
			err = store.Export(path, data)
		}
		if err != nil {
			d.tell("The sheet was not exported", err)
		} else {
			d.notice.say("Wrote " + count(len(table.Rows)-1, "row") + " to " + filepath.Base(path))
		}
	})
}

func (d *document) importSheet() {
	d.fetch("Import a dialog sheet", d.sheetName(), func(file store.File) {
		take := func(table sheet.Table, err error) {
			if err != nil {
				d.tell("Nothing was imported", err)
			} else {
				d.merge(table, sheet.Options{})
			}
		}
		table, err := d.host.ReadSheet(file.Data)
		if problems, ok := errors.AsType[sheet.Problems](err); ok && problems[0].NotUnicode {
			why := fmt.Sprintf("Row %d is not UTF-8. Save the sheet as CSV UTF-8, or choose its encoding here.", problems[0].Row)
			d.askForEncoding(why, file.Data, func(page encoding.Encoding) { take(sheet.ReadCSVIn(file.Data, page)) })
		} else {
			take(table, err)
		}
	})
}

// merge shows what a sheet would change, and makes that one step of the history if the user agrees.
func (d *document) merge(table sheet.Table, options sheet.Options) {
	result, err := sheet.Import(table, d.quests(), options)
	if problems, ok := errors.AsType[sheet.Problems](err); ok && problems.Conflicts() {
		d.settle(table, problems)
		return
	}
	if err != nil {
		d.tell("Nothing was imported", err)
		return
	}
	if len(result.Files) == 0 {
		d.notice.say("The sheet changes nothing")
		return
	}
	changes := count(len(result.Changes), "change")
	title, lines := "Import "+changes+"?", slices.Clone(result.Warnings)
	if result.Stale {
		title = "The sheet is older than the quest. Import it?"
	}
	for _, change := range result.Changes {
		lines = append(lines, d.describe(change, "was", "now"))
	}
	d.ask(title, strings.Join(lines, "\n"), answer{"Take " + changes, func() {
		if d.notice.try(d.file.Replace(result.Files[0].Data)) {
			d.notice.say("Imported " + changes)
		}
	}}, cancel)
}

// settle asks whether the sheet is whole, and only then whose text to keep, so that one answer never stands for both.
func (d *document) settle(table sheet.Table, problems sheet.Problems) {
	again := func(options sheet.Options) func() { return func() { d.merge(table, options) } }
	var lines []string
	for _, p := range problems {
		switch {
		case p.CutShort:
			d.ask("The sheet may have been cut short", p.String(), cancel, answer{"The file is whole", again(sheet.Options{Whole: true})})
			return
		case p.Change.What == "":
			lines = append(lines, p.String())
		case p.Speaker != "":
			lines = append(lines, fmt.Sprintf("Row %d, said by %s: %s", p.Row, p.Speaker, d.describe(p.Change, "quest", "sheet")))
		default:
			lines = append(lines, fmt.Sprintf("Row %d: %s", p.Row, d.describe(p.Change, "quest", "sheet")))
		}
	}
	d.ask("Both have changed the same text", strings.Join(lines, "\n"), cancel, answer{"Take the sheet's", again(sheet.Options{Force: true})})
}

// describe tells a change by what the canvas shows, and not by ids.
func (d *document) describe(c sheet.Change, oldLabel, newLabel string) string {
	where := "The title"
	if c.Node != "" {
		where = "A name on the blackboard"
	}
	for _, n := range d.file.View().Nodes {
		if n.Name == c.Node {
			where = strings.TrimSpace(n.Title + " " + n.Subtitle)
		}
	}
	switch c.What {
	case "added":
		return where + " gains “" + c.New + "”"
	case "deleted":
		return where + " loses “" + c.Old + "”"
	case "order":
		return where + " has its lines in a new order"
	}
	if language, ok := strings.CutPrefix(c.What, "text:"); ok {
		where += ", in " + language
	}
	was, now := difference(c.Old, c.New)
	return fmt.Sprintf("%s\n    %s: %s\n    %s: %s", where, oldLabel, was, newLabel, now)
}

// difference returns the words in which two texts differ, with a few on either side.
func difference(a, b string) (was, now string) {
	const context = 3
	p, q := strings.Split(a, " "), strings.Split(b, " ")
	head, tail, shorter := 0, 0, min(len(p), len(q))
	for head < shorter && p[head] == q[head] {
		head++
	}
	for head+tail < shorter && p[len(p)-1-tail] == q[len(q)-1-tail] {
		tail++
	}
	excerpt := func(words []string) string {
		text := strings.Join(words[max(0, head-context):len(words)-max(0, tail-context)], " ")
		if head > context {
			text = "… " + text
		}
		if tail > context {
			text += " …"
		}
		return text
	}
	return excerpt(p), excerpt(q)
}
