package actor

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/sense"
)

// Actor is the [Body] of an agent of a crowd who has senses. Its fields are all that it adds to those
// two, so save it as JSON beside them. [Load] brings it back.
type Actor struct {
	Unit  ai.Unit   `json:"actor"`           // who he is
	Route []nav.Vec `json:"route,omitempty"` // the waypoints of Patrol and Roam
	Next  int       `json:"next,omitempty"`  // of those
	Home  nav.Vec   `json:"home"`
	Walk  float64   `json:"walk"` // speeds
	Run   float64   `json:"run"`
	Goal  nav.Vec   `json:"goal"` // of the last walk

	eyes   *sense.Eyes
	agent  *nav.Agent
	query  *nav.Query
	others []Other
	agents []*nav.Agent
	way    []nav.Vec
}

// New returns the actor of an agent's senses. His home is where he stands, and he runs half as fast again as he walks.
func New(eyes *sense.Eyes) *Actor {
	agent := eyes.Agent()
	return &Actor{Unit: UnitOf(agent), Home: agent.Position(), Walk: agent.Speed(), Run: float64(1.5 * agent.Speed()), eyes: eyes, agent: agent}
}

// Load returns an actor from his JSON, or from that of a type which embeds him. Load his crowd and its senses first.
func Load(senses *sense.Senses, saved []byte) (*Actor, error) {
	a := &Actor{}
	if err := json.Unmarshal(saved, a); err != nil {
		return nil, err
	}
	if a.agent = AgentOf(senses.Crowd(), a.Unit); a.agent != nil {
		a.eyes = senses.Eyes(a.agent)
	}
	if a.eyes == nil {
		return nil, fmt.Errorf("the actor %d has no agent with senses; load the crowd and the senses of the same save first", a.Unit)
	}
	return a, nil
}

// UnitOf returns what blackboards call an agent. Nil is nobody.
func UnitOf(agent *nav.Agent) ai.Unit {
	if agent == nil {
		return 0
	}
	return ai.Unit(agent.Index() + 1)
}

// AgentOf returns the agent that a blackboard's unit names, or nil.
func AgentOf(crowd *nav.Crowd, unit ai.Unit) *nav.Agent { return crowd.Agent(int(unit) - 1) }

// Agent returns his place in the crowd.
func (a *Actor) Agent() *nav.Agent { return a.agent }

// Eyes returns his senses. With this, Where and WhereIs, a debugger can draw what he knows.
func (a *Actor) Eyes() *sense.Eyes { return a.eyes }

// Where returns his position, for a debugger.
func (a *Actor) Where() ai.Point { return ai.Point(a.Position()) }

// WhereIs returns where he believes a unit to be, for a debugger.
func (a *Actor) WhereIs(unit ai.Unit) (ai.Point, bool) {
	other, known := a.Other(unit)
	return ai.Point(other.At), known
}

func (a *Actor) crowd() *nav.Crowd { return a.eyes.Senses().Crowd() }

// Position implements [Legs].
func (a *Actor) Position() nav.Vec { return a.agent.Position() }

// Facing implements [Legs].
func (a *Actor) Facing() nav.Vec { return a.agent.Facing() }

// Face implements [Legs].
func (a *Actor) Face(p nav.Vec) {
	if p != a.Position() {
		a.agent.Face(p.Sub(a.Position()))
	}
}

// GoTo implements [Legs]. One who has come as near as he can, and not near enough, finds his goal unreachable.
func (a *Actor) GoTo(goal nav.Vec, within float64) nav.MoveState {
	const aim = 0.9 // of the distance, so that he does not stop a hair short of it
	state := a.agent.State()
	switch {
	case a.Position().Dist(goal) <= within:
		return nav.Arrived
	case (state == nav.Unreachable || state == nav.Arrived) && goal.Dist(a.Goal) <= float64((1-aim)*within):
		a.agent.Stop() // the crowd has answered since the last call
		return nav.Unreachable
	}
	a.Goal = goal
	a.agent.MoveTo(goal, float64(aim*within))
	return nav.Moving
}

// Halt implements [Legs].
func (a *Actor) Halt() {
	a.agent.Stop()
	a.SetRunning(false)
}

// SetRunning implements [Legs].
func (a *Actor) SetRunning(running bool) {
	if running {
		a.agent.SetSpeed(a.Run)
	} else {
		a.agent.SetSpeed(a.Walk)
	}
}

// Stalled implements [Legs].
func (a *Actor) Stalled() float64 { return a.agent.Stalled() }

// Beat implements [Legs].
func (a *Actor) Beat() (route []nav.Vec, next int, home nav.Vec) { return a.Route, a.Next, a.Home }

// PassWaypoint implements [Legs].
func (a *Actor) PassWaypoint() { a.Next = (a.Next + 1) % max(len(a.Route), 1) }

// FallIn implements [Legs].
func (a *Actor) FallIn(leader ai.Unit) {
	if agent := AgentOf(a.crowd(), leader); agent != nil {
		RanksOf(a.crowd(), agent).Join(a.agent)
	}
}

// InRanks implements [Legs].
func (a *Actor) InRanks() bool {
	ranks := a.agent.Formation()
	return ranks != nil && ranks.Leader().Active()
}

