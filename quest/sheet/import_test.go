package sheet_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func parse(t testing.TB, file []byte) *questfile.Quest {
	t.Helper()
	q, problems := questfile.Parse("q.yaml", file)
	require.Empty(t, problems)
	return q
}

// copyOf is a writer's copy of a sheet. Its methods name rows by their line ids.
type copyOf struct{ sheet.Table }

func export(t testing.TB, file []byte) *copyOf {
	table, err := sheet.Export([]sheet.File{{Path: "q.yaml", Data: file}}, time.Date(2026, 3, 4, 5, 6, 0, 0, time.UTC))
	require.NoError(t, err)
	return &copyOf{table}
}

func check(t testing.TB, file []byte) quest.Problems {
	q, err := quest.Parse("q.yaml", file)
	require.NoError(t, err)
	return q.Check(quest.Stage{})
}

func (c *copyOf) row(line string) int {
	return slices.IndexFunc(c.Rows, func(row []string) bool { return row[2] == line })
}

func (c *copyOf) set(line, column, text string) *copyOf {
	if !slices.Contains(c.Rows[0], column) {
		for i := range c.Rows {
			c.Rows[i] = append(c.Rows[i], "")
		}
		c.Rows[0][len(c.Rows[0])-1] = column
	}
	c.Rows[c.row(line)][slices.Index(c.Rows[0], column)] = text
	return c
}

func (c *copyOf) remove(line string) *copyOf {
	c.Rows = slices.Delete(c.Rows, c.row(line), c.row(line)+1)
	return c
}

func (c *copyOf) add(node, order, text string) *copyOf {
	row := make([]string, len(c.Rows[0]))
	row[1], row[3], row[5] = node, order, text
	c.Rows = append(c.Rows, row)
	return c
}

func importCSV(data, file []byte, force bool) (*sheet.Result, error) {
	table, err := sheet.ReadCSV(data)
	if err != nil {
		return nil, err
	}
	return sheet.Import(table, []sheet.File{{Path: "q.yaml", Data: file}}, sheet.Options{Force: force})
}

// into returns a file after the import.
func (c *copyOf) into(t *testing.T, file []byte) []byte {
	t.Helper()
	result, err := importCSV(c.CSV(), file, false)
	require.NoError(t, err)
	if len(result.Files) == 0 {
		return file
	}
	return result.Files[0].Data
}

func said(t *testing.T, file []byte) string {
	var texts []string
	for _, line := range parse(t, file).Node("talk").Lines {
		texts = append(texts, line.Text.Source)
	}
	return strings.Join(texts, " ")
}

var abc = questtest.Saying("A", "B", "C")

func TestAnImportChangesOnlyTheBytesOfWhatWasEdited(t *testing.T) {
	after := export(t, abc).set("l2", "text", "Bee").set("outcome", "text", "Over").set("called", "text", "Old key").set("l1", "speaker", "X").into(t, abc)
	assert.Equal(t, strings.NewReplacer(`"B"`, "Bee", "Done", "Over", "called: Key", "called: Old key").Replace(string(abc)), string(after))
}

func TestAWriterDeletesReordersAndAddsLines(t *testing.T) {
	for want, c := range map[string]*copyOf{
		"A C":       export(t, abc).remove("l2"),
		"C A B":     export(t, abc).set("l3", "order", "1"),
		"B C A":     export(t, abc).set("l1", "order", "3"),
		"A N B C":   export(t, abc).add("talk", "1,5", "N"),
		"A B N C":   export(t, abc).add("talk", "2", "N"),
		"M A B C N": export(t, abc).add("talk", "", "N").add("talk", "0", "M"),
		"C N A":     export(t, abc).remove("l2").set("l1", "order", "9").add("talk", "4", "N"),
		"A B C":     export(t, abc).remove("l1").remove("l2").remove("l3").remove("outcome").remove("title"),
	} {
		after := c.into(t, abc)
		assert.Equal(t, want, said(t, after))
		assert.Equal(t, string(after), string(c.into(t, after)), "importing it again changes nothing")
	}
}

