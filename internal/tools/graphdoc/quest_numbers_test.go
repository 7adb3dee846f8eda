package graphdoc_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const smallShop = `version: 2
quest: {id: q1, title: Test}
blackboard:
  ecost: {name: cost, type: number, value: 7}
  ewood: {name: wood, type: item, builtin: wood}
nodes:
  nwood: {kind: property, entry: ewood}
  nask:
    kind: choice
    answers:
      - id: a1
        text: "{cost, plural, one {# log} other {{cost} logs}}"
        if: {type: number, number: cost, at-most: 9}
  npay:
    kind: set
    changes:
      - {id: s1, type: take, item: nwood, count: $cost}
      - {id: s2, type: game, name: CallTiger, with: {tigers: $cost}}
tests: [{numbers: {cost: 2}, expect: {has: {cost: 2}}}]
`

func TestRenamingANumberRewritesEachUse(t *testing.T) {
	e := open(t, smallShop)
	e.must(e.SetField(e.ref("cost", "name"), "fee"))
	assert.Equal(t, strings.NewReplacer("ecost", "ecost", "cost", "fee").Replace(smallShop), e.text())
}

func TestAShopIsEditedByItsFields(t *testing.T) {
	e := open(t, smallShop)
	for _, edit := range [][4]string{
		{"cost", "value", "12", "type: number, value: 12}"},
		{"Choice", "answers.0.tags", "sly, voice:1", "tags: [sly, "},
		{"Choice", "answers.0.reason", "Too dear", "reason: Too dear\n"},
		{"Choice", "answers.0.if.at-least", "$cost", "at-most: 9, at-least: $cost}"},
		{"Set", "changes.1.with.tigers", "2", "with: {tigers: 2}}"},
		{"Set", "changes.1.with.tigers", "", "name: CallTiger}"},
		{"Set", "changes.1.with.tigers", "3", "with: {tigers: 3}}"},
		{"Set", "changes.0.type", "Add to", "{id: s1, type: add}"},
		{"Set", "changes.0.number", "cost", "{id: s1, type: add, number: cost}"},
	} {
		e.must(e.SetField(e.ref(edit[0], edit[1]), edit[2]))
		assert.Contains(t, e.text(), edit[3])
	}
}