// Mesh implements [Ground].
func (a *Actor) Mesh() *nav.Mesh {
	if a.agent.Removed() {
		return a.crowd().Mesh()
	}
	return a.agent.Mesh()
}

// Metre implements [Ground].
func (a *Actor) Metre() float64 { return a.crowd().UnitsPerMetre() }

// ends returns the places on his mesh that are nearest to him and to a point.
func (a *Actor) ends(p nav.Vec) (from, to nav.Vec) {
	from, _ = a.Mesh().Nearest(a.Position())
	to, _ = a.Mesh().Nearest(p)
	return from, to
}

// CanReach implements [Ground].
func (a *Actor) CanReach(p nav.Vec) bool { return a.Mesh().Reachable(a.ends(p)) }

// CanStand implements [Ground].
func (*Actor) CanStand(nav.Vec) bool { return true }

// NearestReachable implements [Ground].
func (a *Actor) NearestReachable(p nav.Vec) nav.Vec {
	at, _ := a.Mesh().NearestReachable(a.Position(), p)
	return at
}

// CostTo implements [Ground].
func (a *Actor) CostTo(p nav.Vec) float64 {
	if a.query == nil {
		a.query = nav.NewQuery(a.Mesh())
	}
	a.query.SetMesh(a.Mesh())
	from, to := a.ends(p)
	a.way, _ = a.query.Path(a.way[:0], from, to)
	return a.query.Cost()
}

// Reach implements [Ground].
func (a *Actor) Reach(target ai.Value) float64 {
	const gap = 0.3 // metres
	reach := a.agent.Radius() + metres(a, gap)
	if other := AgentOf(a.crowd(), ai.As[ai.Unit](target)); target.Type() == ai.UnitType && other != nil {
		return reach + other.Radius()
	}
	return reach
}

// isMate is false for one who has no senses, and so no side.
func (a *Actor) isMate(agent *nav.Agent) bool {
	eyes := a.eyes.Senses().Eyes(agent)
	return eyes != nil && eyes.Config().Side == a.eyes.Config().Side
}

func (a *Actor) includes(whom Whom, agent *nav.Agent) bool {
	switch whom {
	case Anyone:
		return true
	case Enemy, Mate:
		return a.isMate(agent) == (whom == Mate)
	}
	eyes := a.eyes.Senses().Eyes(agent)
	return eyes != nil && eyes.Config().Kind == string(whom)
}

func otherOf(c sense.Contact) Other { return Other{UnitOf(c.Agent), c.At, c.Age, c.By} }

// Other implements [Wits]. He always knows where his own side is.
func (a *Actor) Other(id ai.Unit) (Other, bool) {
	agent := AgentOf(a.crowd(), id)
	if a.isMate(agent) {
		return Other{ID: id, At: agent.Position(), By: sense.Told}, agent.Active()
	}
	contact, known := a.eyes.Of(agent)
	return otherOf(contact), known
}

// Near implements [Wits].
func (a *Actor) Near(whom Whom, p nav.Vec, within float64) []Other {
	a.others = slices.DeleteFunc(a.Remembered(whom, 0), func(other Other) bool { return other.ID == 0 || other.At.Dist(p) > within })
	if whom == Enemy {
		return a.others
	}
	a.agents = a.crowd().Near(a.agents[:0], p, within)
	for _, agent := range a.agents {
		if agent != a.agent && a.isMate(agent) && a.includes(whom, agent) {
			a.others = append(a.others, Other{ID: UnitOf(agent), At: agent.Position(), By: sense.Told})
		}
	}
	return a.others
}

// Remembered implements [Wits]. A noise that was nobody's counts as an enemy's.
func (a *Actor) Remembered(whom Whom, seconds float64) []Other {
	a.others = a.others[:0]
	for _, contact := range a.eyes.RecentContacts(seconds) {
		if a.includes(whom, contact.Agent) {
			a.others = append(a.others, otherOf(contact))
		}
	}
	return a.others
}

// Sees implements [Wits].
func (a *Actor) Sees(other Other, angle float64) bool {
	inSight := other.By == sense.Sight || a.isMate(AgentOf(a.crowd(), other.ID)) && a.eyes.Sees(other.At)
	return inSight && (angle >= fullCircle || sense.InView(a.Mesh(), a.Position(), a.Facing(), max(angle, math.SmallestNonzeroFloat64), other.At))
}

// Leads implements [Wits]: it is true of one who has followers, or is on his own way somewhere.
func (a *Actor) Leads(mate ai.Unit) bool {
	agent := AgentOf(a.crowd(), mate)
	return agent != nil && agent.Formation() == nil && (agent.State() == nav.Moving || agent.Leads() != nil)
}

// Tell implements [Wits].
func (a *Actor) Tell(mate ai.Unit) { a.eyes.Tell(AgentOf(a.crowd(), mate)) }

// NameOf implements [Wits].
func (a *Actor) NameOf(id ai.Unit) string {
	switch eyes := a.eyes.Senses().Eyes(AgentOf(a.crowd(), id)); {
	case id == 0:
		return "something"
	case eyes != nil && eyes.Config().Kind != "":
		return fmt.Sprint(eyes.Config().Kind, " ", int(id))
	}
	return ai.ValueOf(id).String()
}
