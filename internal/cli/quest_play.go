package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/quest"
)

type questPlayCommand struct {
	File   string         `arg:"" help:"A quest file, or a built-in name."`
	Choose []string       `placeholder:"1,2" help:"The options to take, by number or id. After those it asks."`
	From   string         `placeholder:"NODE" help:"Begin at this node."`
	Give   map[string]int `placeholder:"ITEM=N" mapsep:"," help:"Begin with these items."`
	Flag   []string       `placeholder:"NAME" help:"Begin with these flags set."`
	Set    map[string]int `placeholder:"NUMBER=N" mapsep:"," help:"Begin with these values of numbers."`
	Holds  []string       `placeholder:"CHECK" help:"Take these checks of the game's own to hold."`
	Walked float64        `placeholder:"M" help:"Begin with so many metres walked."`
	Lang   language       `placeholder:"TAG" help:"Show a translation."`
	Seed   uint64         `placeholder:"N" default:"1" help:"Decides who and what unset entries become, and the lines that vary by chance."`

	catalogueFlag `embed:""`
}

// Validate is called by the parser, so that an amount that cannot be is a wrong call.
func (c *questPlayCommand) Validate() error {
	for item, count := range c.Give {
		if count < 0 || count > math.MaxInt32 {
			return fmt.Errorf("--give %s=%d is no amount; give from 0 to %d", item, count, math.MaxInt32)
		}
	}
	if !(c.Walked >= 0) {
		return errors.New("--walked must be 0 or more")
	}
	return nil
}

func (c *questPlayCommand) Run(streams Streams) error {
	data, err := session.ReadQuest(c.File)
	if err != nil {
		return err
	}
	q, err := quest.Parse(c.File, data)
	if err != nil {
		return err
	}
	other, err := c.forQuest(c.File, streams)
	if err != nil {
		return err
	}
	cast := game.Cast()
	if other != nil {
		cast.Catalogue = other.Quests
	}
	trial, err := q.Try(quest.Setup{From: c.From, Give: c.Give, Flags: c.Flag, Walked: c.Walked, Seed: c.Seed, Numbers: c.Set, Holds: c.Holds}, cast)
	if _, inFile := errors.AsType[quest.Problems](err); inFile {
		return err
	} else if err != nil {
		return wrongCall{err}
	}
	tag := c.Lang.tag()
	translated := func(tag string) bool { return slices.Contains(q.Languages(), tag) }
	if tag != "" && !slices.ContainsFunc(questfile.Fallbacks(tag), translated) {
		warn(streams, []string{"the quest has no translation into " + tag})
	}
	p := &terminalPlay{Streams: streams, trial: trial, left: c.Choose, typed: bufio.NewScanner(streams.In)}
	fmt.Fprintf(streams.Out, "%s\n", trial.Title(tag))
	return p.play(tag)
}

// terminalPlay is a trial that prints its scenes, and reads the player's answers.
type terminalPlay struct {
	Streams
	trial *quest.Trial
	left  []string // of --choose
	typed *bufio.Scanner
	fault error
	told  int // of the trial's effects
}

func (p *terminalPlay) play(language string) error {
	const maxIdleRounds = 100
	for idle := 0; ; {
		before := len(p.left)
		last, err := p.trial.Play(language, p.show, p.pick)
		switch {
		case err != nil || p.fault != nil:
			return cmp.Or(p.fault, err)
		case last.Stuck:
			return fmt.Errorf("the quest is stuck at node %s; gatherer check says why", last.Node)
		case last.Kind == quest.End && len(p.left) > 0:
			return fmt.Errorf("the quest ended with %s still to choose", strings.Join(p.left, ","))
		case last.Kind == quest.End:
			return nil
		case last.Endless && len(p.left) > 0:
			idle++
			if len(p.left) < before {
				idle = 0
			} else if idle > maxIdleRounds {
				return fmt.Errorf("the quest goes round with %s still to choose", strings.Join(p.left, ","))
			}
			p.trial.Travel()
		case last.Endless:
			if !p.returns() {
				return nil
			}
			p.trial.Travel()
		case len(last.Options) == 0:
			fmt.Fprintln(p.Err, "The quest goes round until the camp changes.")
			if word, ok := p.ask(); !ok {
				return fmt.Errorf("the quest waits at node %s for something to change; begin with more by --give or --walked", last.Node)
			} else if !p.change(word) {
				fmt.Fprintln(p.Err, terminalHelp)
			}
		}
	}
}

