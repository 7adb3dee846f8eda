//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/sense"
	"github.com/gatherer/gatherer/states"
)

// A job prepares work of some size, and returns it.
type job func(b *testing.B, size int) (work func())

// features has each feature's usual size, and what it counts.
var features = []struct {
	name string
	size int
	job  job
}{
	{"library/mesh/rocks", 300, func(b *testing.B, n int) func() { return func() { rocky(b, n) } }},
	{"library/paths/rocks", 300, withRocks(func(_ *testing.B, mesh *nav.Mesh, side float64) {
		query := nav.NewQuery(mesh)
		for i := range 100 {
			query.Path(nil, nav.Vec{X: 1, Y: side * float64(i) / 100}, nav.Vec{X: side - 1, Y: side / 2})
		}
	})},
	{"library/door/rocks", 300, withRocks(func(b *testing.B, mesh *nav.Mesh, side float64) {
		_, err := mesh.With(square(side/2, side/2))
		require.NoError(b, err)
	})},
	{"library/crowd/agents", 1000, withGuards(func(_ *testing.B, g *guards) { second(g.crowd.Step) })},
	{"library/senses/agents", 1000, withGuards(func(_ *testing.B, g *guards) { second(g.senses.Step) })},
	{"library/actors/agents", 1000, withGuards(func(_ *testing.B, g *guards) { second(g.tick) })},
	{"library/save-crowd/agents", 1000, withGuards(func(b *testing.B, g *guards) {
		require.NoError(b, g.crowd.UnmarshalBinary(must(g.crowd.MarshalBinary())))
		require.NoError(b, g.senses.UnmarshalBinary(must(g.senses.MarshalBinary())))
	})},
	{"library/save-minds/agents", 1000, withGuards(func(_ *testing.B, g *guards) { must(ai.RestoreMinds(g.minds, g.actors, must(ai.SaveMinds(g.minds)))) })},
	{"library/save-mind/entries", 300, func(_ *testing.B, n int) func() {
		mind := must(brain.NewCatalogue[int]().Parse("b.yaml", waits("entry")(n))).NewMind(1)
		return func() { must(mind.Restore(0, must(mind.MarshalBinary()))) }
	}},
	{"library/apply/agents", 1000, withGuards(func(_ *testing.B, g *guards) {
		must(g.hub.Do(inspect.Command{Do: inspect.Apply, Path: "guard.yaml", Text: guardBrain + "    - do: Idle\n"}))
	})},
	{"library/debugger/agents", 1000, withGuards(func(_ *testing.B, g *guards) { g.hub.Look(inspect.Query{Agent: 1}) })},
	{"library/watch-and-stop/agents", 1000, withGuards(func(_ *testing.B, g *guards) {
		hub := inspect.New()
		var stops []func()
		for i, mind := range g.minds {
			stops = append(stops, inspect.Watch(hub, "guard", mind, g.actors[i]))
		}
		for _, stop := range stops {
			stop()
		}
	})},
	{"editor/tree/nodes", 200, edit(waits("entry"))},
	{"editor/machine/states", 200, edit(machine)},
	{"editor/quest/nodes", 200, edit(questtest.Long)},
	{"command/check-brain/nodes", 1000, command("check b.yaml", "b.yaml", waits("entry"))},
	{"command/check-misspelt/entries", 1800, command("!check b.yaml", "b.yaml", waits("entyr"))},
	{"command/check-machine/states", 300, command("check b.yaml", "b.yaml", machine)},
	{"command/graph-brain/nodes", 1000, command("graph b.yaml", "b.yaml", waits("entry"))},
	{"command/graph-machine/states", 300, command("graph b.yaml", "b.yaml", machine)},
	{"command/test-brain/tests", 1000, command("test b.yaml", "b.yaml", tested)},
	{"command/check-map/rocks", 1000, command("check m.tmx", "m.tmx", rockMap)},
	{"command/check-map/crossing-areas", 60, command("check m.tmx", "m.tmx", stripMap)},
	{"command/path/rocks", 1000, command("path m.tmx --from 1,1 --to 199,199", "m.tmx", rockMap)},
	{"command/path-index/rocks", 100, command("path m.tmx --from 1,1 --to 199,199 --index", "m.tmx", rockMap)},
	{"command/check-quest/nodes", 1000, command("check q.yaml", "q.yaml", questtest.Long)},
	{"command/check-numbers/nodes", 200, command("check q.yaml", "q.yaml", questtest.Training)},
	{"command/graph-quest/nodes", 1000, command("graph q.yaml", "q.yaml", questtest.Long)},
	{"command/export-csv/nodes", 1000, command("quest export q.yaml --out -", "q.yaml", questtest.Long)},
	{"command/import-xlsx/nodes", 1000, command("quest export q.yaml --out s.xlsx; quest import s.xlsx q.yaml", "q.yaml", questtest.Long)},
	{"command/sim/footmen", 300, command("sim --map crowd --ticks 600 --footmen #", "", nil)},
	{"command/sim-scores/footmen", 300, command("sim --map crowd --ticks 600 --brain gatherer-utility --footmen #", "", nil)},
	{"command/sim-plans/footmen", 300, command("sim --map crowd --ticks 600 --brain gatherer-planner --footmen #", "", nil)},
	{"command/sim-march/footmen", 1000, command("sim --map crowd --ticks 60 --brain b.yaml --footmen #", "b.yaml", marching)},
	{"command/sim-areas/footmen", 30, command("sim --map marsh --ticks 1800 --footmen #", "", nil)},
	{"command/record/ticks", 3600, command("sim --record r.json --ticks #", "", nil)},
	{"command/replay/ticks", 3600, command("sim --record r.json --ticks #; replay r.json --json", "", nil)},
	{"command/track/ticks", 3600, command("sim --track t.jsonl --ticks #", "", nil)},
	{"command/why/ticks", 3600, command("sim --why 1 --ticks #", "", nil)},
	{"command/compare/seeds", 1, command("compare gatherer-machine gatherer-tree --ticks 3600 --seeds 1-#", "", nil)},
	{"command/match/seeds", 1, command("match raiders wardens --map arena-ford --seeds 1-#", "", nil)},
	{"command/league/seeds", 1, command("league raiders foxes hornets --seeds 1-#", "", nil)},
	{"command/tune/games", 40, command("tune b.yaml --vary entry0=0:9 --ticks 3600 --matches #", "b.yaml", func(int) []byte { return waits("entry")(2) })},
	{"command/env/steps", 60, command("env", "in.jsonl", steps)},
	{"page/first-frame/footmen", 1000, func(b *testing.B, n int) func() {
		address, page := serve(b, site(b)), OpenBrowser(b, laptop)
		return func() { require.Empty(b, page.Visit(fmt.Sprint(address, "?map=crowd&footmen=", n))) }
	}},
}

