package sheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/testkit/memcap"
	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/quest/sheet/xlsx"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

func TestWordsThatAreStruckOutAreNotDialog(t *testing.T) {
	file := questtest.Saying("Take the old ferry.", "Stay", "Go", "Wait here now")
	c := export(t, file)
	data, err := xlsx.Write(c.Table)
	require.NoError(t, err)
	book, err := excelize.OpenReader(bytes.NewReader(data))
	require.NoError(t, err)
	struck, plain := &excelize.Font{Strike: true}, &excelize.Font{Bold: true}
	style, err := book.NewStyle(&excelize.Style{Font: struck})
	require.NoError(t, err)
	cell := func(column, line string) string { return fmt.Sprint(column, c.row(line)+1) }
	require.NoError(t, book.SetCellRichText("Dialog", cell("F", "l1"), []excelize.RichTextRun{{Text: "Take the "}, {Text: "old", Font: struck}, {Text: " new ferry.", Font: plain}}))
	require.NoError(t, book.SetCellStyle("Dialog", cell("A", "l2"), cell("H", "l2"), style))
	// This is how Excel stores a cell whose first words are struck out.
	require.NoError(t, book.SetCellRichText("Dialog", cell("F", "l4"), []excelize.RichTextRun{{Text: "Wait "}, {Text: "here now", Font: plain}}))
	require.NoError(t, book.SetCellStyle("Dialog", cell("F", "l4"), cell("F", "l4"), style))
	saved, err := book.WriteToBuffer()
	require.NoError(t, err)
	assert.Equal(t, "Take the new ferry. Go here now", said(t, readBack(t, saved.Bytes(), file).Files[0].Data))
}

func TestAnEscapedLineBreakBesideStruckWordsIsOne(t *testing.T) {
	const runs = `<r><t>Good day_x000D_&#10;</t></r><r><rPr><strike/></rPr><t>sir</t></r><r><t>to _x005F_x0041_</t></r>`
	table, err := xlsx.Read(workbook(t, `<row><c t="inlineStr"><is>`+runs+`</is></c></row>`, ""))
	require.NoError(t, err)
	assert.Equal(t, []string{"Good day\r\nto _x0041_"}, table.Rows[1])
}

// workbook has a dialog sheet's header, and then some rows. Its shared text 0 is long.
func workbook(t *testing.T, rows, fonts string) []byte {
	header := "<row>"
	for _, name := range strings.Fields("quest node line order text stamp") {
		header += `<c t="inlineStr"><is><t>` + name + `</t></is></c>`
	}
	blank, err := excelize.NewFile().WriteToBuffer()
	require.NoError(t, err)
	from, err := zip.NewReader(bytes.NewReader(blank.Bytes()), int64(blank.Len()))
	require.NoError(t, err)
	const space = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">`
	parts := map[string]string{
		"xl/worksheets/sheet1.xml": "<worksheet" + space + "<sheetData>" + header + "</row>" + rows + "</sheetData></worksheet>",
		"xl/sharedStrings.xml":     "<sst" + space + "<si><t>" + strings.Repeat("a", 30_000) + "</t></si></sst>",
		"xl/styles.xml":            "<styleSheet" + space + "<fonts>" + fonts + "</fonts></styleSheet>",
	}
	var out bytes.Buffer
	to := zip.NewWriter(&out)
	for _, file := range from.File {
		if parts[file.Name] == "" {
			require.NoError(t, to.Copy(file))
		}
	}
	for name, text := range parts {
		w, err := to.Create(name)
		require.NoError(t, err)
		_, err = w.Write([]byte(text))
		require.NoError(t, err)
	}
	require.NoError(t, to.Close())
	return out.Bytes()
}

func TestASmallSheetThatStandsForTooMuchIsRefused(t *testing.T) {
	memcap.Run(t, func() {
		inLastColumn := func(content string) string {
			var rows strings.Builder
			for row := 2; row <= 10_000; row++ {
				fmt.Fprintf(&rows, `<row r="%d"><c r="XFD%[1]d">%s</c></row>`, row, content)
			}
			return rows.String()
		}
		for want, data := range map[string][]byte{
			"delete the columns far to the right": workbook(t, inLastColumn("<v>1</v>"), ""),
			"strikes words out":                   workbook(t, inLastColumn(""), "<font><strike/></font>"),
			"MiB of text":                         workbook(t, strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 100_000), ""),
			"cells, texts and styles":             workbook(t, "", strings.Repeat("<font/>", 5_000_000)),
			"when it is unpacked":                 workbook(t, strings.Repeat(" ", 100<<20), ""),
		} {
			_, err := xlsx.Read(data)
			assert.ErrorContains(t, err, want)
		}
		table, err := xlsx.Read(workbook(t, inLastColumn(""), ""))
		require.NoError(t, err, "cells that are only formatted cost nothing")
		assert.Len(t, table.Rows, 1)
		_, err = sheet.ReadCSV(bytes.Repeat([]byte(","), 60<<20))
		assert.ErrorContains(t, err, "delete the columns far to the right")
	})
}
