package brain

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// test is one of a file's embedded tests.
type test struct {
	name       string
	at         *yamldoc.Node
	script     map[string][]ai.Status
	blackboard []yamldoc.Pair
	expect     []*yamldoc.Node
}

// tests reads the file's tests.
func (b *builder[A]) tests() []test {
	b.Path = b.path
	var tests []test
	for _, n := range b.document(b.path).root.Get("tests").Each() {
		if !b.isMap(n, "a test", testKeys) {
			continue
		}
		t := test{b.text(n, "name"), n, map[string][]ai.Status{}, b.Pairs(n.Get("blackboard"), "blackboard"), n.Get("expect").Each()}
		for _, pair := range b.Pairs(n.Get("script"), "script") {
			t.script[pair.Key.Text] = b.results(pair)
		}
		if len(t.expect) == 0 {
			b.Errorf(n, "this test expects nothing; add expect: with one line for each tick")
		}
		for _, line := range t.expect {
			if line.Kind == yamldoc.Map || slices.ContainsFunc(line.Items, func(event *yamldoc.Node) bool { return event.Kind != yamldoc.Scalar }) {
				b.Errorf(line, "a tick's line is text, not %s; write its events with commas between them", line.Describe())
			}
		}
		tests = append(tests, t)
	}
	return tests
}

var resultWords = map[string]ai.Status{
	"success": ai.Success, "failure": ai.Failure, "running": ai.Running, "true": ai.Success, "false": ai.Failure,
}

func (r *reader) results(line yamldoc.Pair) []ai.Status {
	var results []ai.Status
	for _, item := range line.Value.Each() {
		status, ok := resultWords[strings.ToLower(strings.TrimSpace(item.Text))]
		if !ok {
			r.Errorf(item, "%s is not a result; write a list of success, failure and running", item.Describe())
		}
		results = append(results, status)
	}
	if results == nil {
		r.Errorf(line.Key, "%s has no results; give at least one, as in [success]", line.Key.Text)
	}
	return results
}

// eventsOf returns a line of expect: in the form in which a run writes it.
func eventsOf(line *yamldoc.Node) string {
	var events []string
	for _, part := range line.Each() {
		for event := range strings.SplitSeq(part.Text, ",") {
			if words := strings.Fields(event); len(words) > 0 {
				events = append(events, strings.Join(words, " "))
			}
		}
	}
	return strings.Join(events, ", ")
}

// nameOf returns what the present test calls a leaf: its label if it scripts that, and else its behaviour.
func (run *testRun) nameOf(name, label string) string {
	if run.script[label] != nil {
		return label
	}
	return name
}

// script gives a leaf's result on this tick of a test, if that test scripts it.
type script func() (result ai.Status, scripted bool)

func (run *testRun) scriptOf(name, label string, role Role) script {
	return func() (ai.Status, bool) {
		name := run.nameOf(name, label)
		results := run.script[name]
		if results == nil {
			return ai.Failure, false
		}
		result := results[min(run.tick, len(results)-1)]
		if role == Condition && result == ai.Running {
			run.complain(name + " is a condition, which is never running; script it with success and failure")
		}
		return result, true
	}
}

// standInFor plays a leaf that cannot run in a test, and so must be scripted.
func (run *testRun) standInFor(name, label string, role Role, described bool) func() ai.Status {
	script, why := run.scriptOf(name, label, role), ""
	if described {
		why = ", since only the game can run it"
	}
	return func() ai.Status {
		result, scripted := script()
		if !scripted {
			run.complain(name + " runs in this test but has no results; add it under script:" + why)
		}
		return result
	}
}
