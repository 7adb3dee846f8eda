package sheet_test

import (
	"bytes"
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/quest/sheet/xlsx"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

func write(t *testing.T, rows [][]string, separator rune) string {
	var out strings.Builder
	w := csv.NewWriter(&out)
	w.Comma = separator
	require.NoError(t, w.WriteAll(rows))
	return out.String()
}

// encode writes question marks for what the encoding lacks, as Excel does.
func encode(t *testing.T, text string, to encoding.Encoding) string {
	encoded, err := encoding.ReplaceUnsupported(to.NewEncoder()).String(text)
	require.NoError(t, err)
	return strings.ReplaceAll(encoded, "\x1a", "?")
}

func TestASheetComesBackHoweverItWasSaved(t *testing.T) {
	file := questtest.Saying("Grüße; „Gruß“, \"du\"", "Two\nlines", "=1+1", "Old")
	rows := export(t, file).set("l4", "text", "Café für zwei?").Rows
	plain := write(t, rows, ',')
	var moved [][]string
	for _, row := range rows {
		moved = append(moved, append([]string{"mine"}, row...))
		slices.Reverse(moved[len(moved)-1])
	}
	for how, data := range map[string]string{
		"semicolons":       "sep=;\r\n" + write(t, rows, ';'),
		"tabs in UTF-16":   encode(t, write(t, rows, '\t'), unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"old Mac ends":     strings.ReplaceAll(plain, "\n", "\r"),
		"Windows ends":     strings.ReplaceAll(plain, "\n", "\r\n"),
		"columns moved":    write(t, moved, ','),
		"other headers":    strings.Replace(plain, "quest,node,line,order,speaker,text", "QUEST, Node ,Line,Order,Speaker,Text", 1),
		"title and blanks": "Dialog, second pass\n\n,,,\n" + plain + "\n,,,,\nTotal\n",
		"header sorted in": write(t, slices.Concat(rows[3:], rows[:3]), ','),
		"no-break spaces":  strings.ReplaceAll(plain, "Grüße; „Gruß“, ", "Grüße;\u00a0„Gruß“,\u00a0"),
		"accents apart":    strings.ReplaceAll(plain, "Grüße", norm.NFD.String("Grüße")),
		"a misread mark":   "ï»¿" + plain,
		"no apostrophe":    strings.ReplaceAll(plain, "'=", "="),
	} {
		result, err := importCSV([]byte(data), file, false)
		require.NoError(t, err, how)
		assert.Equal(t, []sheet.Change{{Path: "q.yaml", Node: "talk", Line: "l4", What: "text", Old: "Old", New: "Café für zwei?"}}, result.Changes, how)
	}
}

func TestTextThatWasDamagedOnTheWayIsRefusedWithTheCure(t *testing.T) {
	saved := func(was, now string, as encoding.Encoding) error {
		file := questtest.Saying(was)
		_, err := importCSV([]byte(encode(t, write(t, export(t, file).set("l1", "text", now).Rows, ','), as)), file, false)
		return err
	}
	for _, c := range []struct {
		was, now string
		as       encoding.Encoding
	}{
		{"こんにちは", "こんにちは", charmap.Windows1252}, {"Hi 🔥", "Hi 🔥", charmap.Windows1252}, {"Hello", "Привет всем", charmap.Windows1252},
		{"Hello", "Привет", charmap.Windows1251}, {"Small", "Mały", charmap.Windows1250}, {"Łza", "Lza", charmap.Windows1252},
		{"Grüße", "Grüße", charmap.Macintosh}, {"Café", "Café", charmap.CodePage850}, {"Grüße", "GrÃ¼ÃŸe", unicode.UTF8}, {"Grüße", "Gr??e", unicode.UTF8BOM},
		{"It’s", "Itâ€™s", unicode.UTF8}, {"Grüße", "Schöne GrÃ¼ÃŸe", unicode.UTF8}, {"Grüße", "Gr\ufffde", unicode.UTF8},
	} {
		assert.Regexp(t, "save (it as CSV|the file as) UTF-8", saved(c.was, c.now, c.as), c)
	}
	for was, now := range map[string]string{"007": "7", "=1+1": "2", "1/2": "01/02/26", "3/4": "4-Mar"} {
		assert.ErrorContains(t, saved(was, now, unicode.UTF8), "for a number or a date", was)
	}
	for was, now := range map[string]string{"007": "'008", "1/2": "'3/4", "Who": "???", "Cafè": "Café", "So": "„Gruß“ und Spaß…", "Да": "Ні, її немає"} {
		assert.NoError(t, saved(was, now, unicode.UTF8BOM), now)
	}
}

func TestAFileThatIsCutShortIsRefusedOrLosesNothing(t *testing.T) {
	sorted := export(t, abc)
	slices.SortFunc(sorted.Rows[1:], func(a, b []string) int { return strings.Compare(b[5], a[5]) })
	for _, c := range []*copyOf{export(t, abc), sorted, export(t, abc).set("l2", "text:de", "Bienen")} {
		whole := c.CSV()
		for length := range len(whole) {
			if result, err := importCSV(whole[:length], abc, false); err == nil {
				for _, change := range result.Changes {
					assert.Equal(t, "Bienen", change.New, "cut at %d", length)
				}
			}
		}
	}
}

func TestTheLastRowsOfACSVAreDeletedOnlyByForce(t *testing.T) {
	c := export(t, abc).remove("l3").remove("outcome")
	_, err := importCSV(c.CSV(), abc, false)
	assert.ErrorContains(t, err, `row 5: the file may have been cut short: it ends before the line "C" of talk`)
	result, err := importCSV(c.CSV(), abc, true)
	require.NoError(t, err)
	assert.Equal(t, "A B", said(t, result.Files[0].Data))
	book, err := xlsx.Write(c.Table)
	require.NoError(t, err)
	assert.Equal(t, "A B", said(t, readBack(t, book, abc).Files[0].Data), "a workbook that is cut short does not open at all")
}

func TestNoExportedCellStartsAFormula(t *testing.T) {
	for _, row := range export(t, questtest.Saying(questtest.Awkward...)).Rows {
		for _, cell := range row {
			assert.NotRegexp(t, `^\s*[-=+@]`, cell)
		}
	}
}

func readBack(t *testing.T, data, file []byte) *sheet.Result {
	t.Helper()
	read := sheet.ReadCSV
	if xlsx.Is(data) {
		read = xlsx.Read
	}
	table, err := read(data)
	require.NoError(t, err)
	result, err := sheet.Import(table, []sheet.File{{Path: "q.yaml", Data: file}}, sheet.Options{})
	require.NoError(t, err)
	assert.Empty(t, result.Warnings)
	return result
}

func TestAwkwardTextsGoIntoAQuestAsTheyAre(t *testing.T) {
	file := questtest.Saying(slices.Repeat([]string{"Old"}, len(questtest.Awkward))...)
	c := export(t, file)
	for i, row := range export(t, questtest.Saying(questtest.Awkward...)).Rows {
		if row[5] != "'#N/A" {
			c.Rows[i][5] = row[5]
		}
	}
	book, err := xlsx.Write(c.Table)
	require.NoError(t, err)
	for _, data := range [][]byte{c.CSV(), book} {
		for i, line := range parse(t, readBack(t, data, file).Files[0].Data).Node("talk").Lines {
			assert.Equal(t, strings.TrimSpace(strings.Replace(questtest.Awkward[i], "#N/A", "Old", 1)), line.Text.Source)
		}
	}
}

func TestASheetThatLibreOfficeOpenedAndSavedImportsWithNoChange(t *testing.T) {
	office, err := exec.LookPath("soffice")
	if testing.Short() {
		t.Skip("-short leaves out LibreOffice")
	} else if err != nil && os.Getenv("CI") != "true" {
		t.Skip("this test needs LibreOffice's soffice on the PATH")
	}
	require.NoError(t, err)
	file, folder := questtest.Saying(questtest.Awkward...), t.TempDir()
	table := export(t, file).Table
	book, err := xlsx.Write(table)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(folder, "a.csv"), table.CSV(), 0o644))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "b.xlsx"), book, 0o644))
	// The options are commas, quotes and UTF-8, with dates detected and formulas run.
	const eager, asCSV = "--infilter=CSV:44,34,76,1,,1033,false,true,false,false,false,0,true", "csv:Text - txt - csv (StarCalc):44,34,76"
	for _, args := range [][]string{{asCSV, eager, "a.csv"}, {"xlsx", eager, "a.csv"}, {asCSV, "b.xlsx"}, {"xlsx", "b.xlsx"}} {
		out := t.TempDir()
		cmd := exec.Command(office, slices.Concat([]string{"-env:UserInstallation=file://" + filepath.ToSlash(folder) + "/profile", "--headless", "--convert-to", args[0], "--outdir", out}, args[1:])...)
		cmd.Dir = folder
		output, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", output)
		written, _ := filepath.Glob(filepath.Join(out, "*"))
		require.Len(t, written, 1, "%s", output)
		data, err := os.ReadFile(written[0])
		require.NoError(t, err)
		assert.Empty(t, readBack(t, data, file).Changes, args)
	}
}

