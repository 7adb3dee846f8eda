package editor

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// Guard goes on once no work would be lost, and asks if some would.
func (e *Editor) Guard(then func()) {
	e.Blur()
	if !e.Unsaved() {
		e.dropDraft()
		then()
		return
	}
	keep := func() {
		if err := e.FlushDraft(); err != nil {
			e.tell("The draft was not kept", err)
		} else {
			then()
		}
	}
	discard := func() {
		e.untouched = e.file.Bytes() // so that no new draft is made of it
		e.dropDraft()
		then()
	}
	e.ask(question{title: "Save your changes?", text: filepath.Base(e.file.Path()) + " is about to be closed, and has changes that are not saved. If you keep a draft, it waits under Open.", answers: []answer{
		{"Save them", func() { e.saveThen(then) }}, {"Keep a draft", keep}, {"Discard them", discard}, {"Cancel", func() {}}}})
}

func (e *Editor) save() { e.saveThen(nil) }

func (e *Editor) saveThen(then func()) {
	if store.InBrowser {
		e.download(e.file.Path(), then)
		return
	}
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
	if store.InBrowser {
		e.askForName("Save as", "Download", func(name string) { e.download(name, then) })
		return
	}
	e.askWhereToWrite("Save as", e.file.Path(), func(path string) {
		err := e.file.SaveAs(path, true)
		e.onDisk = e.onDisk || err == nil
		e.saved(err, then)
	})
}

func (e *Editor) download(name string, then func()) {
	err := store.Export(name, e.file.Bytes())
	if err == nil {
		e.file.Rename(name)
		e.file.MarkSaved()
	}
	e.saved(err, then)
}

// rename gives the file another name. One that is on disk is moved there, within its folder.
func (e *Editor) rename() {
	e.askForName("Rename", "Rename it", func(name string) {
		path := filepath.Join(filepath.Dir(e.file.Path()), name)
		var err error
		switch {
		case !e.onDisk || path == filepath.Clean(e.file.Path()):
		case store.Exists(path):
			err = fmt.Errorf("%s exists; choose another name", path)
		case store.Exists(e.file.Path()):
			err = os.Rename(e.file.Path(), path)
		}
		if err != nil {
			e.tell("The file was not renamed", err)
			return
		}
		e.file.Rename(path)
		if e.draft.drafted != nil {
			e.draft.drafted = []byte{} // it has the old name
		}
	})
}

func (e *Editor) saved(err error, then func()) {
	if err != nil {
		e.ask(question{title: "The file was not saved", text: err.Error(), answers: []answer{{"Save as", func() { e.saveAs(then) }}, {"Cancel", func() {}}}})
		return
	}
	e.untouched = nil
	e.dropDraft()
	e.say("Saved " + filepath.Base(e.file.Path()))
	if then != nil {
		then()
	}
}
