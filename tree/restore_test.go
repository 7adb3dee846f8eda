package tree_test

import (
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// restoredTo returns a puppet who has another brain and carries on from this one's save.
func (p *puppet) restoredTo(t testing.TB, root node) (*puppet, []string) {
	t.Helper()
	saved, err := p.mind.MarshalBinary()
	require.NoError(t, err)
	next := newPuppet(t, root, nil)
	next.results = p.results
	notes, err := next.mind.Restore(next, saved)
	require.NoError(t, err)
	return next, notes
}

func called(label string, action act) node {
	return ai.Do(action).Captioned(ai.Caption{Label: label})
}

func TestTwoNamedNodesWithOneActionKeepTheirPlacesWhenSwapped(t *testing.T) {
	p := newPuppet(t, tree.Sequence(called("first", "A"), called("second", "B"), do("C")), nil)
	p.tick("A=s")
	p, notes := p.restoredTo(t, tree.Sequence(called("second", "B"), called("first", "A"), do("C")))
	assert.Empty(t, notes)
	assert.Equal(t, "B", p.tick(""))
	assert.Equal(t, "B -B +A A -A +C C", p.tick("B=s"))
}

func TestTwinsAreToldApartByWhatTheyHoldAndThenByOrder(t *testing.T) {
	chop, haul := tree.Sequence(do("A"), do("W")), tree.Sequence(do("W"), do("B"))
	p := newPuppet(t, tree.Selector(chop, haul), nil)
	p.tick("A=s")
	swapped, _ := p.restoredTo(t, tree.Selector(haul, chop))
	assert.Equal(t, "W -W success", swapped.tick("W=s"))

	cut, notes := p.restoredTo(t, tree.Selector(haul))
	assert.Equal(t, []string{"sequence is gone", "W is gone", "selector starts afresh"}, notes)
	assert.Equal(t, "+W W", cut.tick("W=r"))
}

func TestANamedNodeRunsOnWhereverItIsMoved(t *testing.T) {
	p := newPuppet(t, tree.Sequence(do("A"), called("work", "W")), nil)
	for range 5 {
		p.tick("A=s")
	}
	machine := ai.NewMachine[*puppet]()
	machine.AddState("Rest", do("R"))
	machine.AddState("Busy", tree.Timeout(2, called("work", "W")))
	p, _ = p.restoredTo(t, machine)
	assert.Equal(t, "Busy", p.mind.State())
	assert.Equal(t, "W", p.tick(""))
	assert.Equal(t, "-W", p.tick(""), "the new timeout counts from the edit")
}

func TestAnAbortThatAnEditAddsWatchesAtOnce(t *testing.T) {
	p := newPuppet(t, tree.Selector(do("Patrol")), nil)
	p.tick("")
	flee := tree.Sequence(tree.Invert(is("Safe")), do("Flee")).Abort(tree.LowerPriority)
	p, notes := p.restoredTo(t, tree.Selector(flee, do("Patrol")))
	assert.Empty(t, notes)
	assert.Equal(t, "?Safe Patrol", p.tick("Safe=s"))
	assert.Equal(t, "?Safe -Patrol +Flee Flee", p.tick("Safe=f"))
}

func TestAReloadKeepsCooldownsAndLeavesOnlyWhatIsGone(t *testing.T) {
	shout := tree.Cooldown(10, do("Shout"))
	p := newPuppet(t, tree.Sequence(tree.Succeed(shout), tree.Parallel(do("A"), do("B"))), nil)
	p.tick("Shout=s")
	edited := newPuppet(t, tree.Sequence(tree.Succeed(shout), tree.Parallel(do("C"), do("A"))), nil).mind.Brain()
	p.log = nil
	assert.Equal(t, []string{"B is gone"}, p.mind.Reload(p, edited))
	assert.Equal(t, []string{"-B"}, p.log)
	assert.Equal(t, "+C C -C A -A success", p.tick("A=s C=s"))
	assert.Equal(t, "+C C -C +A A -A success", p.tick(""), "it is still too soon to shout")
}

func TestOfTwoThatRanTogetherAndNoLongerCanOneIsLeft(t *testing.T) {
	a, b := called("a", "A"), called("b", "B")
	p := newPuppet(t, tree.Parallel(a, b), nil)
	p.tick("")
	p, _ = p.restoredTo(t, tree.Sequence(a, b))
	assert.Equal(t, []string{"-B"}, p.log)
	assert.Equal(t, "A", p.tick(""))
}

// alternate is a game's own kind of node, which knows nothing of edits: it runs its second child.
type alternate [2]node

type alternateRunner struct {
	id    ai.NodeID
	turns ai.Memory[uint32]
	ai.Runner[*puppet]
}

func (a alternate) Build(b *ai.Builder) ai.Runner[*puppet] {
	id := b.Open(ai.Info{Kind: "alternate"})
	defer b.Close(id)
	turns := ai.Reserve[uint32](b, 1)
	a[0].Build(b)
	return alternateRunner{id, turns, a[1].Build(b)}
}

func (r alternateRunner) Tick(p *puppet, c *ai.Context) ai.Status {
	*r.turns.Of(c) = 1
	status := r.Runner.Tick(p, c)
	c.Progress().Report(r.id, status)
	return status
}

func TestAGamesOwnNodeRunsOnOnlyWithTheChildrenThatItHad(t *testing.T) {
	p := newPuppet(t, tree.Sequence(node(alternate{do("A"), do("B")})), nil)
	p.tick("")
	kept, notes := p.restoredTo(t, tree.Sequence(do("X"), node(alternate{do("A"), do("B")})))
	assert.Empty(t, notes)
	assert.Equal(t, "B", kept.tick(""))

	turned, notes := p.restoredTo(t, tree.Sequence(node(alternate{do("B"), do("A")})))
	assert.Equal(t, []string{"alternate starts afresh"}, notes)
	assert.Equal(t, []string{"-B"}, turned.log)
	assert.Equal(t, "+A A", turned.tick(""))
}

// ownKinds has a game's own flow and node, beside nodes that remember something.
func ownKinds() node {
	backwards := func(_ *ai.Context, runs *struct{ count int16 }, step tree.Step) int {
		runs.count++
		return max(step.Children-int(runs.count), tree.Done)
	}
	return tree.Repeat(2, tree.Flow("backwards", backwards,
		do("A"), tree.Random(nil, do("B"), do("C"), node(alternate{do("D"), do("E")})), tree.Cooldown(99, do("F"))))
}

func TestAMindOfVersion1RunsOnAsItDidThen(t *testing.T) {
	saved, err := base64.StdEncoding.DecodeString("AT9c2WMAM38kAQAAAAAAAAABAAAAAAAAAAAAAAAAAPA/cGNnOr41q+gcMOiyBuHWRfbB6GgHAAAAAAAAAAACAAAAAgAAAAAAAQABAAAAAAAAAAIAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwEAAAAAAAAAAAEBAQABAAEAAAACAgA=")
	require.NoError(t, err)
	p := newPuppet(t, ownKinds(), nil)
	require.NoError(t, p.mind.UnmarshalBinary(saved))
	assert.Equal(t, "C -C +B B -B +E E -E +A A -A", p.tick("A=s B=f C=f E=f F=s"))
	assert.Equal(t, "+B B -B +C C -C +E E -E +A A -A success", p.tick(""))
}

// FuzzRestore mends the checksum, to reach the checks behind it.
func FuzzRestore(f *testing.F) {
	machine := ai.NewMachine[*puppet]()
	machine.AddState("Work", tree.New(tree.Selector(tree.Sequence(is("C"), do("X")).Abort(tree.Both), ownKinds())).OnInterrupt("B", do("H")))
	machine.AddAnyTransition("Work", is("T"))
	for _, root := range []node{ownKinds(), machine} {
		p := newPuppet(f, root, nil)
		p.tick("F=s")
		saved, err := ai.SaveMinds([]*ai.Mind[*puppet]{p.mind})
		require.NoError(f, err)
		f.Add(saved[:len(saved)-1])
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		p := newPuppet(t, machine, nil)
		before := p.mind.AppendSnapshot(nil)
		_, err := p.mind.Restore(p, fmt.Appendf(nil, `%s,"crc32":"%08x"}`, body, crc32.ChecksumIEEE(body)))
		if err != nil {
			require.Equal(t, before, p.mind.AppendSnapshot(nil))
		}
		for _, changes := range []string{"", "C=s", "C=f B=f E=f", "A=s"} {
			p.tick(changes)
		}
	})
}