// BenchmarkGrowth gives each feature's time at its usual size, and the factor by which that grows at ten times the size.
// The time is CPU time, but in the page, whose browser runs on. A command's leaves out the program's start.
func BenchmarkGrowth(b *testing.B) {
	for _, feature := range features {
		b.Run(feature.name, func(b *testing.B) {
			clock := cpuTime
			if strings.HasPrefix(feature.name, "page") {
				clock = func() time.Duration { return time.Duration(time.Now().UnixNano()) }
			}
			millis := func(work func()) float64 {
				runtime.GC()
				began := clock()
				for range b.N {
					work()
				}
				return (clock() - began).Seconds() * 1000 / float64(b.N)
			}
			usual, large := millis(feature.job(b, feature.size)), millis(feature.job(b, 10*feature.size))
			if strings.HasPrefix(feature.name, "command") {
				start := millis(command("--version", "", nil)(b, 0))
				usual, large = usual-start, large-start
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(feature.size), "size")
			b.ReportMetric(usual, "ms")
			b.ReportMetric(large/usual, "times")
		})
	}
}

func cpuTime() (total time.Duration) {
	for _, whose := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var usage syscall.Rusage
		_ = syscall.Getrusage(whose, &usage) // only wrong arguments fail
		total += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return total
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// command runs the program beside a file, which is also its input. In a line, # is the size, and a ! in
// front says that it fails. What comes before a semicolon only prepares.
func command(line, name string, file func(size int) []byte) job {
	return func(b *testing.B, size int) func() {
		gatherer, folder := program(b), b.TempDir()
		var text []byte
		if file != nil {
			text = file(size)
			require.NoError(b, os.WriteFile(filepath.Join(folder, name), text, 0o644))
		}
		run := func(line string) {
			args, fails := strings.CutPrefix(strings.ReplaceAll(line, "#", strconv.Itoa(size)), "!")
			process := exec.Command(gatherer, strings.Fields(args)...)
			process.Dir, process.Stdin = folder, bytes.NewReader(text)
			output, err := process.CombinedOutput()
			require.Equal(b, fails, err != nil, "%.500s", output)
		}
		if first, second, prepares := strings.Cut(line, ";"); prepares {
			run(first)
			return func() { run(second) }
		}
		return func() { run(line) }
	}
}

// edit opens a file as the editor does, moves a node, undoes that, and has the file checked.
func edit(file func(size int) []byte) job {
	return func(b *testing.B, size int) func() {
		text, catalogue := file(size), must(graphdoc.ParseCatalogue("c.json", states.Catalogue().Describe()))
		return func() {
			d := must(graphdoc.Open("f.yaml", text, catalogue.Tools(nil)))
			require.NoError(b, d.Move(map[graphdoc.ID]graphdoc.Point{d.View().Nodes[1].ID: {X: 100, Y: 100}}))
			d.Undo()
			d.Findings()
		}
	}
}

func marching(int) []byte {
	return []byte("version: 1\nblackboard: {m: {type: unit}}\ntree: {sequence: [{pick: Units, with: {kind: mate, within: 6}, into: m}, {do: March, with: {leader: $m}}]}")
}

func steps(n int) []byte {
	return []byte(`{"reset": {"teams": ["woodcutters", "foxes"]}}` + "\n" + repeat(n, `{"step": {"orders": {"1": {"do": "Wait", "with": {"seconds": #}}}}}`))
}

// repeat writes a line so many times, with its number for # and the next, in a ring, for @.
func repeat(count int, line string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.NewReplacer("#", strconv.Itoa(i), "@", strconv.Itoa((i+1)%count)).Replace(line + "\n"))
	}
	return text.String()
}

