package inspect_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/inspect"
)

const fightingBrain = `
version: 1
blackboard: {key: true, damage: 0}
on-event: {of: hit, into: {damage: damage}}
tree:
  facts:
    key-lies: {if: Compare, with: {entry: key, value: true}}
    armed: {if: Hungry, with: {above: 200}}
    won: {if: Hungry, with: {above: 250}}
  goal: [won]
  plan:
    - {name: TakeBow, do: Eat, needs: [key-lies], gives: [armed]}
    - {name: Shoot, do: Rest, needs: [armed], gives: [won]}
    - {name: Punch, do: Rest, gives: [won], cost: 20}
`

func TestAPlanIsToldInWords(t *testing.T) {
	d := newDen(t, 1)
	d.do(inspect.Command{Do: inspect.Apply, Text: fightingBrain})
	why := func(title string) string {
		return d.hub.Look(inspect.Query{Agent: 1, Why: new(d.node(1, title))}).Agent.Why
	}
	d.look(1)
	d.run(4)
	assert.Contains(t, why("plan"), "The plan is TakeBow, then Shoot. TakeBow succeeded, but did not give armed.")
	assert.Contains(t, why("Shoot"), "Shoot comes later")
	assert.Contains(t, why("Punch"), "Punch is not on the cheapest way")
	assert.Equal(t, 2, d.look(1).Nodes[d.node(1, "Shoot")].Weight.Step)

	d.do(inspect.Command{Do: inspect.Set, Agent: 1, Entry: "key", Value: "false"})
	d.wolves[0].mind.Raise("hit", ai.With("damage", 12.0))
	d.run(1)
	assert.Contains(t, why("Punch"), "The plan is Punch, because nothing gives key-lies")
	assert.Contains(t, why("TakeBow"), "TakeBow cannot be taken, because nothing gives key-lies")
	assert.Contains(t, why("hit"), "at each event hit")
	for _, line := range []string{"heard hit, with damage 12", "stopped TakeBow, because key-lies became false", "started Punch, because the plan is Punch"} {
		assert.Contains(t, d.story(1), line)
	}

	d.do(inspect.Command{Do: inspect.Force, Agent: 1, Node: d.node(1, "Punch"), Override: ai.SwitchedOff})
	d.run(1)
	assert.Contains(t, why("plan"), "no series of steps leads to its goal")
}
