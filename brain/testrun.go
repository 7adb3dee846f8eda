package brain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/tree"
)

// testTick is the length of a tick in a file's tests.
const testTick = 1.0 / 60

// TestResult is how one of a file's embedded tests went.
type TestResult struct {
	Name string
	Line int // of the test, or of the expectation that it missed
	Tick int // the first that went wrong, from 1; 0 if the test passed

	Expected, Actual string // the events of that tick
	Fault            string // what kept the tick from being judged, if anything
}

// Passed reports whether every tick was as expected.
func (r TestResult) Passed() bool { return r.Tick == 0 }

// Test runs the file's embedded tests. They need no agent: scripts stand in for
// all leaves but the stock ones. The error is for a file that does not load.
func (f *File[A]) Test() ([]TestResult, error) {
	reader := f.builder()
	tests := reader.tests()
	if err := reader.err(); err != nil {
		return nil, err
	}
	if len(tests) == 0 {
		_, err := f.Brain()
		return nil, err
	}
	b := f.builder()
	b.test = &testRun{tests: len(tests), scriptedIn: countScripts(tests), described: f.catalogue.described}
	brain := b.compile() // once: each leaf looks its script up as it runs
	if brain == nil {
		return nil, b.err()
	}
	b.test.outline = brain.Outline()
	var results []TestResult
	for i, t := range tests {
		t.name = cmp.Or(t.name, fmt.Sprintf("test %d", i+1))
		results = append(results, b.run(brain, t))
	}
	if err := b.err(); err != nil {
		return nil, err
	}
	return results, nil
}

func (b *builder[A]) run(brain *ai.Brain[A], t test) TestResult {
	run := b.test
	mind := brain.NewMind(1)
	run.script, run.fault, run.context, run.candidates = t.script, "", mind.Context(), nil
	for _, pair := range t.blackboard {
		if entry, ok := b.entry(pair.Key); ok {
			entry.Set(mind.Context(), b.literal(pair.Value, pair.Key.Text, entry.Type()))
		}
	}
	mind.SetObserver(run)
	var nobody A
	for tick, line := range t.expect {
		run.tick, run.events = tick, run.events[:0]
		for _, raised := range t.raise {
			if raised.tick == tick+1 {
				mind.Raise(raised.event, b.data(raised)...)
			}
		}
		mind.Tick(nobody, testTick)
		if expected, actual := eventsOf(line), strings.Join(run.events, ", "); expected != actual || run.fault != "" {
			return TestResult{t.name, line.Line, tick + 1, expected, actual, run.fault}
		}
	}
	return TestResult{Name: t.name, Line: t.at.Line}
}

// testRun plays the script of one test after another, and writes down what the brain does.
type testRun struct {
	tests      int
	scriptedIn map[string]int // how many of them script each name
	described  bool           // the catalogue was read from a description
	script     map[string][]*yamldoc.Node
	context    *ai.Context
	into       ai.Entry // of the last pick
	candidates []ai.Value
	outline    ai.Outline
	tick       int
	events     []string
	fault      string
}

// countScripts returns how many of the tests script each name.
func countScripts(tests []test) map[string]int {
	counts := map[string]int{}
	for _, t := range tests {
		for name := range t.script {
			counts[name]++
		}
	}
	return counts
}

func (run *testRun) complain(fault string) { run.fault = cmp.Or(run.fault, fault) }

// Observe implements [ai.Observer].
func (run *testRun) Observe(e ai.Observation) {
	info := run.outline[e.Node]
	name := run.nameOf(info.Name, info.Label)
	switch isAction := info.Kind == ai.KindAction; {
	case e.Kind == ai.Completed && info.Parent != ai.NoNode && run.outline[info.Parent].IsHook():
	case e.Kind == ai.Completed:
		run.events = append(run.events, "finish "+e.Status.String())
	case run.isOnlyAsked(e.Node) || info.Source.Line == 0: // the second is a team's question after the role
	case e.Kind == ai.Evaluated && (isAction || info.Kind == ai.KindCondition || info.Kind == ai.KindPick):
		run.events = append(run.events, name+" "+e.Status.String())
	case isAction:
		run.events = append(run.events, actionVerbs[e.Kind]+" "+name)
	}
}

// isOnlyAsked reports whether a node is a part of a pick or of a fact.
func (run *testRun) isOnlyAsked(id ai.NodeID) bool {
	parent := run.outline[id].Parent
	return parent != ai.NoNode && (run.outline[parent].Kind == ai.KindPick || run.outline[parent].Kind == tree.KindFact || run.isOnlyAsked(parent))
}

var actionVerbs = map[ai.ObservationKind]string{ai.Entered: "enter", ai.Exited: "exit", ai.Interrupted: "interrupt"}