func waits(spelling string) func(int) []byte {
	return func(n int) []byte {
		return []byte("version: 1\nblackboard:\n" + repeat(n, "  entry#: 1") + "tree:\n  sequence:\n" + repeat(n, "    - {do: Wait, with: {seconds: $"+spelling+"#}}"))
	}
}

func machine(n int) []byte {
	return []byte("version: 1\nmachine:\n  states:\n" + repeat(n, "    S#: {do: Wait, next: [{to: S@, if: Succeeded}]}"))
}

func tested(n int) []byte {
	return []byte("version: 1\ntree: {do: Wait}\ntests:\n" + repeat(n, "  - {name: t#, script: {Wait: [running]}, expect: [\"enter Wait, Wait running\"]}"))
}

// tmx is a map of 200 m a side, with a stockpile and so many more objects.
func tmx(count int, object func(i int) string) []byte {
	file := []byte(`<map orientation="orthogonal" width="200" height="200" tilewidth="1" tileheight="1"><objectgroup><object class="stockpile" x="1" y="1"><point/></object>`)
	for i := range count {
		file = append(file, object(i)...)
	}
	return append(file, "</objectgroup></map>"...)
}

// scattered returns the place of a thing among others, evenly spread over a square of side 1.
func scattered(i int) nav.Vec {
	return nav.Vec{X: math.Mod(0.5+0.7548777*float64(i), 1), Y: math.Mod(0.5+0.5698403*float64(i), 1)}
}

