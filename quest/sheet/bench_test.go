package sheet_test

import (
	"fmt"
	"testing"

	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/quest/sheet/xlsx"
	"github.com/stretchr/testify/require"
)

// BenchmarkQuest times each job from the bytes of its files, as a command does it. An import changes every text.
func BenchmarkQuest(b *testing.B) {
	for _, nodes := range []int{1000, 10_000} {
		file := questtest.Long(nodes)
		edited := export(b, file)
		for _, row := range edited.Rows[1:] {
			row[5] += " Changed."
		}
		csv := edited.CSV()
		book, err := xlsx.Write(edited.Table)
		require.NoError(b, err)
		merge := func(read func([]byte) (sheet.Table, error), data []byte) {
			table, err := read(data)
			require.NoError(b, err)
			result, err := sheet.Import(table, []sheet.File{{Data: file}}, sheet.Options{})
			require.NoError(b, err)
			require.Len(b, result.Changes, len(edited.Rows)-1)
		}
		job := func(name string, do func()) {
			b.Run(fmt.Sprint(name, "/", nodes), func(b *testing.B) {
				for b.Loop() {
					do()
				}
			})
		}
		job("load", func() { parse(b, file) })
		job("check", func() { require.Empty(b, check(b, file)) })
		job("export-csv", func() { export(b, file).CSV() })
		job("export-xlsx", func() {
			_, err := xlsx.Write(export(b, file).Table)
			require.NoError(b, err)
		})
		job("import-csv", func() { merge(sheet.ReadCSV, csv) })
		job("import-xlsx", func() { merge(xlsx.Read, book) })
	}
}
