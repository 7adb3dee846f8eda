package quest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/yamldoc"
)

// Test is a play-through that a quest file embeds.
type Test struct {
	Name string
	Line int
	Setup
	Choose []string // each as [Scene.Pick] takes it

	// What is expected at last. Those that are empty are not looked at.
	At      string // the id or name of the node that play stops at
	Outcome string
	Has     map[string]int
	Set     []string // flags

	quest *Quest
}

func (r *reader) readTest(from *yamldoc.Node) Test {
	r.only(from, "a test", "name", "from", "give", "flags", "walked", "choose", "expect")
	expect := from.Get("expect")
	r.only(expect, "expect", "at", "outcome", "has", "flags")
	if expect.Empty() || len(expect.Pairs) == 0 {
		r.fail(from.Line, "this test expects nothing; add expect: {outcome: …}")
	}
	return Test{
		Name: r.scalar(from, "name"), Line: from.Line, quest: r.q, Choose: r.words(from, "choose"),
		Setup: Setup{From: r.word(from, "from"), Give: r.counts(from, "give"), Flags: r.words(from, "flags"), Walked: r.number(from, "walked", 0)},
		At:    r.word(expect, "at"), Outcome: r.prose(expect, "outcome"), Has: r.counts(expect, "has"), Set: r.words(expect, "flags"),
	}
}

func (r *reader) words(from *yamldoc.Node, key string) (words []string) {
	for _, item := range from.Get(key).Each() {
		if item.Kind != yamldoc.Scalar {
			r.fail(item.Line, "%s must be a list of words or numbers, such as [1, 2]", key)
		}
		words = append(words, item.Text)
	}
	return words
}

func (r *reader) counts(from *yamldoc.Node, key string) (counts map[string]int) {
	for _, pair := range r.pairs(from.Get(key), key) {
		put(&counts, pair.Key.Text, r.count(from.Get(key), pair.Key.Text))
	}
	return counts
}

// Run plays the test, and returns how it went against what was expected, or nil.
func (t Test) Run() error {
	trial, err := t.quest.Try(t.Setup, Cast{})
	if err != nil {
		return err
	}
	left := t.Choose
	var unoffered error
	last, err := trial.Play("", func(Scene) {}, func(scene Scene) (option int, ok bool) {
		if len(left) == 0 {
			return 0, false
		}
		option, unoffered = scene.Pick(left[0])
		left = left[1:]
		return option, unoffered == nil
	})
	switch {
	case unoffered != nil:
		return unoffered
	case err != nil:
		return fmt.Errorf("node %s: %w", last.Node, err)
	case last.Stuck:
		return fmt.Errorf("the quest is stuck at node %s", last.Node)
	case len(left) > 0:
		return fmt.Errorf("play stopped at node %s with %s still to choose", last.Node, strings.Join(left, ", "))
	}
	return t.compare(trial, t.quest.nodes[last.Node])
}

func (t Test) compare(trial *Trial, at *Node) error {
	switch {
	case t.At != "" && t.At != at.ID && t.At != at.Name:
		return fmt.Errorf("expected to stop at %s, but stopped at %s", t.At, at.ID)
	case t.Outcome != "" && at.Kind != End:
		return fmt.Errorf("expected the outcome %q, but play stopped at the %s node %s", t.Outcome, at.Kind, at.ID)
	case t.Outcome != "" && t.Outcome != at.Text.Source:
		return fmt.Errorf("expected the outcome %q, but got %q", t.Outcome, at.Text.Source)
	}
	for _, name := range slices.Sorted(maps.Keys(t.Has)) {
		if item, err := t.quest.item(name); err != nil {
			return err
		} else if have := trial.Count(item); have != t.Has[name] {
			return fmt.Errorf("expected %d of %s, but the player has %d", t.Has[name], name, have)
		}
	}
	for _, flag := range t.Set {
		if trial.state.Flags[flag] == 0 {
			return fmt.Errorf("expected the flag %s to be set", flag)
		}
	}
	return nil
}
