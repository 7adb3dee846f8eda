package tagged_test

import (
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/quest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type world = *quest.Sandbox

// both makes a struct an action of brains and an effect of quests.
type both struct{}

func (both) Tick(world, *ai.Context) ai.Status { return ai.Success }

func (both) Do(world) {}

type lasting struct {
	Hours int `yaml:"hours" min:"1" max:"24" required:""`
}

type rain struct {
	both
	lasting
	Sort  string `yaml:"sort" choices:"drizzle, storm"`
	Drops int    `yaml:"drops" choices:"1,2" required:"false"`
}

func TestABrainAndAQuestHoldAValueToTheSameTags(t *testing.T) {
	brains, quests := brain.NewCatalogue[world](), &quest.Catalogue{}
	brain.AddAction(brains, rain{}, "")
	quest.AddEffect[world](quests, rain{}, "")
	for with, want := range map[string]string{
		"hours: 24, sort: storm, drops: 2": "",
		"hours: 25":                        "hours cannot be 25; make it a whole number from 1 to 24",
		"hours: 1.5":                       "hours cannot be 1.5; make it a whole number from 1 to 24",
		"hours: 1, sort: strom":            `sort cannot be "strom"; did you mean "storm"?`,
		"hours: 1, drops: 3":               `drops cannot be "3"`,
		"hour: 1":                          `Rain has no parameter "hour"; did you mean "hours"?`,
		"sort: storm":                      `Rain needs its parameter "hours"; add with: {hours: …}`,
	} {
		_, brainErr := brains.Parse("b.yaml", []byte("tree: {do: Rain, with: {"+with+"}}"))
		q, err := quest.Parse("q.yaml", []byte(`
quest: {id: q, title: Q}
nodes:
  start: {kind: start, next: spell}
  spell: {kind: set, changes: {type: game, name: Rain, with: {`+with+`}}, next: end}
  end: {kind: end}`))
		require.NoError(t, err)
		for _, err := range []error{brainErr, q.Check(quest.Stage{Catalogue: quests}).Err()} {
			if want == "" {
				assert.NoError(t, err)
			} else {
				assert.ErrorContains(t, err, want)
			}
		}
	}
}

type nameless struct {
	both
	N int `help:"How many."`
}

type wordy struct {
	both
	N int `yaml:"n" min:"few"`
}

type sharing struct {
	both
	*lasting
}

type odd struct {
	both
	N chan int `yaml:"n"`
}

func refused[T interface {
	ai.Action[world]
	quest.Effect[world]
}](t *testing.T, defaults T, want string) {
	assert.PanicsWithValue(t, "brain: "+want, func() { brain.AddAction(brain.NewCatalogue[world](), defaults, "") })
	assert.PanicsWithValue(t, "quest: "+want, func() { quest.AddEffect[world](&quest.Catalogue{}, defaults, "") })
}

func TestABrainAndAQuestRefuseTheSameStructs(t *testing.T) {
	refused(t, nameless{}, "tagged_test.nameless.N has help and no name; add a yaml tag")
	refused(t, wordy{}, `tagged_test.wordy.N has the tag min:"few"; make it a number`)
	refused(t, sharing{}, "tagged_test.sharing.Hours cannot be set; export it, and embed no pointer")
	refused(t, odd{}, "tagged_test.odd.N has a type that files cannot give; see go doc")
}
