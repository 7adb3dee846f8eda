package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/gatherer/gatherer/internal/sim/env"
	"github.com/gatherer/gatherer/internal/sim/session"
)

type envCommand struct {
	Record string `placeholder:"DIR" help:"Write each match's recording to this folder."`
}

func (c *envCommand) Help() string {
	return `Each line of standard input is a request, and gets one line of answer:

    {"reset": {"teams": ["woodcutters", "foxes"], "control": [0], "map": "arena", "seed": 1}}
    {"step": {"ticks": 15, "orders": {"1": {"do": "Steal"}}}}`
}

func (c *envCommand) Run(streams Streams) error {
	if err := makeFolder(c.Record); err != nil {
		return err
	}
	const spareHeap = 400 // per cent. A match holds a few MB, and each new order leaves garbage
	debug.SetGCPercent(spareHeap)
	var arena env.Env
	if c.Record != "" {
		arena.Keep = func(number int, s *session.Session) error {
			for ; ; number++ { // an earlier run's games cannot be played again, so none is replaced
				path := filepath.Join(c.Record, fmt.Sprintf("match-%d-seed-%d.recording", number, s.Options().Seed))
				if _, err := os.Lstat(path); err != nil {
					return writeRecording(path, s)
				}
			}
		}
	}
	ctx, release := catchSignals()
	defer release()
	_, err := unlessInterrupted(ctx, func() (struct{}, error) { return struct{}{}, arena.Serve(streams.In, streams.Out) })
	return errors.Join(err, arena.Close())
}
