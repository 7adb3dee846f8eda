package env_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/gatherer/gatherer/internal/sim/env"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// On the field, side 1 has a large tree at 12, 5 and side 2 a small one at 48, 15. Both teams stand still.
const (
	field   = `{"reset": {"teams": ["testdata/still.yaml", "testdata/still.yaml"], "map": "testdata/field.tmx", "control": [0, 1]}}`
	harvest = `{"do": "Harvest", "with": {"target": "$spot"}}`
	toEnd   = `{"step": {"ticks": 1000000}}`
)

type view struct {
	Wood int
	Men  []struct {
		ID, Carried int
		Order       string
		Role, Doing string
	}
	Enemies []struct{ ID int }
	Sources []struct{ Wood int }
}

type answer struct {
	Error, Hash string
	Tick        int
	Done        bool
	Wood        [2]int
	Views       []json.RawMessage
}

func (a answer) view(t *testing.T, i int) (v view) {
	require.Empty(t, a.Error)
	require.NoError(t, json.Unmarshal(a.Views[i], &v))
	return v
}

func step(ticks, man int, order string) string {
	return fmt.Sprintf(`{"step": {"ticks": %d, "orders": {"%d": %s}}}`, ticks, man, order)
}

// ask returns the answer to the last of some lines.
func ask(t *testing.T, e *env.Env, lines ...string) (a answer) {
	t.Helper()
	var out strings.Builder
	require.NoError(t, e.Serve(strings.NewReader(strings.Join(lines, "\r\n")+"\n"), &out))
	answers := strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
	require.Len(t, answers, len(lines))
	require.NoError(t, json.Unmarshal([]byte(answers[len(lines)-1]), &a))
	return a
}

func TestWithNoOrdersTheMatchIsTheOneThatMatchPlays(t *testing.T) {
	want := series.Match{Seed: 4}
	_, err := series.Pairing{Teams: [2]string{"woodcutters", "foxes"}}.PlayOne(t.Context(), &want)
	require.NoError(t, err)
	var e env.Env
	a := ask(t, &e, `{"reset": {"teams": ["woodcutters", "foxes"], "control": [1], "map": "arena", "seed": 4}}`, `{"step": {}}`)
	assert.Equal(t, 15, a.Tick)
	assert.Equal(t, 7, a.view(t, 0).Men[0].ID)
	a = ask(t, &e, step(7, 7, "null"), toEnd)
	assert.True(t, a.Done)
	assert.Equal(t, want.Hash, a.Hash)
	assert.Equal(t, want.Wood, a.Wood)
	assert.Contains(t, ask(t, &e, toEnd).Error, "send a reset")
}

func TestAnOrderLastsUntilItEndsAndThenHisTeamsBrainRuns(t *testing.T) {
	var e env.Env
	state := func(lines ...string) string {
		man := ask(t, &e, lines...).view(t, 0).Men[0]
		return man.Order + " " + man.Role + " " + man.Doing
	}
	assert.Equal(t, "none stand Wait", state(field, `{"step": {}}`))
	assert.Equal(t, "running stand Harvest", state(step(15, 1, harvest)))
	assert.Equal(t, "running stand Harvest", state(`{"step": {}}`))
	assert.Equal(t, "success stand Wait", state(`{"step": {"ticks": 3000}}`))
	assert.Equal(t, "failure stand Wait", state(step(2, 1, `{"unless": "Carrying"}`)))
	assert.Equal(t, "running stand Steal", state(step(1, 2, "null"), step(1, 1, `{"repeat": {"succeed": {"do": "Steal"}}}`)))
	assert.Equal(t, "none stand Wait", state(step(1, 1, "null")))

	const count = `{"do": "Add", "with": {"entry": "count"}}`
	const twice = `{"if": "Compare", "with": {"entry": "count", "is": ">=", "value": 2}}`
	assert.Equal(t, "success stand Wait", state(step(3, 1, count), step(3, 1, count), step(3, 1, twice)), "he keeps his blackboard")
}

func TestAnOrderGivenAtEveryStepGoesOn(t *testing.T) {
	var once, always env.Env
	want := ask(t, &once, field, step(600, 1, harvest))
	require.Positive(t, want.view(t, 0).Men[0].Carried)
	got := ask(t, &always, field)
	for range 40 {
		got = ask(t, &always, step(15, 1, harvest))
	}
	assert.Equal(t, want, got)
}

