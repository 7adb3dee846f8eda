package sheetfile

import (
	"github.com/gatherer/gatherer/quest/sheet"
)

// A page has only CSV: workbooks would make it megabytes larger.

// Write returns a sheet as CSV.
func Write(_ string, table sheet.Table) ([]byte, error) { return table.CSV(), nil }

// Read takes CSV.
func Read(data []byte) (sheet.Table, error) { return sheet.ReadCSV(data) }
