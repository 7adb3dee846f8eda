package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/gatherer/gatherer/quest"
)

type dry struct{}

func (dry) Holds(*quest.Sandbox) bool { return true }

type rain struct {
	Hours int    `yaml:"hours" help:"How long it lasts." min:"1" max:"24"`
	Kind  string `yaml:"kind" help:"What falls." choices:"drizzle,hail"`
}

func (rain) Do(*quest.Sandbox) {}

const witch = `version: 2
quest: {id: witch, title: The Weather Witch}
nodes:
  start: {kind: start, next: look}
  look: {kind: condition, checks: [{type: game, name: Dry}], then: spell, else: end}
  spell: {kind: set, changes: [{type: game, name: Rain, with: {hours: 6}}], next: end}
  end: {kind: end, outcome: Done}
`

func TestAQuestsOwnChecksAndEffectsTravelInTheCatalogue(t *testing.T) {
	weather := &quest.Catalogue{}
	quest.AddCheck[*quest.Sandbox](weather, dry{}, "No rain is on its way.")
	quest.AddEffect[*quest.Sandbox](weather, rain{Hours: 1, Kind: "drizzle"}, "Makes it rain.")
	among(t, map[string]string{
		"game/catalogue.json": string(weather.Describe(owls())), "quests.json": string(weather.Describe(nil)),
		"game/owl.yaml": hooting, "game/witch.yaml": witch, "witch.yaml": witch,
		"game/flood.yaml": strings.Replace(witch, "hours: 6", "hours: 99", 1),
		"game/frogs.yaml": strings.Replace(witch, "hours: 6", "kind: frogs", 1),
		"broken.json":     strings.Replace(string(weather.Describe(nil)), "whole number", "colour", 1),
	})
	code, _, complaint := gatherer("check game/witch.yaml game/owl.yaml")
	assert.Zero(t, code, complaint)
	assert.Contains(t, complaint, "using the checks and effects in game")
	assert.Contains(t, output(t, "quest play witch.yaml --holds Dry --catalogue quests.json"), "Rain")
	for line, cause := range map[string]string{
		"check witch.yaml":                         `the game has no effect "Rain"`,
		"check game/flood.yaml":                    "flood.yaml:6: node spell: Rain: hours cannot be 99; make it a whole number from 1 to 24",
		"check game/frogs.yaml":                    `kind cannot be "frogs"`,
		"check witch.yaml --catalogue broken.json": `has a parameter "hours" that lacks`,
	} {
		code, _, complaint := gatherer(line)
		assert.Equal(t, 1, code, line)
		assert.Contains(t, complaint, cause, line)
	}
}
