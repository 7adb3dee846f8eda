package series_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
)

const (
	heading = "version: 1\nblackboard: {p: {type: point}, few: 1}\n"
	danger  = "{of: Danger, with: {at: $p}, curve: [[0, 1], [1, 0.5]]},"
	ring    = "{pick: Ring, with: {points: 64}, into: p, score: [" + danger + "]},"
	search  = "{succeed: {do: SearchForResource, with: {among: 16, detour: 100}}},"
)

func against(arena, team string) series.Pairing {
	return series.Pairing{Map: arena, Teams: [2]string{"spinner", "raiders"}, Texts: map[string]session.Text{"spinner": {Text: team}}}
}

func allAtOnce(nodes string) string { return "tree: {parallel: [" + nodes + "]}" }

func TestABrainThatWouldStallAMatchIsRefusedAtItsLine(t *testing.T) {
	var curve strings.Builder
	for x := range 1200 {
		fmt.Fprintf(&curve, "[%d, 1],", x)
	}
	match, err := against("", session.BuiltInBrainText("idlers")).Start(series.Match{})
	require.NoError(t, err)
	for name, nodes := range map[string]string{
		"many picks":             strings.Repeat(ring, 290),
		"many factors":           "{pick: Ring, with: {points: 64}, into: p, score: [" + strings.Repeat(danger, 590) + "]}",
		"many conditions":        "{pick: Sources, into: p, where: [" + strings.Repeat("{if: Reachable, with: {target: $p}},", 100) + "]}",
		"a count that may grow":  strings.Repeat(strings.Replace(ring, "64", "$few", 1), 20),
		"a long curve":           "{pick: Sources, into: p, score: {of: Load, curve: [" + curve.String() + "]}}",
		"searches that ask ways": strings.Repeat(search, 7),
		"flights":                strings.Repeat("{do: RunAway},", 100),
	} {
		plain, team := heading+allAtOnce(nodes), heading+"team: {roles: {all: {"+allAtOnce(nodes)+"}}}"
		const refusal = `\.yaml:3: with this, one tick may take \d+ steps of work, past a team's limit of 2000; use fewer`
		assert.Regexp(t, refusal, session.CheckBrainText("team.yaml", []byte(team)), name)
		assert.NotRegexp(t, refusal, session.CheckBrainText("plain.yaml", []byte(plain)), "outside the arena, %s are allowed", name)
		for _, text := range []string{plain, team} {
			_, err := against("", text).Start(series.Match{})
			assert.Regexp(t, refusal, err, "%s in a file", name)
			link, err := ladder.Link(text)
			require.NoError(t, err)
			_, err = ladder.TeamIn(link)
			assert.Regexp(t, refusal, err, "%s in a link", name)
			assert.Regexp(t, refusal, match.ReviseBrain("spinner", text), "%s from the editor", name)
		}
	}
}

func TestOnlyTheDearestRoleAndStateCount(t *testing.T) {
	dear := "{" + allAtOnce(strings.Repeat(ring, 14)) + "}"
	team := fmt.Sprintf("team: {roles: {a: %s, b: {machine: {states: {C: %[1]s, D: %[1]s}}}}}", dear)
	assert.NoError(t, session.CheckTeam("team", heading+team))
}

func TestEachBuiltInBrainHasRoomToGrow(t *testing.T) {
	for _, name := range append(session.Teams(), "gatherer-machine", "gatherer-tree", "gatherer-utility") {
		const pick = "{pick: Ring, with: {points: 64}, into: spare, score: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}"
		text := strings.Replace(session.BuiltInBrainText(name), "\nteam:", "\nshared: {spare: {type: point}}\nteam:", 1)
		if strings.Contains(text, "\nteam:") {
			text = strings.ReplaceAll(text, "        selector:\n", "        selector:\n          - "+pick+"\n")
		} else {
			text = "version: 1\nblackboard: {spare: {type: point}}\n" + allAtOnce(pick+", {use: "+name+"}")
		}
		assert.NoError(t, session.CheckTeam("grown", text), "%s, with half the limit added", name)
	}
}

func TestStrewnLogsJoinIntoFewBundles(t *testing.T) {
	const strewer = "version: 1\ntree: {sequence: [{do: SearchForResource, with: {bundle-within: 0}}, {do: MoveToSelectedResource}, " +
		"{succeed: {timeout: {do: HarvestResource}, with: {seconds: 0.7}}}, {do: Flee}]}"
	s, err := against("", strewer).Start(series.Match{})
	require.NoError(t, err)
	drops := 0
	for range 60 * game.TicksPerSecond {
		s.Step()
		for _, e := range s.Events() {
			if e.Kind == game.Dropped {
				drops++
			}
		}
	}
	w := s.World()
	var bundles []*game.Source
	for _, source := range w.Sources() {
		if source.Tree() == nil && !source.Depleted() {
			for _, other := range bundles {
				assert.GreaterOrEqual(t, source.Position().Dist(other.Position()), game.BundlesJoin)
			}
			bundles = append(bundles, source)
		}
	}
	assert.Greater(t, drops, 100)
	assert.NotEmpty(t, bundles)
	assert.True(t, w.Wood().Balanced())
}

func TestATeamAgainstItselfHasEachSeedFromBothSides(t *testing.T) {
	matches, told := series.Fixtures([]uint64{4}), 0
	p := series.Pairing{Teams: [2]string{"woodcutters", "woodcutters"}}
	require.NoError(t, p.Play(t.Context(), matches, func(series.Match, *session.Session) error { told++; return nil }))
	alone := []series.Match{{Seed: 4, First: 1}}
	require.NoError(t, p.Play(t.Context(), alone, nil))
	assert.Equal(t, alone[0], matches[1])
	assert.Equal(t, 2, told)
}

// BenchmarkDearestTeams plays teams that are just inside the limit, on the map where paths are dearest.
func BenchmarkDearestTeams(b *testing.B) {
	for name, nodes := range map[string]string{
		"picks":    strings.Repeat(ring, 15),
		"searches": strings.Repeat(search, 6),
		"paths":    "{do: Roam}, {do: Roam}",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				require.NoError(b, against("arena-road", heading+allAtOnce(nodes)).Play(b.Context(), []series.Match{{}}, nil))
			}
		})
	}
}
