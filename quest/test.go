package quest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// TestResult is how one of a file's embedded tests went.
type TestResult struct {
	Name  string
	Line  int
	Fault string // how play differed from what was expected, if it did
}

// Passed reports whether all was as expected.
func (r TestResult) Passed() bool { return r.Fault == "" }

// Test plays the play-throughs that the file embeds. They need no game.
func (q *Quest) Test() (results []TestResult) {
	for i, t := range q.file.Tests {
		result := TestResult{Name: cmp.Or(t.Name, fmt.Sprintf("test %d", i+1)), Line: t.Line}
		if err := q.play(t); err != nil {
			result.Fault = err.Error()
		}
		results = append(results, result)
	}
	return results
}

// play returns how a test went against what it expects, or nil.
func (q *Quest) play(t questfile.Test) error {
	trial, err := q.Try(Setup{From: t.From, Give: t.Give, Flags: t.Flags, Walked: t.Walked, Numbers: t.Numbers, Holds: t.Holds, Seed: t.Seed}, Cast{})
	if err != nil {
		return err
	}
	left := t.Choose
	var unoffered error
	var said []string
	show := func(scene Scene) { said = append(said, scene.Line) }
	pick := func(scene Scene) (option int, ok bool) {
		if len(left) == 0 {
			return 0, false
		}
		option, unoffered = scene.Pick(left[0])
		left = left[1:]
		return option, unoffered == nil
	}
	last, err := trial.Play("", show, pick)
	const maxRounds = 1000
	for round := 0; err == nil && last.Endless && round < maxRounds && len(left)+len(unsaid(t.Said, said)) > 0; round++ {
		last, err = trial.Play("", show, pick)
	}
	switch {
	case unoffered != nil:
		return unoffered
	case err != nil:
		return fmt.Errorf("node %s: %w", last.Node, err)
	case last.Stuck:
		return fmt.Errorf("the quest is stuck at node %s", last.Node)
	case len(left) > 0:
		return fmt.Errorf("play stopped at node %s with %s still to choose", last.Node, strings.Join(left, ", "))
	case len(unsaid(t.Said, said)) > 0:
		return fmt.Errorf("expected the line %s to be said in its turn", unsaid(t.Said, said)[0])
	case t.Effects != nil && !slices.Equal(t.Effects, trial.World.Effects):
		return fmt.Errorf("expected the effects %v, but got %v", t.Effects, trial.World.Effects)
	}
	return compare(t, trial, q.file.Node(last.Node))
}

// unsaid returns the expected lines from the first on that was not said in its turn.
func unsaid(expected, said []string) []string {
	for _, line := range said {
		if len(expected) > 0 && expected[0] == line {
			expected = expected[1:]
		}
	}
	return expected
}

func compare(t questfile.Test, trial *Trial, at *questfile.Node) error {
	switch {
	case t.At != "" && t.At != at.ID && t.At != at.Name:
		return fmt.Errorf("expected to stop at %s, but stopped at %s", t.At, at.ID)
	case t.Outcome != "" && at.Kind != questfile.End:
		return fmt.Errorf("expected the outcome %q, but play stopped at the %s node %s", t.Outcome, at.Kind, at.ID)
	case t.Outcome != "" && t.Outcome != at.Text.Source:
		return fmt.Errorf("expected the outcome %q, but got %q", t.Outcome, at.Text.Source)
	}
	for _, name := range slices.Sorted(maps.Keys(t.Has)) {
		if slices.Contains(trial.quest.Numbers(), name) {
			if value := trial.Number(name); value != t.Has[name] {
				return fmt.Errorf("expected %s to be %d, but it is %d", name, t.Has[name], value)
			}
		} else if item, err := trial.quest.item(name); err != nil {
			return err
		} else if have := trial.count(item); have != t.Has[name] {
			return fmt.Errorf("expected %d of %s, but the player has %d", t.Has[name], name, have)
		}
	}
	for _, flag := range t.Set {
		if !trial.Flag(flag) {
			return fmt.Errorf("expected the flag %s to be set", flag)
		}
	}
	return nil
}
