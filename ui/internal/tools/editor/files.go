package editor

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// await has use called, in a later update, with what a dialog or an upload gives.
func (e *Editor) await(files <-chan store.File, use func(store.File)) {
	e.incoming, e.receive = files, use
}

// fetch gets a file from the user: by its path, or in a browser by upload.
func (e *Editor) fetch(title, suggestion string, use func(store.File)) {
	read := func(path string) {
		e.await(store.Import(path), func(file store.File) {
			if file.Err != nil {
				e.tell("The file cannot be read", file.Err)
			} else {
				use(file)
			}
		})
	}
	if store.InBrowser {
		read("")
	} else {
		e.pick(title, suggestion, false, read, func() { e.askForPath(title, suggestion, "Open", read) })
	}
}

// askWhereToWrite asks for a path, and again if a file is there. A browser downloads under the suggested name.
func (e *Editor) askWhereToWrite(title, suggestion string, write func(path string)) {
	if store.InBrowser {
		write(suggestion)
		return
	}
	e.pick(title, suggestion, true, write, func() { e.typeWhereToWrite(title, suggestion, write) })
}

func (e *Editor) typeWhereToWrite(title, suggestion string, write func(path string)) {
	e.askForPath(title, suggestion, "Write", func(path string) {
		if !store.Exists(path) {
			write(path)
			return
		}
		e.ask(question{title: "Replace the file?", text: path + " exists.", answers: []answer{
			{"Choose another name", func() { e.typeWhereToWrite(title, path, write) }}, {"Replace it", func() { write(path) }}}})
	})
}

// pick gets a path from the system's file dialog. Where there is none, or it fails, the path is typed instead.
func (e *Editor) pick(title, suggestion string, toWrite bool, use func(path string), typeIt func()) {
	if e.host.Pick == nil {
		typeIt()
		return
	}
	ctx, closeDialog := context.WithCancel(context.Background())
	giveUp := func() {
		closeDialog()
		e.incoming = nil
	}
	e.ask(question{title: title, text: "Choose the file in the window that has opened.", closed: giveUp, answers: []answer{{"Type its path instead", typeIt}}})
	e.await(e.host.Pick(ctx, title, suggestion, toWrite), func(file store.File) {
		e.closeQuestion()
		if file.Err != nil {
			typeIt()
		} else if file.Name != "" {
			use(file.Name)
		}
	})
}

func (e *Editor) askForPath(title, suggestion, verb string, use func(path string)) {
	in, text := &input{text: suggestion, hint: "The file's path"}, ""
	if folder, err := os.Getwd(); err == nil {
		text = "A path may start from " + folder
	}
	e.ask(question{title: title, text: text, inputs: []*input{in}, answers: []answer{{verb, func() {
		if path := strings.Trim(in.text, ` "`); path != "" {
			use(path)
		}
	}}}})
}

// askForName asks what the open file is to be called.
func (e *Editor) askForName(title, verb string, use func(name string)) {
	in := &input{text: filepath.Base(e.file.Path()), hint: "The file's name"}
	e.ask(question{title: title, inputs: []*input{in}, answers: []answer{{verb, func() {
		name := strings.TrimSpace(in.text)
		switch extension := strings.ToLower(filepath.Ext(name)); {
		case name == "" || strings.ContainsAny(name, `/\`):
			e.try(errors.New("give a name with no slash in it"))
		case extension == ".yaml" || extension == ".yml":
			use(name)
		default:
			use(name + ".yaml")
		}
	}}}})
}
