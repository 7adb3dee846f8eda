//go:build !js

package sheetfile

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/quest/sheet/xlsx"
)

// Write returns a sheet in the format that a path ends in.
func Write(path string, table sheet.Table) ([]byte, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".csv":
		return table.CSV(), nil
	case ".xlsx":
		return xlsx.Write(table)
	}
	return nil, fmt.Errorf("a sheet cannot be written as %q; end its name in .csv or .xlsx", path)
}

// Read takes a workbook or CSV.
func Read(data []byte) (sheet.Table, error) {
	if xlsx.Is(data) {
		return xlsx.Read(data)
	}
	return sheet.ReadCSV(data)
}
