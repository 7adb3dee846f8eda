package editor

import (
	"github.com/gatherer/gatherer/quest/sheet"
)

// A page has only CSV: workbooks would make it megabytes larger.

func writeSheet(_ string, table sheet.Table) ([]byte, error) { return table.CSV(), nil }

func readSheet(data []byte) (sheet.Table, error) { return sheet.ReadCSV(data) }
