package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/quest/sheet/internal/spreadsheet"
)

// maxRows is as many as a spreadsheet holds.
const maxRows = 1 << 20

// CSV returns the table as UTF-8 with a byte-order mark, which tells Excel the encoding.
func (t Table) CSV() []byte {
	out := bytes.NewBufferString(spreadsheet.ByteOrderMark)
	for _, row := range t.Rows {
		for i, cell := range row {
			if i > 0 {
				out.WriteByte(',')
			}
			// More is quoted than encoding/csv would: LibreOffice also splits at semicolons and tabs.
			if strings.ContainsAny(cell, ",;\t\"\r\n ") {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
			out.WriteString(cell)
		}
		out.WriteString("\r\n")
	}
	return out.Bytes()
}

// ReadCSV reads a sheet as a spreadsheet saved it: with commas, semicolons or
// tabs, in UTF-8 or in UTF-16 with its mark. For any other encoding, use [ReadCSVIn].
// An error is of type [Problems].
func ReadCSV(data []byte) (Table, error) { return readCSV(data, charsetOf(data)) }

// ReadCSVIn is [ReadCSV] for a file whose encoding is known. One that begins with a byte-order mark is Unicode all the same.
func ReadCSVIn(data []byte, page encoding.Encoding) (Table, error) {
	if spreadsheet.IsWorkbook(data) || textfile.HasByteOrderMark(data) {
		return ReadCSV(data)
	}
	text, err := page.NewDecoder().Bytes(data)
	if err != nil {
		return Table{}, atRow(1, "the sheet is not in that encoding (%v); name another, or save it as CSV UTF-8", err)
	}
	if canWrite(page, "\U0010ffff") { // it is Unicode itself
		return readCSV(text, charset{})
	}
	return readCSV(text, charset{page: page})
}

func readCSV(data []byte, from charset) (Table, error) {
	if spreadsheet.IsWorkbook(data) {
		return Table{}, atRow(1, "this is a workbook, not CSV; save it as CSV UTF-8")
	}
	text := textfile.Decode(data)
	if bytes.Count(text, []byte("\n")) > 2*maxRows {
		return Table{}, atRow(maxRows, "the sheet is past the limit of %d rows; split it up", maxRows)
	}
	separator, best := ',', 0
	for _, candidate := range ",;\t|" {
		if bytes.Count(text, []byte{byte(candidate)}) > spreadsheet.MaxCells {
			return Table{}, atRow(1, "%v", spreadsheet.ErrTooManyCells)
		}
		rows, _ := records(text, candidate, true, spreadsheet.HeaderRows) // what it read before a fault will do
		if _, known := spreadsheet.FindHeader(rows); known > best {
			separator, best = candidate, known
		}
	}
	if _, fault := textfile.Text("", data); fault != nil {
		rows, _ := records(firstLines(text, fault.Line), separator, true, 2*maxRows)
		problem := Problem{Row: max(len(rows), 1), Message: fault.Message, NotUnicode: !textfile.HasByteOrderMark(data)}
		if problem.NotUnicode {
			problem.Message += ", or name its encoding, as with --encoding windows-1252 or --encoding macintosh"
		}
		return Table{}, Problems{problem}
	}
	rows, err := records(text, separator, false, 2*maxRows)
	if errors.Is(err, csv.ErrBareQuote) { // typed by hand into a cell that is not quoted
		rows, err = records(text, separator, true, 2*maxRows)
	}
	if err != nil && best >= spreadsheet.MinColumns {
		return Table{}, atRow(len(rows)+1, "a quote in this row is never closed, or the file is cut short; open it in a spreadsheet, mend the row and save it again")
	}
	return Table{Rows: rows, charset: from, csv: true, unended: !bytes.HasSuffix(text, []byte("\n"))}, nil
}

func firstLines(text []byte, count int) []byte {
	lines := bytes.SplitAfterN(text, []byte("\n"), count+1)
	return bytes.Join(lines[:min(count, len(lines))], nil)
}

// records keeps empty lines as rows, so that rows have the numbers that a spreadsheet shows.
func records(text []byte, separator rune, lazy bool, most int) (rows [][]string, err error) {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, lazy, -1, separator != '\t'
	for len(rows) < most {
		rest := text[reader.InputOffset():]
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		rows = append(rows, make([][]string, len(rest)-len(bytes.TrimLeft(rest, "\n")))...)
		if err != nil {
			return rows, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}
