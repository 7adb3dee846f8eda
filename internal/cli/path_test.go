package cli_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/cli"
)

// findPath runs the path command among a few small maps.
func findPath(t *testing.T, line string) (code int, out, complaint string) {
	t.Helper()
	goToMaps(t)
	return runPath(line)
}

func goToMaps(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"yard.map":  "type octile\nheight 3\nwidth 5\nmap\n.@.@.\n.@.@.\n....@\n",
		"yard.scen": "version 1\n0 yard.map 5 3 0 0 0 2 2\n0 yard.map 5 3 0 0 4 0 0\n0 yard.map 5 3 0 0 1 0 0\n",
		"ford.tmx": `<map orientation="orthogonal" width="20" height="10" tilewidth="1" tileheight="1"><objectgroup>
			<object id="1" type="stockpile" x="1" y="1"/><object id="2" type="water" x="8" y="0" width="4" height="10"/>
			<object id="3" type="area" name="mud" x="14" y="0" width="2" height="10"/>
			<object id="4" type="link" x="7" y="4"><polyline points="0,0 6,0"/><properties><property name="cost" value="1"/><property name="one-way" value="true"/></properties></object>
			</objectgroup></map>`,
		"pond.tmx": `<map orientation="orthogonal" width="20" height="10" tilewidth="1" tileheight="1"><objectgroup>
			<object id="1" type="stockpile" x="1" y="1"/><object id="2" type="water" x="8" y="0" width="4" height="7"/></objectgroup></map>`,
	} {
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	}
}

func runPath(line string) (code int, out, complaint string) {
	var stdout, stderr strings.Builder
	code = cli.Run(strings.Fields("path "+line), cli.Streams{Out: &stdout, Err: &stderr})
	return code, stdout.String(), stderr.String()
}

func TestPathGoesRoundThePond(t *testing.T) {
	code, out, _ := findPath(t, "pond.tmx --from 4,4 --to 16,4 --json")
	assert.Zero(t, code)
	assert.JSONEq(t, `{"length": 14, "cost": 14, "points": [[4, 4], [8, 7], [12, 7], [16, 4]]}`, out)
	_, out, _ = findPath(t, "yard.map --from 0.5,0.5 --to 0.5,2.5")
	assert.Equal(t, "2.000000 m, through:\n0.500,0.500\n0.500,2.500\n", out)
}

func TestPathCountsAreasAndLinksInItsCost(t *testing.T) {
	_, out, _ := findPath(t, "ford.tmx --from 4,4 --to 18,4 --json")
	assert.JSONEq(t, `{"length": 14, "cost": 13, "points": [[4, 4], [7, 4], [13, 4], [18, 4]], "links": [1]}`, out)
	code, _, complaint := findPath(t, "ford.tmx --from 18,4 --to 4,4")
	assert.Equal(t, 1, code)
	assert.Contains(t, complaint, "goes one way only")
}

func TestPathScenariosGiveNullWhereThereIsNoWay(t *testing.T) {
	code, out, _ := findPath(t, "yard.map --scenarios yard.scen --json")
	assert.Zero(t, code)
	var report map[string]json.RawMessage
	require.NoError(t, json.Unmarshal([]byte(out), &report))
	assert.JSONEq(t, `[2, null, null]`, string(report["lengths"]))
	assert.Contains(t, report, "build_ms")
	assert.Contains(t, report, "query_us")
}

func TestPathIsTheSameWithAnIndex(t *testing.T) {
	goToMaps(t)
	for _, c := range []struct{ line, flags, warning string }{
		{"pond.tmx --from 4,4 --to 16,4 --radius 0.35", "--index", ""},
		{"pond.tmx --from 4,4 --to 16,4", "--index-budget 0.0001", "more than the budget of 0.0001 MB"},
		{"ford.tmx --from 4,4 --to 18,4", "--index", "areas or links"},
	} {
		_, want, _ := runPath(c.line)
		code, out, complaint := runPath(c.line + " " + c.flags)
		assert.Zero(t, code)
		assert.Equal(t, want, out)
		assert.Contains(t, complaint, c.warning)
		assert.Equal(t, c.warning == "", complaint == "")
	}
	_, out, _ := runPath("yard.map --scenarios yard.scen --index --json")
	assert.Contains(t, out, `"lengths":[2,null,null]`)
	assert.Contains(t, out, `"index_bytes"`)
}

func TestPathKeepsAnIndexInAFileAndOverwritesNone(t *testing.T) {
	goToMaps(t)
	const trip = "pond.tmx --from 4,4 --to 16,4 --index-file "
	for _, flags := range []string{"pond.index", "pond.index --index-budget 0.0001"} { // the second could not make one
		code, out, complaint := runPath(trip + flags)
		assert.Zero(t, code)
		assert.Contains(t, out, "14.000000 m")
		assert.Empty(t, complaint)
	}
	for flags, want := range map[string]string{
		"pond.index --radius 1": "pond.index: the path index was made for another map or radius",
		"yard.map":              "yard.map: this is not a path index",
		".":                     "not a file",
	} {
		code, _, complaint := runPath(trip + flags)
		assert.Equal(t, 1, code)
		assert.Contains(t, complaint, want)
	}
}

func TestPathSaysWhyThereIsNone(t *testing.T) {
	for _, c := range []struct {
		line string
		code int
		want string
	}{
		{"pond.tmx --from 4,4 --to 16,4 --radius 1.6", 1, "16,4 is cut off from 4,4; the nearest point that can be reached is"},
		{"pond.tmx --from 9,2 --to 16,4", 1, "the nearest free point is 8.000,2.000"},
		{"pond.tmx --from 4,4 --to -6,4", 1, "-6,4 is outside the map"},
		{"pond.tmx --from 4,4 --to 6,4 --radius 9", 1, "no room anywhere"},
		{"pond.tmx --scenarios yard.scen", 1, "pond.tmx:1: unexpected"},
		{"lost.map --from 1,1 --to 2,2", 1, "lost.map: no such file"},
		{"pond.tmx --from NaN,4 --to 6,4", 2, "is not a point"},
		{"pond.tmx --from 4,4 --to 6,4 --radius NaN", 2, "--radius cannot be NaN"},
		{"pond.tmx --from 4,4 --to 6,4 --index-budget 0", 2, "--index-budget cannot be 0"},
		{"pond.tmx --from 4,4", 2, "give --from and --to"},
		{"yard.map --scenarios yard.scen --radius 1", 2, "leave out"},
	} {
		code, out, complaint := findPath(t, c.line)
		assert.Equal(t, c.code, code, c.line)
		assert.Empty(t, out, c.line)
		assert.Contains(t, complaint, c.want)
	}
}
