package nav_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/nav"
)

const (
	dt     = 1.0 / 60
	radius = 0.35
	speed  = 3.5
)

type post struct {
	at     nav.Vec
	radius float64
}

// scene runs a crowd, checks at every step what must always hold, and keeps
// the worst of what may not.
type scene struct {
	*nav.Crowd
	t      testing.TB
	agents []*nav.Agent
	posts  []post
	near   []*nav.Agent

	seconds, overlap, stall float64
	jerks, strides          int // steps in which a walker turned by over 45 degrees, and all steps walked
}

func newScene(t testing.TB, w, h float64, obstacles ...nav.Polygon) *scene {
	return &scene{Crowd: nav.NewCrowd(build(t, w, h, radius, obstacles...)), t: t}
}

// gateScene has a wall 2 m thick down the middle, with one gap in it.
func gateScene(t testing.TB, gap float64) *scene {
	return newScene(t, 40, 24, box(19, 0, 2, 12-gap/2), box(19, 12+gap/2, 2, 12))
}

func (s *scene) add(at nav.Vec) *nav.Agent {
	s.agents = append(s.agents, s.Add(at, radius, speed))
	return s.agents[len(s.agents)-1]
}

func (s *scene) post(at nav.Vec, radius float64) {
	s.posts = append(s.posts, post{at, radius})
	s.AddPost(at, radius)
}

func (s *scene) step() {
	before := make([]nav.Vec, len(s.agents))
	for i, a := range s.agents {
		before[i] = a.Velocity()
	}
	s.Step(dt)
	s.seconds += dt
	for i, a := range s.agents {
		p := a.Position()
		if !s.Mesh().Contains(p) {
			require.Failf(s.t, "in a wall", "agent %d at %v after %.2f s", i, p, s.seconds)
		}
		for _, post := range s.posts {
			if p.Dist(post.at) < post.radius+radius-1e-6 {
				require.Failf(s.t, "in a post", "agent %d at %v after %.2f s", i, p, s.seconds)
			}
		}
		s.near = s.Near(s.near[:0], p, 2*radius)
		for _, other := range s.near {
			if other != a {
				s.overlap = max(s.overlap, 2*radius-p.Dist(other.Position()))
			}
		}
		s.stall = max(s.stall, a.Stalled())
		if now := a.Velocity(); min(now.Len(), before[i].Len()) > 0.3 {
			s.strides++
			if now.Unit().Dot(before[i].Unit()) < math.Sqrt2/2 {
				s.jerks++
			}
		}
	}
}

func (s *scene) run(seconds float64) {
	for range int(seconds / dt) {
		s.step()
	}
}

// settle runs until everyone stands still, and requires that nobody gave up.
func (s *scene) settle(limit float64) {
	s.t.Helper()
	for start, busy := s.seconds, true; busy; {
		s.step()
		busy = false
		for i, a := range s.agents {
			if a.State() == nav.Moving || a.Velocity() != (nav.Vec{}) {
				busy = true
			}
			if a.State() == nav.Unreachable || busy && s.seconds-start > limit {
				require.Failf(s.t, "not settled", "after %.1f s agent %d is %v at %v, with path %v", s.seconds, i, a.State(), a.Position(), a.Path())
			}
		}
	}
}

func (s *scene) assertOrderly() {
	s.t.Helper()
	s.t.Logf("%.1f s, overlap %.4f m, stall %.2f s, jerks %d of %d", s.seconds, s.overlap, s.stall, s.jerks, s.strides)
	assert.Less(s.t, s.overlap, radius/5, "overlap")
	assert.Less(s.t, s.stall, 3.0, "stall")
	turns := 60 / cmp.Or(s.ThinkRate(), 60) // each turn makes the changes of so many steps
	assert.LessOrEqual(s.t, s.jerks, s.strides*turns/100, "jitter")
}

