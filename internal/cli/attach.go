package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"time"

	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/tools/remote"
	"github.com/gatherer/gatherer/ui"
)

type attachCommand struct {
	URL   string `arg:"" help:"What the game got from Hub.Listen."`
	JSON  bool   `xor:"job" help:"Print every agent as JSON, with no window."`
	Why   string `xor:"job" placeholder:"NAME" help:"Print what this agent did, and why."`
	Apply string `xor:"job" placeholder:"FILE" help:"Check a brain against the game's catalogue, and give it to all agents that run that file."`
	To    string `placeholder:"NAME" help:"With --apply: give it to this agent alone."`
}

func (c *attachCommand) Validate() error {
	if c.To != "" && c.Apply == "" {
		return errors.New("--to needs --apply")
	}
	return nil
}

func (c *attachCommand) Run(streams Streams) error {
	if !c.JSON && c.Why == "" && c.Apply == "" {
		return ui.Attach(c.URL)
	}
	client, err := remote.New(c.URL)
	switch {
	case err != nil:
		return err
	case c.JSON:
		return printAgents(client, streams)
	case c.Why != "":
		return printStory(client, c.Why, streams)
	}
	data, err := textfile.Read(c.Apply)
	if err != nil {
		return err
	}
	text, fault := textfile.Text(c.Apply, data)
	if fault != nil {
		return fault
	}
	command := inspect.Command{Do: inspect.Apply, Name: c.To, Path: filepath.Base(c.Apply), Text: string(text)}
	reply, err := client.Ask(context.Background(), &command, inspect.Query{})
	if err == nil {
		fmt.Fprintf(streams.Out, "%s: applied to %s\n", c.Apply, reply.Said)
	}
	return err
}

// printAgents asks for a page at a time, so that no step of the game is long. The tick is that of the first.
func printAgents(client *remote.Client, streams Streams) error {
	game := struct {
		Tick   int               `json:"tick"`
		Paused bool              `json:"paused"`
		Agents []inspect.Summary `json:"agents"`
	}{Agents: []inspect.Summary{}}
	for more := true; more; {
		reply, err := client.Ask(context.Background(), nil, inspect.Query{From: len(game.Agents), List: inspect.MostListed})
		if err != nil {
			return err
		}
		if len(game.Agents) == 0 {
			game.Tick, game.Paused = reply.Tick, reply.Paused
		}
		game.Agents = append(game.Agents, reply.Agents...)
		more = len(reply.Agents) > 0 && len(game.Agents) < reply.Total
	}
	return printJSON(streams.Out, game)
}

// printStory waits a little for an agent whose story begins only now.
func printStory(client *remote.Client, name string, streams Streams) error {
	const patience, pause = 2 * time.Second, 100 * time.Millisecond
	for start := time.Now(); ; time.Sleep(pause) {
		reply, err := client.Ask(context.Background(), nil, inspect.Query{Name: name, Lines: math.MaxInt32})
		agent := reply.Agent
		switch {
		case err != nil:
			return err
		case agent == nil:
			return fmt.Errorf("the game has no agent named %q; --json lists their names", name)
		case len(agent.Lines) == 0 && !reply.Paused && time.Since(start) < patience:
			continue
		case agent.Since > 0:
			fmt.Fprintf(streams.Err, "what %s did before %.1f s is unknown\n", name, float64(agent.Since)*reply.TickSeconds)
		}
		for _, line := range agent.Lines {
			fmt.Fprintln(streams.Out, line)
		}
		if len(agent.Lines) == 0 {
			fmt.Fprintln(streams.Out, inspect.Line{Seconds: float64(reply.Tick) * reply.TickSeconds, Text: "is still at " + agent.Doing})
		}
		return nil
	}
}
