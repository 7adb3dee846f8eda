//go:build !js

// Gatherer is a game in which footmen gather wood and flee a tiger, and you can
// see what they think. Run it with --help for its commands.
package main

import (
	"os"

	"github.com/gatherer/gatherer/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
