package sheet_test

import (
	"testing"

	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

func importIn(t *testing.T, data string, page encoding.Encoding, file []byte) (*sheet.Result, error) {
	table, err := sheet.ReadCSVIn([]byte(data), page)
	require.NoError(t, err)
	return sheet.Import(table, []sheet.File{{Path: "q.yaml", Data: file}}, sheet.Options{Force: true})
}

func TestASheetInAnotherCodePageIsRefusedUntilThatIsNamed(t *testing.T) {
	for _, c := range []struct {
		column, text string
		page         encoding.Encoding
	}{
		{"text:cs", "Přívoz má zpoždění.", charmap.Windows1250}, {"text:tr", "Ağır", charmap.Windows1254},
		{"text:ru", "Да", charmap.Windows1251}, {"text:ja", "ソファ", japanese.ShiftJIS},
	} {
		data := encode(t, write(t, export(t, abc).set("l1", c.column, c.text).Rows, ';'), c.page)
		_, err := importCSV([]byte(data), abc, true)
		assert.ErrorContains(t, err, "the sheet is not Unicode, so it was read as Windows-1252, which cannot write that language; name its code page, as with --encoding")
		result, err := importIn(t, data, c.page, abc)
		require.NoError(t, err)
		assert.Equal(t, []sheet.Change{{Path: "q.yaml", Node: "talk", Line: "l1", What: c.column, New: c.text}}, result.Changes)
	}
}

func TestASourceInSuchALanguageIsProtectedToo(t *testing.T) {
	file := questtest.Saying("Přívoz", "Ano")
	data := encode(t, write(t, export(t, file).remove("l1").set("l2", "text", "Věř").Rows, ','), charmap.Windows1250)
	_, err := importCSV([]byte(data), file, true)
	assert.ErrorContains(t, err, "cannot write that language")
}

func TestWhatNeedsNoNamedCodePageImports(t *testing.T) {
	for name, data := range map[string]string{
		"German in Windows-1252": encode(t, write(t, export(t, abc).set("l1", "text:de-AT", "Grüß").set("l1", "text:cs", "").Rows, ','), charmap.Windows1252),
		"Czech in plain ASCII":   write(t, export(t, abc).set("l1", "text:cs", "Ahoj").Rows, ','),
	} {
		result, err := importCSV([]byte(data), abc, false)
		require.NoError(t, err, name)
		assert.Len(t, result.Changes, 1, name)
	}
}

func TestANamedCodePageNeverCostsStoredText(t *testing.T) {
	file := questtest.Saying("Привет")
	rows := export(t, file).set("l1", "text", "Privet, all").Rows
	_, err := importIn(t, encode(t, write(t, rows, ','), charmap.Windows1250), charmap.Windows1250, file)
	assert.ErrorContains(t, err, "code page cannot hold this text")

	untouched := write(t, export(t, file).Rows, ',')
	_, err = importIn(t, untouched, charmap.Windows1251, file)
	assert.ErrorContains(t, err, "garbled by a wrong code page")
	for page, data := range map[encoding.Encoding]string{charmap.Windows1250: "\ufeff" + untouched, unicode.UTF8: untouched} {
		result, err := importIn(t, data, page, file)
		require.NoError(t, err)
		assert.Empty(t, result.Changes)
	}
}

func TestAFormulaErrorInAnyLanguageIsNeverDialog(t *testing.T) {
	for _, text := range []string{
		"#NAME?", "#¿NOMBRE?", "#¡VALOR!", "#¡DIV/0!", "#NOM\u00a0?", "#ИМЯ?", "#ЗНАЧ!", "#Н/Д", "#N/D", "#NV", "#NAZWA?", "#DZIEL/0!", "#ÉRTÉK!", "#HIÁNYZIK",
		"#NENÍ_K_DISPOZICI", "#ΟΝΟΜΑ?", "#ΔΙΑΙΡ./0!", "#DEĞER!", "#YOK", "#SPILL!", "#名前?", "#اسم؟", "Err:509", "Errore:502", "Ошибка:509", "Err :502", "########",
	} {
		_, err := importCSV(export(t, abc).set("l1", "text:de", text).CSV(), abc, true)
		assert.ErrorContains(t, err, "formula", text)
		_, err = importCSV(export(t, abc).add("talk", "9", text).CSV(), abc, true)
		assert.ErrorContains(t, err, "formula", text)
	}
	for _, text := range []string{"#1 fan!", "#blessed", "#YOLO", "Take berth #4!", "Gate: 502"} {
		assert.Contains(t, said(t, export(t, abc).set("l1", "text", text).into(t, abc)), text)
	}
}
