package questfile

import "github.com/gatherer/gatherer/internal/formats/yamldoc"

// Test is a play-through that a quest file embeds.
type Test struct {
	Name string
	Line int

	// Where it begins, and with what.
	From    string
	Give    map[string]int
	Flags   []string
	Walked  float64
	Numbers map[string]int
	Holds   []string // the checks of the game's that do
	Seed    uint64
	Choose  []string // numbers from 1, or ids

	// What is expected at last. Those that are empty are not looked at.
	At      string // the id or name of the node that play stops at
	Outcome string
	Has     map[string]int // items and numbers
	Said    []string       // ids of lines, in order, among others
	Effects []string       // all of the game's, in order; nil if they are not looked at
	Set     []string       // flags
}

func (r *reader) readTest(from *yamldoc.Node) Test {
	r.Only(from, "a test", "name", "from", "give", "flags", "walked", "numbers", "holds", "seed", "choose", "expect")
	expect := from.Get("expect")
	r.Only(expect, "expect", "at", "outcome", "has", "flags", "said", "effects")
	if expect.Empty() || len(expect.Pairs) == 0 {
		r.Errorf(from, "this test expects nothing; add expect: {outcome: …}")
	}
	var effects []string
	if expect.Get("effects") != nil {
		effects = append([]string{}, r.words(expect, "effects")...)
	}
	return Test{
		Numbers: r.wholes(from, "numbers"), Holds: r.words(from, "holds"), Seed: uint64(max(0, r.whole(from, "seed", 0))), Said: r.words(expect, "said"), Effects: effects,
		Name: r.scalar(from, "name"), Line: from.Line, Choose: r.words(from, "choose"),
		From: r.word(from, "from"), Give: r.counts(from, "give"), Flags: r.words(from, "flags"), Walked: r.number(from, "walked", 0),
		At: r.word(expect, "at"), Outcome: r.prose(expect, "outcome"), Has: r.wholes(expect, "has"), Set: r.words(expect, "flags"),
	}
}

func (r *reader) words(from *yamldoc.Node, key string) (words []string) {
	for _, item := range from.Get(key).Each() {
		if item.Kind != yamldoc.Scalar {
			r.Errorf(item, "%s must be a list of words or numbers, such as [1, 2]", key)
		}
		words = append(words, item.Text)
	}
	return words
}

func (r *reader) wholes(from *yamldoc.Node, key string) map[string]int {
	values := map[string]int{}
	for _, pair := range r.Pairs(from.Get(key), key) {
		values[pair.Key.Text] = r.whole(from.Get(key), pair.Key.Text, 1)
	}
	return values
}

func (r *reader) counts(from *yamldoc.Node, key string) map[string]int {
	counts := map[string]int{}
	for _, pair := range r.Pairs(from.Get(key), key) {
		counts[pair.Key.Text] = r.count(from.Get(key), pair.Key.Text)
	}
	return counts
}
