package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/quest/sheet/xlsx"
)

type questImportCommand struct {
	Sheet  string   `arg:"" help:"A sheet that was exported: CSV or xlsx, or - for standard input."`
	Quests []string `arg:"" name:"quest" help:"The quest files to change."`
	DryRun bool     `help:"Print the changes, and write nothing."`
	Force  bool     `help:"Where both the quest and the sheet have changed a text, take the sheet's."`
}

func (c *questImportCommand) Run(streams Streams) error {
	files, err := readQuests(c.Quests, streams)
	if err != nil {
		return err
	}
	table, err := c.read(streams)
	if err != nil {
		return c.explain(err)
	}
	result, err := sheet.Import(table, files, sheet.Options{Force: c.Force})
	if err != nil {
		return c.explain(err)
	}
	warn(streams, result.Warnings)
	summary := fmt.Sprintf("%d changes", len(result.Changes))
	switch {
	case len(result.Changes) == 0:
		summary = "no changes"
	case len(result.Changes) == 1:
		summary = "1 change"
	}
	if c.DryRun {
		summary += "; nothing was written"
	} else if err := writeAll(result.Files, files); err != nil {
		return err
	}
	for _, change := range result.Changes {
		fmt.Fprintln(streams.Out, change)
	}
	fmt.Fprintln(streams.Out, summary)
	return nil
}

func (c *questImportCommand) read(streams Streams) (sheet.Table, error) {
	var data []byte
	var err error
	if c.Sheet != "-" {
		data, err = textfile.Read(c.Sheet)
	} else {
		data, err = textfile.ReadFrom(c.Sheet, streams.In)
	}
	if err != nil {
		return sheet.Table{}, err
	} else if !xlsx.Is(data) {
		return sheet.ReadCSV(data)
	}
	table, err := xlsx.Read(data)
	if err != nil {
		err = fmt.Errorf("%s: %w", c.Sheet, err)
	}
	return table, err
}

// explain names the sheet before each of its problems.
func (c *questImportCommand) explain(err error) error {
	const maxShown = 50
	problems, ok := errors.AsType[sheet.Problems](err)
	if !ok {
		return err
	}
	var text strings.Builder
	for _, problem := range problems[:min(len(problems), maxShown)] {
		fmt.Fprintf(&text, "%s: %v\n", c.Sheet, problem)
	}
	if len(problems) > maxShown {
		fmt.Fprintf(&text, "… and %d more\n", len(problems)-maxShown)
	}
	text.WriteString("nothing was imported")
	if problems.Conflicts() {
		text.WriteString("; put the quest's text into those cells to keep it, or take the sheet's with --force")
	}
	return errors.New(text.String())
}

// writeAll replaces some files, and puts back those that it has written if one fails.
func writeAll(changed, originals []sheet.File) error {
	original := func(file sheet.File) []byte {
		return originals[slices.IndexFunc(originals, func(f sheet.File) bool { return f.Path == file.Path })].Data
	}
	for _, file := range changed {
		if session.IsBuiltInQuest(file.Path) {
			return fmt.Errorf("%[1]s is built in, so nothing was imported; run gatherer show %[1]s > %[1]s.yaml, and import into that", file.Path)
		} else if now, err := os.ReadFile(file.Path); err != nil || !bytes.Equal(now, original(file)) {
			return fmt.Errorf("%s changed during the import, so nothing was imported; import again", file.Path)
		}
	}
	for i, file := range changed {
		if err := atomicfile.Write(file.Path, file.Data); err != nil {
			for _, written := range changed[:i] {
				err = errors.Join(err, atomicfile.Write(written.Path, original(written)))
			}
			return fmt.Errorf("nothing was imported: %w", err)
		}
	}
	return nil
}
