// Package questtest makes quest files for the tests of several packages.
package questtest

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// Awkward are texts that a spreadsheet or a YAML writer would like to change.
var Awkward = []string{
	"=1+1", "- Who's there?", "007", "1/2", "+49 30", "@home", "1e5", "3.10", "50%", "$5", "(12)", "May 4", "12:30", "TRUE", "null", "no", "#N/A",
	`"Quoted," she said; 'twice'.`, "'Tis so", "'007", "''=2", "'", "Two\nlines", "Three\n\nparagraphs\n- here", "tab\there", " padded ", "a: b # c", `back\slash`,
	"Grüße, señor Łukasz", "こんにちは、旅の人。", "Привет", "🔥 👩‍🔧", "Oui\u00a0!", "<b>&amp;</b>", "_x0041_", "???", "{who} waves", "„Gruß“",
}

const head = `version: 1
quest: {id: q1, title: Test}
blackboard:
  ewho: {name: who, type: character}
  ewood: {name: wood, type: item, builtin: wood}
  ekey: {name: key, type: item, called: Key}
nodes:
  who: {kind: property, entry: ewho}
  wood: {kind: property, entry: ewood}
  key: {kind: property, entry: ekey}
`

// With returns a quest of some nodes, each a line of YAML, from line 11 on. They can
// use the property nodes who, wood and key.
func With(nodes ...string) []byte { return []byte(head + "  " + strings.Join(nodes, "\n  ") + "\n") }

// Saying returns a quest of one dialog, talk, whose lines are l1, l2 and so on.
func Saying(texts ...string) []byte {
	nodes := []string{"start: {kind: start, next: talk}", "end: {kind: end, outcome: Done}", "talk:", "  kind: dialog", "  at: [10, 20] # by hand", "  speaker: who", "  next: end", "  lines:"}
	for i, text := range texts {
		nodes = append(nodes, fmt.Sprintf("    - {id: l%d, text: %q}", i+1, text))
	}
	return With(nodes...)
}

// Random returns a small quest with every kind of node, wired at random. It loads, and often has faults.
func Random(seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 6))
	count, lines := 3+random.IntN(9), 0
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	text := func() string { return strconv.Quote(pick(Awkward...)) }
	line := func() string { lines++; return fmt.Sprintf("id: l%d, text: %s", lines, text()) }
	amount := func() string { return fmt.Sprintf("item: %s, count: %d", pick("wood", "key"), 1+random.IntN(3)) }
	check := func() string {
		return "{" + pick("type: flag, flag: a", "type: item, item: key, at-least: 2", "type: item, item: wood, at-least: 3", "type: distance, at-least: 50") + pick("", "", ", not: true") + "}"
	}
	some := func(item func() string) string {
		items := []string{item()}
		for random.IntN(2) == 0 {
			items = append(items, item())
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	nodes := []string{"start: {kind: start, next: n0}", fmt.Sprintf("n%d: {kind: end, outcome: %s}", count, text())}
	for i := range count {
		to := func() string {
			return "n" + pick(strconv.Itoa(i+1), strconv.Itoa(i+1), strconv.Itoa(random.IntN(count+1)))
		}
		var fields []string
		switch random.IntN(7) {
		case 0, 1:
			fields = []string{"kind: dialog", "speaker: who", "lines: " + some(func() string { return "{" + line() + "}" }), "next: " + to()}
		case 2:
			fields = []string{"kind: choice", "answers: " + some(func() string {
				return "{" + line() + pick("", ", once: true", ", if: "+check()) + ", next: " + to() + "}"
			})}
		case 3:
			fields = []string{"kind: condition", "mode: " + pick("all", "any"), "checks: " + some(check), "then: " + to(), "else: " + to()}
		case 4:
			fields = []string{"kind: trade", "asks: " + some(func() string { return "{" + amount() + "}" }), "offers: [{" + amount() + "}]", "accepted: " + to(), "declined: " + to()}
		case 5:
			change := func() string {
				return "{type: " + pick("flag, flag: a", "unflag, flag: a", "give, "+amount(), "take, "+amount()) + "}"
			}
			fields = []string{"kind: set", "changes: " + some(change), "next: " + to()}
		default:
			fields = []string{"kind: bonfire", "hint: " + text(), "next: " + to()}
		}
		fields = append(fields, fmt.Sprintf("at: [%d, %d]", random.IntN(900), random.IntN(900)))
		if random.IntN(2) == 0 {
			nodes = append(nodes, fmt.Sprintf("n%d: {%s}", i, strings.Join(fields, ", ")))
		} else {
			nodes = append(nodes, "# A remark.", fmt.Sprintf("n%d:\n    %s", i, strings.Join(fields, "\n    ")))
		}
	}
	return With(append(sometimesCalled(seed, nodes), "apart: {kind: dialog, lines: [{"+line()+"}]}")...)
}

// sometimesCalled makes of every third quest a dialog that is called twice. Its start and its end must come first.
func sometimesCalled(seed uint64, nodes []string) []string {
	if seed%3 != 0 {
		return nodes
	}
	end, _, _ := strings.Cut(nodes[1], ":")
	return append([]string{
		"start: {kind: start, next: first}", "first: {kind: call, dialog: n0, next: second}",
		"second: {kind: call, dialog: n0, next: last}", "last: {kind: end, outcome: Done}", end + ": {kind: return}",
	}, nodes[2:]...)
}

// Long returns a sound quest of about so many nodes: chapters that each talk, choose, set, ask, trade and wait.
func Long(nodes int) []byte {
	const chapter = `a#: {kind: dialog, speaker: who, lines: [{id: l#, text: "Line # for {who}."}, {id: m#, text: And one more.}], next: b#}
  b#: {kind: choice, answers: [{id: y#, text: Yes please., next: c#}, {id: o#, text: Again., once: true, next: a#}, {id: x#, text: No thanks., next: d#}]}
  c#: {kind: set, changes: [{id: s#, type: flag, flag: f#}], next: d#}
  d#: {kind: condition, checks: [{id: k#, type: flag, flag: f#}], then: e#, else: f#}
  e#: {kind: trade, asks: [{id: t#, item: wood, count: 5}], accepted: f#, declined: f#}
  f#: {kind: bonfire, hint: Go on., at: [#, 40], next: a@}`
	lines := []string{"start: {kind: start, next: a0}"}
	for i := range nodes / 6 {
		lines = append(lines, strings.NewReplacer("#", strconv.Itoa(i), "@", strconv.Itoa(i+1)).Replace(chapter))
	}
	return With(append(lines, fmt.Sprintf("a%d: {kind: end, outcome: Done}", nodes/6))...)
}