// returns asks whether the player comes back to an endless bonfire.
func (p *terminalPlay) returns() bool {
	fmt.Fprintln(p.Err, `The quest stays open. Press Enter to come back, or type "quit".`)
	for {
		word, ok := p.ask()
		if !ok || word == "quit" || word == "" {
			return ok && word == ""
		} else if !p.change(word) {
			fmt.Fprintln(p.Err, terminalHelp)
		}
	}
}

const terminalHelp = `Type an option's number, "give ITEM=N", "set NUMBER=N" or "walk METRES".`

// tagged returns a line's or an answer's tags, to print after it.
func tagged(tags []string) string {
	if len(tags) == 0 {
		return ""
	}
	return "  #" + strings.Join(tags, " #")
}

func (p *terminalPlay) show(scene quest.Scene) {
	for _, goods := range scene.Gained {
		fmt.Fprintf(p.Out, "  (%+d %s)\n", goods.Count, goods.Name)
	}
	for _, effect := range p.trial.World.Effects[p.told:] {
		fmt.Fprintf(p.Out, "  (the game: %s)\n", effect)
	}
	p.told = len(p.trial.World.Effects)
	if scene.Refused != "" {
		warn(p.Streams, []string{scene.Refused})
	}
	switch {
	case scene.Kind == quest.End:
		fmt.Fprintf(p.Out, "\nThe end: %s\n", scene.Text)
	case scene.Kind == quest.Start || scene.Kind == quest.Bonfire:
		fmt.Fprintf(p.Out, "\n[%s] %s\n", cmp.Or(scene.Bonfire, "any bonfire"), scene.Text)
	case scene.Text != "":
		fmt.Fprintf(p.Out, "%s: %s%s\n", cmp.Or(scene.Speaker.Name, "?"), scene.Text, tagged(scene.Tags))
	}
	for _, goods := range scene.Asks {
		fmt.Fprintf(p.Out, "  You give %d %s, and have %d\n", goods.Count, goods.Name, goods.Have)
	}
	for _, goods := range scene.Offers {
		fmt.Fprintf(p.Out, "  You get %d %s\n", goods.Count, goods.Name)
	}
	for i, option := range scene.Options {
		label := cmp.Or(option.Text, option.ID)
		if option.Disabled {
			label += " (" + cmp.Or(option.Reason, "you lack the price") + ")"
		}
		fmt.Fprintf(p.Out, "  %d. %s%s\n", i+1, label, tagged(p.trial.Quest().Tags(option.ID)))
	}
}

func (p *terminalPlay) ask() (string, bool) {
	fmt.Fprint(p.Err, "? ")
	ok := p.typed.Scan()
	if !ok {
		fmt.Fprintln(p.Err)
	}
	return strings.TrimSpace(p.typed.Text()), ok
}

func (p *terminalPlay) pick(scene quest.Scene) (int, bool) {
	for {
		var word string
		var ok bool
		scripted := len(p.left) > 0
		if scripted {
			word, p.left = p.left[0], p.left[1:]
		} else if word, ok = p.ask(); !ok {
			p.fault = fmt.Errorf("node %s waits for a choice, and the input has ended; add it to --choose", scene.Node)
			return 0, false
		} else if p.change(word) {
			return 0, false // the scene is shown afresh
		}
		option, err := scene.Pick(word)
		if err == nil && scene.Options[option].Reason != "" {
			err = fmt.Errorf("node %s does not allow %s: %s", scene.Node, scene.Options[option].ID, scene.Options[option].Reason)
		} else if err == nil && scene.Options[option].Disabled {
			err = fmt.Errorf("node %s asks for more than you have; decline, or give yourself more", scene.Node)
		}
		if err == nil {
			fmt.Fprintf(p.Out, "> %s\n", cmp.Or(scene.Options[option].Text, scene.Options[option].ID))
			return option, true
		} else if scripted {
			p.fault = err
			return 0, false
		}
		fmt.Fprintf(p.Err, "%v\n%s\n", err, terminalHelp)
	}
}

// change carries out "give ITEM=N", "set NUMBER=N" or "walk METRES", and reports whether it did.
func (p *terminalPlay) change(line string) bool {
	verb, rest, _ := strings.Cut(line, " ")
	item, amount, _ := strings.Cut(strings.TrimSpace(rest), "=")
	if metres, err := strconv.ParseUint(item, 10, 32); verb == "walk" && err == nil {
		p.trial.World.Distance += float64(metres)
		return true
	}
	if value, err := strconv.Atoi(amount); verb == "set" && err == nil {
		return p.trial.Set(item, value) == nil
	}
	count, err := strconv.ParseUint(cmp.Or(amount, "1"), 10, 31)
	return verb == "give" && err == nil && p.trial.Give(item, int(count)) == nil
}
