package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/quest/sheet/xlsx"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
)

type questImportCommand struct {
	Sheet    string   `arg:"" help:"A sheet that was exported: CSV or xlsx, or - for standard input."`
	Quests   []string `arg:"" name:"quest" help:"The quest files to change."`
	Encoding codePage `placeholder:"NAME" help:"The encoding of a CSV file that is not Unicode, such as windows-1252, macintosh or shift_jis."`
	DryRun   bool     `help:"Print the changes, and write nothing."`
	Force    bool     `help:"Where both the quest and the sheet have changed a text, take the sheet's. It implies --whole."`
	Whole    bool     `help:"Take a CSV file that seems cut short as it is, and delete the lines that it lacks."`
}

// codePage is a flag that holds an encoding's name.
type codePage string

// encoding knows the names that browsers use, and the registry's, which has the pages of DOS. It is nil for any other.
func (c codePage) encoding() encoding.Encoding {
	web, _ := htmlindex.Get(string(c))
	registered, _ := ianaindex.IANA.Encoding(string(c))
	return cmp.Or(web, registered)
}

// Validate is called by the parser, so that a word that names no encoding is a wrong call.
func (c codePage) Validate() error {
	if c != "" && c.encoding() == nil {
		return fmt.Errorf("%q is no encoding; use a name such as windows-1250, windows-1251, shift_jis, gbk or utf-8", string(c))
	}
	return nil
}

func (c *questImportCommand) Run(streams Streams) error {
	const maxTries = 10
	ctx, release := catchSignals()
	defer release()
	table, err := unlessInterrupted(ctx, func() (sheet.Table, error) { return c.read(streams) })
	if err != nil {
		return c.explain(err)
	}
	// If someone else saves a quest meanwhile, the sheet is merged again, into what they saved.
	for range maxTries {
		err = c.importOnce(ctx, table, streams)
		if !errors.Is(err, atomicfile.ErrChanged) {
			break
		}
	}
	return c.explain(err)
}

func (c *questImportCommand) importOnce(ctx context.Context, table sheet.Table, streams Streams) error {
	var files []sheet.File
	result, err := unlessInterrupted(ctx, func() (_ *sheet.Result, err error) {
		files, err = readQuests(c.Quests, streams)
		if err != nil {
			return nil, err
		}
		return sheet.Import(table, files, sheet.Options{Force: c.Force, Whole: c.Whole})
	})
	if err != nil {
		return err
	}
	if !c.DryRun { // from here on it is quicker to finish than to stop
		if err := writeAll(result.Files, files); err != nil {
			return fmt.Errorf("nothing was imported: %w", err)
		}
	}
	warn(streams, result.Warnings)
	for _, change := range result.Changes {
		fmt.Fprintln(streams.Out, change)
	}
	summary := cmp.Or(map[int]string{0: "no changes", 1: "1 change"}[len(result.Changes)], fmt.Sprint(len(result.Changes), " changes"))
	if c.DryRun {
		summary += "; nothing was written"
	}
	fmt.Fprintln(streams.Out, summary)
	return nil
}

// writeAll replaces all of some files, or none.
func writeAll(changed, originals []sheet.File) error {
	var changes []atomicfile.Change
	for _, file := range changed {
		if session.IsBuiltInQuest(file.Path) {
			return fmt.Errorf("%[1]s is built in; run gatherer show %[1]s > %[1]s.yaml, and import into that", file.Path)
		}
		original := originals[slices.IndexFunc(originals, func(f sheet.File) bool { return f.Path == file.Path })]
		changes = append(changes, atomicfile.Change{Path: file.Path, Old: original.Data, New: file.Data})
	}
	return atomicfile.Swap(changes...)
}

func (c *questImportCommand) read(streams Streams) (sheet.Table, error) {
	var data []byte
	var err error
	if c.Sheet != "-" {
		data, err = textfile.Read(c.Sheet)
	} else {
		data, err = textfile.ReadFrom(c.Sheet, streams.In)
	}
	switch {
	case err != nil:
		return sheet.Table{}, err
	case xlsx.Is(data):
		table, err := xlsx.Read(data)
		if err != nil {
			err = fmt.Errorf("%s: %w", c.Sheet, err)
		}
		return table, err
	case c.Encoding != "":
		return sheet.ReadCSVIn(data, c.Encoding.encoding())
	default:
		return sheet.ReadCSV(data)
	}
}

// explain names the sheet before each of its problems.
func (c *questImportCommand) explain(err error) error {
	const maxShown = 50
	if _, stopped := errors.AsType[interrupted](err); stopped {
		return fmt.Errorf("%w; nothing was imported", err)
	}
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
	if problems.Conflicts() && problems.CutShort() {
		text.WriteString("; if the file is whole, say so with --whole")
	} else if problems.Conflicts() {
		text.WriteString("; put the quest's text into those cells to keep it, or take the sheet's with --force")
	}
	return errors.New(text.String())
}
