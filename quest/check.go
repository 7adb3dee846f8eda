package quest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/gatherer/gatherer/internal/suggest"
)

// Stage is what a game can show. What is left nil is not checked.
type Stage struct {
	CanDraw  func(rune) bool
	Pictures map[EntryType][]string
	Builtins map[EntryType][]string
	Bonfires []string
}

// Check returns what is wrong in a quest file, in the order of its lines. In a
// quest with no findings, the player can always still reach an end.
func Check(path string, data []byte, stage Stage) Findings {
	q, findings := read(path, data)
	if len(findings) > 0 {
		return findings
	}
	return q.Check(stage)
}

// Check is [Check] for a quest that is already loaded.
func (q *Quest) Check(stage Stage) Findings {
	c := &checker{reporter: reporter{path: q.Path}, q: q, stage: stage, wired: make([]bool, len(q.Nodes))}
	if q.Start == nil {
		c.fail(nil, 1, "the quest has no start; add a node of the kind start")
	}
	c.reach(q.Start)
	for _, n := range q.Nodes {
		c.checkParts(n)
	}
	c.checkEntries()
	c.checkGifts()
	c.checkTexts()
	c.checkPauses()
	c.checkPlay()
	return c.sorted()
}

type checker struct {
	reporter
	q     *Quest
	stage Stage
	wired []bool // by node: wires lead there from the start
}

// fail reports an error, which is only a warning in a node that play cannot come to.
func (c *checker) fail(n *Node, line int, format string, args ...any) {
	c.add(n, line, n != nil && !c.wired[n.index], fmt.Sprintf(format, args...))
}

func (c *checker) warn(n *Node, line int, format string, args ...any) {
	c.add(n, line, true, fmt.Sprintf(format, args...))
}

func (c *checker) reach(n *Node) {
	if n != nil && !c.wired[n.index] {
		c.wired[n.index] = true
		for _, out := range n.Outputs {
			c.reach(out.To)
		}
	}
}

func (c *checker) checkParts(n *Node) {
	switch {
	case n.Kind == Dialog && len(n.Lines) == 0:
		c.fail(n, n.Line, "the dialog has no lines; add one")
	case n.Kind == Condition && len(n.Checks) == 0:
		c.fail(n, n.Line, "the condition has no checks; add one")
	case n.Kind == End && n.Text.Source == "":
		c.warn(n, n.Line, "the end has no outcome; write one for the journal")
	case n.Kind == Bonfire && n.Text.Source == "":
		c.warn(n, n.Line, "the bonfire has no hint; write one, so that the journal says where to go")
	}
	if n.Kind == Dialog && n.Entry == nil {
		c.fail(n, n.Line, "the dialog has no speaker; wire a character into it")
	}
	if n.Bonfire != "" && c.stage.Bonfires != nil && !slices.Contains(c.stage.Bonfires, n.Bonfire) {
		c.fail(n, n.Line, "the map has no bonfire %q; %s", n.Bonfire, suggest.Cure(n.Bonfire, c.stage.Bonfires))
	}
	for _, check := range n.requirements() {
		if !check.Distance && check.Item == nil && check.Flag == "" {
			c.fail(n, check.Line, "this line asks for nothing; name its flag, or wire an item into it")
		}
	}
	for _, change := range n.effects() {
		if change.Item == nil && change.Flag == "" && (n.Kind == Set || !change.Remove) {
			c.fail(n, change.Line, "this line changes nothing; name its flag, or wire an item into it")
		}
	}
}

func (c *checker) checkEntries() {
	for _, e := range c.q.Entries {
		if known := c.stage.Pictures[e.Type]; known != nil && e.Picture != "" && !slices.Contains(known, e.Picture) {
			c.warn(nil, e.Line, "there is no %s picture %q; %s", e.Type, e.Picture, suggest.Cure(e.Picture, known))
		}
		if known := c.stage.Builtins[e.Type]; known != nil && e.Builtin != "" && !slices.Contains(known, e.Builtin) {
			c.warn(nil, e.Line, "the game knows no builtin %s %q; %s", e.Type, e.Builtin, suggest.Cure(e.Builtin, known))
		}
	}
}

// checkGifts finds flags and items that are asked for and never given.
func (c *checker) checkGifts() {
	flags, items := map[string]bool{}, map[*Entry]bool{}
	for _, n := range c.q.Nodes {
		for _, change := range n.effects() {
			if c.wired[n.index] && !change.Remove && change.Flag != "" {
				flags[change.Flag] = true
			} else if c.wired[n.index] && !change.Remove {
				items[change.Item] = true
			}
		}
	}
	for _, n := range c.q.Nodes {
		for _, check := range n.requirements() {
			switch {
			case !c.wired[n.index]:
			case check.Flag != "" && !flags[check.Flag] && len(flags) > 0:
				c.fail(n, check.Line, "the flag %q is asked for and never set; set it in a set node, or mend its name: %s", check.Flag, cure(&c.reporter, check.Flag, flags))
			case check.Flag != "" && !flags[check.Flag]:
				c.fail(n, check.Line, "the flag %q is asked for and never set; set it in a set node", check.Flag)
			case check.Item != nil && check.Item.Builtin == "" && !items[check.Item]:
				c.fail(n, check.Line, "the item %q is asked for and never given; give it in a set node or a trade", check.Item.Name)
			}
		}
	}
}

