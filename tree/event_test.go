package tree_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

var on = ai.On[*puppet]

func TestAnEventsEndingAbortsNothingAndEachNewOneDoes(t *testing.T) {
	play(t, tree.Selector(tree.Sequence(on("hit"), do("Flinch")).Abort(tree.Both), do("Walk")),
		"", "+Walk Walk",
		"hit!", "-Walk +Flinch Flinch",
		"hit!", "-Flinch +Flinch Flinch",
		"", "Flinch",
		"Flinch=s", "Flinch -Flinch success")
}

func TestAMachineUsesEachEventOnce(t *testing.T) {
	m := ai.NewMachine[*puppet]()
	for _, name := range []string{"Calm", "Stagger", "Rage", "Dead"} {
		m.AddState(name, do(name))
	}
	m.AddAnyTransition("Dead", is("Down"))
	m.AddAnyTransition("Calm", on("lullaby"))
	m.AddTransition("Calm", "Stagger", on("hit"))
	m.AddTransition("Stagger", "Rage", on("hit"))
	m.AddTransition("Rage", "Stagger", is("Tired"))
	play(t, m,
		"hit!", "+Calm ?Down -Calm +Stagger Stagger",
		"hit! lullaby! hit!", "?Down -Stagger +Calm -Calm +Stagger -Stagger +Rage Rage",
		"Tired=s hit!", "?Down ?Tired -Rage +Stagger -Stagger +Rage Rage",
		"Down=s lullaby!", "?Down -Rage +Dead Dead",
		"lullaby!", "?Down Dead")
}

func boss(states ...string) node {
	phases := ai.NewMachine[*puppet]()
	phases.KeepHistory()
	for _, name := range states {
		phases.AddState(name, do(name)).OnEnter(note("roar")).OnExit(note("sigh"))
	}
	phases.SetStart("One")
	phases.AddState("Won", nil).End(ai.Success)
	phases.AddTransition("One", "Two", on("hurt"))
	phases.AddAnyTransition("Won", on("won"))
	return tree.Selector(tree.Sequence(on("hit"), do("Stagger")).Abort(tree.Both), phases)
}

func TestAStaggerDoesNotMakeABossReplayHisPhase(t *testing.T) {
	play(t, boss("One", "Two"),
		"", "roar +One One",
		"hurt!", "-One sigh roar +Two Two",
		"hit! Stagger=s", "-Two +Stagger Stagger -Stagger success",
		"", "+Two Two",
		"won!", "-Two sigh success",
		"", "roar +One One")

	p := newPuppet(t, boss("One", "Two"), nil)
	p.tick("hurt!")
	assert.Equal(t, []string{"Two"}, p.mind.States())
	p.tick("hit! Stagger=s")
	p, _ = p.restoredTo(t, boss("Two", "Three", "One"))
	assert.Equal(t, "+Two Two", p.tick(""))
}

func TestEventsWithDataAndPlansAllocateNothing(t *testing.T) {
	var board ai.Blackboard
	damage, total := ai.Declare(&board, "damage", 0.0), 0.0
	sum := ai.DoFunc("Sum", func(_ *puppet, c *ai.Context) ai.Status {
		total += damage.Get(c)
		return ai.Success
	})
	m := ai.NewMachine[*puppet]()
	m.AddState("Plan", tree.Plan(0, []tree.Fact[*puppet]{{Name: "won", If: on("won")}}, []string{"won"}, tree.PlanStep[*puppet]{Do: ai.All[*puppet](), Gives: []string{"won"}}))
	m.AddAnyTransition("Plan", on("hit")).Restart()
	brain, err := ai.NewBrain(m, &board, ai.OnEvent[*puppet]("hit").Into("damage", damage.Entry).Run(sum))
	require.NoError(t, err)
	mind := brain.NewMind(1)
	twoTicks := func() {
		for range 2 {
			mind.Raise("hit", ai.With("damage", 12.0), ai.With("from", ai.Unit(3)))
			mind.Raise("hit")
			mind.Raise("hit", ai.With("damage", 1.0))
			mind.Tick(nil, 1)
		}
	}
	assert.Zero(t, testing.AllocsPerRun(49, twoTicks))
	assert.Equal(t, 100*13.0, total)
}

func TestAnOptionThatWasCoolingDownIsTriedAgain(t *testing.T) {
	score := ai.Fixed[*puppet]
	play(t, tree.Best(0, 0, tree.Scored(tree.Sequence(tree.Cooldown(3, do("Smash"))), score(2)), tree.Scored(do("Circle"), score(1))),
		"Smash=s", "+Smash Smash -Smash success",
		"", "+Circle Circle",
		"", "Circle",
		"", "-Circle +Smash Smash -Smash success")
}

func TestAHandlerForANodeThatIsNotThereIsRefused(t *testing.T) {
	_, err := ai.NewBrain(tree.New(do("Chase")).OnInterrupt("Chace", do("Sulk")), nil)
	assert.ErrorContains(t, err, `"Chace"`)
}

func TestAMindInAGamesOwnJSONOutlastsAnEditAndLeavesWhatHasMoved(t *testing.T) {
	p := newPuppet(t, tree.Selector(do("Walk")), nil)
	p.tick("")
	saved, err := json.Marshal(struct{ Mind *ai.Mind[*puppet] }{p.mind})
	require.NoError(t, err)
	p = newPuppet(t, tree.Selector(tree.Sequence(do("Wait"), do("Walk"))), nil)
	require.NoError(t, json.Unmarshal(saved, &struct{ Mind *ai.Mind[*puppet] }{p.mind}))
	assert.Equal(t, "-Walk +Wait Wait", p.tick(""))
}
