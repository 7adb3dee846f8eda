// Package spreadsheet is what CSV and xlsx share of a dialog sheet: how its header is
// found, and how a text is kept from being run or retyped by a spreadsheet.
package spreadsheet

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

const (
	// ByteOrderMark tells Excel that a CSV file is UTF-8.
	ByteOrderMark = "\ufeff"
	// HeaderRows is how many rows the header is looked for in.
	HeaderRows = 100
	// MinColumns is how many of [NeededColumns] a header is known by.
	MinColumns = 3
	// MaxCells is how many cells are read, counting the empty ones before a row's last.
	MaxCells = 4_000_000
)

// ErrTooManyCells is the error of a sheet past [MaxCells].
var ErrTooManyCells = fmt.Errorf("the sheet is past the limit of %d cells, counting the empty ones before each row's last; delete the columns far to the right, or split it up", MaxCells)

// NeededColumns are those without which a sheet cannot be imported.
var NeededColumns = []string{"quest", "node", "line", "order", "text", "stamp"}

// IsWorkbook reports whether a file is a workbook of some kind, and not text.
func IsWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0"))
}

// Heading returns a column's name. It overlooks a byte-order mark, even one that was read
// as Windows-1252: the cells that this garbled have a better complaint than a missing column.
func Heading(cell string) string {
	cell = strings.TrimPrefix(strings.Trim(cell, ByteOrderMark), "ï»¿")
	return strings.ToLower(strings.Join(strings.Fields(cell), ""))
}

// FindHeader returns the row that has the most of the needed columns, and how many.
func FindHeader(rows [][]string) (index, known int) {
	for i, cells := range rows[:min(len(rows), HeaderRows)] {
		names := map[string]bool{}
		for _, cell := range cells {
			if name := Heading(cell); slices.Contains(NeededColumns, name) {
				names[name] = true
			}
		}
		if len(names) > known {
			index, known = i, len(names)
		}
	}
	return index, known
}

// HasHeader reports whether some rows look like a dialog sheet.
func HasHeader(rows [][]string) bool {
	_, known := FindHeader(rows)
	return known >= MinColumns
}
