package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/quest/sheet/xlsx"
)

type questExportCommand struct {
	Quests []string `arg:"" name:"quest" help:"Quest files, or built-in names."`
	Out    string   `short:"o" required:"" placeholder:"FILE" help:"The sheet to write: .csv or .xlsx, or - to print CSV."`
}

// Validate is called by the parser, so that a slip cannot put a sheet in a quest file's place.
func (c *questExportCommand) Validate() error {
	if ext := strings.ToLower(filepath.Ext(c.Out)); c.Out != "" && c.Out != "-" && ext != ".csv" && ext != ".xlsx" {
		return fmt.Errorf("a sheet cannot be written as %q; end its name in .csv or .xlsx", c.Out)
	}
	return nil
}

func (c *questExportCommand) Run(streams Streams) error {
	files, err := readQuests(c.Quests, streams)
	if err != nil {
		return err
	}
	table, err := sheet.Export(files, time.Now())
	if err != nil {
		return err
	}
	data := table.CSV()
	if c.Out == "-" {
		_, err := streams.Out.Write(data)
		return err
	} else if strings.EqualFold(filepath.Ext(c.Out), ".xlsx") {
		if data, err = xlsx.Write(table); err != nil {
			return err
		}
	}
	_, release := catchSignals() // it is as good as done
	defer release()
	if err := atomicfile.Write(c.Out, data); err != nil {
		return err
	}
	fmt.Fprintf(streams.Out, "%s: %d rows\n", c.Out, len(table.Rows)-1)
	return nil
}
