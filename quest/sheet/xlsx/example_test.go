package xlsx_test

import (
	"fmt"
	"log"
	"time"

	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/quest/sheet/xlsx"
)

func Example() {
	table, err := sheet.Export([]sheet.File{{Path: "q.yaml", Data: []byte("quest: {id: q1, title: '007'}")}}, time.Now())
	if err != nil {
		log.Fatal(err)
	}
	workbook, err := xlsx.Write(table)
	if err != nil {
		log.Fatal(err)
	}

	read := sheet.ReadCSV // whichever a writer has sent back
	if xlsx.Is(workbook) {
		read = xlsx.Read
	}
	if table, err = read(workbook); err != nil {
		log.Fatal(err)
	}
	fmt.Println(table.Rows[0][5], table.Rows[1][5])
	// Output: text 007
}
