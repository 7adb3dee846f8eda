package sheet_test

import (
	"bytes"
	"fmt"
	"log"
	"time"

	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/quest/sheet"
)

func Example() {
	file := sheet.File{Path: "q.yaml", Data: []byte("quest: {id: q1, title: The Tol} # a draft\n")}
	q, err := quest.Parse(file.Path, file.Data)
	if err != nil {
		log.Fatal(err)
	}
	csv := sheet.Export(time.Now(), q).CSV()

	table, err := sheet.ReadCSV(bytes.Replace(csv, []byte("Tol"), []byte("Toll"), 1))
	if err != nil {
		log.Fatal(err)
	}
	result, err := sheet.Import(table, []sheet.File{file}, false)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n%s", result.Changes[0], result.Files[0].Data)
	// Output:
	// q.yaml: title: text "The Tol" → "The Toll"
	// quest: {id: q1, title: The Toll} # a draft
}
