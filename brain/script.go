package brain

import (
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
)

// test is one of a file's embedded tests.
type test struct {
	name       string
	at         *yamldoc.Node
	script     map[string][]*yamldoc.Node // for each tick
	blackboard []yamldoc.Pair
	expect     []*yamldoc.Node
	raise      []raising
}

// raising is an event that a test raises.
type raising struct {
	tick  int // from 1
	event string
	with  []yamldoc.Pair
}

// tests reads the file's tests.
func (b *builder[A]) tests() []test {
	b.Path = b.path
	var tests []test
	for _, n := range b.document(b.path).root.Get("tests").Each() {
		if !b.isMap(n, "a test", grammar.TestKeys) {
			continue
		}
		t := test{name: b.text(n, "name"), at: n, script: map[string][]*yamldoc.Node{}, expect: n.Get("expect").Each()}
		t.blackboard = b.Pairs(n.Get("blackboard"), "blackboard")
		t.raise = b.raisings(n.Get("raise"), len(t.expect))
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

func (r *reader) raisings(list *yamldoc.Node, ticks int) (all []raising) {
	for _, n := range list.Each() {
		if !r.isMap(n, "a raised event", grammar.RaiseKeys) {
			continue
		}
		if n.Get("tick") == nil || n.Get("event") == nil {
			r.Errorf(n, "a raised event needs tick: with a number from 1, and event: with its name")
			continue
		}
		raised := raising{r.count(n.Get("tick"), "tick"), r.text(n, "event"), r.Pairs(n.Get("with"), "with")}
		if raised.tick > ticks {
			r.Warnf(n, "the test ends after tick %d, so this is never raised; add lines to expect:", ticks)
		}
		all = append(all, raised)
	}
	return all
}

// data gives each of an event's values the type of the entry that takes it.
func (b *builder[A]) data(raised raising) (data []ai.Datum) {
	for _, pair := range raised.with {
		datum := ai.Datum{Name: pair.Key.Text}
		if t, isTaken := b.delivered[delivery{raised.event, datum.Name}]; isTaken {
			datum.Value = b.literal(pair.Value, datum.Name, t)
			data = append(data, datum)
		}
	}
	return data
}

var resultWords = map[string]ai.Status{
	"success": ai.Success, "failure": ai.Failure, "running": ai.Running, "true": ai.Success, "false": ai.Failure,
}

func resultOf(n *yamldoc.Node) (ai.Status, bool) {
	status, ok := resultWords[strings.ToLower(strings.TrimSpace(n.Text))]
	return status, ok
}

// measurementOf takes YAML's .nan and .inf too, since a measure may give them.
func measurementOf(n *yamldoc.Node) (float64, bool) {
	odd := map[string]float64{".nan": math.NaN(), "nan": math.NaN(), ".inf": math.Inf(1), "-.inf": math.Inf(-1)}
	if x, ok := odd[strings.ToLower(n.Text)]; ok {
		return x, true
	}
	return n.Number()
}

// results reads one line of a script, as far as the catalogue says what it is for.
func (b *builder[A]) results(line yamldoc.Pair) []*yamldoc.Node {
	l := b.catalogue.leaves[line.Key.Text]
	takesNumbers := l == nil || l.Role == grammar.Measure || l.Role == grammar.Finder
	for _, item := range line.Value.Each() {
		_, isResult := resultOf(item)
		_, isNumber := measurementOf(item)
		switch {
		case isResult || item.Kind == yamldoc.List || isNumber && takesNumbers:
		case l != nil && l.Role == grammar.Measure:
			b.Errorf(item, "%s is not a number; write a list of them, one for each tick", item.Describe())
		default:
			b.Errorf(item, "%s is not a result; write a list of success, failure and running", item.Describe())
		}
	}
	if len(line.Value.Each()) == 0 {
		b.Errorf(line.Key, "%s has no results; give at least one, as in [success]", line.Key.Text)
	}
	return line.Value.Each()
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

// now returns what the script says of a leaf on this tick, or nil.
func (run *testRun) now(name, label string) *yamldoc.Node {
	ticks := run.script[run.nameOf(name, label)]
	if ticks == nil {
		return nil
	}
	return ticks[min(run.tick, len(ticks)-1)]
}

// ofCandidate takes, of a list, the item for the candidate that stands in the last pick's entry.
func (run *testRun) ofCandidate(n *yamldoc.Node) *yamldoc.Node {
	if len(n.Items) == 0 || run.candidates == nil {
		return n
	}
	index := slices.Index(run.candidates, run.into.Get(run.context))
	return n.Items[min(max(index, 0), len(n.Items)-1)]
}

// script gives a leaf's result on this tick of a test, if that test scripts it.
type script func() (result ai.Status, scripted bool)

func (run *testRun) scriptOf(name, label string, role grammar.Role) script {
	return func() (ai.Status, bool) {
		n := run.now(name, label)
		if n == nil {
			return ai.Failure, false
		}
		result, ok := resultOf(run.ofCandidate(n))
		switch {
		case !ok:
			run.complain(run.nameOf(name, label) + " is " + withArticle(role) + "; script it with success and failure")
			result = ai.Failure
		case role == grammar.Condition && result == ai.Running:
			run.complain(run.nameOf(name, label) + " is a condition, which is never running; script it with success and failure")
		}
		return result, true
	}
}

// isScripted complains of a leaf that cannot run in a test, unless this one scripts it.
func (run *testRun) isScripted(name, label string) bool {
	if run.now(name, label) != nil {
		return true
	}
	fault := name + " runs in this test but has no results; add it under script:"
	if run.described {
		fault += ", since only the game can run it"
	}
	run.complain(fault)
	return false
}

// standInFor plays an action or a condition.
func (run *testRun) standInFor(name, label string, role grammar.Role) func() ai.Status {
	script := run.scriptOf(name, label, role)
	return func() ai.Status {
		run.isScripted(name, label)
		result, _ := script()
		return result
	}
}

// numberFor plays a measure.
func (run *testRun) numberFor(name, label string) func() float64 {
	return func() float64 {
		if !run.isScripted(name, label) {
			return 0
		}
		n := run.ofCandidate(run.now(name, label))
		number, ok := measurementOf(n)
		if !ok {
			run.complain(name + " is a measure; script it with numbers")
		}
		return number
	}
}

// candidatesFor plays a finder.
func (run *testRun) candidatesFor(name, label string, into ai.Entry) func([]ai.Value) []ai.Value {
	return func(found []ai.Value) []ai.Value {
		if !run.isScripted(name, label) {
			return found
		}
		var r reader
		for _, item := range run.now(name, label).Each() {
			found = append(found, r.literal(item, name, into.Type()))
		}
		if r.Errors > 0 {
			run.complain(name + " is a finder of " + into.Type().String() + "s; script it with a list of them for each tick")
		}
		run.into, run.candidates = into, slices.Clone(found)
		return found
	}
}