func TestAKnockOutEndsAnOrder(t *testing.T) {
	var e env.Env
	const hunt = `{"sequence": [{"do": "MoveTo", "with": {"target": [30, 10], "within": 1}}, {"repeat": {"succeed": {"do": "Attack"}}}]}`
	const wait = `{"sequence": [{"do": "MoveTo", "with": {"target": [30, 10]}}, {"do": "Wait", "with": {"seconds": 600}}]}`
	seen := ask(t, &e, field, step(900, 1, wait), step(1, 7, hunt))
	assert.Equal(t, "running", seen.view(t, 0).Men[0].Order)
	assert.Equal(t, "failure", ask(t, &e, `{"step": {"ticks": 2400}}`).view(t, 0).Men[0].Order)
}

func TestAViewShowsNothingThatHappensOutOfSight(t *testing.T) {
	var quiet, busy env.Env
	ask(t, &quiet, field, step(1, 1, harvest))
	ask(t, &busy, field, step(1, 1, harvest))
	var a answer
	for _, order := range []string{`{"do": "Harvest", "with": {"target": [48, 15]}}`, `{"do": "MoveTo", "with": {"target": [30, 10]}}`} {
		for range 30 {
			a = ask(t, &busy, step(30, 7, order))
			require.JSONEq(t, string(ask(t, &quiet, `{"step": {"ticks": 30}}`).Views[0]), string(a.Views[0]))
		}
	}
	assert.Equal(t, 3, a.view(t, 1).Men[0].Carried, "he felled the small tree")
	assert.Len(t, a.view(t, 0).Sources, 2)
	assert.Empty(t, a.view(t, 0).Enemies)

	a = ask(t, &busy, step(900, 7, `{"do": "MoveTo", "with": {"target": [13, 7]}}`))
	assert.Equal(t, []struct{ ID int }{{7}}, a.view(t, 0).Enemies)
}

func TestABadLineSaysWhatIsWrongAndChangesNothing(t *testing.T) {
	many := func(node string, count int) string {
		return `{"parallel": [` + strings.Repeat(node+",", count) + node + `]}`
	}
	var e, undisturbed env.Env
	assert.Contains(t, ask(t, &e, toEnd).Error, "send a reset")
	ask(t, &e, strings.Replace(field, "[0, 1]", "[0]", 1), step(30, 1, harvest))
	for line, cause := range map[string]string{
		"": "no request", "hello": "no request", "[]": "no request", "{}": "one request", `{"step": {}} {}`: "one request",
		`{"step": {}, "reset": {}}`: "one request", `{"step": {"tick": 1}}`: `"tick"`, `{"step": {"ticks": 1.5}}`: "step.ticks",
		`{"step": {"ticks": 0}}`: "1 or more", step(1, 1, `{do: Steal}`): "no request",
		`{"reset": {"teams": ["foxes"]}}`: "two", `{"reset": {"teams": ["foxes", "foxs"]}}`: `did you mean "foxes"`,
		`{"reset": {"teams": ["foxes", "foxes"], "map": "camp"}}`:      "no arena",
		`{"reset": {"teams": ["foxes", "foxes"], "control": [0, 2]}}`:  "[0, 1]",
		`{"step": {"orders": {"1": {"do": "Steal"}, "2": {"do": 3}}}}`: `the order for "2"`,

		step(1, 7, harvest): "no man", step(1, 13, harvest): "no man", step(1, 99, harvest): "no man",
		step(1, 1, `{"do": "Harvst"}`): `did you mean "Harvest"`, step(1, 1, `"Steal"`): "not a node",
		step(1, 1, `{"use": "gatherer-tree"}`):                          "no file",
		step(1, 1, `{"invert": {"use": "testdata/still.yaml"}}`):        "no file",
		step(1, 1, many(`{"do": "SearchForResource"}`, 10)):             "steps of work",
		step(1, 1, many(`{"if": "Full"}`, 700)):                         "limit of 600",
		step(1, 1, many(`{"if": "Full"}`, 2000)):                        "16 KiB",
		step(1, 1, strings.Repeat("[", 5000)+strings.Repeat("]", 5000)): "the order for",
		strings.Repeat(" ", 3*env.LongestLine) + `{"step": {}}`:         "256 KiB",
	} {
		assert.Contains(t, ask(t, &e, line).Error, cause, "%.100s", line)
	}
	assert.Equal(t, ask(t, &undisturbed, field, step(30, 1, harvest), toEnd).Hash, ask(t, &e, toEnd).Hash)
}

