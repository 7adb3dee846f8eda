// Package urloptions reads the game's options from the page's address.
package urloptions

import (
	"fmt"
	"net/url"
	"strconv"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// Options are the command line's flags for playing, as a page is given them.
type Options struct {
	session.Options
	Debug    bool
	Language string
	Edit     bool   // start in the editor
	File     string // the built-in brain or quest that it opens
}

// Parse reads a query such as "seed=1&footmen=8&debug". Unknown names are left
// alone, since links gather those of trackers.
func Parse(query string) (Options, error) {
	values, err := url.ParseQuery(query)
	if err != nil {
		return Options{}, fmt.Errorf("the options after the ? cannot be read: %w", err)
	}
	options := Options{Options: session.Options{Map: values.Get("map"), Brain: values.Get("brain"), Seed: session.DefaultSeed, Footmen: game.SquadSize}}
	if text := values.Get("seed"); text != "" {
		if options.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return Options{}, fmt.Errorf("seed is %q; give a whole number from 0", text)
		}
	}
	if text := values.Get("footmen"); text != "" {
		if options.Footmen, err = strconv.Atoi(text); err != nil {
			return Options{}, fmt.Errorf("footmen is %q; give a whole number from 0 to %d", text, game.MaxFootmen)
		}
	}
	options.Edit, options.File = values.Has("edit"), values.Get("edit")
	options.Language = questfile.LanguageTag(values.Get("lang"))
	options.Debug = values.Has("debug") && values.Get("debug") != "0" && values.Get("debug") != "false"
	return options, nil
}
