package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/quest/sheet/internal/spreadsheet"
	"github.com/xuri/excelize/v2"
)

// A small workbook can unpack to far more, and say far more again with each shared text.
const (
	maxUnpacked = 96 << 20
	maxElements = 2_000_000
	maxText     = textfile.MaxSize
)

// Read returns the tab of a workbook that holds the dialog sheet, with its cells as they
// are shown, and without the words that are struck out.
func Read(data []byte) (t sheet.Table, err error) {
	defer func() {
		if fault := recover(); fault != nil { // excelize panics on some damaged files
			t, err = sheet.Table{}, unreadable(fmt.Errorf("%v", fault))
		}
	}()
	parts, err := unpack(data)
	if err != nil {
		return t, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return t, unreadable(err)
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	r := &reader{book: book}
	name, rows, err := r.findDialog()
	if err == nil && rows != nil && slices.ContainsFunc(parts, strikesOut.Match) {
		err = dropStruckOut(book, name, rows, parts)
	}
	if err != nil {
		return t, err
	}
	return sheet.Table{Rows: rows}, nil
}

func unreadable(cause error) error {
	return fmt.Errorf("the workbook cannot be read (%w); save it again as .xlsx with no password, or as CSV UTF-8", cause)
}

func tooLarge(limit int, of string) error {
	return fmt.Errorf("the workbook is past the limit of %d %s; keep only the dialog sheet in it, or split that up", limit, of)
}

// unpack returns the XML files of a workbook, unless they hold more than may be built.
func unpack(data []byte) (parts [][]byte, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, unreadable(err)
	}
	room, elements := uint64(maxUnpacked), 0
	for _, file := range archive.File {
		if file.UncompressedSize64 > room { // the reader holds each file to the size that it claims
			return nil, tooLarge(maxUnpacked>>20, "MiB when it is unpacked")
		}
		room -= file.UncompressedSize64
		if !strings.EqualFold(path.Ext(file.Name), ".xml") {
			continue
		}
		stream, err := file.Open()
		if err != nil {
			return nil, unreadable(err)
		}
		part, err := io.ReadAll(stream)
		if err != nil {
			return nil, unreadable(err)
		}
		parts, elements = append(parts, part), elements+bytes.Count(part, []byte("<"))-bytes.Count(part, []byte("</"))
	}
	if elements > maxElements {
		return nil, tooLarge(maxElements, "cells, texts and styles")
	}
	return parts, nil
}

// reader counts what it has built, over all tabs.
type reader struct {
	book        *excelize.File
	cells, text int
}

// findDialog returns the tab with a dialog sheet's header, if there is one.
func (r *reader) findDialog() (found string, rows [][]string, err error) {
	tabs := r.book.GetSheetList()
	if r.book.SheetCount == 0 || len(tabs) == 0 {
		return "", nil, unreadable(errors.New("it has no tabs"))
	}
	for _, name := range tabs {
		cells, err := r.readTab(name)
		switch {
		case err != nil:
			return "", nil, err
		case cells != nil && found != "":
			return "", nil, fmt.Errorf("the tabs %q and %q both hold a dialog sheet; keep only the one to import", found, name)
		case cells != nil:
			found, rows = name, cells
		}
	}
	return found, rows, nil
}

// readTab returns nil for a tab that is not a dialog sheet, as soon as it can tell.
func (r *reader) readTab(name string) (rows [][]string, err error) {
	stream, err := r.book.Rows(name)
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { err = errors.Join(err, stream.Close()) }()
	used := 0
	for stream.Next() && (len(rows) != spreadsheet.HeaderRows || spreadsheet.HasHeader(rows)) {
		row, err := stream.Columns()
		if err != nil {
			return nil, unreadable(err)
		}
		if err := r.count(row); err != nil {
			return nil, err
		}
		rows = append(rows, row)
		if len(row) > 0 {
			used = len(rows)
		}
	}
	if stream.Error() != nil {
		return nil, unreadable(stream.Error())
	} else if !spreadsheet.HasHeader(rows) {
		return nil, nil
	}
	return rows[:used], nil
}

func (r *reader) count(row []string) error {
	r.cells += len(row) + 1
	for _, cell := range row {
		r.text += len(cell)
	}
	switch {
	case r.cells > spreadsheet.MaxCells:
		return spreadsheet.ErrTooManyCells
	case r.text > maxText:
		return tooLarge(maxText>>20, "MiB of text")
	}
	return nil
}