func TestRowsFarFromAnyOtherAreDeletedToo(t *testing.T) {
	file := questtest.Saying(slices.Repeat([]string{"A"}, 40)...)
	c := export(t, file)
	for i := 2; i <= 40; i++ {
		c.remove(fmt.Sprint("l", i))
	}
	_, err := importCSV(c.CSV(), file, false)
	assert.ErrorContains(t, err, "cut short", "sorting by order and cutting gives just this file")
	result, err := sheet.Import(c.Table, []sheet.File{{Path: "q.yaml", Data: file}}, sheet.Options{})
	require.NoError(t, err)
	assert.Equal(t, "A", said(t, result.Files[0].Data))
}

func TestTwoSheetsFromOneExportImportInEitherOrder(t *testing.T) {
	edits := []func() *copyOf{
		func() *copyOf { return export(t, abc).set("l1", "text", "Ay") },
		func() *copyOf { return export(t, abc).set("l1", "text:de", "Ah").set("l2", "text:de", "Beh") },
		func() *copyOf { return export(t, abc).set("l1", "Text: FR", "Ha") },
		func() *copyOf { return export(t, abc).remove("l2") },
		func() *copyOf { return export(t, abc).set("l3", "order", "0") },
	}
	for i, first := range edits {
		for _, second := range edits[:i] {
			one, other := second().into(t, first().into(t, abc)), first().into(t, second().into(t, abc))
			assert.Equal(t, string(one), string(other))
			assert.NotEqual(t, first().into(t, abc), one)
			assert.NotEqual(t, second().into(t, abc), one)
		}
	}
	both := edits[1]().into(t, edits[0]().into(t, abc))
	assert.Equal(t, []string{"de"}, parse(t, both).Languages())
	assert.Contains(t, check(t, both).Error(), `the de translation is older than its source "Ay"`)
}

func TestAStaleSheetWarnsAndLosesNoNewerLine(t *testing.T) {
	newer := export(t, abc).set("l1", "text", "Ay").add("talk", "2.5", "N").into(t, abc)
	result, err := importCSV(export(t, abc).remove("l2").set("l3", "text", "Sea").CSV(), newer, false)
	require.NoError(t, err)
	assert.Equal(t, "Ay N Sea", said(t, result.Files[0].Data))
	assert.True(t, result.Stale)
	assert.Contains(t, result.Warnings[0], "exported on 2026-03-04 05:06")
}

func TestAConflictStopsTheImportUnlessItIsForced(t *testing.T) {
	fresh := func() *copyOf { return export(t, abc) }
	for _, c := range []struct {
		quest, sheet    *copyOf
		message, forced string
	}{
		{fresh().set("l2", "text", "Ours"), fresh().set("l2", "text", "Theirs"), "row 5: the text of talk l2 was changed both in the quest and in the sheet\n    quest: \"Ours\"\n    sheet: \"Theirs\"", "A Theirs C"},
		{fresh().set("l2", "text", "Ours"), fresh().remove("l2"), "row 4: a line of talk was deleted from the sheet and changed", "A C"},
		{fresh().remove("l2"), fresh().set("l2", "text", "Theirs"), "row 5: talk l2 was deleted from the quest and changed", "A Theirs C"},
		{fresh().set("l1", "order", "9"), fresh().set("l3", "order", "0"), "reordered both", "C A B"},
		{fresh(), fresh().set("l2", "text", "Theirs").set("l2", "stamp", ""), "row 5: the row has no stamp", "A Theirs C"},
	} {
		newer := c.quest.into(t, abc)
		_, err := importCSV(c.sheet.CSV(), newer, false)
		require.ErrorContains(t, err, c.message)
		problems, _ := errors.AsType[sheet.Problems](err)
		assert.True(t, problems.Conflicts())
		result, err := importCSV(c.sheet.CSV(), newer, true)
		require.NoError(t, err)
		assert.Equal(t, c.forced, said(t, result.Files[0].Data))
	}
}

