package graphdoc_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
)

const rounds = `version: 1
machine:
  any:
    - {to: Run, if: EnemyDetected}
    - {to: Rest, if: HasOrder}
  states:
    Run:
      do: Flee
      next:
        - {to: Rest, if: Succeeded}
    Rest:
      do: Idle
      next:
        - {to: Run, if: Full}
        - {to: Walk, if: Succeeded}
    Walk:
      do: Roam
      next:
        - {to: Rest, if: Succeeded}
`

// wiring lists a document's wires by their nodes' titles and their rows.
func (e editor) wiring() (wires []string) {
	for _, w := range e.View().Wires {
		wires = append(wires, fmt.Sprint(e.View().Node(w.From.Node).Title, " ", w.From.Key, " to ", e.View().Node(w.To.Node).Title))
	}
	return wires
}

func TestStatesThatAreCutAndPastedAreWiredAsBefore(t *testing.T) {
	nested := "version: 1\nmachine:\n  states:\n    Outer:\n      " + strings.ReplaceAll(strings.TrimPrefix(rounds, "version: 1\n"), "\n", "\n      ")
	for _, text := range []string{rounds, nested} {
		for _, names := range [][]string{{"Run"}, {"Rest"}, {"Walk"}, {"Run", "Rest"}, {"Run", "Walk"}} {
			e := open(t, text)
			before := e.wiring()
			var ids []graphdoc.ID
			for _, name := range names {
				ids = append(ids, e.id(name))
			}
			clip, err := e.Cut(nil, ids...)
			e.must(err)
			_, err = e.Paste(clip, graphdoc.Point{})
			e.must(err)
			assert.ElementsMatch(t, before, e.wiring(), names)
			assert.Contains(t, e.text(), "{to: Run, if: Full}")
			assert.Empty(t, e.Findings())
		}
	}
}

func TestAMachineThatIsCutTakesItsStatesAlong(t *testing.T) {
	e := open(t, rounds)
	before := e.wiring()
	clip, err := e.Cut(nil, e.id("Machine"))
	e.must(err)
	_, err = e.Paste(clip, graphdoc.Point{})
	e.must(err)
	e.must(e.Connect(e.ref("Brain", "runs"), e.ref("Machine", "in")))
	assert.ElementsMatch(t, before, e.wiring())
}

func TestADuplicateOfAStateLeadsWhereTheOriginalDoes(t *testing.T) {
	e := open(t, rounds)
	before := e.wiring()
	ids, err := e.Duplicate(nil, graphdoc.Point{}, e.id("Rest"))
	e.must(err)
	name := e.View().Node(ids[0]).Title
	assert.ElementsMatch(t, append(before, name+" next.0 to Run", name+" next.1 to Walk"), e.wiring())
}

func TestDeletingTheStartAsksForAnotherAndPicksNone(t *testing.T) {
	for _, text := range []string{rounds, strings.Replace(rounds, "  any:", "  start: Run\n  any:", 1)} {
		e := open(t, text)
		e.must(e.Delete(e.id("Run")))
		assert.False(t, slices.ContainsFunc(e.View().Wires, graphdoc.Wire.IsStart))
		require.NotEmpty(t, e.Findings())
		assert.Contains(t, e.Findings()[0].Message, "it started in Run, which is gone")
		assert.False(t, e.Findings()[0].Warning)
		e.must(e.Connect(e.ref("Machine", "start"), e.ref("Walk", "in")))
		assert.Empty(t, e.Findings())
	}
}

func TestTheStartWireIsNotRemovedAndTheFileStaysAsItWas(t *testing.T) {
	text := session.BuiltInBrainText("gatherer-machine")
	e := open(t, text)
	start := e.View().Wires[slices.IndexFunc(e.View().Wires, graphdoc.Wire.IsStart)]
	assert.ErrorContains(t, e.Disconnect(start), "drag from Start to another state")
	assert.Equal(t, text, e.text())
}
