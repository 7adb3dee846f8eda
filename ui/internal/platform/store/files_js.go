package store

import (
	"context"
	"fmt"
	"path"
	"syscall/js"
	"time"
)

// CanPick is false, since a page gets its files by upload.
func CanPick() bool { return false }

// Pick is only for a desktop.
func Pick(context.Context, string, string, bool) <-chan File { return nil }

// Export downloads a file.
func Export(name string, data []byte) error {
	urls, link := js.Global().Get("URL"), js.Global().Get("document").Call("createElement", "a")
	blob := js.Global().Get("Blob").New([]any{toJS(data)}, map[string]any{"type": "application/octet-stream"})
	link.Set("href", urls.Call("createObjectURL", blob))
	link.Set("download", path.Base(name))
	link.Call("click")
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", link.Get("href")) })
	return nil
}

// Exists reports whether [Export] would replace a file, which a download never does.
func Exists(string) bool { return false }

// Import asks the user to choose a file. The channel gets it if one is chosen.
func Import(_ string, limit int) <-chan File {
	document, chosen := js.Global().Get("document"), make(chan File, 1)
	if old := document.Call("querySelector", "input#upload[data-gatherer]"); old.Truthy() {
		old.Call("remove")
	}
	input := document.Call("createElement", "input")
	js.Global().Get("Object").Call("assign", input, map[string]any{"id": "upload", "type": "file", "hidden": true})
	input.Get("dataset").Set("gatherer", "")
	var receive js.Func
	receive = js.FuncOf(func(js.Value, []js.Value) any {
		if file := input.Get("files").Index(0); file.Truthy() {
			receive.Release()
			input.Set("onchange", nil)
			input.Call("remove")
			go func() { chosen <- readUpload(file, limit) }()
		}
		return nil
	})
	input.Set("onchange", receive)
	document.Get("body").Call("appendChild", input).Call("click")
	return chosen
}

func readUpload(file js.Value, limit int) File {
	name := file.Get("name").String()
	if file.Get("size").Float() <= float64(limit) {
		if content, err := settled(file.Call("arrayBuffer")); err == nil {
			return File{Name: name, Data: fromJS(js.Global().Get("Uint8Array").New(content))}
		}
	}
	return File{Name: name, Err: fmt.Errorf("%s cannot be read, or is larger than the limit of %d MiB", name, limit>>20)}
}
