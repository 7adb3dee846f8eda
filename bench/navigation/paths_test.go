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
	"github.com/gatherer/gatherer/internal/formats/movingai"
	"github.com/gatherer/gatherer/nav"
)

type finder func(from, to nav.Vec) (length float64, ok bool)

// contender is a pathfinder made ready for one map, and what it has done.
type contender struct {
	name         string
	find         finder
	built, spent time.Duration
	surveyed     time.Duration // by the first query on the mesh
	bytes        int           // of its index
	lengths      []float64     // 0 where it found no path
}

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

func finderOf(q *nav.Query) finder {
	var path []nav.Vec
	return func(from, to nav.Vec) (length float64, ok bool) {
		path, ok = q.Path(path[:0], from, to)
		return nav.PathLength(path), ok
	}
}

func contendersFor(b *testing.B, m *movingai.Map) []*contender {
	ours, indexed, peer, plain := &contender{name: "nav"}, &contender{name: "index"}, &contender{name: "detour"}, &contender{name: "grid"}
	var mesh *nav.Mesh
	var err error
	ours.built = timed(func() { mesh, err = nav.Build(nav.Rect{Max: m.Size()}, movingai.Obstacles[nav.Polygon](m), 0) })
	require.NoError(b, err)
	ours.surveyed = timed(func() { ours.find = finderOf(nav.NewQuery(mesh)) })

	var index *nav.Index
	indexed.built = timed(func() { index, err = nav.NewIndex(mesh, 0) })
	if err == nil {
		indexed.bytes = index.Size()
	} else {
		b.Log(err)
	}
	q := nav.NewQuery(mesh)
	q.SetIndex(index)
	indexed.find = finderOf(q)

	open := make([]byte, m.Width*m.Height)
	for i := range open {
		if m.Open(i%m.Width, i/m.Width) {
			open[i] = 1
		}
	}
	peer.built = timed(func() { require.Positive(b, detour.Recast(open, m.Width)) })
	world, err := detour.Load(mesh, 1)
	require.NoError(b, err)
	b.Cleanup(world.Close)
	peer.find = world.Length

	plain.built = timed(func() { plain.find = grid.New(m).Length })
	return []*contender{ours, indexed, peer, plain}
}

// BenchmarkPaths runs every scenario of every map through each contender in
// turn, so that all meet the same machine. It fails if nav's path is ever the longer,
// or if the index changes a length.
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
			contenders := contendersFor(b, m)
			for b.Loop() {
				for _, c := range contenders {
					c.lengths = make([]float64, len(scenarios))
					c.spent += timed(func() {
						for j, s := range scenarios {
							if length, ok := c.find(s.From, s.To); ok {
								c.lengths[j] = length
							}
						}
					})
				}
			}
			b.ReportMetric(0, "ns/op")
			for _, c := range contenders {
				b.ReportMetric(c.built.Seconds()*1e3, c.name+"-build-ms")
				b.ReportMetric(c.spent.Seconds()*1e6/float64(b.N*len(scenarios)), c.name+"-query-µs")
			}
			ours, indexed, peer, plain := contenders[0], contenders[1], contenders[2], contenders[3]
			for _, c := range []*contender{peer, plain} {
				b.ReportMetric(float64(c.spent)/float64(ours.spent), c.name+"-time/nav")
				compareLengths(b, c.name, ours.lengths, c.lengths)
			}
			b.ReportMetric(float64(peer.spent)/float64(indexed.spent), "detour-time/index")
			b.ReportMetric(ours.surveyed.Seconds()*1e3, "nav-survey-ms")
			b.ReportMetric(float64(indexed.bytes)/1e6, "index-MB")
			require.InDeltaSlice(b, ours.lengths, indexed.lengths, 1e-6, "the index changes a length")
			for j, s := range scenarios {
				require.InDelta(b, s.GridLength, plain.lengths[j], 0.01, "the grid's length is not the published one")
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
