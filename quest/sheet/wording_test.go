package sheet_test

import (
	"fmt"
	"testing"

	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var shop = questtest.WithNumbers("start: {kind: start, next: talk}", "end: {kind: end, outcome: Done}",
	`talk: {kind: dialog, speaker: who, lines: [{id: l1, text: "{m, plural, one {# log} other {# logs}}", tags: [sly]}], next: ask}`,
	"ask: {kind: choice, answers: [{id: buy, text: Buy, if: {type: item, item: wood}, reason: Too poor, next: end}, {id: bye, text: Bye, next: end}]}")

func TestAnImportNamesTheRowOfAFaultInBraces(t *testing.T) {
	for text, want := range map[string]string{
		"{m, plural, one {# kłoda} other {# kłody}}": "lacks a form which the language pl needs; add many (as for 0), few (as for 2)",
		"{m, plural, one {# kłoda} few {# kłody}":    "a brace missing",
		"{cena} kłód": "names {cena}, which the quest does not have",
	} {
		writer := export(t, shop).set("l1", "text:pl", text)
		_, err := importCSV(writer.CSV(), shop, false)
		require.ErrorContains(t, err, fmt.Sprintf("row %d: text:pl ", writer.row("l1")+1))
		assert.ErrorContains(t, err, want)
	}
	result, err := importCSV(export(t, shop).set("l1", "text:pl", "{n} kłód").CSV(), shop, false)
	require.NoError(t, err)
	assert.Regexp(t, `row \d+: text:pl drops \{m\}.* row \d+: text:pl has \{n\}, which its source has not`, fmt.Sprint(result.Warnings))
}

func TestAReasonHasARowOfItsOwn(t *testing.T) {
	file := shop
	for _, edit := range [][2]string{{"text", "No wood"}, {"text:de", "Kein Holz"}, {"text", "No logs"}} {
		result, err := importCSV(export(t, file).set("buy reason", edit[0], edit[1]).CSV(), file, false)
		require.NoError(t, err)
		require.Len(t, result.Files, 1)
		file = result.Files[0].Data
	}
	answer := parse(t, file).Node("ask").Lines[0]
	assert.Equal(t, []string{"Buy", "No logs", "Kein Holz"}, []string{answer.Text.In("de"), answer.Reason.Source, answer.Reason.In("de")})
	assert.Contains(t, string(export(t, file).CSV()), "Tags: sly.")
}

func TestAColumnHeadedByACountryIsRefusedWithItsLanguage(t *testing.T) {
	_, err := importCSV(export(t, abc).set("l1", "text:jp", "やあ").CSV(), abc, true)
	assert.ErrorContains(t, err, "jp is no language, but the code of a country; did you mean ja?")
}
