package quest

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/questfile"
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
	c.checkCalls()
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
		c.fail(n, n.Line, "the map has no bonfire %q; %s", n.Bonfire, c.CureIn(n.Bonfire, c.stage.Bonfires))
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
			c.warn(nil, e.Line, "there is no %s picture %q; %s", e.Type, e.Picture, c.CureIn(e.Picture, pictures))
		}
		if lacks(builtins, e.Builtin) {
			c.warn(nil, e.Line, "the game knows no builtin %s %q; %s", e.Type, e.Builtin, c.CureIn(e.Builtin, builtins))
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
	unpaused := returnsUnpaused(c.q)
	edges := wires(c.q, func(n *questfile.Node) bool {
		if n.Kind == questfile.CallDialog && n.Outputs[intoCall].To != nil {
			return unpaused[n.Outputs[intoCall].To.Index]
		}
		return !n.Pauses()
	})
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
