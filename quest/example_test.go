package quest_test

import (
	"encoding/json"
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

func ExampleQuest_Check() {
	const file = `quest: {id: q, title: Draft}
nodes:
  start: {kind: start, next: ask}
  ask: {kind: choice, answers: [{id: a1, text: Go in., next: cave}]}
  cave: {kind: bonfire, hint: It is dark., next: cave}`
	q, err := quest.Parse("draft.yaml", []byte(file))
	if err != nil {
		log.Fatal(err)
	}
	for _, problem := range q.Check(quest.Stage{}) {
		fmt.Println(problem)
	}
	// Output:
	// draft.yaml:5: node cave: a loop with no way out runs through this node; give it a way to an end, or a bonfire with endless: true if it is meant to go on (the way there: "Go in.")
}

// A run's state goes into the game's own save, and is taken up from there.
func ExampleQuest_Resume() {
	q, err := quest.Parse("toll.yaml", []byte(toll))
	if err != nil {
		log.Fatal(err)
	}
	type save struct {
		Purse  purse
		Quests map[string]quest.State
	}
	player := purse{"gold": 5}
	run := q.Begin(player, quest.Cast{Names: []string{"Grum"}}, 1)
	run.Visit("bridge")
	data, err := json.Marshal(save{player, map[string]quest.State{q.ID(): run.State()}})
	if err != nil {
		log.Fatal(err)
	}

	var loaded save
	if err := json.Unmarshal(data, &loaded); err != nil {
		log.Fatal(err)
	}
	scene := q.Resume(loaded.Purse, quest.Cast{}, loaded.Quests[q.ID()]).Scene("")
	fmt.Println(scene.Speaker.Name, "asks for", scene.Asks[0].Count, scene.Asks[0].Name)
	// Output: Grum asks for 3 gold
}

// A trial needs no game, so it suits a test or a designer's tool.
func ExampleQuest_Try() {
	q, err := quest.Parse("toll.yaml", []byte(toll))
	if err != nil {
		log.Fatal(err)
	}
	trial, err := q.Try(quest.Setup{From: "pay", Give: map[string]int{"gold": 3}}, quest.Cast{})
	if err != nil {
		log.Fatal(err)
	}
	if err := trial.Choose(0); err != nil {
		log.Fatal(err)
	}
	fmt.Println(trial.Ended(), trial.Scene("").Node, trial.Count("gold"))
	// Output: true over 0
}
