package navigation

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/bench/navigation/detour"
	"github.com/gatherer/gatherer/bench/navigation/grid"
	"github.com/gatherer/gatherer/internal/movingai"
	"github.com/gatherer/gatherer/nav"
)

type finder func(from, to nav.Vec) (length float64, ok bool)

var contenders = []struct {
	name  string
	build func(b *testing.B, m *movingai.Map) finder
}{
	{"nav", func(b *testing.B, m *movingai.Map) finder {
		mesh, err := nav.Build(m.Bounds(), m.Obstacles(), 0)
		require.NoError(b, err)
		q, path := nav.NewQuery(mesh), []nav.Vec{}
		return func(from, to nav.Vec) (length float64, ok bool) {
			path, ok = q.Path(path[:0], from, to)
			return nav.Length(path), ok
		}
	}},
	{"detour", func(b *testing.B, m *movingai.Map) finder {
		open := make([]byte, m.Width*m.Height)
		for i := range open {
			if m.Open(i%m.Width, i/m.Width) {
				open[i] = 1
			}
		}
		world, err := detour.Build(open, m.Width, 1, 0.01) // every corner kept, so all search the same map
		require.NoError(b, err)
		b.Cleanup(world.Close)
		return world.Length
	}},
	{"grid", func(_ *testing.B, m *movingai.Map) finder { return grid.New(m).Length }},
}

// BenchmarkPaths runs every scenario of every map through each contender in
// turn, so that all meet the same machine. It fails if nav's path is ever the longer.
func BenchmarkPaths(b *testing.B) {
	folder := os.Getenv("MOVINGAI")
	if folder == "" {
		folder = "../../../shared/public/movingai"
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*.map"))
	if len(files) == 0 {
		b.Skip("no maps in", folder, "; set MOVINGAI to a folder of .map and .map.scen files")
	}
	for _, file := range files {
		b.Run(strings.TrimSuffix(filepath.Base(file), ".map"), func(b *testing.B) {
			m, scenarios := load(b, file)
			finders, spent := make([]finder, len(contenders)), make([]time.Duration, len(contenders))
			lengths, built := make([][]float64, len(contenders)), make([]time.Duration, len(contenders))
			for i, c := range contenders {
				start := time.Now()
				finders[i] = c.build(b, m)
				built[i], lengths[i] = time.Since(start), make([]float64, len(scenarios))
			}
			for b.Loop() {
				for i, find := range finders {
					start := time.Now()
					for j, s := range scenarios {
						if length, ok := find(s.From, s.To); ok {
							lengths[i][j] = length
						}
					}
					spent[i] += time.Since(start)
				}
			}
			b.ReportMetric(0, "ns/op")
			for i, c := range contenders {
				b.ReportMetric(built[i].Seconds()*1e3, c.name+"-build-ms")
				b.ReportMetric(spent[i].Seconds()*1e6/float64(b.N*len(scenarios)), c.name+"-query-µs")
				if i > 0 {
					b.ReportMetric(float64(spent[i])/float64(spent[0]), c.name+"-time/nav")
					compareLengths(b, c.name, lengths[0], lengths[i])
				}
			}
			for j, s := range scenarios {
				require.InDelta(b, s.GridLength, lengths[2][j], 0.01, "the grid's length is not the published one")
			}
		})
	}
}

func compareLengths(b *testing.B, name string, ours, theirs []float64) {
	var sum, worst, solved float64
	for i, length := range theirs {
		if length > 0 {
			require.Positive(b, ours[i], "scenario %d", i)
			require.LessOrEqual(b, ours[i], length*(1+1e-6), "%s is shorter in scenario %d", name, i) // Detour works in float32
			sum, worst, solved = sum+length/ours[i], max(worst, length/ours[i]), solved+1
		}
	}
	b.ReportMetric(100*(sum/solved-1), name+"-longer-%")
	b.ReportMetric(100*(worst-1), name+"-worst-%")
	if missed := float64(len(theirs)) - solved; missed > 0 {
		b.ReportMetric(missed, name+"-unsolved")
	}
}

func load(b *testing.B, file string) (*movingai.Map, []movingai.Scenario) {
	data, err := os.ReadFile(file)
	require.NoError(b, err)
	m, err := movingai.ParseMap(file, data)
	require.NoError(b, err)
	data, err = os.ReadFile(file + ".scen")
	require.NoError(b, err)
	scenarios, err := m.ParseScenarios(file+".scen", data)
	require.NoError(b, err)
	return m, scenarios
}
