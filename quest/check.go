package quest

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/suggest"
)

// Stage is what a game can show. What is left nil is not checked.
type Stage struct {
	CanDraw           func(rune) bool // whether the font has a character
	Bonfires          []string
	Faces, Pictures   []string   // of characters, and of items
	Characters, Items []string   // that are builtin
	Catalogue         *Catalogue // the game's own checks and effects
}

// Check returns what is wrong or suspect in the quest, in the order of its
// lines. If there is nothing, the player can always still reach an end or an endless bonfire.
func (q *Quest) Check(stage Stage) Problems {
	c := &checker{q: q.file, stage: stage, wired: make([]bool, len(q.file.Nodes))}
	c.Problems = slices.Clone(c.q.Warnings)
	if c.q.Start == nil {
		c.fail(nil, 1, noStart)
	}
	c.reach(c.q.Start)
	for _, n := range c.q.Nodes {
		c.checkParts(n)
	}
	c.checkEntries()
	c.checkNeverGiven()
	c.checkTexts()
	c.checkPauses()
	c.checkPlay()
	return problemsOf(c.Problems.Sorted())
}

const noStart = "the quest has no start; add a node of the kind start"

type checker struct {
	problem.Report
	q     *questfile.Quest
	stage Stage
	wired []bool // by node: wires lead there from the start
}

// fail reports an error, which is only a warning in a node that play cannot come to.
func (c *checker) fail(n *questfile.Node, line int, format string, args ...any) {
	c.report(n, line, n != nil && !c.wired[n.Index], fmt.Sprintf(format, args...))
}

func (c *checker) warn(n *questfile.Node, line int, format string, args ...any) {
	c.report(n, line, true, fmt.Sprintf(format, args...))
}

func (c *checker) report(n *questfile.Node, line int, warning bool, message string) {
	p := problem.Problem{File: c.q.Path, Line: line, Message: message, Warning: warning}
	if n != nil {
		p.NodeID = n.ID
	}
	c.Add(p)
}

func (c *checker) reach(n *questfile.Node) {
	if n != nil && !c.wired[n.Index] {
		c.wired[n.Index] = true
		for _, out := range n.Outputs {
			c.reach(out.To)
		}
	}
}

func (c *checker) checkParts(n *questfile.Node) {
	switch {
	case n.Kind == questfile.Dialog && len(n.Lines) == 0:
		c.fail(n, n.Line, "the dialog has no lines; add one")
	case n.Kind == questfile.Condition && len(n.Checks) == 0:
		c.fail(n, n.Line, "the condition has no checks; add one")
	case n.Kind == questfile.End && n.Text.Source == "":
		c.warn(n, n.Line, "the end has no outcome; write one for the journal")
	case n.Kind == questfile.Bonfire && n.Text.Source == "":
		c.warn(n, n.Line, "the bonfire has no hint; write one, so that the journal says where to go")
	}
	if n.Kind == questfile.Dialog && n.Entry == nil {
		c.fail(n, n.Line, "the dialog has no speaker; wire a character into it")
	}
	if lacks(c.stage.Bonfires, n.Bonfire) {
		c.fail(n, n.Line, "the map has no bonfire %q; %s", n.Bonfire, suggest.Cure(n.Bonfire, c.stage.Bonfires))
	}
	for _, check := range n.Requirements() {
		if !check.Distance && check.Item == nil && check.Flag == "" && check.Number == nil && check.Call == nil {
			c.fail(n, check.Line, "this line asks for nothing; name its flag, number or check, or wire an item into it")
		}
		c.checkCall(n, check.Call, false)
	}
	for _, change := range n.Effects() {
		if change.Item == nil && change.Flag == "" && change.Number == nil && change.Call == nil && (n.Kind == questfile.Set || !change.Remove) {
			c.fail(n, change.Line, "this line changes nothing; name its flag, number or effect, or wire an item into it")
		}
		c.checkCall(n, change.Call, true)
	}
}

func (c *checker) checkCall(n *questfile.Node, call *questfile.Call, effect bool) {
	if call == nil || c.stage.Catalogue == nil {
		return
	}
	if _, _, err := c.stage.Catalogue.bind(call, effect, nil); err != nil {
		c.fail(n, call.Line, "%v", err)
	}
}

// lacks reports whether a stage's list is given, and has not the name that is.
func lacks(known []string, name string) bool {
	return known != nil && name != "" && !slices.Contains(known, name)
}

func (c *checker) checkEntries() {
	for _, e := range c.q.Entries {
		pictures, builtins := c.stage.Faces, c.stage.Characters
		if e.Type == questfile.Item {
			pictures, builtins = c.stage.Pictures, c.stage.Items
		}
		if lacks(pictures, e.Picture) {
			c.warn(nil, e.Line, "there is no %s picture %q; %s", e.Type, e.Picture, suggest.Cure(e.Picture, pictures))
		}
		if lacks(builtins, e.Builtin) {
			c.warn(nil, e.Line, "the game knows no builtin %s %q; %s", e.Type, e.Builtin, suggest.Cure(e.Builtin, builtins))
		}
	}
}

