package nav_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/nav"
)

// realm is a crowd with everything on. It has rough land in the west, a river with stepping stones, and a walled yard in the east.
type realm struct {
	*watcher
	seed    uint64
	terrain nav.Terrain
	mesh    *nav.Mesh
	added   map[int]nav.Terrain // what each feature is, by its index
	costs   map[int]nav.Costs   // by agent
}

var realmCosts = []nav.Costs{nil, nil, nil, {"mud": 1}, {"mud": 8, "jump": 3}, {"jump": never}, {nav.OpenGround: 1.5}}

func inRealm(r *rand.Rand) nav.Vec { return v(60*r.Float64(), 30*r.Float64()) }

func pick[T any](r *rand.Rand, things ...T) T { return things[r.IntN(len(things))] }

func newRealm(t testing.TB, seed uint64) *realm {
	r := rand.New(rand.NewPCG(seed, 60))
	rocks := randomObstacles(r, seed)
	terrain := nav.Terrain{Bounds: field(60, 30), Areas: randomAreas(r, seed/2), Links: randomLinks(r, 2)}
	for i := range terrain.Areas {
		terrain.Areas[i].Kind = pick(r, "", "mud")
	}
	const y, stone = 10.3, 0.55 // the stones hold one footman each
	terrain.Obstacles = rocks[:min(len(rocks), 3)]
	terrain.Obstacles = append(terrain.Obstacles,
		box(26, -1, 10, y+1-stone), box(26, y+stone, 10, 30),
		box(26, 0, 3-stone, 20), box(29+stone, 0, 4-2*stone, 20), box(33+stone, 0, 3-stone, 20),
		box(48, -1, 1, 8), box(48, 9, 1, 11), box(48, 23, 1, 8))
	terrain.Links = append(terrain.Links,
		nav.Link{From: v(25, y), To: v(29, y), Cost: 2}, nav.Link{From: v(29, y), To: v(33, y), Cost: 1},
		nav.Link{From: v(33, y), To: v(37, y), Cost: 2},
		nav.Link{From: v(24.5, 25), To: v(37.5, 25), Cost: pick(r, 0.01, 3, 13), OneWay: r.IntN(3) == 0, Kind: "jump"})
	w := &realm{seed: seed, terrain: terrain, mesh: meshOf(t, terrain, radius), added: map[int]nav.Terrain{}, costs: map[int]nav.Costs{}}
	w.watcher = watch(t, nav.NewCrowd(w.mesh))
	w.SetThinkRate(pick(r, 0, 0, 15, 30))
	for range r.IntN(25) {
		w.AddPost(inRealm(r), 0.2+0.4*r.Float64())
	}
	w.Add(v(42, 2), 0, 0) // so that the crowd keeps a mesh that the reference can check
	for range []int{10, 40, 200}[seed%3] {
		w.spawn(r)
	}
	return w
}

func (w *realm) spawn(r *rand.Rand) {
	a := w.Add(v(42, 15), pick(r, 0.2, 0.35, 0.35, 0.35, 0.35, 0.35, 0.35, 0.8), pick(r, 2, 3.5, 3.5, 3.5, 6, 12))
	for range 20 {
		a.Place(inRealm(r))
		if len(w.Near(nil, a.Position(), a.Radius()+0.8)) == 1 && w.isClearOfPosts(a.Position(), a.Radius()) {
			w.costs[a.Index()] = pick(r, realmCosts...)
			require.NoError(w.t, a.SetCosts(w.costs[a.Index()]))
			a.MoveTo(inRealm(r), 0.5)
			return
		}
	}
	a.Remove()
}

func (w *realm) isClearOfPosts(p nav.Vec, radius float64) bool {
	return !slices.ContainsFunc(slices.Collect(w.Posts()), func(post *nav.Post) bool { return post.Position().Dist(p) < radius+post.Radius() })
}

// play does what depends only on the seed and the step.
func (w *realm) play(from, to int) {
	for step := from; step < to; step++ {
		r := rand.New(rand.NewPCG(w.seed, uint64(step)))
		agents := slices.Collect(w.Agents())[1:]
		w.order(r, pick(r, agents...), agents)
		w.changeGround(r)
		w.step(1 / (30 + 60*r.Float64()))
	}
}

