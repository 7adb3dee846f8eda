// Package sense gives the agents of a crowd sight, hearing and memory. It needs no brain.
//
//	senses := sense.New(crowd)
//	eyes := senses.Add(guard, sense.Config{Side: 1, Sight: 7, Angle: 100, Notice: 0.5, Forget: 20})
//	senses.Add(player, sense.Config{Side: 2})
//
//	crowd.Step(dt)
//	senses.Noise(player, player.Position(), 8)
//	senses.Step(dt)
//	if contact, known := eyes.Of(player); known {
//		guard.MoveTo(contact.At, 0.5)
//	}
//
// An agent notices those of other sides. What he knows of one is a [Contact]: where that one was
// when he last sensed him, and never where he is. Lengths are in the crowd's units, and times in seconds.
//
// The same calls give the same contacts on every platform and any number of cores. A step costs
// by who is near whom. Between steps, goroutines may each read the [Eyes] of a different agent.
package sense

import (
	"cmp"
	"iter"
	"slices"

	"github.com/gatherer/gatherer/internal/cores"
	"github.com/gatherer/gatherer/nav"
)

// Config says what an agent can sense. With only a Side he can be sensed, and hears.
type Config struct {
	Side   int     `json:"side"`
	Kind   string  `json:"kind,omitempty"`   // your own word for what he is
	Sight  float64 `json:"sight,omitempty"`  // how far he sees; obstacles and shut doors hide what is behind them
	Angle  float64 `json:"angle,omitempty"`  // degrees across his whole cone; with 0 he sees all round
	Touch  float64 `json:"touch,omitempty"`  // within this, centre to centre, he senses all round him and through walls
	Notice float64 `json:"notice,omitempty"` // how long one must be in view, without a break, to be seen
	Forget float64 `json:"forget,omitempty"` // how long a contact lasts; with 0, only while it is sensed
}

// Senses are those of one crowd.
type Senses struct {
	crowd   *nav.Crowd
	members []*Eyes // by their agents' indices
	shared  []*pool
	now     float64
	steps   int64
	hearing

	grid    grid
	seconds float64 // of the step that is under way
	cores   cores.Pool
	rooms   []room // for each core
	spare   room

	follow, look func(worker, batch int) // ready made, so that a step allocates nothing
}

// New returns senses that nobody has yet.
func New(crowd *nav.Crowd) *Senses {
	s := &Senses{crowd: crowd}
	s.follow, s.look = s.followBatch, s.lookInBatch
	return s
}

// Crowd returns the crowd that the senses were made for.
func (s *Senses) Crowd() *nav.Crowd { return s.crowd }

// Add gives an agent senses, and lets others sense him. Called again, it changes them, and he keeps what he knows.
// A number that is negative or NaN counts as 0. An agent who is removed from the crowd loses his senses.
func (s *Senses) Add(agent *nav.Agent, config Config) *Eyes {
	place, has := s.find(agent.Index())
	if !has {
		s.members = slices.Insert(s.members, place, &Eyes{senses: s, index: agent.Index()})
	}
	e := s.members[place]
	e.agent = agent
	e.configure(config)
	return e
}

func (s *Senses) find(index int) (place int, has bool) {
	if index >= 0 && index < len(s.members) && s.members[index].index == index { // as it is while all have senses
		return index, true
	}
	return slices.BinarySearchFunc(s.members, index, func(e *Eyes, index int) int { return cmp.Compare(e.index, index) })
}

// Eyes returns an agent's senses, or nil. It is how a game finds them again after a load.
func (s *Senses) Eyes(agent *nav.Agent) *Eyes {
	if agent == nil {
		return nil
	}
	if place, has := s.find(agent.Index()); has {
		return s.members[place]
	}
	return nil
}

// All yields everyone's senses, in the order of their agents.
func (s *Senses) All() iter.Seq[*Eyes] { return slices.Values(s.members) }

// Step has everyone look and listen, after the crowd's step of so many seconds.
// An agent who is not active neither senses nor is sensed.
func (s *Senses) Step(seconds float64) {
	s.seconds = sane(seconds)
	s.now += s.seconds
	s.steps++
	s.inBatches(len(s.members), s.follow)
	s.members = slices.DeleteFunc(s.members, func(e *Eyes) bool { return !e.active && e.agent.Removed() })
	s.grid.fill(s.members)
	s.inBatches(len(s.grid.sorted), s.look)
	s.hear()
	for _, p := range s.shared {
		p.gather(s)
	}
}

func (s *Senses) inBatches(count int, job func(worker, batch int)) {
	batches := (count + batchSize - 1) / batchSize
	workers := max(cores.Workers(batches/batchesForACore), 1)
	for len(s.rooms) < workers {
		s.rooms = append(s.rooms, room{})
	}
	if workers > 1 {
		s.cores.Run(workers, batches, job)
		return
	}
	for batch := range batches {
		job(0, batch)
	}
}

func batchOf[T any](all []T, batch int) []T {
	return all[batch*batchSize : min((batch+1)*batchSize, len(all))]
}

func (s *Senses) followBatch(_, batch int) {
	for _, e := range batchOf(s.members, batch) {
		e.at, e.velocity = e.agent.Position(), e.agent.Velocity()
		e.facing, e.active = e.agent.Facing(), e.agent.Active()
	}
}

const batchSize, batchesForACore = 128, 2

// lookInBatch goes in the grid's order, so that one looks at the agents and obstacles that the last did.
func (s *Senses) lookInBatch(worker, batch int) {
	mesh := s.crowd.Mesh()
	for _, e := range batchOf(s.grid.sorted, batch) {
		if e.reach > 0 {
			e.look(mesh, &s.rooms[worker])
		}
	}
}

// sane keeps a number within what a save can hold.
func sane(x float64) float64 {
	const most = 1e15
	if !(x > 0) {
		return 0
	}
	return min(x, most)
}
