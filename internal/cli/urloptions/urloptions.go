// Package urloptions reads the game's options from the page's address.
package urloptions

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/suggest"
	"github.com/gatherer/gatherer/internal/sim/campaign"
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
	values, err := parseQuery(query)
	if err != nil {
		return Options{}, err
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
	if text := values.Get("think"); text != "" {
		if options.Think, err = strconv.Atoi(text); err != nil || game.CheckThink(options.Think) != nil {
			return Options{}, fmt.Errorf("think is %q; give a whole number from 1 to %d", text, game.TicksPerSecond)
		}
	}
	if err := errors.Join(builtIn("map", options.Map, session.Maps()), builtIn("brain", options.Brain, session.Brains())); err != nil {
		return Options{}, err
	}
	options.Edit, options.File = values.Has("edit"), values.Get("edit")
	options.Language = questfile.LanguageTag(values.Get("lang"))
	options.Debug = values.Has("debug") && values.Get("debug") != "0" && values.Get("debug") != "false"
	return options, nil
}

// parseQuery reads only the game's own options, so that a fault in another's does no harm.
func parseQuery(query string) (url.Values, error) {
	own := []string{"map", "brain", "seed", "footmen", "think", "lang", "debug", "edit"}
	values := url.Values{}
	for pair := range strings.SplitSeq(query, "&") {
		name, escaped, _ := strings.Cut(pair, "=")
		if !slices.Contains(own, name) {
			continue
		}
		value, err := url.QueryUnescape(escaped)
		if err != nil {
			return nil, fmt.Errorf("%s is %q, which cannot be read; write a %% as %%25", name, escaped)
		}
		values.Add(name, value)
	}
	return values, nil
}

// builtIn refuses any other name, since a page has no files.
func builtIn(what, name string, names []string) error {
	inCampaign := slices.ContainsFunc(campaign.Levels, func(l campaign.Level) bool {
		return what == "map" && name == l.Options.Map || what == "brain" && name == l.Options.Brain
	})
	if name == "" || inCampaign || slices.Contains(names, name) {
		return nil
	}
	return fmt.Errorf("there is no built-in %s %q; %s", what, name, suggest.Cure(name, names))
}
