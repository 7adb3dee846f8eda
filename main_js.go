// Gatherer in a browser. The page that loads it is in package wasm.
package main

import (
	"runtime/debug"
	"strings"
	"syscall/js"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/cli/urloptions"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui"
)

// usualGCPercent is Go's own. The page starts the program with no collection, for the sake of its first frame.
const usualGCPercent = 100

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
	how := ui.Options{
		Title: options.Map == "" && options.Brain == "", Debug: options.Debug, Language: options.Language,
		Edit: options.Edit, File: options.File, Ready: ready,
		Address: location.Get("origin").String() + location.Get("pathname").String(), Fragment: location.Get("hash").String(),
	}
	// An address that asks for more than the title is answered by the first frame, or by an error in its place.
	if how.Title && !how.Edit && how.Fragment == "" && options.Footmen == game.SquadSize {
		return ui.RunLoading(func(pause func()) (*session.Session, error) {
			defer debug.SetGCPercent(usualGCPercent)
			return session.NewInParts(options.Options, pause)
		}, how)
	}
	debug.SetGCPercent(usualGCPercent)
	s, err := session.New(options.Options)
	if err != nil {
		return err
	}
	return ui.Run(s, how)
}
