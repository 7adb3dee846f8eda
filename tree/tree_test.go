package tree_test

import (
	"strings"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// puppet is an agent whose leaves give what a test sets: running, or false,
// unless it says otherwise. Its log has +X for an entry, -X for leaving, ?X for
// a question and X for a tick.
type puppet struct {
	results map[string]ai.Status
	log     []string
	heard   []float64
	mind    *ai.Mind[*puppet]
}

type node = ai.Node[*puppet]

type act string

func (a act) Enter(p *puppet, _ *ai.Context) { p.log = append(p.log, "+"+string(a)) }
func (a act) Exit(p *puppet, _ *ai.Context)  { p.log = append(p.log, "-"+string(a)) }

func (a act) Tick(p *puppet, _ *ai.Context) ai.Status {
	p.log = append(p.log, string(a))
	return max(p.results[string(a)], ai.Running)
}

func do(name string) node { return ai.Do(act(name)).Named(name) }

func is(name string) ai.Question[*puppet] {
	return ai.IfFunc(name, func(p *puppet, _ *ai.Context) bool {
		p.log = append(p.log, "?"+name)
		return p.results[name] == ai.Success
	})
}

func newPuppet(t testing.TB, root node, board *ai.Blackboard) *puppet {
	t.Helper()
	brain, err := ai.NewBrain(root, board)
	require.NoError(t, err)
	return &puppet{results: map[string]ai.Status{}, mind: brain.NewMind(1)}
}

// tick runs one second with changes such as "A=s B=f C=r", or "hit!" for an event, and tells what happened.
func (p *puppet) tick(changes string) string {
	for change := range strings.FieldsSeq(changes) {
		if event, isEvent := strings.CutSuffix(change, "!"); isEvent {
			p.mind.Raise(event)
			continue
		}
		name, result, _ := strings.Cut(change, "=")
		p.results[name] = map[string]ai.Status{"s": ai.Success, "f": ai.Failure, "r": ai.Running}[result]
	}
	p.log = nil
	if status := p.mind.Tick(p, 1); status.Finished() {
		p.log = append(p.log, status.String())
	}
	return strings.Join(p.log, " ")
}

// play takes pairs: the changes before a tick, and what must happen in it.
func play(t *testing.T, root node, pairs ...string) {
	t.Helper()
	p := newPuppet(t, root, nil)
	for i := 0; i < len(pairs); i += 2 {
		require.Equal(t, pairs[i+1], p.tick(pairs[i]), "tick %d", i/2+1)
	}
}

func TestARunningTreeResumesAndAFinishedOneStartsAfresh(t *testing.T) {
	play(t, tree.Sequence(is("C"), do("A"), do("B")),
		"C=s", "?C +A A",
		"C=f A=s B=s", "A -A +B B -B success",
		"", "?C failure")
}

func TestEachAbortTypeWatchesWhenItShould(t *testing.T) {
	for abort, want := range map[tree.AbortType][2]string{
		tree.None:          {"Chase", "Nap"},
		tree.Self:          {"?See -Chase +Nap Nap", "Nap"},
		tree.LowerPriority: {"Chase", "?See -Nap +Chase Chase"},
		tree.Both:          {"?See -Chase +Nap Nap", "?See -Nap +Chase Chase"},
	} {
		root := tree.Selector(tree.Sequence(is("See"), do("Chase")).Abort(abort), do("Nap"))
		play(t, root, "See=s", "?See +Chase Chase", "See=f", want[0])
		play(t, root, "See=f", "?See +Nap Nap", "See=s", want[1])
	}
}

func TestAWatchSeesThroughDecoratorsAndSubtreesButNotThroughAParallel(t *testing.T) {
	guarded := tree.Sequence(tree.Invert(is("Safe")), do("Hide")).Abort(tree.LowerPriority)
	play(t, tree.Selector(tree.New(tree.Timeout(9, guarded)), do("Work")),
		"Safe=s", "?Safe +Work Work",
		"Safe=f", "?Safe -Work +Hide Hide")
	play(t, tree.Selector(tree.Parallel(guarded), do("Work")),
		"Safe=s", "?Safe +Work Work",
		"Safe=f", "Work")
}

func TestBranchesOfAParallelAbortEachOnTheirOwn(t *testing.T) {
	side := func(n string) node {
		return tree.Selector(tree.Sequence(is("C"+n), do("A"+n)).Abort(tree.Both), do("B"+n))
	}
	play(t, tree.Parallel(side("1"), side("2")),
		"", "?C1 +B1 B1 ?C2 +B2 B2",
		"C1=s C2=s", "?C1 -B1 ?C2 -B2 +A1 A1 +A2 A2")
}

func TestARaceIsDecidedByTheFirstToFinish(t *testing.T) {
	play(t, tree.Race(do("A"), do("B"), do("C")),
		"", "+A A +B B +C C",
		"B=s", "A B -B -A -C success")
}

func TestATimeoutInterruptsItsChild(t *testing.T) {
	play(t, tree.Timeout(2, do("A")), "", "+A A", "", "A", "", "-A failure", "", "+A A")
}

func TestACooldownOutlastsRestartsAndInterrupts(t *testing.T) {
	p := newPuppet(t, tree.Cooldown(3, do("A")), nil)
	assert.Equal(t, "+A A -A failure", p.tick("A=f"))
	assert.Equal(t, "+A A -A success", p.tick("A=s"), "a failure starts no cooldown")
	assert.Equal(t, "failure", p.tick(""))
	p.mind.Stop(p)
	assert.Equal(t, "failure", p.tick(""))
	assert.Equal(t, "+A A -A success", p.tick(""))
}

func TestRepeatRunsOnceATickAndGivesTheLastResult(t *testing.T) {
	play(t, tree.Repeat(2, do("A")), "A=s", "+A A -A", "", "+A A -A success")
	play(t, tree.Repeat(tree.Forever, do("A")), "A=s", "+A A -A", "", "+A A -A", "A=f", "+A A -A failure")
}

func TestSelectRunsTheChildThatTheBlackboardNames(t *testing.T) {
	var board ai.Blackboard
	index := ai.Declare(&board, "index", 1.0)
	p := newPuppet(t, tree.Select(index, do("A"), do("B")), &board)
	var trace ai.Trace
	p.mind.SetObserver(&trace)
	assert.Equal(t, "+B B", p.tick(""))
	index.Set(p.mind.Context(), 0)
	assert.Equal(t, "B -B failure", p.tick("B=f"), "the index is read once, on entry")
	for _, outside := range []float64{-1, 2, 0.5} {
		index.Set(p.mind.Context(), outside)
		assert.Equal(t, "failure", p.tick(""))
		assert.Contains(t, trace.Node(1).Reason, "out of range")
	}
}

func TestRandomTriesEveryChildInAnOrderThatFollowsTheWeights(t *testing.T) {
	weights := []tree.Amount{tree.AmountOf(0), tree.AmountOf(1), tree.AmountOf(3)}
	p := newPuppet(t, tree.Random(weights, is("Last"), is("Rare"), is("Usual")), nil)
	orders := map[string]int{}
	for range 4000 {
		orders[p.tick("")]++
	}
	assert.Len(t, orders, 2)
	assert.InDelta(t, 3000, orders["?Usual ?Rare ?Last failure"], 120)
	assert.InDelta(t, 1000, orders["?Rare ?Usual ?Last failure"], 120)
}

func TestAFlowThatAsksForAChildAgainGetsItOnTheNextTick(t *testing.T) {
	forever := func(_ *ai.Context, _ *struct{}, step tree.Step) int { return (step.Child + 1) % step.Children }
	play(t, tree.Flow("forever", forever, is("A"), is("B")), "", "?A ?B", "", "?A ?B")
	nothing := func(*ai.Context, *struct{}, tree.Step) int { return tree.Done }
	play(t, tree.Flow("nothing", nothing, do("A")), "", "failure")
}

func TestAHandlerSharesTheBudgetAndOutlivesTheRoot(t *testing.T) {
	root := tree.Selector(tree.Sequence(is("See"), do("Chase")).Abort(tree.Self).Named("Hunt"), do("Nap"))
	play(t, tree.New(root).Budget(1).OnInterrupt("Chase", do("Growl")).OnInterrupt("Hunt", do("Never")),
		"See=s", "?See",
		"", "?See +Chase Chase",
		"See=f", "?See -Chase +Nap Nap",
		"Nap=s", "Nap -Nap +Growl Growl success",
		"Growl=s", "?See Growl -Growl")
}

func TestASubtreeBringsItsHandlersAndItsBudget(t *testing.T) {
	inner := tree.New(tree.Sequence(do("A"), do("B"))).Budget(1).OnInterrupt("B", do("Sigh"))
	play(t, tree.Selector(tree.Sequence(is("Alarm"), do("Run")).Abort(tree.LowerPriority), inner),
		"A=s", "?Alarm +A A -A",
		"", "?Alarm +B B",
		"Alarm=s", "?Alarm -B +Run Run +Sigh Sigh")
}

func TestTreesAndMachinesHoldEachOther(t *testing.T) {
	m := ai.NewMachine[*puppet]()
	m.AddState("Busy", tree.Parallel(do("A"), do("B")))
	m.AddState("Done", nil).End(ai.Success)
	m.AddTransition("Busy", "Done", is("Enough"))
	play(t, tree.New(tree.Sequence(is("Well"), m, do("C")).Abort(tree.Self)).OnInterrupt("A", do("Ouch")),
		"Well=s", "?Well ?Enough +A A +B B",
		"Well=f Ouch=s", "?Well -A -B +Ouch Ouch -Ouch failure",
		"Well=s", "?Well ?Enough +A A +B B",
		"Enough=s", "?Well ?Enough -A -B +C C")
}

func TestABranchThatIsSwitchedOffIsPassedOver(t *testing.T) {
	p := newPuppet(t, tree.Selector(tree.Sequence(is("See"), do("Chase")).Abort(tree.Both), do("Nap")), nil)
	p.tick("See=s")
	const hunt = 2
	require.NoError(t, p.mind.Force(hunt, ai.SwitchedOff))
	assert.Equal(t, "?See -Chase +Nap Nap", p.tick(""))
	assert.Equal(t, "Nap", p.tick(""))
}

func TestAFaultyTreeIsRefused(t *testing.T) {
	for reason, root := range map[string]node{
		"takes no abort":           tree.Parallel(do("A")).Abort(tree.Self),
		"1 weights for 2 children": tree.Random([]tree.Amount{tree.AmountOf(1)}, do("A"), do("B")),
		"would start nothing":      tree.New(do("A")).Budget(0),
		"empty branch":             tree.Sequence(tree.Branch[*puppet]{}),
		"a name of its own":        tree.Flow[*puppet]("sequence", func(*ai.Context, *int, tree.Step) int { return 0 }),
		"nil node":                 tree.Sequence(do("A"), nil),
	} {
		_, err := ai.NewBrain(root, nil)
		assert.ErrorContains(t, err, reason)
	}
}

func TestACaptionKeepsTheNameThatAHandlerKnows(t *testing.T) {
	hunt := tree.Sequence(do("Chase")).Named("Hunt").Captioned(ai.Caption{Detail: "fast"})
	play(t, tree.New(tree.Sequence(is("See"), hunt).Abort(tree.Self)).OnInterrupt("Hunt", do("Sigh")),
		"See=s", "?See +Chase Chase",
		"See=f", "?See -Chase +Sigh Sigh failure")
}