func rockMap(n int) []byte {
	return tmx(n, func(i int) string {
		at := scattered(i).Scale(190)
		return fmt.Sprintf(`<object class="obstacle" x="%f" y="%f" width="0.4" height="0.4"/>`, 4+at.X, 4+at.Y)
	})
}

// stripMap has areas of which half cross all the others, so that their crossings grow with the square.
func stripMap(n int) []byte {
	return tmx(n, func(i int) string {
		ends := []string{"%f,0 %f,200", "0,%f 200,%f"}[i%2]
		at := 1 + 198*float64(i)/float64(n)
		return fmt.Sprintf(`<object class="area"><properties><property name="cost" value="%d"/><property name="width" value="0.3"/></properties><polyline points="`+ends+`"/></object>`,
			2+i%3, at, at+scattered(i).X/5)
	})
}

func square(x, y float64) nav.Polygon {
	return nav.Rect{Min: nav.Vec{X: x, Y: y}, Max: nav.Vec{X: x + 1, Y: y + 1}}.Polygon()
}

// rocky returns a field with 100 m² for each rock.
func rocky(b *testing.B, count int) (mesh *nav.Mesh, side float64) {
	side = 10 * math.Sqrt(float64(count))
	var rocks []nav.Polygon
	for i := range count {
		at := scattered(i).Scale(side - 6)
		rocks = append(rocks, square(3+at.X, 3+at.Y))
	}
	mesh, err := nav.Build(nav.Rect{Max: nav.Vec{X: side, Y: side}}, rocks, 0.3)
	require.NoError(b, err)
	return mesh, side
}

func withRocks(work func(b *testing.B, mesh *nav.Mesh, side float64)) job {
	return func(b *testing.B, n int) func() {
		mesh, side := rocky(b, n)
		return func() { work(b, mesh, side) }
	}
}

const guardBrain = `version: 1
tree:
  selector:
    - {abort: lower-priority, sequence: [{if: CanSee}, {succeed: {do: CallMates}}, {do: Seek}]}
    - {abort: lower-priority, sequence: [{if: KnowsOf}, {do: Investigate}, {do: SearchAround}]}
    - do: Patrol
`

// guards is a game of two sides on the library alone.
type guards struct {
	crowd  *nav.Crowd
	senses *sense.Senses
	hub    *inspect.Hub
	actors []*actor.Actor
	minds  []*ai.Mind[*actor.Actor]
}

func second(step func(seconds float64)) {
	for range 60 {
		step(1.0 / 60)
	}
}

func (g *guards) tick(seconds float64) {
	g.hub.Step()
	for i, mind := range g.minds {
		mind.Tick(g.actors[i], seconds)
	}
	g.crowd.Step(seconds)
	g.senses.Step(seconds)
}

func withGuards(work func(*testing.B, *guards)) job {
	return func(b *testing.B, n int) func() {
		mesh, side := rocky(b, n/4)
		g := &guards{crowd: nav.NewCrowd(mesh), hub: inspect.New()}
		g.senses = sense.New(g.crowd)
		catalogue := brain.NewCatalogue[*actor.Actor]()
		actor.Add(catalogue, func(a *actor.Actor) actor.Body { return a })
		inspect.Offer(g.hub, catalogue)
		guard := must(catalogue.Parse("guard.yaml", []byte(guardBrain)))
		chance := rand.New(rand.NewPCG(1, 2)) // in an even spread, who is whose neighbour would differ by size
		for i := range n {
			at := nav.Vec{X: chance.Float64(), Y: chance.Float64()}.Scale(side - 6)
			a := actor.New(g.senses.Add(g.crowd.Add(at, 0.3, 2), sense.Config{Side: i % 2, Sight: 5, Angle: 90, Forget: 5}))
			a.Route = []nav.Vec{at, at.Add(nav.Vec{X: 5, Y: 5})}
			g.actors, g.minds = append(g.actors, a), append(g.minds, guard.NewMind(uint64(i)))
			inspect.Watch(g.hub, "guard", g.minds[i], a)
		}
		second(g.tick)
		return func() { work(b, g) }
	}
}