func hooked(name string, body node, onExit node) *ai.Machine[*puppet] {
	m := ai.NewMachine[*puppet]()
	state := m.AddState(name, body)
	state.OnEnter(do("In"))
	state.OnExit(onExit)
	return m
}

func TestHooksStayInPairsWhenAStateIsRenamedRoundWhatRuns(t *testing.T) {
	const leftAndEntered = "+Out Out -Out +In In -In"
	p := newPuppet(t, hooked("P", called("Bite", "A"), do("Out")), nil)
	p.tick("")
	renamed := hooked("Q", called("Bite", "A"), do("Out"))
	restored, _ := p.restoredTo(t, renamed)
	assert.Equal(t, leftAndEntered, strings.Join(restored.log, " "))

	moved, _ := p.restoredTo(t, tree.Sequence(do("Out"), do("B")))
	assert.Equal(t, "+Out Out -Out", strings.Join(moved.log, " "), "the hook's one action is found elsewhere")
	_, notes := p.restoredTo(t, do("B"))
	assert.Contains(t, notes, "the on-exit of P could not run, since the brain has none like it any more")

	p.log = nil
	p.mind.Reload(p, newPuppet(t, renamed, nil).mind.Brain())
	assert.Equal(t, leftAndEntered, strings.Join(p.log, " "))
	assert.Equal(t, "A", p.tick(""))
}