func (w *realm) order(r *rand.Rand, a *nav.Agent, agents []*nav.Agent) {
	switch r.IntN(80) {
	case 0:
		if len(agents) > 5 {
			a.Remove()
		}
	case 1:
		w.spawn(r)
	case 2:
		a.Follow([]nav.Vec{inRealm(r), inRealm(r), inRealm(r)})
	case 3, 4:
		a.Pursue(pick(r, agents...), 2*r.Float64())
	case 5, 6:
		a.Drive(v(pick(r, 0, 2, 15.0), 0).Rotate(360 * r.Float64()))
	case 7:
		a.SetPushable(!a.Pushable())
	case 8:
		a.Face(inRealm(r).Sub(a.Position()))
	case 9:
		f := w.NewFormation(a, []nav.Vec{v(-1.5, -1), v(-1.5, 1), v(-3, 0), v(2, 0)})
		for range 3 {
			f.Join(pick(r, agents...))
		}
	case 10:
		if goal := inRealm(r); r.IntN(4) == 0 {
			for _, a := range agents {
				a.MoveTo(goal, 0.5)
			}
		}
	case 11, 12, 13, 14, 15:
		a.MoveTo(inRealm(r), r.Float64())
	}
}

func (w *realm) changeGround(r *rand.Rand) {
	var f *nav.Feature
	var what nav.Terrain
	var err error
	at := inRealm(r)
	switch features := slices.Collect(w.Features()); r.IntN(200) {
	case 0:
		what.Obstacles = []nav.Polygon{pick(r, box(48.2, 6.9, 0.6, 2.2), box(48.2, 19.9, 0.6, 3.2), box(at.X, at.Y, 2, 1))}
		f, err = w.AddObstacle(what.Obstacles[0])
	case 1:
		what.Areas = []nav.Area{{Outline: box(at.X, at.Y, 1+8*r.Float64(), 1+4*r.Float64()), Cost: pick(r, 0.5, 3), Kind: "mud"}}
		f, err = w.AddArea(what.Areas[0])
	case 2:
		what.Links = []nav.Link{{From: at, To: inRealm(r), Cost: pick(r, 0.1, 2, 8), OneWay: r.IntN(2) == 0, Kind: "jump"}}
		f, err = w.AddLink(what.Links[0])
	case 3, 4:
		if len(features) > 0 {
			toggled := pick(r, features...)
			toggled.SetOn(!toggled.On())
		}
	case 5:
		if len(features) > 0 {
			pick(r, features...).Remove()
		}
	case 6:
		rock := box(at.X, at.Y, 1, 1)
		w.terrain.Obstacles = append(slices.Clip(w.terrain.Obstacles), rock)
		w.mesh, err = w.mesh.With(rock)
		w.SetMesh(w.mesh)
	}
	require.NoError(w.t, err)
	if f != nil {
		w.added[f.Index()] = what
	}
}

// now returns the terrain with the features that are on, by the test's own record.
func (w *realm) now() nav.Terrain {
	t := w.terrain
	for f := range w.Features() {
		if what := w.added[f.Index()]; f.On() {
			t.Obstacles = slices.Concat(t.Obstacles, what.Obstacles)
			t.Areas = slices.Concat(t.Areas, what.Areas)
			t.Links = slices.Concat(t.Links, what.Links)
		}
	}
	return t
}

// checkPaths compares paths on the mesh that the crowd has kept with those of the brute-force search.
func (w *realm) checkPaths(r *rand.Rand) {
	ref, q := newReference(w.now(), 0.5), nav.NewQuery(w.Agent(0).Mesh())
	for range 10 {
		from, to := inRealm(r), inRealm(r)
		if !ref.free(from) || !ref.free(to) {
			continue
		}
		_, ok := q.Path(nil, from, to)
		want := ref.cost(from, to)
		require.Equal(w.t, want != never, ok, "%v to %v", from, to)
		if ok {
			require.Less(w.t, q.Cost(), want*1.01, "%v to %v", from, to)
			require.Greater(w.t, q.Cost(), want*0.9-0.3, "%v to %v: the reference is coarse, but not that coarse", from, to)
		}
	}
}

// checkSave plays on in a loaded crowd and in a rewound one, and wants the same bits of both.
func (w *realm) checkSave(from, to int) {
	save, err := w.MarshalBinary()
	require.NoError(w.t, err)
	snapshot, then := w.AppendSnapshot(nil), *w
	loaded, err := nav.LoadCrowd(save, w.mesh)
	require.NoError(w.t, err)
	other := then
	other.watcher, other.added, other.costs = watch(w.t, loaded), maps.Clone(w.added), maps.Clone(w.costs)
	other.play(from, to)
	w.play(from, to)
	require.True(w.t, slices.Equal(w.AppendSnapshot(nil), loaded.AppendSnapshot(nil)), "loaded at step %d", from)

	*w = then
	w.SetMesh(w.mesh)
	require.NoError(w.t, w.RestoreSnapshot(snapshot))
	w.play(from, to)
	require.True(w.t, slices.Equal(w.AppendSnapshot(nil), loaded.AppendSnapshot(nil)), "rewound to step %d", from)
}

