package questtest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// WithNumbers is [With] in version 2, and with the numbers n and m, which begin at 0 and 3. Its nodes are from line 13 on.
func WithNumbers(nodes ...string) []byte {
	file := bytes.Replace(With(nodes...), []byte("version: 1"), []byte("version: 2"), 1)
	return bytes.Replace(file, []byte("nodes:\n"), []byte("  en: {name: n, type: number}\n  em: {name: m, type: number, value: 3}\nnodes:\n"), 1)
}

// RandomWithNumbers returns a small quest, wired at random, that counts with n and pays with m.
func RandomWithNumbers(seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 19))
	count, lines := 3+random.IntN(6), 0
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	value := func() string { return pick("0", "1", "2", "3", "5", "-2", "12", "30", "$m") }
	check := func() string {
		return "{type: number, number: " + pick("n", "n", "m") + ", " + pick("at-least", "at-most", "equals") + ": " + value() + pick("", "", ", not: true") + "}"
	}
	change := func() string {
		return "{type: " + pick("add", "add", "subtract", "set") + ", number: " + pick("n", "n", "m") + ", value: " + pick("1", "1", "2", "3", value()) + "}"
	}
	line := func() string { lines++; return fmt.Sprintf("id: l%d, text: Hi", lines) }
	nodes := []string{"start: {kind: start, next: n0}", fmt.Sprintf("n%d: {kind: end, outcome: Done}", count)}
	for i := range count {
		to := func() string { return "n" + pick(strconv.Itoa(i+1), strconv.Itoa(random.IntN(count+1))) }
		answer := func() string {
			return "{" + line() + pick("", ", once: true", ", if: "+check(), ", reason: No, if: "+check()) + ", next: " + to() + "}"
		}
		var fields string
		switch random.IntN(10) {
		case 0, 1, 2:
			fields = "kind: choice, answers: [" + strings.Join([]string{answer(), answer(), answer()}[random.IntN(2):], ", ") + "]"
		case 3, 4:
			fields = "kind: condition, mode: " + pick("all", "any") + ", checks: [" + check() + pick("", ", "+check()) + "], then: " + to() + ", else: " + to()
		case 5:
			fields = "kind: trade, asks: [{item: wood, count: $m}], accepted: " + to() + ", declined: " + to()
		case 6:
			fields = "kind: bonfire, hint: Later, endless: " + pick("true", "false", "false") + ", next: " + to()
		default:
			fields = "kind: set, changes: [" + change() + pick("", "", ", "+change()) + "], next: " + to()
		}
		nodes = append(nodes, fmt.Sprintf("n%d: {%s}", i, fields))
	}
	return WithNumbers(sometimesCalled(seed, nodes)...)
}

// Training returns a quest of about so many nodes and five numbers. In each chapter the player
// raises one of two, and must then train a third until it is high enough, at the cost of one of those.
func Training(nodes int) []byte {
	const chapter = `a#: {kind: choice, answers: [{id: x#, text: This., next: b#}, {id: y#, text: That., next: c#}]}
  b#: {kind: set, changes: [{type: add, number: %[1]s}], next: d#}
  c#: {kind: set, changes: [{type: add, number: %[2]s, value: 2}, {type: subtract, number: %[1]s}], next: d#}
  d#: {kind: condition, checks: [{type: number, number: %[3]s, at-least: %[4]d}], then: a@, else: e#}
  e#: {kind: set, changes: [{type: add, number: %[3]s}, {type: subtract, number: %[2]s}], next: f#}
  f#: {kind: bonfire, hint: Train., next: d#}`
	names, chapters := []string{"n", "m", "o", "p", "q"}, nodes/6
	lines := []string{"start: {kind: start, next: a0}", fmt.Sprintf("a%d: {kind: end, outcome: Done}", chapters)}
	for i := range chapters {
		text := fmt.Sprintf(chapter, names[i%5], names[(i+1)%5], names[(i+3)%5], 2+i/2)
		lines = append(lines, strings.NewReplacer("#", strconv.Itoa(i), "@", strconv.Itoa(i+1)).Replace(text))
	}
	const more = "  eo: {name: o, type: number}\n  ep: {name: p, type: number}\n  eq: {name: q, type: number}\nnodes:\n"
	return bytes.Replace(WithNumbers(lines...), []byte("nodes:\n"), []byte(more), 1)
}
