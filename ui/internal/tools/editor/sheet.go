package editor

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// sheets takes a quest's text to a spreadsheet, and back.
type sheets struct {
	file    *graphdoc.File
	host    *Host
	notice  *notice
	dialogs *dialogs
	picker  *picker
}

func (s *sheets) sheetName() string {
	return strings.TrimSuffix(s.file.Path(), filepath.Ext(s.file.Path())) + ".csv"
}

func (s *sheets) quests() []sheet.File {
	return []sheet.File{{Path: s.file.Path(), Data: s.file.Bytes()}}
}

func (s *sheets) exportSheet() {
	table, err := sheet.Export(s.quests(), time.Now())
	if err != nil {
		s.dialogs.tell("The sheet was not exported", err)
		return
	}
	s.picker.askWhereToWrite("Export the dialog sheet, as .csv or .xlsx", s.sheetName(), func(path string) {
		data, err := s.host.WriteSheet(path, table)
		if err == nil {
			err = store.Export(path, data)
		}
		if err != nil {
			s.dialogs.tell("The sheet was not exported", err)
		} else {
			s.notice.say("Wrote " + count(len(table.Rows)-1, "row") + " to " + filepath.Base(path))
		}
	})
}

func (s *sheets) importSheet() {
	s.picker.fetch("Import a dialog sheet", s.sheetName(), func(file store.File) {
		if table, err := s.host.ReadSheet(file.Data); err != nil {
			s.dialogs.tell("Nothing was imported", err)
		} else {
			s.merge(table, false)
		}
	})
}

// merge shows what a sheet would change, and makes that one step of the history if the user agrees.
func (s *sheets) merge(table sheet.Table, force bool) {
	result, err := sheet.Import(table, s.quests(), sheet.Options{Force: force})
	if problems, ok := errors.AsType[sheet.Problems](err); ok && problems.Conflicts() {
		take := answer{"Take the sheet's", func() { s.merge(table, true) }}
		s.dialogs.ask("Both have changed the same text", err.Error(), cancel, take)
		return
	}
	if err != nil {
		s.dialogs.tell("Nothing was imported", err)
		return
	}
	if len(result.Files) == 0 {
		s.notice.say("The sheet changes nothing")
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
	s.dialogs.ask(title, strings.Join(lines, "\n"), answer{"Take " + changes, func() {
		if s.notice.try(s.file.Replace(result.Files[0].Data)) {
			s.notice.say("Imported " + changes)
		}
	}}, cancel)
}