func TestALongLineIsRefusedBeforeItEnds(t *testing.T) {
	in, requests := io.Pipe()
	answers, out := io.Pipe()
	go func() { _ = new(env.Env).Serve(in, out) }()
	go func() { _, _ = requests.Write(make([]byte, env.LongestLine)) }()
	defer func() { assert.NoError(t, requests.Close()) }()
	line, err := bufio.NewReader(answers).ReadString('\n')
	require.NoError(t, err)
	assert.Contains(t, line, "past the limit")
}

func TestOrdersAreInRecordingsSavesAndRewinds(t *testing.T) {
	var recording []byte
	e := env.Env{Keep: func(_ int, s *session.Session) (err error) {
		recording, err = s.Recording()
		return err
	}}
	const work = `{"repeat": {"sequence": [` + harvest + `, {"do": "ReturnToStockpile"}, {"do": "PlaceResourcesInStockpile"}]}}`
	end := ask(t, &e, field, step(100, 1, work), step(100, 2, harvest), step(1, 3, `{"if": "Full"}`), step(9, 7, `{"do": "Steal"}`), toEnd)
	require.Positive(t, end.Wood[0])
	hashAt := func(s *session.Session, tick int) string {
		for s.World().Tick() < tick {
			s.Step()
		}
		return s.World().Hash()
	}
	replay, err := session.Load(recording)
	require.NoError(t, err)
	replay.Remember()
	early := hashAt(replay, 500)
	save, err := replay.Save()
	require.NoError(t, err)
	assert.Equal(t, end.Hash, hashAt(replay, end.Tick))
	assert.NoError(t, replay.Departure())
	require.NoError(t, replay.Seek(50))
	assert.Equal(t, early, hashAt(replay, 500))

	loaded, err := session.Load(save)
	require.NoError(t, err)
	assert.Equal(t, end.Hash, hashAt(loaded, end.Tick))
}

func FuzzServe(f *testing.F) {
	for _, line := range []string{
		`{"step": {}}`, `{"step": {"ticks": -1, "orders": null}}`, "\xff\x00", step(5, 1, harvest), step(5, 12, "null"),
		step(5, 2, `{"machine": {"states": {"A": {"do": "Steal", "next": [{"to": "A", "if": "Full"}]}}}}`),
		step(5, 3, `{"best": [{"score": {"of": "Load"}, "pick": "Sources", "into": "spot", "claim": true}]}`),
		step(5, 4, `{"timeout": {"do": "Add", "with": {"entry": "calls"}}, "with": {"seconds": "$count"}}`),
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if strings.Contains(line, "\n") || strings.Contains(strings.ToLower(line), "teams") { // which would read any file
			t.Skip()
		}
		var e, undisturbed env.Env
		if a := ask(t, &e, field, line); a.Error != "" {
			assert.Equal(t, ask(t, &undisturbed, field, `{"step": {}}`), ask(t, &e, `{"step": {}}`))
		} else {
			assert.Positive(t, a.Tick)
		}
	})
}

// BenchmarkShareOfMatchsSpeed plays one match directly and then by 1,200 steps. Its orders are each
// new, so must be compiled, and end at once, so that the two matches are about the same work.
func BenchmarkShareOfMatchsSpeed(b *testing.B) {
	for _, orders := range []int{0, 1, 6} {
		b.Run(fmt.Sprint(orders, "-new-orders-a-step"), func(b *testing.B) {
			var script strings.Builder
			script.WriteString(`{"reset": {"teams": ["woodcutters", "foxes"]}}` + "\n")
			for i := range 1200 {
				var given []string
				for man := 1; man <= orders; man++ {
					given = append(given, fmt.Sprintf(`"%d": {"do": "Harvest", "with": {"target": [-%d, %d]}}`, man, man, i))
				}
				fmt.Fprintf(&script, `{"step": {"ticks": 15, "orders": {%s}}}`+"\n", strings.Join(given, ","))
			}
			var direct, stepped time.Duration
			for b.Loop() {
				start := time.Now()
				_, err := series.Pairing{Teams: [2]string{"woodcutters", "foxes"}}.PlayOne(b.Context(), &series.Match{Seed: 1})
				require.NoError(b, err)
				middle := time.Now()
				require.NoError(b, new(env.Env).Serve(strings.NewReader(script.String()), io.Discard))
				direct, stepped = direct+middle.Sub(start), stepped+time.Since(middle)
			}
			b.ReportMetric(direct.Seconds()/stepped.Seconds(), "of-match")
		})
	}
}