func (c *checker) checkTexts() {
	languages := c.q.Languages()
	for _, p := range c.q.Passages() {
		if strings.TrimSpace(p.Source) == "" {
			c.warn(p.Node, p.Line, "this text is empty; write it")
			continue
		}
		c.checkWording(p, p.Source, "the text")
		for _, tag := range slices.Sorted(maps.Keys(p.Translations)) {
			translation := p.Translations[tag]
			c.checkWording(p, translation.Text, "the "+tag+" translation")
			if translation.Of != "" && translation.Of != c.q.Fingerprint(p.Source) {
				c.warn(p.Node, p.Line, "the %s translation is older than its source %s; translate it again, or remove its key of if it still fits", tag, excerpt(p.Source))
			}
		}
		if missing := slices.DeleteFunc(slices.Clone(languages), func(tag string) bool { return p.Translations[tag].Text != "" }); len(missing) > 0 {
			c.warn(p.Node, p.Line, "the %s translation of %s is missing; add it in the dialog sheet", strings.Join(missing, ", "), excerpt(p.Source))
		}
	}
}

func (c *checker) checkWording(p Passage, text, what string) {
	for _, name := range c.q.Unknown(text) {
		c.fail(p.Node, p.Line, "%s names {%s}, which is not on the blackboard; %s", what, name, cure(&c.reporter, name, c.q.named))
	}
	if c.stage.CanDraw == nil {
		return
	}
	for _, r := range text {
		if !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r) && !c.stage.CanDraw(r) {
			c.warn(p.Node, p.Line, "the font cannot draw %q (%U) in %s; use another character, or a font that has it", r, r, what)
			return
		}
	}
}

func excerpt(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return fmt.Sprintf("%q", text)
}

// checkPauses finds loops in which the player is never needed.
func (c *checker) checkPauses() {
	edges := c.q.edges(func(n *Node) bool { return n.Kind == Set || n.Kind == Condition })
	component, count := components(edges)
	reported := make([]bool, count)
	for i, n := range c.q.Nodes {
		loops := slices.ContainsFunc(edges[i], func(to int32) bool { return component[to] == component[i] })
		if loops && !reported[component[i]] {
			reported[component[i]] = true
			c.fail(n, n.Line, "a loop with no pause runs through this node; put a bonfire, a choice or a dialog in it")
		}
	}
}

// edges returns the wires that leave some of the nodes, by index.
func (q *Quest) edges(from func(*Node) bool) [][]int32 {
	edges := make([][]int32, len(q.Nodes))
	for i, n := range q.Nodes {
		for _, out := range n.Outputs {
			if out.To != nil && from(n) {
				edges[i] = append(edges[i], int32(out.To.index))
			}
		}
	}
	return edges
}

// checkPlay reports what exploring the quest finds.
func (c *checker) checkPlay() {
	x := explore(c.q)
	if !x.complete {
		c.warn(nil, cmp.Or(c.q.Title.Line, 1), "the quest has too many combinations of flags, items and once answers to try them all, so a dead end may be missed; split it up")
	}
	entered := make([]bool, len(c.q.Nodes))
	for _, n := range c.q.Nodes {
		for _, out := range n.Outputs {
			if out.To != nil && x.first[n.index] >= 0 {
				entered[out.To.index] = true
			}
		}
	}
	for i, n := range c.q.Nodes {
		switch {
		case n.Kind == Property || c.q.Start == nil:
		case !c.wired[i]:
			c.warn(n, n.Line, "this node cannot be reached from the start; wire it in, or delete it")
		case x.complete && entered[i] && x.first[i] < 0:
			c.warn(n, n.Line, "this node cannot be reached: the checks before it never come out that way; mend them")
		}
		for j, out := range n.Outputs {
			if out.To == nil {
				c.fail(n, out.Line, "%s leads nowhere; wire it to a node%s", outputName(n, j), x.route(x.first[i]))
			}
		}
		if s, found := x.speechless[n]; found {
			c.fail(n, n.Line, "the player can be left with no answer; add one that has no condition and is not once%s", x.route(s))
		}
	}
	for _, s := range x.traps() {
		n := x.situations[s].node
		c.fail(n, n.Line, "a loop with no way out runs through this node; give it a way to an end%s", x.route(s))
	}
}

func outputName(n *Node, output int) string {
	if n.Kind == Choice {
		return "the answer " + excerpt(n.Lines[output].Text.Source)
	}
	return "the output " + n.Outputs[output].Port
}
