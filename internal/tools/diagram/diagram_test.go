package diagram_test

import (
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/internal/tools/diagram"
	"github.com/gatherer/gatherer/tree"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func draw(t *testing.T, root ai.Node[int]) *diagram.Graph {
	brain, err := ai.NewBrain(root, nil)
	require.NoError(t, err)
	return diagram.OfBrain(brain.Outline())
}

func do(name string) ai.Task[int] {
	return ai.DoFunc(name, func(int, *ai.Context) ai.Status { return ai.Running })
}

func is(name string) ai.Question[int] {
	return ai.IfFunc(name, func(int, *ai.Context) bool { return true })
}

func TestAMachineIsDrawnWithTheTreeThatAStateRuns(t *testing.T) {
	m := ai.NewMachine[int]()
	m.AddState("Rest", do("Nap"))
	m.AddState("Hunt", tree.New(tree.Sequence(is("Sees"), do("Chase")).Abort(tree.Self)).OnInterrupt("Chase", do("Hiss")))
	m.AddTransition("Rest", "Hunt", ai.Any(is("Hungry"), ai.Not(is("Tired"))))
	m.AddAnyTransition("Rest", is("Dark"), is("Cold"))
	assert.Equal(t, `flowchart TD
  n0(("start"))
  n1(("any state"))
  n2("Rest<br>Nap")
  n3("Hunt")
  n4("tree")
  n5("sequence<br>abort: self")
  n6{{"Sees"}}
  n7["Chase"]
  n8["Hiss"]
  n5 --> n6
  n5 --> n7
  n4 --> n5
  n4 -.->|"on interrupt of Chase"| n8
  n3 -.->|"runs"| n4
  n0 --> n2
  n1 -->|"Dark and Cold"| n2
  n2 -->|"(Hungry or not Tired)"| n3
`, draw(t, m).Mermaid())
}

func TestALabelStaysText(t *testing.T) {
	g := draw(t, do(`"]; <b> #1 | a\b &amp;`))
	assert.Contains(t, g.Mermaid(), `n0["#quot;]; #lt;b#gt; #35;1 #124; a#92;b #amp;amp;"]`)
	assert.Contains(t, g.DOT(), `n0 [label="\"]; <b> #1 | a\\b &amp;amp;", shape=box];`)
}

func TestAQuestsNodesSayWhatTheyAskAndChange(t *testing.T) {
	q, problems := questfile.Parse("q.yaml", questtest.With(
		"a: {kind: condition, checks: [{type: item, item: key, not: true}, {type: distance, at-least: 9}], then: b}",
		"b: {kind: set, changes: [{type: unflag, flag: met}, {type: take, item: wood, count: 2}, {type: give}]}"))
	require.Empty(t, problems)
	assert.Equal(t, `flowchart TD
  n0{{"condition a<br>not has 1 key<br>and walked 9 m"}}
  n1["set b<br>unflag met<br>take 2 wood<br>give ?"]
  n0 -->|"then"| n1
`, diagram.OfQuest(q).Mermaid())
}

func TestNoTextIsTakenForMermaidsOwnWords(t *testing.T) {
	for text, want := range map[string]string{
		"go direction TB": "go #100;#105;#114;#101;#99;#116;#105;#111;#110;#32;TB",
		`a\Nb`:            "a#92;Nb",
		"style:50%":       "style#58;#53;0#37;",
		"fa:fa-car":       "fa#58;#8288;fa-car",
		`C:\new $$`:       "C#58;#92;#8288;new #36;#8288;#36;#8288;",
		"*a* _b_ [c](d)":  "#42;a#42; #95;b#95; #91;c](d)",
		"1. One\n- Two":   "#49;#46; One<br>#45; Two",
		"a  b\rc":         "a#160;#160;b#13;c",
	} {
		assert.Contains(t, draw(t, do(text)).Mermaid(), `n0["`+want+`"]`)
	}
}