func TestAStopLeavesInnerStatesFirstThoughTheyKeepHistory(t *testing.T) {
	inner := hooked("Inner", do("A"), do("OutOfInner"))
	inner.KeepHistory()
	p := newPuppet(t, hooked("Outer", inner, do("OutOfOuter")), nil)
	p.tick("OutOfInner=s OutOfOuter=s")
	p.log = nil
	p.mind.Stop(p)
	assert.Equal(t, "-A +OutOfInner OutOfInner -OutOfInner +OutOfOuter OutOfOuter -OutOfOuter", strings.Join(p.log, " "))
}

func TestWhatAJSONFieldHasYetToLeaveOutlastsAnotherSave(t *testing.T) {
	p := newPuppet(t, tree.Sequence(do("A")), nil)
	p.tick("")
	for range 2 {
		saved, err := p.mind.MarshalJSON()
		require.NoError(t, err)
		p = newPuppet(t, tree.Selector(do("B"), do("A")), nil)
		require.NoError(t, p.mind.UnmarshalJSON(saved))
	}
	assert.Equal(t, "-A +B B", p.tick(""))
}

func TestARunningPlanPlansAgainAfterAnEditOfItsTerms(t *testing.T) {
	costing := func(cost float64) node {
		return tree.Plan(0, []tree.Fact[*puppet]{{Name: "won", If: is("Won")}}, []string{"won"},
			tree.PlanStep[*puppet]{Do: do("Shoot"), Gives: []string{"won"}, Cost: ai.Score[*puppet]{ai.Fixed[*puppet](5)}},
			tree.PlanStep[*puppet]{Do: do("Punch"), Gives: []string{"won"}, Cost: ai.Score[*puppet]{ai.Fixed[*puppet](cost)}})
	}
	p := newPuppet(t, costing(20), nil)
	assert.Equal(t, "?Won +Shoot Shoot", p.tick(""))
	p.mind.Reload(p, newPuppet(t, costing(1), nil).mind.Brain())
	assert.Equal(t, "?Won -Shoot +Punch Punch", p.tick(""))
}
