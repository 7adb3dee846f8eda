package brain_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/tree"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type wolf struct{}

type prowl struct {
	Speed float64         `yaml:"speed" help:"Metres a second." min:"0" max:"9"`
	Laps  int             `yaml:"laps" min:"1"`
	Gait  string          `yaml:"gait" choices:"trot,lope"`
	Den   ai.Point        `yaml:"den"`
	Mate  ai.Unit         `yaml:"mate"`
	Range float64         `yaml:"range"`
	Loud  bool            `yaml:"loud"`
	Into  ai.Key[float64] `yaml:"into"`
}

func (prowl) Tick(*wolf, *ai.Context) ai.Status { return ai.Running }

type smells struct {
	What string `yaml:"what" required:""`
}

func (smells) Holds(*wolf, *ai.Context) bool { return true }

func wolfCatalogue() *brain.Catalogue[*wolf] {
	c := brain.NewCatalogue[*wolf]()
	brain.AddAction(c, prowl{Speed: 1.0 / 3, Laps: 2, Gait: "trot", Den: ai.Point{X: 1, Y: -2}, Range: math.Inf(1)}, "Walks about.")
	brain.AddCondition(c, smells{}, "Something is upwind.")
	brain.AddFlow(c, "first", func(_ *ai.Context, _ *int, step tree.Step) int { return -step.Child - 1 }, "Runs its first child.")
	return c
}

func described(t *testing.T) *brain.Catalogue[brain.NoAgent] {
	c, err := brain.ParseCatalogue("catalogue.json", wolfCatalogue().Describe())
	require.NoError(t, err)
	return c
}

func holding(text string) func(string) ([]byte, error) {
	return func(string) ([]byte, error) { return []byte("version: 1\nblackboard: {meals: 0}\n" + text), nil }
}

func TestADescribedCatalogueChecksFilesAsTheGamesOwnDoes(t *testing.T) {
	own, stranger := wolfCatalogue(), described(t)
	for text, problems := range map[string]int{
		"tree: {first: [{if: Smells, with: {what: deer}}, {do: Prowl, with: {speed: $meals, into: meals, den: [1, 2]}}]}": 0,
		"tree: {do: Prowl, with: {speed: 10, laps: 1.5, gait: hop, into: nothing, loud: 3}}":                              5,
		"tree: {sequence: [{do: Prowls}, {if: Smells}, {if: Prowl}, {do: Wait, with: {seconds: -1}}]}":                    4,
	} {
		want := own.Open("wolf.yaml", holding(text)).Check()
		assert.Len(t, want, problems, text)
		assert.Equal(t, want, stranger.Open("wolf.yaml", holding(text)).Check())
	}
	assert.Contains(t, string(stranger.Describe()), `"default": "0.3333333333333333"`)
}

func TestATestSaysWhatOnlyTheGameCanRun(t *testing.T) {
	for text, fault := range map[string]string{
		"tree: {do: Prowl, with: {into: meals}}": "Prowl runs in this test but has no results; add it under script:, since only the game can run it",
		"tree: {first: [{do: Wait}]}":            "reaches the flow first, and only the game can run it",
	} {
		results, err := described(t).Open("wolf.yaml", holding(text+"\ntests: [{expect: [nothing]}]")).Test()
		require.NoError(t, err)
		assert.Contains(t, results[0].Fault, fault)
	}
}

func TestTheSampleOfACatalogueStillLoads(t *testing.T) {
	sample, err := os.ReadFile("testdata/catalogue-version-1.json")
	require.NoError(t, err)
	for _, data := range [][]byte{sample, append([]byte("\xef\xbb\xbf"), bytes.ReplaceAll(sample, []byte("\n"), []byte("\r\n"))...)} {
		c, err := brain.ParseCatalogue("catalogue.json", data)
		require.NoError(t, err)
		assert.Equal(t, described(t).Grammar().Behaviours, c.Grammar().Behaviours)
	}
}

func TestABrokenCatalogueIsRefusedWithItsLineAndTheCure(t *testing.T) {
	with := func(behaviour string) string {
		return fmt.Sprintf("{\"version\": 1, \"behaviours\": [\n%s]}", behaviour)
	}
	for text, want := range map[string]string{
		"{\n\"version\": 1,\n}":                  "c.json:3: invalid character",
		`{"version": 2, "behaviours": 7}`:        "get a newer one",
		`{"type": "map"}`:                        "not a catalogue of behaviours; write it again with Catalogue.Describe",
		with(`{"name": "with", "role": "flow"}`): `c.json:2: the behaviour "with" has a name that is taken`,
		with(`{"name": "Howl", "role": "song"}`): "the role action, condition, flow, measure or finder",
		with(`{"name": "Howl", "role": "action", "params": [{"name": "n", "form": "plain", "type": "number", "default": "loud"}]}`): `parameter "n" that has a wrong default`,
	} {
		_, err := brain.ParseCatalogue("c.json", []byte(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestACatalogueKnowsTheTextOfABrainThatItCompiled(t *testing.T) {
	c := wolfCatalogue()
	compiled, err := c.Parse("den.yaml", []byte("version: 1\ntree: {do: Wait}"))
	require.NoError(t, err)
	origin, ok := c.Origin(compiled)
	assert.True(t, ok)
	assert.Equal(t, brain.Origin{Path: "den.yaml", Files: map[string]string{"den.yaml": "version: 1\ntree: {do: Wait}"}}, origin)
	_, ok = wolfCatalogue().Origin(compiled)
	assert.False(t, ok)
}

func FuzzParseCatalogue(f *testing.F) {
	f.Add([]byte(`{"version":1,"behaviours":[{"name":"first","role":"flow"},{"name":"Prowl","role":"action","params":[
		{"name":"into","form":"entry","type":"number"},{"name":"v","form":"any value","type":"bool"},{"name":"s","form":"plain","type":"text","choices":["a"],"min":1}]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := brain.ParseCatalogue("c.json", data)
		if err != nil {
			return
		}
		file := c.Open("wolf.yaml", holding("tree: {first: [{do: Prowl, with: {into: meals, v: 1, s: a}}]}\ntests: [{expect: [x]}]"))
		_ = file.Check()
		_, _ = file.Test()
		require.NotEmpty(t, c.Schema())
		require.NotEmpty(t, c.Reference())
		_, err = brain.ParseCatalogue("again.json", c.Describe())
		require.NoError(t, err)
	})
}
