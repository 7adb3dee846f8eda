package sheet_test

import (
	"bytes"
	"fmt"
	"log"
	"time"

	"github.com/gatherer/gatherer/quest/sheet"
)

func Example() {
	files := []sheet.File{{Path: "q.yaml", Data: []byte("quest: {id: q1, title: The Tol} # a draft\n")}}
	table, err := sheet.Export(files, time.Now())
	if err != nil {
		log.Fatal(err)
	}
	proofread := bytes.Replace(table.CSV(), []byte("Tol"), []byte("Toll"), 1)

	table, err = sheet.ReadCSV(proofread)
	if err != nil {
		log.Fatal(err)
	}
	result, err := sheet.Import(table, files, sheet.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n%s", result.Changes[0], result.Files[0].Data)
	// Output:
	// q.yaml: title: text "The Tol" → "The Toll"
	// quest: {id: q1, title: The Toll} # a draft
}
