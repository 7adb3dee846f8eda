// Package cli is the command line: a file for each command.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// The exit codes.
const (
	exitOK = iota
	exitFailed
	exitWrongCall
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play      playCommand      `cmd:"" default:"withargs" help:"Play in a window. This is the default."`
	Edit      editCommand      `cmd:"" help:"Edit a behavior tree, a state machine or a quest as a graph."`
	Attach    attachCommand    `cmd:"" help:"Debug the brains of your own game, which has package inspect."`
	Web       webCommand       `cmd:"" help:"Serve the game to a browser, or write it as a static site."`
	Sim       simCommand       `cmd:"" help:"Run the world with no screen, and report."`
	Replay    replayCommand    `cmd:"" help:"Watch a recording, or with --json run it with no screen."`
	Match     matchCommand     `cmd:"" help:"Play two teams against each other in the arena."`
	League    leagueCommand    `cmd:"" help:"Play every team against every other."`
	Tune      tuneCommand      `cmd:"" help:"Search for the best numbers for a team's or a brain's blackboard."`
	Compare   compareCommand   `cmd:"" help:"Compare what some brains do, each by itself."`
	Path      pathCommand      `cmd:"" help:"Find the shortest path on a map, or run a Moving AI benchmark."`
	Check     checkCommand     `cmd:"" help:"Check maps, brains and quests."`
	Test      testCommand      `cmd:"" help:"Run the tests that are embedded in brain and quest files."`
	Graph     graphCommand     `cmd:"" help:"Print a brain or a quest as Mermaid or DOT."`
	Quest     questCommands    `cmd:"" help:"Play a quest in the terminal, or take its text to a spreadsheet and back."`
	Show      showCommand      `cmd:"" help:"Print a built-in brain or quest, to start your own from."`
	Schema    schemaCommand    `cmd:"" help:"Print the JSON Schema of brain files, for completion in text editors."`
	Reference referenceCommand `cmd:"" help:"Print every behaviour that a brain file can name."`
}

// Streams are where a command reads and writes: results to Out, errors and progress to Err.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// output remembers the first write that failed, so that no command can succeed unheard.
type output struct {
	io.Writer
	err error
}

func (o *output) Write(data []byte) (int, error) {
	n, err := o.Writer.Write(data)
	if err != nil && o.err == nil {
		o.err = err
	}
	return n, err
}

// worldFlags say which world to make.
type worldFlags struct {
	Map     string   `placeholder:"M" help:"A built-in map (${maps}) or a Tiled file; camp unless given."`
	Seed    uint64   `placeholder:"N" default:"1" help:"The seed of all chance; ${default} unless given."`
	Footmen int      `placeholder:"N" default:"8" help:"How many footmen start switched on; ${default} unless given."`
	Think   int      `placeholder:"N" default:"60" help:"How many times a second each unit thinks and steers, from 1 to ${default}; ${default} unless given."`
	Brain   string   `placeholder:"B" help:"The footmen's brain: a built-in one (${brains}) or a file."`
	Quest   []string `placeholder:"Q" sep:"none" help:"A quest file to play beside the map's own. Repeat it for several."`
}

// Validate is called by the parser, so that a number past the limit is a wrong call.
func (f worldFlags) Validate() error {
	return cmp.Or(game.CheckFootmen(f.Footmen), game.CheckThink(f.Think))
}

func (f worldFlags) start(streams Streams) (*session.Session, error) {
	const largeCrowd, spareHeap = 20_000, 25 // footmen; per cent
	if f.Footmen >= largeCrowd {             // its ticks make next to no garbage, so Go need not keep twice its memory
		debug.SetGCPercent(spareHeap)
	}
	s, err := session.New(session.Options{Map: f.Map, Brain: f.Brain, Seed: f.Seed, Footmen: f.Footmen, Think: f.Think, Quests: f.Quest})
	if err == nil {
		warn(streams, s.Warnings())
	}
	return s, err
}

func warn(streams Streams, warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(streams.Err, "warning:", warning)
	}
}

// errReported is the error of a command that has already said what failed.
var errReported = errors.New("already reported")

// wrongCall is the error of a flag that proves wrong only when the command runs.
type wrongCall struct{ error }

func complain(streams Streams, err error) {
	if !errors.Is(err, errReported) {
		fmt.Fprintln(streams.Err, err)
	}
}

// Run carries out a command line, without the program's name, and returns the exit code.
func Run(args []string, streams Streams) int {
	out, complaints := &output{Writer: streams.Out}, &output{Writer: streams.Err}
	err := run(args, Streams{In: streams.In, Out: out, Err: complaints})
	if out.err != nil && !errors.Is(err, out.err) {
		fmt.Fprintln(streams.Err, "the output cannot be written:", out.err)
		err = cmp.Or(err, errReported)
	}
	if err == nil && complaints.err == nil {
		return exitOK
	} else if err != nil {
		complain(streams, err)
	}
	if stop, ok := errors.AsType[interrupted](err); ok {
		return exitSignalled + int(stop.signal)
	} else if _, ok := errors.AsType[wrongCall](err); ok {
		return exitWrongCall
	}
	return exitFailed
}

func run(args []string, streams Streams) error {
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("gatherer"),
		kong.Description("Footmen gather wood and flee a tiger, and you can see what they think. With no command, it plays."),
		kong.Writers(streams.Out, streams.Err),
		kong.Exit(func(int) { helped = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.Vars{
			"version": "gatherer " + version(), "maps": strings.Join(session.Maps(), ", "),
			"brains": strings.Join(session.Brains(), ", "), "teams": strings.Join(session.Teams(), ", "), "quests": strings.Join(session.Quests(), ", "),
		},
		kong.Bind(streams),
	)
	command, err := parser.Parse(args)
	switch {
	case helped:
		return nil
	case err != nil && errors.Is(err, streams.Out.(*output).err): // it was the help that could not be written
		return err
	case err != nil:
		return wrongCall{fmt.Errorf("gatherer: %v; see gatherer --help", strings.TrimSuffix(err.Error(), "?"))}
	}
	return command.Run()
}
