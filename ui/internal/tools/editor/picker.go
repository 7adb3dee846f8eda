package editor

import (
	"context"
	"os"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// Files and paths come from the user by the system's dialog, by typing, or in a browser by upload.

// await has use called, in a later update, with what a dialog or an upload gives.
func (d *dialogs) await(files <-chan store.File, use func(store.File)) {
	d.incoming, d.receive = files, use
}

func (d *dialogs) poll() {
	select {
	case file := <-d.incoming:
		d.receive(file)
	default:
	}
}

// fetch gets a file from the user: by its path, or in a browser by upload.
func (d *dialogs) fetch(title, suggestion string, use func(store.File)) {
	read := func(path string) {
		d.await(store.Import(path, textfile.MaxSize), func(file store.File) {
			if file.Err != nil {
				d.tell("The file cannot be read", file.Err)
			} else {
				use(file)
			}
		})
	}
	if store.InBrowser {
		read("")
	} else {
		d.pick(title, suggestion, false, read, func() { d.askForPath(title, suggestion, "Open", read) })
	}
}

// askWhereToWrite asks for a path, and again if a file is there. A browser downloads under the suggested name.
func (d *dialogs) askWhereToWrite(title, suggestion string, write func(path string)) {
	if store.InBrowser {
		write(suggestion)
		return
	}
	d.pick(title, suggestion, true, write, func() { d.typeWhereToWrite(title, suggestion, write) })
}

func (d *dialogs) typeWhereToWrite(title, suggestion string, write func(path string)) {
	d.askForPath(title, suggestion, "Write", func(path string) {
		if !store.Exists(path) {
			write(path)
			return
		}
		d.ask("Replace the file?", path+" exists.",
			answer{"Choose another name", func() { d.typeWhereToWrite(title, path, write) }},
			answer{"Replace it", func() { write(path) }})
	})
}

// pick gets a path from the system's file dialog. Where there is none, or it fails, the path is typed instead.
func (d *dialogs) pick(title, suggestion string, toWrite bool, use func(path string), typeIt func()) {
	if d.system == nil {
		typeIt()
		return
	}
	ctx, closeDialog := context.WithCancel(context.Background())
	d.ask(title, "Choose the file in the window that has opened.", answer{"Type its path instead", typeIt})
	d.question.closed = func() {
		closeDialog()
		d.incoming = nil
	}
	d.await(d.system(ctx, title, suggestion, toWrite), func(file store.File) {
		d.close()
		if file.Err != nil {
			typeIt()
		} else if file.Name != "" {
			use(file.Name)
		}
	})
}

func (d *dialogs) askForPath(title, suggestion, verb string, use func(path string)) {
	in, text := &input{text: suggestion, hint: "The file's path"}, ""
	if folder, err := os.Getwd(); err == nil {
		text = "A path may start from " + folder
	}
	d.askFor(title, text, []*input{in}, answer{verb, func() {
		if path := strings.Trim(in.text, ` "`); path != "" {
			use(path)
		}
	}})
}
