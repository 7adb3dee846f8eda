package quest_test

import (
	"fmt"
	"log"

	"github.com/gatherer/gatherer/quest"
)

const toll = `
quest: {id: toll, title: The Toll}
blackboard:
  e1: {name: troll, type: character}
  e2: {name: gold, type: item, builtin: gold}
nodes:
  start: {kind: start, bonfire: bridge, next: ask}
  troll: {kind: property, entry: e1}
  gold:  {kind: property, entry: e2}
  ask:   {kind: dialog, speaker: troll, lines: [{id: l1, text: "Nobody passes {troll} for free."}], next: pay}
  pay:   {kind: trade, asks: [{item: gold, count: 3}], accepted: over, declined: wait}
  wait:  {kind: bonfire, bonfire: bridge, hint: Find some gold., next: ask}
  over:  {kind: end, outcome: You are across.}
`

// purse is all that this game shows its quests.
type purse map[string]int

func (purse) Walked() float64              { return 0 }
func (p purse) Count(item string) int      { return p[item] }
func (p purse) Add(item string, count int) { p[item] += count }

func Example() {
	q, err := quest.Parse("toll.yaml", []byte(toll))
	if err != nil {
		log.Fatal(err)
	}
	player := purse{"gold": 5}
	run := q.Begin(player, quest.Cast{Names: []string{"Grum"}}, 1)
	run.Visit("bridge")
	for run.Talking() {
		fmt.Println(run.Scene("").Text)
		if err := run.Choose(0); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(player["gold"], "gold left")
	// Output:
	// Nobody passes Grum for free.
	// You are across.
	// 2 gold left
}

func ExampleCheck() {
	const file = `quest: {id: q, title: Draft}
nodes:
  start: {kind: start, next: ask}
  ask: {kind: choice, answers: [{id: a1, text: Go in., next: cave}]}
  cave: {kind: bonfire, hint: It is dark., next: cave}`
	for _, finding := range quest.Check("draft.yaml", []byte(file), quest.Stage{}) {
		fmt.Println(finding)
	}
	// Output:
	// draft.yaml:5: node cave: a loop with no way out runs through this node; give it a way to an end (the way there: "Go in.")
}