// The sample is what writers have on their disks: it must always import.
func TestTheSampleOfVersion1StillImports(t *testing.T) {
	data, err := os.ReadFile("testdata/version-1.csv")
	require.NoError(t, err)
	file, err := os.ReadFile("../testdata/version-1.yaml")
	require.NoError(t, err)
	result := readBack(t, bytes.Replace(data, []byte("Steinsuppe,"), []byte("Kieselsuppe,"), 1), file)
	assert.Equal(t, []sheet.Change{{Path: "q.yaml", Line: "title", What: "text:de", Old: "Steinsuppe", New: "Kieselsuppe"}}, result.Changes)
}

func TestADamagedWorkbookIsRefusedWithTheCure(t *testing.T) {
	book, err := xlsx.Write(export(t, abc).Table)
	require.NoError(t, err)
	for _, data := range [][]byte{book[:len(book)/2], []byte("\xd0\xcf\x11\xe0 an old .xls")} {
		_, err := xlsx.Read(data)
		assert.ErrorContains(t, err, "save it again as .xlsx")
	}
}

func FuzzImport(f *testing.F) {
	f.Add(export(f, abc).CSV(), false)
	f.Add(export(f, abc).remove("l2").set("l1", "text:de", "Ah").add("talk", "2", "N").CSV(), true)
	f.Fuzz(func(t *testing.T, data []byte, force bool) {
		result, err := importCSV(data, abc, force)
		if err != nil {
			require.ErrorAs(t, err, new(sheet.Problems))
		} else if len(result.Files) > 0 {
			require.Equal(t, shape(parse(t, abc)), shape(parse(t, result.Files[0].Data)))
		}
	})
}

