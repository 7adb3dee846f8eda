package editor

import (
	"errors"
	"path/filepath"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// askWhereToWrite asks for a path, and again if a file is there. A browser downloads under the suggested name.
func (e *Editor) askWhereToWrite(title, suggestion string, write func(path string)) {
	if store.InBrowser {
		write(suggestion)
		return
	}
	e.askForPath(title, suggestion, "Write", func(path string) {
		if !store.Exists(path) {
			write(path)
			return
		}
		e.ask(question{title: "Replace the file?", text: path + " exists.", answers: []answer{
			{"Choose another name", func() { e.askWhereToWrite(title, path, write) }}, {"Replace it", func() { write(path) }}}})
	})
}

// Guard goes on once no work would be lost, and asks if some would.
func (e *Editor) Guard(then func()) {
	e.Blur()
	if !e.Unsaved() {
		then()
		return
	}
	e.ask(question{title: "Save your changes?", text: filepath.Base(e.file.Path()) + " is about to be closed, and has changes that are not saved.", answers: []answer{
		{"Save them", func() { e.saveThen(then) }}, {"Discard them", func() { e.file.DiscardDraft(); then() }}, {"Cancel", func() {}}}})
}

func (e *Editor) save() { e.saveThen(nil) }

func (e *Editor) saveThen(then func()) {
	if !e.onDisk {
		e.saveAs(then)
		return
	}
	err := e.file.Save()
	if !errors.Is(err, graphdoc.ErrChangedOnDisk) {
		e.saved(err, then)
		return
	}
	e.ask(question{title: "The file has changed on disk", text: "Something else has written " + e.file.Path() + " since you opened it. Your work is kept here.", answers: []answer{
		{"Save as", func() { e.saveAs(then) }}, {"Overwrite it", func() { e.saved(e.file.Overwrite(), then) }}, {"Cancel", func() {}}}})
}

func (e *Editor) saveAs(then func()) {
	e.askWhereToWrite("Save as", e.file.Path(), func(path string) {
		if store.InBrowser {
			err := store.Export(path, e.file.Bytes())
			if err == nil {
				e.file.MarkSaved()
				e.remember(origin{Path: path, Text: e.file.Bytes()})
			}
			e.saved(err, then)
			return
		}
		err := e.file.SaveAs(path, true)
		if err == nil {
			e.onDisk = true
			e.remember(origin{Path: path})
		}
		e.saved(err, then)
	})
}

func (e *Editor) saved(err error, then func()) {
	if err != nil {
		e.ask(question{title: "The file was not saved", text: err.Error(), answers: []answer{{"Save as", func() { e.saveAs(then) }}, {"Cancel", func() {}}}})
		return
	}
	e.untouched = nil
	e.say("Saved " + filepath.Base(e.file.Path()))
	if then != nil {
		then()
	}
}