func TestTwoHundredCrossACircle(t *testing.T) {
	for _, size := range []float64{25, 40} {
		s := newScene(t, 100, 100)
		spoke := func(i int) nav.Vec { return v(size, 0).Rotate(float64(i) * 1.8) }
		for i := range 200 {
			s.add(v(50, 50).Add(spoke(i))).MoveTo(v(50, 50).Sub(spoke(i)), 0.1)
		}
		s.settle(70)
		s.assertOrderly()
		for i, a := range s.agents {
			assert.Less(t, a.Position().Dist(v(50, 50).Sub(spoke(i))), 0.5)
		}
	}
}

func TestTwoGroupsOfFiftySwapSidesThroughAGate(t *testing.T) {
	for seed := range sweep.Seeds(3) {
		s, r := gateScene(t, 2), rand.New(rand.NewPCG(seed, 5))
		var goals []nav.Vec
		for i := range 50 {
			p := v(6+1.2*float64(i%5)+r.Float64()/5, 6.5+1.2*float64(i/5))
			q := v(40-p.X, p.Y)
			s.add(p).MoveTo(q, 0.1)
			s.add(q).MoveTo(p, 0.1)
			goals = append(goals, q, p)
		}
		s.settle(90)
		s.assertOrderly()
		for i, a := range s.agents {
			assert.Less(t, a.Position().Dist(goals[i]), 0.5)
		}
	}
}

// shuttle sends everyone to and fro between two places, and returns the
// fewest trips that anyone made.
func (s *scene) shuttle(r *rand.Rand, seconds float64, ends [2]func() nav.Vec) int {
	trips := make([]int, len(s.agents))
	for s.seconds < seconds {
		for i, a := range s.agents {
			require.NotEqual(s.t, nav.Unreachable, a.State())
			if a.State() != nav.Moving && r.IntN(30) == 0 {
				trips[i]++
				a.MoveTo(ends[(i+trips[i])%2](), 2)
			}
		}
		s.step()
	}
	fewest := trips[0]
	for _, n := range trips {
		fewest = min(fewest, n)
	}
	return fewest
}

func TestTwoWayTrafficSharesAOneLaneGate(t *testing.T) {
	for seed := range sweep.Seeds(6) {
		s, r := gateScene(t, 1.2), rand.New(rand.NewPCG(seed, 6))
		s.post(v(8, 12), 1)
		for i := range 8 + 8*int(seed%2) {
			s.add(v(4, 4+float64(i)))
		}
		trips := s.shuttle(r, 180, [2]func() nav.Vec{
			func() nav.Vec { return v(8, 12) },
			func() nav.Vec { return v(30, 4+16*r.Float64()) },
		})
		assert.GreaterOrEqual(t, trips, 12, "seed %d", seed)
		s.assertOrderly()
	}
}

func TestAgentsPassInACorridor(t *testing.T) {
	for _, width := range []float64{1, 1.6, 2.5} {
		s := newScene(t, 40, 24, box(14, 0, 12, 12), box(14, 12+width, 12, 12))
		for i := range 6 {
			s.add(v(10, 9+float64(i))).MoveTo(v(34, 9+float64(i)), 0.1)
			s.add(v(30, 9+float64(i))).MoveTo(v(6, 9+float64(i)), 0.1)
		}
		s.settle(60)
		s.assertOrderly()
	}
}

func TestAgentsPassWhereverAPathLeads(t *testing.T) {
	for _, spare := range []float64{1e-8, 1e-6, 1e-5, 1e-4, 5e-4, 1e-3, 2e-3, 3e-3, 4e-3, 6e-3, 1e-2, 2e-2, 5e-2} {
		below := 12 + 2*radius + spare
		for name, gate := range map[string]nav.Polygon{
			"corridor": box(16, below, 8, 12),
			"point":    {v(20, below+0.03), v(30, 24), v(12, 24)},
		} {
			t.Run(name+" "+strconv.FormatFloat(spare, 'g', -1, 64), func(t *testing.T) {
				s := newScene(t, 40, 24, box(16, 0, 8, 12), gate)
				for i := range 3 {
					s.add(v(8, 6+2*float64(i))).MoveTo(v(34, 6+2*float64(i)), 0.1)
					s.add(v(30, 6+2*float64(i))).MoveTo(v(4, 6+2*float64(i)), 0.1)
				}
				s.settle(60)
				assert.Less(t, s.overlap, radius/5)
				assert.Less(t, s.stall, 3.0)
			})
		}
	}
}

