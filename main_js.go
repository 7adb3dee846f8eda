// Gatherer in a browser. The page that loads it is in package wasm.
package main

import (
	"strings"
	"syscall/js"

	"github.com/gatherer/gatherer/internal/cli/urloptions"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui"
)

func main() {
	page := js.Global().Get("gatherer")
	if err := play(func() { page.Call("ready") }); err != nil {
		page.Call("fail", "The game cannot run.", err.Error())
	}
}

func play(ready func()) error {
	location := js.Global().Get("location")
	address := location.Get("search").String()
	options, err := urloptions.Parse(strings.TrimPrefix(address, "?"))
	if err != nil {
		return err
	}
	s, err := session.New(options.Options)
	if err != nil {
		return err
	}
	return ui.Run(s, ui.Options{
		Title: options.Map == "" && options.Brain == "", Debug: options.Debug, Language: options.Language,
		Edit: options.Edit, File: options.File, Ready: ready,
		Address: location.Get("origin").String() + location.Get("pathname").String(), Fragment: location.Get("hash").String(),
	})
}