func TestAFaultySheetIsRefusedWithItsRowEvenByForce(t *testing.T) {
	fresh := func() *copyOf { return export(t, abc).set("l1", "text", "A good change") }
	for want, c := range map[string]*copyOf{
		`row 5: the quest q1 has no node "tlak"; did you mean "talk"?`: fresh().set("l2", "node", "tlak"),
		`row 5: the node talk has no line "l9"`:                        fresh().set("l2", "line", "l9"),
		"row 5: talk l1 is in row 4 too":                               fresh().set("l2", "line", "l1"),
		`row 1: the column "stamp" is missing`:                         fresh().set("line", "stamp", "x"),
		`row 1: there are two columns "Text"`:                          fresh().set("line", "note", "Text"),
		`row 1: the column "text:German" names no language`:            fresh().set("l1", "text:German", "Ah"),
		"row 5: this row is from another quest, q2":                    fresh().set("l2", "quest", "q2"),
		"row 5: the stamp belongs to another row":                      fresh().set("l2", "stamp", fresh().Rows[3][7]),
		"row 5: the stamp \"v1_2026\" is damaged":                      fresh().set("l2", "stamp", "v1_2026"),
		`row 5: the order "01. Mai" is not a number`:                   fresh().set("l2", "order", "01. Mai"),
		"row 5: the text is empty":                                     fresh().set("l2", "text", " "),
		"row 5: text:de names {wer}":                                   fresh().set("l2", "text:de", "Hallo {wer}"),
		"row 5: text reads \"#NAME?\": the spreadsheet took":           fresh().set("l2", "text", "#NAME?"),
		"row 5: text reads \"B\\x00\": it holds an invisible":          fresh().set("l2", "text", "B\x00"),
		"row 8: the row has no line id, and only a dialog":             fresh().add("end", "", "More"),
		"row 8: the row has a text and no node":                        fresh().add("", "", "More"),
	} {
		result, err := importCSV(c.CSV(), abc, true)
		assert.ErrorContains(t, err, want)
		assert.Nil(t, result)
	}
}

// shape is all of a quest but its texts and its dialogs' lines.
func shape(q *questfile.Quest) (lines []string) {
	for _, n := range q.Nodes {
		line := fmt.Sprint(n.ID, n.Kind, n.At, n.Group, n.Entry != nil, len(n.Checks), len(n.Asks), len(n.Changes))
		for _, out := range n.Outputs {
			line += " " + out.Port
			if out.To != nil {
				line += ">" + out.To.ID
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func TestOnRandomQuestsAnUntouchedSheetChangesNoByteAndNoEditChangesTheGraph(t *testing.T) {
	for seed := range sweep.Seeds(200) {
		file, random := questtest.Random(seed), rand.New(rand.NewPCG(seed, 3))
		q, c := parse(t, file), export(t, file).set("title", "text:de", "")
		body := c.Rows[1:]
		random.Shuffle(len(body), func(i, j int) { body[i], body[j] = body[j], body[i] })
		require.Equal(t, string(file), string(c.into(t, file)))

		var written []string
		for i, row := range slices.Backward(body) {
			text := "New " + questtest.Awkward[random.IntN(len(questtest.Awkward))] + "."
			switch random.IntN(8) {
			case 0:
				row[5], written = text, append(written, text)
			case 1:
				row[8], written = text, append(written, text)
			case 2:
				row[3] = fmt.Sprint(random.IntN(5))
			case 3:
				c.Rows = slices.Delete(c.Rows, i+1, i+2)
			case 4:
				if n := q.Node(row[1]); n != nil && n.Kind == questfile.Dialog {
					c.add(n.ID, row[3], text)
					written = append(written, text)
				}
			}
		}
		// As a workbook gives it: a CSV that is shuffled and lacks lines might have been cut short.
		result, err := sheet.Import(c.Table, []sheet.File{{Path: "q.yaml", Data: file}}, sheet.Options{})
		require.NoError(t, err, seed)
		after := q
		if len(result.Files) > 0 {
			after = parse(t, result.Files[0].Data)
		}
		require.Equal(t, shape(q), shape(after), seed)
		var texts []string
		for _, p := range after.Passages() {
			texts = append(texts, p.Source, p.In("de"))
		}
		require.Subset(t, texts, written, seed)
	}
}