func TestAgentsSpreadRoundAStockpile(t *testing.T) {
	s, pile := newScene(t, 40, 24), v(25, 12)
	s.post(pile, 1)
	for i := range 14 {
		s.add(v(5+float64(i%2), 8+float64(i/2))).MoveTo(pile, 2)
	}
	s.settle(20)
	s.assertOrderly()
	behind := 0
	for _, a := range s.agents {
		assert.Less(t, a.Position().Dist(pile), 2.3)
		if a.Position().X > pile.X {
			behind++
		}
	}
	assert.GreaterOrEqual(t, behind, 3)
}

func TestNobodyIsTrappedInAThickForest(t *testing.T) {
	// These have slits of a few millimetres, and notches in which two agents wedge each other.
	forests := []uint64{277, 644, 994, 1078, 1448, 1639, 2077, 2457, 3002, 4019, 7530}
	for seed := range sweep.Seeds(60) {
		forests = append(forests, seed)
	}
	for _, seed := range forests {
		r := rand.New(rand.NewPCG(seed, 7))
		s := newScene(t, 40, 24, box(12, 4, 1, 12), box(22, 10, 8, 2))
		for range 90 {
			s.post(v(6+28*r.Float64(), 2+20*r.Float64()), 0.4)
		}
		for i := range 4 {
			s.add(v(2, 4+5*float64(i))).MoveTo(v(38, 19-5*float64(i)), 0.1)
		}
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			s.t = t
			s.settle(40)
			assert.Less(t, s.stall, 3.0)
		})
	}
}

func TestAgentsOfManySizesAndSpeedsNeverOverlapAtAnyFrameRate(t *testing.T) {
	for seed := range sweep.Seeds(12) {
		r := rand.New(rand.NewPCG(seed, 8))
		c := nav.NewCrowd(build(t, 20, 20, radius, box(8, 6, 1, 8)))
		tree := c.AddPost(v(14, 10), 0.4)
		top := []float64{3, 6, 8}[seed%3]
		var agents []*nav.Agent
		for i := range 36 {
			agents = append(agents, c.Add(v(1+float64(i%3)*2, 1+float64(i/3)*1.6), 0.15+0.6*r.Float64(), top*(0.2+0.8*r.Float64())))
		}
		for range 900 {
			agents[r.IntN(len(agents))].MoveTo(anywhere(r), 0.5)
			c.Step(1 / (15 + 200*r.Float64()))
			for i, a := range agents {
				gap := a.Position().Dist(tree.Position()) - a.Radius() - tree.Radius()
				for _, b := range agents[:i] {
					gap = min(gap, a.Position().Dist(b.Position())-a.Radius()-b.Radius())
				}
				if gap < -0.15/5 || !a.Mesh().Contains(a.Position()) || a.Mesh().Radius() < a.Radius() {
					require.Failf(t, "overlap", "seed %d: agent %d at %v by %.3f m", seed, i, a.Position(), -gap)
				}
			}
		}
	}
}

func TestAHeapOfPostsIsSolidForAsLongAsAnyOfThemIs(t *testing.T) {
	crowd := nav.NewCrowd(build(t, 20, 20, radius))
	var heap []*nav.Post
	for range 100 {
		heap = append(heap, crowd.AddPost(v(10, 10), 1))
	}
	walker := crowd.Add(v(5, 5), radius, speed)
	for _, post := range heap {
		walker.Place(v(10, 10))
		require.Greater(t, walker.Position().Dist(v(10, 10)), 1.0)
		post.SetSolid(false)
	}
	walker.Place(v(10, 10))
	assert.Equal(t, v(10, 10), walker.Position())
}
