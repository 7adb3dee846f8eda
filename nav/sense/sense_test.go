package sense_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/sense"
)

func Example() {
	wall := nav.Rect{Min: nav.Vec{X: 4, Y: 0}, Max: nav.Vec{X: 5, Y: 6}}.Polygon()
	mesh, err := nav.Build(nav.Rect{Max: nav.Vec{X: 10, Y: 10}}, []nav.Polygon{wall}, 0.3)
	if err != nil {
		panic(err)
	}
	crowd := nav.NewCrowd(mesh)
	guard, thief := crowd.Add(nav.Vec{X: 2, Y: 3}, 0.3, 2), crowd.Add(nav.Vec{X: 7, Y: 3}, 0.3, 2)
	senses := sense.New(crowd)
	eyes := senses.Add(guard, sense.Config{Side: 1, Sight: 7, Angle: 100, Forget: 20})
	senses.Add(thief, sense.Config{Side: 2})
	for _, carries := range []float64{6, 9, 0} { // the way round the wall is 8.2
		senses.Noise(thief, thief.Position(), carries)
		senses.Step(1)
		contact, known := eyes.Of(thief)
		fmt.Println(known, contact.By, contact.Age)
	}
	// Output:
	// false unknown 0
	// true heard 0
	// true heard 1
}

const side, dt = 24.0, 0.1

// yard is a random place of boxes, some of which are doors, in units of which so many make a metre.
type yard struct {
	random *rand.Rand
	metre  float64
	boxes  []nav.Rect
	doors  []*nav.Feature // of the first boxes
	mesh   *nav.Mesh
	crowd  *nav.Crowd
	senses *sense.Senses
	agents []*nav.Agent
}

func (y *yard) place() nav.Vec {
	return nav.Vec{X: y.random.Float64(), Y: y.random.Float64()}.Scale(side * y.metre)
}

func newYard(t testing.TB, seed uint64) *yard {
	y := &yard{random: rand.New(rand.NewPCG(seed, 3)), metre: []float64{1, 32}[seed%2]}
	var walls []nav.Polygon
	for i := range 10 {
		corner, size := y.place().Scale(0.75).Add(nav.Vec{X: y.metre, Y: y.metre}), nav.Vec{X: 0.5, Y: 4}
		if y.random.IntN(2) == 0 {
			size = nav.Vec{X: 4, Y: 0.5}
		}
		y.boxes = append(y.boxes, nav.Rect{Min: corner, Max: corner.Add(size.Scale(y.metre))})
		if i >= 4 {
			walls = append(walls, y.boxes[i].Polygon())
		}
	}
	var err error
	y.mesh, err = nav.Build(nav.Rect{Max: nav.Vec{X: side, Y: side}.Scale(y.metre)}, walls, 0.3*y.metre)
	require.NoError(t, err)
	y.crowd = nav.NewCrowd(y.mesh)
	y.crowd.SetUnitsPerMetre(y.metre)
	for _, box := range y.boxes[:4] {
		door, err := y.crowd.AddObstacle(box.Polygon())
		require.NoError(t, err)
		y.doors = append(y.doors, door)
	}
	y.senses = sense.New(y.crowd)
	y.senses.Share(0, seed%3 == 0)
	pick := func(choices ...float64) float64 { return choices[y.random.IntN(len(choices))] }
	for range int(pick(6, 30)) {
		y.agents = append(y.agents, y.crowd.Add(y.place(), 0.3*y.metre, 3*y.metre))
		y.senses.Add(y.agents[len(y.agents)-1], sense.Config{
			Side: y.random.IntN(3), Sight: pick(0, 5, 12, math.Inf(1)) * y.metre, Angle: pick(0, 30, 100, 250, 360),
			Touch: pick(0, 2) * y.metre, Notice: pick(0, 0.3), Forget: pick(0, 1, 1000),
		})
	}
	return y
}

// stir moves the yard on, and makes a noise now and then.
func (y *yard) stir() (maker *nav.Agent, carries float64) {
	someone := y.agents[y.random.IntN(len(y.agents))]
	switch y.random.IntN(8) {
	case 0:
		door := y.doors[y.random.IntN(len(y.doors))]
		door.SetOn(!door.On())
	case 1:
		someone.SetActive(!someone.Active())
	default:
		someone.MoveTo(y.place(), y.metre)
	}
	y.crowd.Step(dt)
	if y.random.IntN(3) == 0 {
		carries = 14 * y.random.Float64() * y.metre
		y.senses.Noise(someone, someone.Position(), carries)
	}
	return someone, carries
}

// hidden clips a line against each box that is there.
func (y *yard) hidden(from, to nav.Vec) bool {
	for i, box := range y.boxes {
		enter, leave := 0.0, 1.0
		for _, axis := range [][4]float64{{from.X, to.X, box.Min.X, box.Max.X}, {from.Y, to.Y, box.Min.Y, box.Max.Y}} {
			a, b := (axis[2]-axis[0])/(axis[1]-axis[0]), (axis[3]-axis[0])/(axis[1]-axis[0])
			enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
		}
		if enter < leave && (i >= len(y.doors) || y.doors[i].On()) {
			return true
		}
	}
	return false
}