func TestASheetThatIsSortedByOrderAndCutShortDeletesNothing(t *testing.T) {
	c := export(t, abc)
	slices.SortStableFunc(c.Rows[1:], func(a, b []string) int { return strings.Compare(a[3], b[3]) })
	for c.Rows = c.Rows[:len(c.Rows)-1]; len(c.Rows) > 1; c.Rows = c.Rows[:len(c.Rows)-1] {
		if result, err := importCSV(c.CSV(), abc, false); err == nil {
			assert.Empty(t, result.Changes, "with %d rows", len(c.Rows))
		}
	}
}

func TestAChangedTextThatEndsTheFileIsWarnedOf(t *testing.T) {
	c := export(t, abc)
	for i := range c.Rows {
		c.Rows[i] = append(c.Rows[i], "")
	}
	c.Rows[0][len(c.Rows[0])-1] = "text:fr"
	whole := c.set("outcome", "text:fr", "Fini").CSV()
	result, err := importCSV(whole[:len(whole)-len("ni\r\n")], abc, false)
	require.NoError(t, err)
	assert.Contains(t, strings.Join(result.Warnings, ""), `check that "Fi" is whole`)
	result, err = importCSV(whole, abc, false)
	require.NoError(t, err)
	assert.Empty(t, result.Warnings)
}

func TestSayingThatAFileIsWholeOverwritesNobodysWork(t *testing.T) {
	table, err := sheet.ReadCSV(export(t, abc).set("l1", "text", "Mine").remove("l3").remove("outcome").CSV())
	require.NoError(t, err)
	result, err := sheet.Import(table, []sheet.File{{Path: "q.yaml", Data: abc}}, sheet.Options{Whole: true})
	require.NoError(t, err)
	assert.Equal(t, "Mine B", said(t, result.Files[0].Data))

	theirs, err := importCSV(export(t, abc).set("l1", "text", "Theirs").CSV(), abc, false)
	require.NoError(t, err)
	_, err = sheet.Import(table, theirs.Files, sheet.Options{Whole: true})
	var problems sheet.Problems
	require.ErrorAs(t, err, &problems)
	assert.False(t, problems.CutShort())
	assert.Equal(t, sheet.Change{Path: "q.yaml", Node: "talk", Line: "l1", What: "text", Old: "Theirs", New: "Mine"}, problems[0].Change)
}
