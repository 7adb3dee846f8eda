package ui

import (
	"errors"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
)

var errOnlyOnDesktop = errors.New("this needs a desktop; in a page, use package ui/inspector")

// Attach fails in a page, which a game's hub does not answer.
func Attach(string) error { return errOnlyOnDesktop }

// EditWith fails in a page, whose editor takes a catalogue by upload.
func EditWith(graphdoc.Catalogue, string) error { return errOnlyOnDesktop }
