package xlsx

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

var (
	// strikesOut finds a font that strikes out. Most workbooks have none, and are spared the search for its cells.
	strikesOut    = regexp.MustCompile(`strike(\s*/?>|\s+val=.(1|true))`)
	escape        = regexp.MustCompile(`_x[[:xdigit:]]{4}_`)
	cellReference = regexp.MustCompile(` r=["']([A-Z]*)(\d+)`)
)

// maxFormatted is how many cells a tab may have for excelize to tell their fonts, for which it builds them all.
const maxFormatted = 1_000_000

// dropStruckOut takes out of some rows the words that their writer has struck out.
func dropStruckOut(book *excelize.File, tab string, rows [][]string, parts [][]byte) error {
	if slices.ContainsFunc(parts, func(part []byte) bool { return extent(part) > maxFormatted }) {
		return fmt.Errorf("the workbook strikes words out, and those are found only in up to %d cells; "+
			"delete them and clear that format, or delete the rows and columns that are not used", maxFormatted)
	}
	struck := map[int]bool{} // by style
	for y, row := range rows {
		for x, text := range row {
			if text == "" {
				continue
			}
			cell, _ := excelize.CoordinatesToCellName(x+1, y+1) // it is where a cell was read
			id, styleErr := book.GetCellStyle(tab, cell)
			runs, runsErr := book.GetCellRichText(tab, cell)
			if err := errors.Join(styleErr, runsErr); err != nil {
				return unreadable(err)
			}
			if _, known := struck[id]; !known {
				style, _ := book.GetStyle(id) // one that is missing strikes nothing out
				struck[id] = style != nil && style.Font != nil && style.Font.Strike
			}
			if runs == nil {
				runs = []excelize.RichTextRun{{Text: text}}
			}
			if kept, dropped := keptText(runs, struck[id]); dropped {
				row[x] = kept
			}
		}
	}
	return nil
}

// keptText joins the runs that are not struck out. One with no font of its own has its cell's.
func keptText(runs []excelize.RichTextRun, cellIsStruck bool) (kept string, dropped bool) {
	afterGap := false
	for _, run := range runs {
		if run.Font != nil && run.Font.Strike || run.Font == nil && cellIsStruck {
			afterGap, dropped = true, true
			continue
		}
		if afterGap && strings.IndexAny(run.Text, " ,.") == 0 { // the word's own space goes with it
			kept = strings.TrimSuffix(kept, " ")
		}
		kept, afterGap = kept+unescape(run.Text), false
	}
	return kept, dropped
}

// unescape reads what a workbook writes for a character that XML cannot hold, such as _x000D_.
// Excelize does so for a whole cell, and not for its runs.
func unescape(text string) string {
	return escape.ReplaceAllStringFunc(text, func(escaped string) string {
		code, _ := strconv.ParseUint(escaped[2:6], 16, 16) // the pattern has seen to it
		return string(rune(code))
	})
}

// extent returns how many cells a tab has, if each row is filled up to its last.
func extent(part []byte) (cells int) {
	lastRow, width := 0, 0
	for _, reference := range cellReference.FindAllSubmatch(part, maxElements) {
		row, _ := strconv.Atoi(string(reference[2]))
		column, _ := excelize.ColumnNameToNumber(string(reference[1])) // a row's own number has none
		if row != lastRow {
			cells, width = cells+max(row-lastRow, 1), 0
		}
		cells, lastRow, width = cells+max(column-width, 0), row, max(width, column)
	}
	return cells
}