// trip is what is expected of an agent's last order.
type trip struct {
	goal     nav.Vec
	seconds  float64 // that the way takes alone, or never
	links    []int
	isUnsure bool // it is so narrow that posts may or may not shut it
}

// expect works a trip out on a mesh that is built afresh, with the posts as obstacles.
func (w *realm) expect(a *nav.Agent, goal nav.Vec, meshes map[float64][2]*nav.Mesh) trip {
	if _, ok := meshes[a.Radius()]; !ok {
		t := w.now()
		open := meshOf(w.t, t, a.Radius())
		for p := range w.Posts() {
			size := p.Radius() + 0.05
			t.Obstacles = append(slices.Clip(t.Obstacles), box(p.Position().X-size, p.Position().Y-size, 2*size, 2*size))
		}
		meshes[a.Radius()] = [2]*nav.Mesh{open, meshOf(w.t, t, a.Radius())}
	}
	var tr trip
	for i, m := range meshes[a.Radius()] {
		q := nav.NewQuery(m)
		require.NoError(w.t, q.SetCosts(w.costs[a.Index()]))
		_, ok := q.Path(nil, a.Position(), goal)
		shore, _ := q.NearestReachable(a.Position(), goal)
		tr = trip{goal, q.Cost() / a.Speed(), nil, !ok && (tr.seconds < never && i > 0 || tr.isUnsure || shore.Dist(goal) < 1)}
		for _, h := range q.Hops() {
			tr.links = append(tr.links, h.Link)
		}
	}
	return tr
}

// An agent arrives within three times the time of his path and of the queues at its links,
// and some seconds more. Since any gap may be a gate for all, some of those are for each agent.
const realmFactor, realmSlack, realmSlackEach = 3, 10, 0.5

func (w *realm) checkArrivals(r *rand.Rand) {
	for f := range w.Formations() {
		f.Remove()
	}
	agents := slices.Collect(w.Agents())[1:]
	for _, a := range agents {
		a.SetPushable(true)
		a.Stop()
	}
	for slices.ContainsFunc(agents, isCrossing) && w.seconds < 300 {
		w.step(dt)
	}
	w.run(1)
	trips, meshes, links := map[*nav.Agent]trip{}, map[float64][2]*nav.Mesh{}, w.now().Links
	busy := map[int]float64{} // for how many seconds each link is wanted
	for _, a := range agents {
		goal := v(30, 0)
		for goal.X > 26 && goal.X < 36 { // a stone has no room for all who might be sent there
			goal, _ = a.Mesh().Nearest(inRealm(r))
		}
		trips[a] = w.expect(a, goal, meshes)
		a.MoveTo(goal, 0.5)
		for _, link := range trips[a].links {
			const boarding = 0.5
			busy[link] += links[link].Cost*max(w.costs[a.Index()][links[link].Kind], 1)/a.Speed() + boarding
		}
	}
	start, done := w.seconds, map[*nav.Agent]float64{}
	for len(done) < len(agents) && w.seconds < start+900 {
		w.step(1.0 / 30)
		for _, a := range agents {
			if _, ok := done[a]; !ok && a.State() != nav.Moving {
				done[a] = w.seconds - start
				w.checkEnd(a, trips[a], done[a], busy)
			}
		}
	}
	for _, a := range agents {
		_, isDone := done[a]
		assert.True(w.t, isDone, "agent %d moves for ever, at %v with the path %v", a.Index(), a.Position(), a.Path())
	}
}

func (w *realm) checkEnd(a *nav.Agent, tr trip, seconds float64, busy map[int]float64) {
	if tr.isUnsure {
		return
	}
	if tr.seconds == never {
		assert.Equal(w.t, nav.Unreachable, a.State(), "agent %d at %v", a.Index(), a.Position())
		return
	}
	queue := 0.0
	for _, link := range tr.links {
		queue += busy[link]
	}
	assert.Equal(w.t, nav.Arrived, a.State(), "agent %d of radius %v at %.2f, on his way to %.2f, after %.0f s", a.Index(), a.Radius(), a.Position(), tr.goal, seconds)
	assert.Less(w.t, seconds, realmFactor*(tr.seconds+queue)+realmSlack+realmSlackEach*float64(len(w.costs)), "agent %d of radius %v, whose way takes %.0f s and its queues %.0f", a.Index(), a.Radius(), tr.seconds, queue)
}

func TestWithEverythingOnPathsAreRightAndWhoeverCanGetThereDoes(t *testing.T) {
	for seed := range sweep.Seeds(9) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			t.Parallel()
			w, r := newRealm(t, seed), rand.New(rand.NewPCG(seed, 61))
			w.play(0, 400)
			w.checkSave(400, 550)
			w.play(550, 900)
			w.checkSave(900, 1000)
			w.checkPaths(r)
			w.checkArrivals(r)
		})
	}
}
