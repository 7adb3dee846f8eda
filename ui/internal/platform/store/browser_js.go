package store

import (
	"cmp"
	"errors"
	"io/fs"
	"syscall/js"

	"github.com/gatherer/gatherer/internal/formats/pagescript"
)

// InBrowser is whether files are downloaded and uploaded, and have no paths.
const InBrowser = true

// page has the helpers of the game's own page. In another game's it has only the storage.
func page() js.Value { return js.Global().Get("gatherer") }

// Open returns the user's store.
func Open() Store {
	if page().IsUndefined() {
		js.Global().Set("gatherer", js.Global().Get("Object").New())
		// A page's Content Security Policy may refuse this.
		_ = attempt(func() { js.Global().Get("Function").New(pagescript.Storage).Invoke() })
	}
	if page().Get("storage").IsUndefined() {
		return local{}
	}
	return database{}
}

type database struct{}

// await calls a function of the page's storage, and waits for its promise.
func await(function string, args ...any) (js.Value, error) {
	return settled(page().Get("storage").Call(function, args...))
}

func settled(promise js.Value) (result js.Value, err error) {
	if promise.IsUndefined() { // the page is closing, and cannot wait
		return promise, nil
	}
	done := make(chan struct{})
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result = args[0]
		close(done)
		return nil
	})
	defer settle.Release()
	promise.Call("then", settle, settle)
	<-done
	if result.InstanceOf(js.Global().Get("Error")) {
		return js.Undefined(), errors.New(result.Get("message").String())
	}
	return result, nil
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func (database) Names() (names []string, err error) {
	list, err := await("names")
	for i := 0; err == nil && i < list.Length(); i++ {
		names = append(names, list.Index(i).String())
	}
	return names, err
}

func (database) Read(name string) ([]byte, error) {
	array, err := await("read", name)
	if array.IsUndefined() {
		return nil, cmp.Or(err, fs.ErrNotExist)
	}
	return fromJS(array), nil
}

func (database) Write(name string, data []byte) error {
	_, err := await("write", name, toJS(data))
	return err
}

func (database) Remove(name string) error {
	_, err := await("remove", name)
	return err
}

func (database) Lock(name string) (unlock func(), ok bool) {
	locked, err := await("lock", name)
	return func() { _, _ = await("unlock", name) }, err != nil || locked.Truthy()
}

// AskToKeep asks the browser, once, not to clear the store when it runs short of room.
func AskToKeep() {
	if storage := page().Get("storage"); storage.Truthy() {
		storage.Call("persist")
	}
}

// CopyLink puts a link on the clipboard or, where the browser refuses, shows it to be copied by hand.
func CopyLink(link string) (copied bool) {
	result, _ := settled(page().Call("copyLink", link)) // it is never rejected
	return result.Truthy()
}

// NewFragment returns the # part of a link that has been opened in this tab since the last call, or "".
func NewFragment() string { return page().Call("takeFragment").String() }

// OnHiding has keep called, on a goroutine of its own, when the tab is hidden or is about to close.
func OnHiding(keep func()) {
	page().Set("hiding", js.FuncOf(func(js.Value, []js.Value) any {
		go keep()
		return nil
	}))
}

// WarnOnLeaving makes the browser ask before the page is closed.
func WarnOnLeaving(unsaved bool) { page().Set("unsaved", unsaved) }
