package editor

import (
	"context"
	"os"
	"strings"

	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// picker gets files and paths from the user: by the system's dialog, by typing, or in a browser by upload.
type picker struct {
	dialogs  *dialogs
	system   func(ctx context.Context, title, suggestion string, toWrite bool) <-chan store.File // may be nil
	incoming <-chan store.File
	receive  func(store.File)
}

// await has use called, in a later update, with what a dialog or an upload gives.
func (p *picker) await(files <-chan store.File, use func(store.File)) {
	p.incoming, p.receive = files, use
}

func (p *picker) poll() {
	select {
	case file := <-p.incoming:
		p.receive(file)
	default:
	}
}

// fetch gets a file from the user: by its path, or in a browser by upload.
func (p *picker) fetch(title, suggestion string, use func(store.File)) {
	read := func(path string) {
		p.await(store.Import(path), func(file store.File) {
			if file.Err != nil {
				p.dialogs.tell("The file cannot be read", file.Err)
			} else {
				use(file)
			}
		})
	}
	if store.InBrowser {
		read("")
	} else {
		p.pick(title, suggestion, false, read, func() { p.askForPath(title, suggestion, "Open", read) })
	}
}

// askWhereToWrite asks for a path, and again if a file is there. A browser downloads under the suggested name.
func (p *picker) askWhereToWrite(title, suggestion string, write func(path string)) {
	if store.InBrowser {
		write(suggestion)
		return
	}
	p.pick(title, suggestion, true, write, func() { p.typeWhereToWrite(title, suggestion, write) })
}

func (p *picker) typeWhereToWrite(title, suggestion string, write func(path string)) {
	p.askForPath(title, suggestion, "Write", func(path string) {
		if !store.Exists(path) {
			write(path)
			return
		}
		p.dialogs.ask("Replace the file?", path+" exists.",
			answer{"Choose another name", func() { p.typeWhereToWrite(title, path, write) }},
			answer{"Replace it", func() { write(path) }})
	})
}

// pick gets a path from the system's file dialog. Where there is none, or it fails, the path is typed instead.
func (p *picker) pick(title, suggestion string, toWrite bool, use func(path string), typeIt func()) {
	if p.system == nil {
		typeIt()
		return
	}
	ctx, closeDialog := context.WithCancel(context.Background())
	p.dialogs.ask(title, "Choose the file in the window that has opened.", answer{"Type its path instead", typeIt})
	p.dialogs.question.closed = func() {
		closeDialog()
		p.incoming = nil
	}
	p.await(p.system(ctx, title, suggestion, toWrite), func(file store.File) {
		p.dialogs.close()
		if file.Err != nil {
			typeIt()
		} else if file.Name != "" {
			use(file.Name)
		}
	})
}

func (p *picker) askForPath(title, suggestion, verb string, use func(path string)) {
	in, text := &input{text: suggestion, hint: "The file's path"}, ""
	if folder, err := os.Getwd(); err == nil {
		text = "A path may start from " + folder
	}
	p.dialogs.askFor(title, text, []*input{in}, answer{verb, func() {
		if path := strings.Trim(in.text, ` "`); path != "" {
			use(path)
		}
	}})
}
