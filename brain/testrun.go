package brain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gatherer/gatherer/ai"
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
	var results []TestResult
	for i, t := range tests {
		t.name = cmp.Or(t.name, fmt.Sprintf("test %d", i+1))
		result, err := f.run(t, tests)
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}

func (f *File[A]) run(t test, all []test) (TestResult, error) {
	run := &testRun{script: map[string][]ai.Status{}}
	// A name that only another test scripts is no fault until it runs in this one.
	for _, other := range all {
		for name := range other.script {
			if l := f.catalogue.leaves[name]; l == nil || !l.stock {
				run.script[name] = nil
			}
		}
	}
	for name, results := range t.script {
		run.script[name] = results
	}
	b := f.builder()
	b.test = run
	brain := b.compile()
	if brain == nil {
		return TestResult{}, b.err()
	}
	mind := brain.NewMind(1)
	for _, pair := range t.blackboard {
		if entry, ok := b.entry(pair.Key); ok {
			entry.Set(mind.Context(), b.literal(pair.Value, pair.Key.Text, entry.Type()))
		}
	}
	run.outline = brain.Outline()
	mind.SetObserver(run)
	var nobody A
	for tick, line := range t.expect {
		run.tick, run.events = tick, run.events[:0]
		mind.Tick(nobody, testTick)
		if expected, actual := eventsOf(line), strings.Join(run.events, ", "); expected != actual || run.fault != "" {
			return TestResult{t.name, line.Line, tick + 1, expected, actual, run.fault}, b.err()
		}
	}
	return TestResult{Name: t.name, Line: t.at.Line}, b.err()
}

// testRun plays one test's script and writes down what the brain does.
type testRun struct {
	script  map[string][]ai.Status
	outline ai.Outline
	tick    int
	events  []string
	fault   string
}

func (run *testRun) complain(fault string) { run.fault = cmp.Or(run.fault, fault) }

// Observe implements [ai.Observer].
func (run *testRun) Observe(e ai.Observation) {
	info := run.outline[e.Node]
	switch isAction := info.Kind == ai.KindAction; {
	case e.Kind == ai.Completed:
		run.events = append(run.events, "finish "+e.Status.String())
	case e.Kind == ai.Evaluated && (isAction || info.Kind == ai.KindCondition):
		run.events = append(run.events, info.Name+" "+e.Status.String())
	case isAction:
		run.events = append(run.events, actionVerbs[e.Kind]+" "+info.Name)
	}
}

var actionVerbs = map[ai.ObservationKind]string{ai.Entered: "enter", ai.Exited: "exit", ai.Interrupted: "interrupt"}
