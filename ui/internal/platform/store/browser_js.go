package store

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"syscall/js"

	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// InBrowser is whether files are downloaded and uploaded, and have no paths.
const InBrowser = true

// page has the helpers of wasm/page/files.js.
func page() js.Value { return js.Global().Get("gatherer") }

// Open returns the user's store.
func Open() Store { return localStorage{} }

type localStorage struct{}

func (localStorage) Read(name string) ([]byte, error) {
	text := page().Call("recall", name)
	if text.IsNull() {
		return nil, fs.ErrNotExist
	}
	return base64.StdEncoding.DecodeString(text.String())
}

func (localStorage) Write(name string, data []byte) error {
	if !page().Call("keep", name, base64.StdEncoding.EncodeToString(data)).Bool() {
		return errors.New("the browser's storage is full or switched off; download the file instead")
	}
	return nil
}

func (localStorage) Remove(name string) error {
	page().Call("keep", name, nil)
	return nil
}

// Export downloads a file.
func Export(name string, data []byte) error {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	page().Call("download", path.Base(name), bytes)
	return nil
}

// Exists reports whether [Export] would replace a file, which a download never does.
func Exists(string) bool { return false }

// Import asks the user to choose a file. The channel gets it if one is chosen.
func Import(string) <-chan File {
	chosen := make(chan File, 1)
	var receive js.Func
	receive = js.FuncOf(func(_ js.Value, args []js.Value) any {
		defer receive.Release()
		file := File{Name: args[0].String()}
		if args[1].IsNull() {
			file.Err = fmt.Errorf("%s cannot be read, or is larger than the limit of %d MiB", file.Name, textfile.MaxSize>>20)
		} else {
			file.Data = make([]byte, args[1].Length())
			js.CopyBytesToGo(file.Data, args[1])
		}
		chosen <- file
		return nil
	})
	page().Call("upload", textfile.MaxSize, receive)
	return chosen
}

// WarnOnLeaving makes the browser ask before the page is closed.
func WarnOnLeaving(unsaved bool) { page().Set("unsaved", unsaved) }
