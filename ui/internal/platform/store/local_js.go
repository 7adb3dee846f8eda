package store

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"strings"
	"syscall/js"
)

// local is the store of a page that may not run package pagescript's script. It keeps
// names in local storage, in the form that the script takes over if it is ever allowed.
type local struct{}

const localPrefix = "gatherer/"

// attempt returns what the page throws as an error.
func attempt(work func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's storage is full or switched off (%v); download your work to keep it", thrown)
		}
	}()
	work()
	return nil
}

// localStorage goes through a call, since Go cannot catch what the reading of a property throws.
func localStorage() js.Value {
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
}

func (local) Names() (names []string, err error) {
	err = attempt(func() {
		for i := range localStorage().Length() {
			if name, ours := strings.CutPrefix(localStorage().Call("key", i).String(), localPrefix); ours {
				names = append(names, name)
			}
		}
	})
	return names, err
}

func (local) Read(name string) ([]byte, error) {
	var text js.Value
	if err := attempt(func() { text = localStorage().Call("getItem", localPrefix+name) }); err != nil {
		return nil, err
	}
	if text.IsNull() {
		return nil, fs.ErrNotExist
	}
	return base64.StdEncoding.DecodeString(text.String())
}

func (local) Write(name string, data []byte) error {
	return attempt(func() { localStorage().Call("setItem", localPrefix+name, base64.StdEncoding.EncodeToString(data)) })
}

func (local) Remove(name string) error {
	return attempt(func() { localStorage().Call("removeItem", localPrefix+name) })
}

// Lock finds every name free, as the script does where a browser has no locks.
func (local) Lock(string) (unlock func(), ok bool) { return func() {}, true }
