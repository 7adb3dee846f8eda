package cli

import (
	"fmt"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/quest/sheet"
)

type questCommands struct {
	Play   questPlayCommand   `cmd:"" help:"Play a quest in the terminal."`
	Export questExportCommand `cmd:"" help:"Write the text of quests as a sheet, for writers and translators."`
	Import questImportCommand `cmd:"" help:"Take what was changed in a sheet back into its quests."`
}

// language is a flag that holds a language tag.
type language string

func (l language) tag() string { return questfile.LanguageTag(string(l)) }

// Validate is called by the parser, so that a word that is no tag is a wrong call.
func (l language) Validate() error {
	if l != "" && l.tag() == "" {
		return fmt.Errorf("%q is no language tag; use one such as de or pt-BR", string(l))
	}
	return nil
}

func readQuests(patterns []string, streams Streams) (files []sheet.File, err error) {
	err = eachFile(patterns, streams, func(name string) error {
		data, err := session.ReadQuest(name)
		files = append(files, sheet.File{Path: name, Data: data})
		return err
	})
	return files, err
}