// waysFrom returns the length of the shortest way to any point, by the boxes' corners.
func (y *yard) waysFrom(start nav.Vec) func(nav.Vec) float64 {
	points, lengths := []nav.Vec{start}, []float64{0}
	for _, box := range y.boxes {
		for _, corner := range box.Grow(1e-6 * y.metre).Polygon() {
			points, lengths = append(points, corner), append(lengths, math.Inf(1))
		}
	}
	lengthTo := func(end nav.Vec) float64 {
		best := math.Inf(1)
		for i, p := range points {
			if length := lengths[i] + p.Dist(end); length < best && (p == end || !y.hidden(p, end)) {
				best = length
			}
		}
		return best
	}
	for range 8 {
		for i, p := range points {
			lengths[i] = lengthTo(p)
		}
	}
	return lengthTo
}

func TestSightAndHearingAgreeWithBruteForce(t *testing.T) {
	type pair struct{ who, whom *nav.Agent }
	type memory struct {
		at   nav.Vec
		step int
		by   sense.Way
	}
	ways := map[sense.Way]int{}
	for seed := range uint64(12) {
		y, looked, last := newYard(t, seed), map[pair]int{}, map[pair]memory{}
		sideOf := func(a *nav.Agent) int { return y.senses.Eyes(a).Config().Side }
		for step := 1; step <= 80; step++ {
			maker, carries := y.stir()
			y.senses.Step(dt)
			wayTo := y.waysFrom(maker.Position())
			for _, who := range y.agents {
				c := y.senses.Eyes(who).Config()
				for _, whom := range y.agents {
					p, offset := pair{who, whom}, whom.Position().Sub(who.Position())
					listens := who.Active() && sideOf(who) != sideOf(whom)
					off := math.Abs(math.Atan2(who.Facing().Cross(offset), who.Facing().Dot(offset))) * 180 / math.Pi
					looked[p]++
					if !listens || !whom.Active() || offset.Len() > c.Sight || c.Angle > 0 && off > c.Angle/2 || y.hidden(who.Position(), whom.Position()) {
						looked[p] = 0
					}
					switch {
					case looked[p] > 0 && float64(looked[p]) >= math.Round(c.Notice/dt):
						last[p] = memory{whom.Position(), step, sense.Sight}
					case listens && whom.Active() && offset.Len() <= c.Touch:
						last[p] = memory{whom.Position(), step, sense.Touch}
					case listens && whom == maker && carries > 0 && wayTo(who.Position()) <= carries:
						last[p] = memory{whom.Position(), step, sense.Sound}
					}
				}
			}
			for _, who := range y.agents {
				eyes, count := y.senses.Eyes(who), 0
				for _, whom := range y.agents {
					want := last[pair{who, whom}]
					for _, mate := range y.agents {
						if told := last[pair{mate, whom}]; seed%3 == 0 && sideOf(who) == 0 && sideOf(mate) == 0 && told.step > want.step {
							want = memory{told.at, told.step, sense.Told}
						}
					}
					got, known := eyes.Of(whom)
					require.Equal(t, want.step > 0 && float64(step-want.step) <= eyes.Config().Forget/dt, known, "seed %d, step %d", seed, step)
					if known {
						count++
						ways[got.By]++
						require.Equal(t, want, memory{got.At, step - int(math.Round(got.Age/dt)), got.By}, "seed %d, step %d", seed, step)
						require.Equal(t, want.by == sense.Sight && want.step == step, got.Seen)
					}
				}
				require.Len(t, eyes.Contacts(), count)
			}
		}
	}
	assert.Greater(t, min(ways[sense.Sight], ways[sense.Sound], ways[sense.Touch], ways[sense.Told]), 100)
}

func TestOneWhoIsToldKnowsTheNewerOfWhatEitherDid(t *testing.T) {
	learnt := 0
	for seed := range uint64(12) {
		y := newYard(t, seed)
		for range 60 {
			y.stir()
			y.senses.Step(dt)
			teller, mate := y.senses.Eyes(y.agents[y.random.IntN(6)]), y.senses.Eyes(y.agents[y.random.IntN(6)])
			if teller == nil || mate == nil {
				continue
			}
			want := map[*nav.Agent]sense.Contact{}
			for _, other := range y.agents {
				own, knew := mate.Of(other)
				told, tells := teller.Of(other)
				if tells && other != mate.Agent() && told.Age <= mate.Config().Forget+1e-9 && (!knew || told.Age < own.Age) {
					told.By, told.Seen = sense.Told, false
					want[other] = told
					learnt++
				} else if knew {
					want[other] = own
				}
			}
			teller.Tell(mate.Agent())
			for _, other := range y.agents {
				got, knows := mate.Of(other)
				require.True(t, knows == (want[other].By != 0) && (!knows || got == want[other]), "seed %d: %v, not %v", seed, got, want[other])
			}
			young := slices.DeleteFunc(slices.Clone(mate.Contacts()), func(c sense.Contact) bool { return c.Age > 0.55 })
			require.ElementsMatch(t, young, mate.RecentContacts(0.55))
		}
	}
	require.Greater(t, learnt, 500)
}

