package quest_test

import (
	"fmt"

	"github.com/gatherer/gatherer/quest"
)

// farm is a game. The sandbox lends it the three methods of a World.
type farm struct {
	quest.Sandbox
	rain int
}

type dry struct{}

func (dry) Holds(f *farm) bool { return f.rain == 0 }

type rain struct {
	Hours int `yaml:"hours" help:"How long it lasts." min:"1" max:"24"`
}

func (r rain) Do(f *farm) { f.rain += r.Hours }

func weather() *quest.Catalogue {
	catalogue := &quest.Catalogue{}
	quest.AddCheck[*farm](catalogue, dry{}, "Holds while no rain is on its way.")
	quest.AddEffect[*farm](catalogue, rain{Hours: 1}, "Makes it rain.")
	return catalogue
}

func ExampleCatalogue() {
	q, err := quest.Parse("witch.yaml", []byte(`
version: 2
quest: {id: witch, title: The Weather Witch}
nodes:
  start: {kind: start, next: look}
  look: {kind: condition, checks: [{type: game, name: Dry}], then: spell, else: home}
  spell: {kind: set, changes: [{type: game, name: Rain, with: {hours: 6}}], next: home}
  home: {kind: bonfire, bonfire: hut, hint: The witch is at home., endless: true, next: look}
`))
	if err != nil {
		panic(err)
	}
	catalogue, world := weather(), &farm{}
	fmt.Println(len(q.Check(quest.Stage{Catalogue: catalogue})), "problems")

	run := q.Begin(world, quest.Cast{Catalogue: catalogue}, 1)
	run.Visit("hut")
	run.Visit("hut")
	fmt.Println(world.rain, "hours of rain")
	// Output:
	// 0 problems
	// 6 hours of rain
}
