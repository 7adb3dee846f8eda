package editor

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

func (e *Editor) sheetName() string {
	return strings.TrimSuffix(e.file.Path(), filepath.Ext(e.file.Path())) + ".csv"
}

func (e *Editor) exportSheet() {
	table, err := sheet.Export([]sheet.File{{Path: e.file.Path(), Data: e.file.Bytes()}}, time.Now())
	if err != nil {
		e.tell("The sheet was not exported", err)
		return
	}
	e.askWhereToWrite("Export the dialog sheet, as .csv or .xlsx", e.sheetName(), func(path string) {
		data, err := e.host.WriteSheet(path, table)
		if err == nil {
			err = store.Export(path, data)
		}
		if err != nil {
			e.tell("The sheet was not exported", err)
		} else {
			e.say("Wrote " + count(len(table.Rows)-1, "row") + " to " + filepath.Base(path))
		}
	})
}

func (e *Editor) importSheet() {
	e.fetch("Import a dialog sheet", e.sheetName(), func(file store.File) {
		if table, err := e.host.ReadSheet(file.Data); err != nil {
			e.tell("Nothing was imported", err)
		} else {
			e.merge(table, false)
		}
	})
}

// merge shows what a sheet would change, and makes that one step of the history if the user agrees.
func (e *Editor) merge(table sheet.Table, force bool) {
	cancel := answer{"Cancel", func() {}}
	result, err := sheet.Import(table, []sheet.File{{Path: e.file.Path(), Data: e.file.Bytes()}}, sheet.Options{Force: force})
	if problems, ok := errors.AsType[sheet.Problems](err); ok && problems.Conflicts() {
		e.ask(question{title: "Both have changed the same text", text: err.Error(), answers: []answer{cancel, {"Take the sheet's", func() { e.merge(table, true) }}}})
		return
	}
	if err != nil {
		e.tell("Nothing was imported", err)
		return
	}
	if len(result.Files) == 0 {
		e.say("The sheet changes nothing")
		return
	}
	changes := count(len(result.Changes), "change")
	title, lines := "Import "+changes+"?", slices.Clone(result.Warnings)
	if result.Stale {
		title = "The sheet is older than the quest. Import it?"
	}
	for _, change := range result.Changes {
		lines = append(lines, change.String())
	}
	e.ask(question{title: title, text: strings.Join(lines, "\n"), answers: []answer{{"Take " + changes, func() {
		err := e.file.Replace(result.Files[0].Data)
		if e.try(err) {
			e.say("Imported " + changes)
		}
	}}, cancel}})
}
