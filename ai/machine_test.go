package ai_test

import (
	"strings"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const tick = 1.0 / 60

// puppet is an agent whose answers and results a test sets, and who keeps a log.
type puppet struct {
	facts   map[string]bool
	results map[string]ai.Status
	during  func()
	log     []string
}

func newPuppet() *puppet { return &puppet{facts: map[string]bool{}, results: map[string]ai.Status{}} }

// story returns what has happened since it was last called.
func (p *puppet) story() string {
	story := strings.Join(p.log, ", ")
	p.log = nil
	return story
}

type act string

func (a act) Enter(p *puppet, _ *ai.Context) { p.log = append(p.log, "enter "+string(a)) }
func (a act) Exit(p *puppet, _ *ai.Context)  { p.log = append(p.log, "leave "+string(a)) }

func (a act) Tick(p *puppet, c *ai.Context) ai.Status {
	if p.during != nil {
		p.during()
	}
	p.log = append(p.log, "tick "+string(a))
	if result, ok := p.results[string(a)]; ok {
		return result
	}
	return c.Continue("busy with " + string(a))
}

func fact(name string) ai.Question[*puppet] {
	return ai.IfFunc(name, func(p *puppet, _ *ai.Context) bool { return p.facts[name] })
}

func machineOf(states ...string) *ai.Machine[*puppet] {
	m := ai.NewMachine[*puppet]()
	for _, state := range states {
		m.AddState(state, ai.Do(act(state)).Named(state))
	}
	return m
}

func mindOf(t testing.TB, root ai.Node[*puppet], board *ai.Blackboard) *ai.Mind[*puppet] {
	t.Helper()
	brain, err := ai.NewBrain(root, board)
	require.NoError(t, err)
	return brain.NewMind(1)
}

func step(mind *ai.Mind[*puppet], p *puppet) string {
	mind.Tick(p, tick)
	return p.story()
}

func TestAMachineTakesOneTransitionATick(t *testing.T) {
	m := machineOf("A", "B", "C")
	m.AddTransition("A", "B")
	m.AddTransition("B", "C")
	mind, p := mindOf(t, m, nil), newPuppet()
	assert.Empty(t, mind.State())
	assert.Equal(t, "enter A, leave A, enter B, tick B", step(mind, p))
	assert.Equal(t, "leave B, enter C, tick C", step(mind, p))
	assert.Equal(t, "C", mind.State())
	assert.Equal(t, "busy with C", mind.Reason())
}

func TestATransitionToTheCurrentStateHidesThoseAfterIt(t *testing.T) {
	m := machineOf("Work", "Flee")
	m.AddTransition("Flee", "Work")
	m.AddAnyTransition("Flee", fact("enemy"))
	mind, p := mindOf(t, m, nil), newPuppet()
	step(mind, p)
	p.facts["enemy"] = true
	assert.Equal(t, "leave Work, enter Flee, tick Flee", step(mind, p))
	assert.Equal(t, "tick Flee", step(mind, p))
	p.facts["enemy"] = false
	assert.Equal(t, "leave Flee, enter Work, tick Work", step(mind, p))
}

func TestAnEventHoldsForExactlyOneTickAndCanRestartAState(t *testing.T) {
	m := machineOf("Attack")
	m.AddAnyTransition("Attack", ai.On[*puppet]("swing")).Restart()
	mind, p := mindOf(t, m, nil), newPuppet()
	step(mind, p)
	p.during = func() { mind.Raise("swing") }
	assert.Equal(t, "tick Attack", step(mind, p), "raised during a tick, it waits for the next")
	p.during = nil
	assert.Equal(t, "leave Attack, enter Attack, tick Attack", step(mind, p))
	assert.Equal(t, "tick Attack", step(mind, p))
}

func TestAFinishedActionIsEnteredAgainUnlessItsOutcomeMovesTheMachine(t *testing.T) {
	m := machineOf("Try", "Won")
	m.AddTransition("Try", "Won", ai.Succeeded[*puppet]())
	m.AddTransition("Won", "Try", ai.Any(ai.Succeeded[*puppet](), ai.Failed[*puppet]()))
	mind, p := mindOf(t, m, nil), newPuppet()
	p.results["Try"] = ai.Failure
	assert.Equal(t, "enter Try, tick Try, leave Try", step(mind, p))
	p.results["Try"] = ai.Success
	assert.Equal(t, "enter Try, tick Try, leave Try", step(mind, p))
	assert.Equal(t, "enter Won, tick Won", step(mind, p))
	assert.Equal(t, "tick Won", step(mind, p), "the outcome of the last state is not this one's")
}

func TestASecondIsSixtyTicksHoweverOldTheMindIs(t *testing.T) {
	m := machineOf("A", "B")
	m.AddTransition("A", "B", ai.After[*puppet](1))
	m.AddTransition("B", "A", ai.After[*puppet](1))
	mind, p := mindOf(t, m, nil), newPuppet()
	for i := range 60 * 1200 {
		step(mind, p)
		require.Equal(t, []string{"A", "B"}[i/60%2], mind.State(), "tick %d", i)
	}
}

func TestANestedMachineStartsAfreshAndEnds(t *testing.T) {
	inner := machineOf("Walk", "Knock")
	inner.AddState("Done", nil).End(ai.Success)
	inner.AddTransition("Walk", "Knock", fact("there"))
	inner.AddTransition("Knock", "Done", fact("opened"))
	outer := machineOf("Rest")
	outer.AddState("Visit", inner)
	outer.SetStart("Visit")
	outer.AddTransition("Visit", "Rest", ai.Any(fact("tired"), ai.Succeeded[*puppet]()))
	outer.AddTransition("Rest", "Visit")
	mind, p := mindOf(t, outer, nil), newPuppet()

	p.facts["there"] = true
	assert.Equal(t, "enter Walk, leave Walk, enter Knock, tick Knock", step(mind, p))
	p.facts = map[string]bool{"tired": true, "opened": true}
	assert.Equal(t, "leave Knock, enter Rest, tick Rest", step(mind, p), "outer transitions come first")
	p.facts = map[string]bool{"opened": true}
	assert.Equal(t, "leave Rest, enter Walk, tick Walk", step(mind, p))
	p.facts["there"] = true
	step(mind, p)
	assert.Equal(t, "leave Knock", step(mind, p))
	assert.Equal(t, "enter Rest, tick Rest", step(mind, p))
}

func TestChangesAskedForDuringATickWaitForItsEnd(t *testing.T) {
	other, err := ai.NewBrain(machineOf("Other"), nil)
	require.NoError(t, err)
	for name, c := range map[string]struct {
		change    func(*ai.Mind[*puppet], *puppet)
		now, next string
	}{
		"SetState": {func(m *ai.Mind[*puppet], p *puppet) { assert.NoError(t, m.SetState(p, "B")) }, "enter A, tick A, leave A, enter B", "tick B"},
		"Stop":     {func(m *ai.Mind[*puppet], p *puppet) { m.Stop(p) }, "enter A, tick A, leave A", "enter A, tick A"},
		"Swap":     {func(m *ai.Mind[*puppet], p *puppet) { m.Swap(p, other) }, "enter A, tick A, leave A", "enter Other, tick Other"},
	} {
		mind, p := mindOf(t, machineOf("A", "B"), nil), newPuppet()
		p.during = func() { c.change(mind, p) }
		assert.Equal(t, c.now, step(mind, p), name)
		p.during = nil
		assert.Equal(t, c.next, step(mind, p), name)
	}
}

func TestSetStateWorksBeforeTheFirstTickAndRefusesAnUnknownState(t *testing.T) {
	mind, p := mindOf(t, machineOf("A", "B"), nil), newPuppet()
	require.NoError(t, mind.SetState(p, "B"))
	require.NoError(t, mind.SetState(p, "B"))
	assert.Equal(t, "enter B, tick B", step(mind, p))
	assert.ErrorContains(t, mind.SetState(p, "C"), `no state "C"`)
}

func TestAFaultyMachineIsRefusedWithEveryReason(t *testing.T) {
	m := machineOf("A", "A")
	m.AddTransition("A", "Nowhere")
	m.AddTransition("Lost", "A")
	_, err := ai.NewBrain(m, nil)
	for _, reason := range []string{`two states named "A"`, `leads to "Nowhere"`, `leaves "Lost"`} {
		assert.ErrorContains(t, err, reason)
	}
	_, err = ai.NewBrain(ai.NewMachine[*puppet](), nil)
	assert.ErrorContains(t, err, "not a state")
}

func TestExperimentsForceAnswersAndSwitchStatesOff(t *testing.T) {
	m := machineOf("Work", "Flee")
	m.AddAnyTransition("Flee", fact("enemy"))
	mind, p := mindOf(t, m, nil), newPuppet()
	const transition, enemy, flee = 1, 2, 5
	require.NoError(t, mind.Force(enemy, ai.ForceTrue))
	require.NoError(t, mind.Force(flee, ai.SwitchedOff))
	step(mind, p)
	assert.Equal(t, "Work", mind.State())
	require.NoError(t, mind.Force(flee, ai.Unforced))
	step(mind, p)
	assert.Equal(t, "Flee", mind.State())
	assert.ErrorContains(t, mind.Force(transition, ai.ForceTrue), "not a condition")
	assert.Error(t, mind.Force(99, ai.SwitchedOff))
}

type walker struct{ steps int }

func walkingMind(t testing.TB) *ai.Mind[*walker] {
	walk := ai.DoFunc("Walk", func(w *walker, _ *ai.Context) ai.Status { w.steps++; return ai.Running })
	tired := ai.IfFunc("Tired", func(w *walker, _ *ai.Context) bool { return w.steps%4 == 0 })
	m := ai.NewMachine[*walker]()
	m.AddState("Out", walk)
	m.AddState("Back", walk)
	m.AddAnyTransition("Back", ai.On[*walker]("whistle"))
	m.AddTransition("Out", "Back", tired)
	m.AddTransition("Back", "Out", ai.Not(tired))
	brain, err := ai.NewBrain(m, nil)
	require.NoError(t, err)
	return brain.NewMind(1)
}

func TestAMachineTickAllocatesNothing(t *testing.T) {
	mind, w := walkingMind(t), &walker{}
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for range 100 {
			mind.Tick(w, tick)
			mind.Raise("whistle")
			mind.Tick(w, tick)
		}
	}))
}

func BenchmarkMachineTick(b *testing.B) {
	mind, w := walkingMind(b), &walker{}
	b.ReportAllocs()
	for b.Loop() {
		mind.Tick(w, tick)
	}
}