// checkNeverGiven finds flags and items that are asked for and never given.
func (c *checker) checkNeverGiven() {
	flags, items := map[string]bool{}, map[*questfile.Entry]bool{}
	for _, n := range c.q.Nodes {
		for _, change := range n.Effects() {
			if c.wired[n.Index] && !change.Remove && change.Flag != "" {
				flags[change.Flag] = true
			} else if c.wired[n.Index] && !change.Remove {
				items[change.Item] = true
			}
		}
	}
	for _, n := range c.q.Nodes {
		for _, check := range n.Requirements() {
			switch {
			case !c.wired[n.Index]:
			case check.Flag != "" && !flags[check.Flag] && len(flags) > 0:
				c.fail(n, check.Line, "the flag %q is asked for and never set; set it in a set node, or mend its name: %s", check.Flag, c.Cure(check.Flag, maps.Keys(flags)))
			case check.Flag != "" && !flags[check.Flag]:
				c.fail(n, check.Line, "the flag %q is asked for and never set; set it in a set node", check.Flag)
			case check.Item != nil && check.Item.Builtin == "" && !items[check.Item]:
				c.fail(n, check.Line, "the item %q is asked for and never given; give it in a set node or a trade", check.Item.Name)
			}
		}
	}
}

// checkPauses finds loops in which the player is never needed.
func (c *checker) checkPauses() {
	edges := wires(c.q, func(n *questfile.Node) bool { return !n.Pauses() })
	component, count := components(edges)
	reported := make([]bool, count)
	for i, n := range c.q.Nodes {
		loops := slices.ContainsFunc(edges[i], func(to int32) bool { return component[to] == component[i] })
		if loops && !reported[component[i]] {
			reported[component[i]] = true
			c.fail(n, n.Line, "a loop with no pause runs through this node; put a bonfire, a choice or a dialog that always has a line in it")
		}
	}
}

// wires returns the wires that leave some of the nodes, by index.
func wires(q *questfile.Quest, from func(*questfile.Node) bool) [][]int32 {
	edges := make([][]int32, len(q.Nodes))
	for i, n := range q.Nodes {
		for _, out := range n.Outputs {
			if out.To != nil && from(n) {
				edges[i] = append(edges[i], int32(out.To.Index))
			}
		}
	}
	return edges
}

// checkPlay reports what exploring the quest finds.
func (c *checker) checkPlay() {
	x := explore(c.q)
	switch {
	case x.complete:
	case len(x.numbers) == 0:
		c.warn(nil, c.q.Title.Line, "the quest has too many combinations of flags, items and once answers to try them all, so a dead end may be missed; split it up")
	case alwaysOpen(c.q, c.wired):
	case x.suspect != nil:
		c.warn(x.suspect, x.suspect.Line, "the checker has given up: the numbers have too many combinations to try them all, and some may leave the player stuck here; add a way on that has no check")
	default:
		c.warn(nil, c.q.Title.Line, "the checker has given up: the numbers have too many combinations to try them all, so a dead end may be missed; give them limits, or add ways on that have no check")
	}
	entered := make([]bool, len(c.q.Nodes))
	for _, n := range c.q.Nodes {
		for _, out := range n.Outputs {
			if out.To != nil && x.first[n.Index] >= 0 {
				entered[out.To.Index] = true
			}
		}
	}
	for i, n := range c.q.Nodes {
		switch {
		case n.Kind == questfile.Property || c.q.Start == nil:
		case !c.wired[i]:
			c.warn(n, n.Line, "this node cannot be reached from the start; wire it in, or delete it")
		case x.reached != nil && entered[i] && x.reached[i] < 0:
			c.warn(n, n.Line, "this node cannot be reached: the checks before it never come out that way; mend them")
		}
		for j, out := range n.Outputs {
			if out.To == nil {
				c.fail(n, out.Line, "%s leads nowhere; wire it to a node%s", outputName(n, j), x.route(x.first[i]))
			}
		}
		if s, found := x.noAnswer[n]; found {
			c.fail(n, n.Line, "the player can be left with no answer; add one that has no condition and is not once%s", x.route(s))
		}
		if refused, found := x.refusals[n]; found {
			c.warn(n, n.Line, "this node can be refused, since %s; put a condition before it%s", refused.why, x.route(refused.state))
		}
	}
	reported := map[*questfile.Node]bool{}
	for _, s := range append(x.traps(), x.caught...) {
		if n := x.states[s].node; !reported[n] {
			reported[n] = true
			c.fail(n, n.Line, "a loop with no way out runs through this node; give it a way to an end, or a bonfire with endless: true if it is meant to go on%s", x.route(s))
		}
	}
}

func outputName(n *questfile.Node, output int) string {
	if n.Kind == questfile.Choice {
		return "the answer " + excerpt(n.Lines[output].Text.Source)
	}
	return "the output " + n.Outputs[output].Port
}
