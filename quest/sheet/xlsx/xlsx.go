// Package xlsx reads and writes a dialog sheet as an Excel workbook. It is apart
// from package sheet so that a program which needs only CSV stays small.
package xlsx

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/quest/sheet/internal/spreadsheet"
	"github.com/xuri/excelize/v2"
)

const (
	tabName    = "Dialog"
	textFormat = 49 // "@": whatever is typed into the cell stays text
)

// The widths of the columns, in characters.
const idWidth, textWidth, noteWidth, orderWidth = 12, 60, 40, 7

// Is reports whether a file is a workbook of some kind, and not text.
func Is(data []byte) bool { return spreadsheet.IsWorkbook(data) }

// Write returns a workbook whose cells are marked as text, under a header that stays in view.
func Write(t sheet.Table) (data []byte, err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	if err := book.SetSheetName(book.GetSheetName(0), tabName); err != nil {
		return nil, err
	}
	stream, err := book.NewStreamWriter(tabName)
	if err != nil {
		return nil, err
	}
	rows := spreadsheet.Typed(t.Rows)
	if len(rows) == 0 {
		return nil, errors.New("the table has no header")
	}
	styles, err := layOut(book, stream, rows[0])
	if err != nil {
		return nil, err
	}
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}, NumFmt: textFormat})
	if err != nil {
		return nil, err
	}
	order := slices.Index(rows[0], "order")
	for y, row := range rows {
		values := make([]any, len(row)) // excelize takes nothing narrower
		for x, text := range row {
			cell := excelize.Cell{StyleID: bold, Value: text}
			if y > 0 && x < len(styles) {
				cell.StyleID = styles[x]
			}
			if number, err := strconv.Atoi(text); x == order && err == nil {
				cell.Value = number
			} else if len(text) > excelize.TotalCellChars && len(utf16.Encode([]rune(text))) > excelize.TotalCellChars {
				return nil, fmt.Errorf("row %d: a text is past Excel's limit of %d characters; shorten it, or export CSV", y+1, excelize.TotalCellChars)
			}
			values[x] = cell
		}
		if err := stream.SetRow("A"+strconv.Itoa(y+1), values); err != nil {
			return nil, err
		}
	}
	if err := stream.Flush(); err != nil {
		return nil, err
	}
	buffer, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return buffer.Bytes(), nil
}

// layOut makes the columns that are edited wide and the others grey, and returns each one's style.
func layOut(book *excelize.File, stream *excelize.StreamWriter, header []string) (styles []int, err error) {
	for x, name := range header {
		style := excelize.Style{NumFmt: textFormat, Alignment: &excelize.Alignment{Vertical: "top"}, Font: &excelize.Font{Color: "707070"}}
		width := float64(idWidth)
		switch {
		case strings.HasPrefix(name, "text"):
			style.Alignment.WrapText, style.Font, width = true, nil, textWidth
		case name == "note":
			style.Alignment.WrapText, width = true, noteWidth
		case name == "order":
			style.NumFmt, style.Font, width = 0, nil, orderWidth
		}
		id, err := book.NewStyle(&style)
		err = errors.Join(err, stream.SetColWidth(x+1, x+1, width), stream.SetColStyle(x+1, x+1, id))
		if err != nil {
			return nil, err
		}
		styles = append(styles, id)
	}
	return styles, stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
}
