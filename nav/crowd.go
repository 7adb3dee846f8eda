package nav

import (
	"iter"

	"github.com/gatherer/gatherer/nav/internal/crowd"
)

// Crowd moves round agents over a mesh: along the cheapest paths, round posts and
// past one another. It counts in seconds, and in metres unless it is told
// otherwise: see [Crowd.SetUnitsPerMetre]. Make one with [NewCrowd] or [LoadCrowd].
//
// The same calls give the same bits on every platform and any number of cores.
// Between steps, goroutines may read the crowd and give orders (MoveTo, Follow, Pursue, Drive,
// Face, Stop, SetSpeed) to different agents at once. All other changes need it alone, and so
// does the first [Crowd.Near] after them, which sorts the agents again.
type Crowd crowd.Crowd

func (c *Crowd) inner() *crowd.Crowd { return (*crowd.Crowd)(c) }

// NewCrowd returns an empty crowd on a mesh.
func NewCrowd(m *Mesh) *Crowd { return (*Crowd)(crowd.NewCrowd(m.inner())) }

// Step moves the crowd on by so many seconds, at most a minute. It divides the
// time as finely as the fastest agent needs.
func (c *Crowd) Step(seconds float64) { c.inner().Step(seconds) }

// Add puts a new agent at the nearest place that fits him and is outside every post. Speed is in metres a
// second. The first agent of a new radius makes the crowd build a mesh for it. Beyond twelve
// sizes he may get one that is up to a tenth too wide. A radius or speed that is negative or NaN counts as 0.
func (c *Crowd) Add(at Vec, radius, speed float64) *Agent {
	return (*Agent)(c.inner().Add(at, radius, speed))
}

// AddOn is [Crowd.Add] for an agent who walks on a mesh of the game's choice, such as one of another
// terrain, or with room to spare. He keeps to that mesh, whatever its bounds, and avoids all
// agents and posts. A nil mesh stands for the crowd's own.
func (c *Crowd) AddOn(m *Mesh, at Vec, radius, speed float64) *Agent {
	return (*Agent)(c.inner().AddOn(m.inner(), at, radius, speed))
}

// Grow lays the next count agents side by side in memory, which makes a crowd of
// thousands about 7% quicker. That memory is freed only when all of them are removed.
func (c *Crowd) Grow(count int) { c.inner().Grow(count) }

// Agents yields the agents, active or not, in the order of adding. Some may be added or removed on the way.
func (c *Crowd) Agents() iter.Seq[*Agent] {
	return each(c.inner().Agents(), func(x *crowd.Agent) *Agent { return (*Agent)(x) })
}

// Agent returns the agent with an [Agent.Index], or nil. It is how a game finds its own again after [LoadCrowd].
func (c *Crowd) Agent(index int) *Agent { return (*Agent)(c.inner().Agent(index)) }

// SetUnitsPerMetre says what the game counts in: with 32, a metre is 32 pixels, and a
// walker of radius 12 moves as one of 0.375 m does. All places, radii and speeds
// that go into the crowd and come out of it are in those units, as the mesh is.
// Pick the number so that an ordinary walker is about 0.7 m wide.
//
// Call it before the first step. A number outside 0.01 to 100,000 is ignored, and [Crowd.Check] says so.
func (c *Crowd) SetUnitsPerMetre(units float64) { c.inner().SetUnitsPerMetre(units) }

// UnitsPerMetre returns what [Crowd.SetUnitsPerMetre] set, or 1.
func (c *Crowd) UnitsPerMetre() float64 { return c.inner().UnitsPerMetre() }

// Check returns what looks wrong with the way that the crowd is set up, with
// the cure, or nil. Call it once the agents are added, if they move strangely.
func (c *Crowd) Check() error { return c.inner().Check() }

// SetThinkRate makes each agent steer only about so many times a second, which makes a large crowd
// cheaper, most of all if many stand. The turns are spread evenly over the steps, and an order is heeded at once.
// Agents still move in every step, and never overlap or enter a wall; they only keep a little more distance.
//
// Below 15 only those who stand think less often still. With 0, or 60 and more, agents steer in every step, as they do at first.
func (c *Crowd) SetThinkRate(perSecond int) { c.inner().SetThinkRate(perSecond) }

// ThinkRate returns what [Crowd.SetThinkRate] set, or 0 if agents steer in every step.
func (c *Crowd) ThinkRate() int { return c.inner().ThinkRate() }

// Mesh returns the crowd's own mesh: the one that it was made with or given last, with its features.
func (c *Crowd) Mesh() *Mesh { return (*Mesh)(c.inner().Mesh()) }

// SetMesh swaps the crowd's own mesh, after obstacles or links have changed, and changes the ground
// of every other size to match. Whoever is covered steps out to the nearest free place. Those whose
// way is cut, or may have become shorter, plan again over the next steps, and meanwhile keep to their
// old paths as far as walls allow. The crowd's features stay.
func (c *Crowd) SetMesh(m *Mesh) { c.inner().SetMesh(m.inner()) }

// ReplaceMesh is [Crowd.SetMesh] for the agents who were added on another mesh.
// They need it only if that is of another terrain than the crowd's.
func (c *Crowd) ReplaceMesh(old, changed *Mesh) { c.inner().ReplaceMesh(old.inner(), changed.inner()) }

// Near appends the active agents whose centres are within radius of p. Their
// order depends only on where the agents are.
func (c *Crowd) Near(buf []*Agent, p Vec, radius float64) []*Agent {
	return crowd.AppendNear(buf, c.inner(), p, radius, func(a *crowd.Agent) *Agent { return (*Agent)(a) })
}

// each yields the handle of each of some things.
func each[T, Handle any](things iter.Seq[T], handle func(T) Handle) iter.Seq[Handle] {
	return func(yield func(Handle) bool) {
		things(func(t T) bool { return yield(handle(t)) })
	}
}
