package movingai_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/gatherer/gatherer/internal/formats/movingai"
	"github.com/gatherer/gatherer/nav"
)

const (
	yard      = "type octile\nheight 3\nwidth 4\nmap\n.@G.\n.TS.\n...W\n"
	scenarios = "version 1\n0\tmy maps/yard.map\t4\t3\t0\t0\t3\t1\t6.5\n"
)

func parseYard(t testing.TB) *movingai.Map {
	m, err := movingai.ParseMap("yard.map", []byte(yard))
	require.NoError(t, err)
	return m
}

func TestOnlyGroundAndSwampAreOpen(t *testing.T) {
	assert.Equal(t, []nav.Polygon{
		{{X: 1, Y: 0}, {X: 2, Y: 0}, {X: 2, Y: 2}, {X: 1, Y: 2}},
		{{X: 3, Y: 2}, {X: 4, Y: 2}, {X: 4, Y: 3}, {X: 3, Y: 3}},
	}, movingai.Obstacles[nav.Polygon](parseYard(t)))
}

func TestFilesReadTheSameHoweverTheyWereSaved(t *testing.T) {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	for name, save := range map[string]func(string) string{
		"clean":            replace(),
		"Windows":          replace("\n", "\r\n"),
		"old Mac":          replace("\n", "\r"),
		"blank lines":      replace("\n", "\n\n"),
		"trailing space":   replace("\n", " \t\n"),
		"spaces for tabs":  replace("\t", "  "),
		"decimal comma":    replace("6.5", "6,5"),
		"other header":     replace("height 3\nwidth 4", "Width 4\nHeight\t3", "version 1", "Version 1.0"),
		"no last line end": strings.TrimSpace,
		"byte order mark":  func(s string) string { return "\ufeff" + s },
		"UTF-16": func(s string) string {
			s, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			require.NoError(t, err)
			return s
		},
	} {
		m, err := movingai.ParseMap("yard.map", []byte(save(yard)))
		require.NoError(t, err, name)
		assert.Equal(t, parseYard(t), m, name)
		got, err := m.ParseScenarios("yard.scen", []byte(save(scenarios)))
		require.NoError(t, err, name)
		assert.Equal(t, []movingai.Scenario{{From: nav.Vec{X: 0.5, Y: 0.5}, To: nav.Vec{X: 3.5, Y: 1.5}, GridLength: 6.5}}, got, name)
	}
}

func TestABrokenFileGetsItsLineAndACure(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{yard, "", "yard.map:1: the file ends before the map begins"},
		{"height 3", "height 5000", `yard.map:2: the height is "5000"; use a whole number from 1 to the limit of 4096`},
		{"width 4\n", "", `yard.map:3: unexpected "map"`},
		{".TS.", ".TS", "yard.map:6: this row has 3 cells"},
		{"...W\n", "", "yard.map:6: the map ends after 2 rows"},
		{"...W\n", "...W\n....\n", "yard.map:8: the map goes on after 3 rows"},
	} {
		_, err := movingai.ParseMap("yard.map", []byte(strings.Replace(yard, c.old, c.with, 1)))
		assert.ErrorContains(t, err, c.want)
	}
	for _, c := range []struct{ old, with, want string }{
		{scenarios, "\n", "yard.scen:1: the file is empty"},
		{"version 1", "version 2", `yard.scen:1: unknown "version 2"`},
		{"\t3\t1\t6.5", "", "yard.scen:2: this line has 7 columns"},
		{"\t4\t3", "\t8\t6", "yard.scen:2: this scenario is for a map of 8 by 6 cells"},
		{"\t0\t0", "\tNaN\t0", `yard.scen:2: the start x is "NaN"`},
		{"\t3\t1", "\t4\t1", "yard.scen:2: the goal 4,1 is outside the map"},
		{"6.5", "far", `yard.scen:2: the length is "far"`},
	} {
		_, err := parseYard(t).ParseScenarios("yard.scen", []byte(strings.Replace(scenarios, c.old, c.with, 1)))
		assert.ErrorContains(t, err, c.want)
	}
}

func TestBenchmarkLengthsEqualAVisibilityGraphs(t *testing.T) {
	files, _ := filepath.Glob("../../../../shared/public/movingai/*.map")
	if len(files) == 0 || testing.Short() {
		t.Skip("it needs the benchmark maps in ../shared/public/movingai, and -short leaves it out")
	}
	read := func(name string) []byte {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		return data
	}
	for _, file := range files {
		m, err := movingai.ParseMap(file, read(file))
		require.NoError(t, err)
		scenarios, err := m.ParseScenarios(file+".scen", read(file+".scen"))
		require.NoError(t, err)
		lengths := strings.Fields(string(read(file + ".lengths")))
		require.Len(t, scenarios, len(lengths))
		mesh, err := nav.Build(nav.Rect{Max: m.Size()}, movingai.Obstacles[nav.Polygon](m), 0)
		require.NoError(t, err)
		q := nav.NewQuery(mesh)
		for i, s := range scenarios {
			want, err := strconv.ParseFloat(lengths[i], 64)
			require.NoError(t, err)
			path, _ := q.Path(nil, s.From, s.To)
			require.InDelta(t, want, nav.PathLength(path), 1e-6, "%s, scenario %d", file, i)
		}
	}
}

func FuzzParseMap(f *testing.F) {
	f.Add([]byte(yard))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := movingai.ParseMap("f.map", data)
		if err != nil {
			require.Regexp(t, `^f\.map:\d+: .*$`, err.Error())
			return
		}
		mesh, err := nav.Build(nav.Rect{Max: m.Size()}, movingai.Obstacles[nav.Polygon](m), 0)
		require.NoError(t, err)
		for i := range m.Width * m.Height {
			x, y := i%m.Width, i/m.Width
			require.Equal(t, m.Open(x, y), mesh.Contains(nav.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}))
		}
	})
}

func FuzzParseScenarios(f *testing.F) {
	f.Add([]byte(scenarios))
	m := parseYard(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := m.ParseScenarios("f.scen", data)
		if err != nil {
			require.Regexp(t, `^f\.scen:\d+: .*$`, err.Error())
		}
		for _, s := range got {
			require.True(t, nav.Rect{Max: m.Size()}.Contains(s.From) && nav.Rect{Max: m.Size()}.Contains(s.To))
		}
	})
}