func TestALoadedYardGoesOnAsTheSavedOneDoes(t *testing.T) {
	for seed := range uint64(6) {
		steady, restless := newYard(t, seed), newYard(t, seed)
		for range 60 {
			for _, y := range []*yard{steady, restless} {
				y.stir()
				y.senses.Eyes(y.agents[0]).Tell(y.agents[1])
			}
			data, err := restless.senses.MarshalBinary()
			require.NoError(t, err)
			restless.senses = sense.New(restless.crowd)
			require.NoError(t, restless.senses.UnmarshalBinary(data))
			steady.senses.Step(dt)
			restless.senses.Step(dt)
			want, _ := steady.senses.MarshalBinary()
			got, _ := restless.senses.MarshalBinary()
			require.Equal(t, string(want), string(got))
		}
	}
}

func TestMovingOneWhomNobodySensesChangesNothing(t *testing.T) {
	still, moved := newYard(t, 2), newYard(t, 2)
	for _, y := range []*yard{still, moved} {
		for _, agent := range y.agents {
			y.senses.Add(agent, sense.Config{Side: agent.Index() % 2, Sight: 3, Forget: 9})
		}
		wide, err := nav.Build(nav.Rect{Min: nav.Vec{X: 100, Y: 100}, Max: nav.Vec{X: 900, Y: 900}}, nil, 0.3)
		require.NoError(t, err)
		y.senses.Add(y.crowd.AddOn(wide, nav.Vec{X: 200, Y: 200}, 0.3, 3), sense.Config{Side: 5})
	}
	for step := range 50 {
		moved.crowd.Agent(len(moved.agents)).Place(nav.Vec{X: 100 + 15*float64(step), Y: 500})
		var all [2][]byte
		for i, y := range []*yard{still, moved} {
			y.stir()
			y.senses.Step(dt)
			all[i], _ = y.senses.MarshalBinary()
		}
		require.Equal(t, string(all[0]), string(all[1]))
	}
}

func FuzzUnmarshal(f *testing.F) {
	y := newYard(f, 0)
	y.senses.Step(dt)
	data, _ := y.senses.MarshalBinary()
	f.Add(data)
	f.Fuzz(func(_ *testing.T, data []byte) {
		if senses := sense.New(y.crowd); senses.UnmarshalJSON(data) == nil {
			senses.Step(dt)
			for eyes := range senses.All() {
				eyes.Contacts()
			}
		}
	})
}

// throng is so many agents of two sides who roam among rocks, with 25 m² each. Walk times one step of the crowd.
func throng(t testing.TB, count int) (*sense.Senses, func() time.Duration) {
	random, size := rand.New(rand.NewPCG(1, 1)), math.Sqrt(25*float64(count))
	place := func() nav.Vec { return nav.Vec{X: random.Float64(), Y: random.Float64()}.Scale(size) }
	var rocks []nav.Polygon
	for range count / 10 {
		at := place()
		rocks = append(rocks, nav.Rect{Min: at, Max: at}.Grow(0.8).Polygon())
	}
	mesh, err := nav.Build(nav.Rect{Max: nav.Vec{X: size, Y: size}}, rocks, 0.35)
	require.NoError(t, err)
	crowd := nav.NewCrowd(mesh)
	senses := sense.New(crowd)
	for i := range count {
		senses.Add(crowd.Add(place(), 0.35, 3.5), sense.Config{Side: i % 2, Sight: 7, Angle: 100, Touch: 1.5, Notice: 0.5, Forget: 20})
	}
	return senses, func() time.Duration {
		for agent := range crowd.Agents() {
			if agent.State() != nav.Moving {
				agent.MoveTo(agent.Position().Add(nav.Vec{X: 20}.Rotate(360*random.Float64())), 1)
			}
		}
		start := time.Now()
		crowd.Step(1.0 / 60)
		return time.Since(start)
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	senses, walk := throng(t, 300)
	for range 200 {
		walk()
		senses.Step(1.0 / 60)
	}
	assert.Zero(t, testing.AllocsPerRun(100, func() { senses.Step(1.0 / 60) }))
}

// BenchmarkStep times the senses beside their crowd, once they have been learning for five seconds.
func BenchmarkStep(b *testing.B) {
	for _, count := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			senses, walk := throng(b, count)
			var walking, sensing time.Duration
			for step := range 300 + b.N {
				walked := walk()
				start := time.Now()
				senses.Step(1.0 / 60)
				if step >= 300 {
					walking, sensing = walking+walked, sensing+time.Since(start)
				}
			}
			b.ReportMetric(float64(sensing)/float64(b.N), "ns/op")
			b.ReportMetric(float64(sensing)/float64(walking), "senses/crowd")
		})
	}
}
