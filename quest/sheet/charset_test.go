package sheet_test

import (
	"bytes"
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
		{"text:de", "Schon zurück?", charmap.Macintosh}, {"text:de-AT", "Grüß", charmap.Windows1252},
	} {
		data := encode(t, write(t, export(t, abc).set("l1", c.column, c.text).Rows, ';'), c.page)
		_, err := importCSV([]byte(data), abc, true)
		assert.ErrorContains(t, err, "row 4: the text is not UTF-8")
		assert.ErrorContains(t, err, "or name its encoding, as with --encoding")
		result, err := importIn(t, data, c.page, abc)
		require.NoError(t, err)
		assert.Equal(t, []sheet.Change{{Path: "q.yaml", Node: "talk", Line: "l1", What: c.column, New: c.text}}, result.Changes)
	}
}

func TestAStrayByteStopsAtItsRow(t *testing.T) {
	file := questtest.Saying("Grüße\nund mehr", "It's")
	_, err := importCSV(bytes.Replace(export(t, file).CSV(), []byte("It's"), []byte("It\x92s"), 1), file, true)
	assert.ErrorContains(t, err, "row 5: the text is not UTF-8: it has the byte 0x92")
}

func TestPlainASCIINeedsNoNamedCodePage(t *testing.T) {
	result, err := importCSV([]byte(write(t, export(t, abc).set("l1", "text:cs", "Ahoj").Rows, ',')), abc, false)
	require.NoError(t, err)
	assert.Len(t, result.Changes, 1)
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
