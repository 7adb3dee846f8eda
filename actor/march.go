package actor

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

// March keeps a place in the formation behind a leader.
type March[A any] struct {
	Way[A]
	Leader ai.Value `yaml:"leader" help:"Whom to march behind, if not the nearest mate who leads." choices:"unit" required:"false"`
	Within float64  `yaml:"within" help:"How far off that mate may be." min:"0" max:"100"`
}

// enlistment is what a marching unit remembers.
type enlistment struct{ asked bool }

// Tick implements [ai.ActionWith].
func (m March[A]) Tick(agent A, c *ai.Context, e *enlistment) ai.Status {
	b := m.Body(agent)
	switch {
	case b.InRanks():
		return ai.Running
	case e.asked:
		return c.Fail("the ranks are full, or their leader is down")
	}
	leader, found := Nearest(b, Mate, metres(b, m.Within), func(mate Other) bool { return b.Leads(mate.ID) })
	if m.Leader.Type() == ai.UnitType {
		leader, found = b.Other(ai.As[ai.Unit](m.Leader))
	}
	if !found {
		return c.Fail("nobody near leads")
	}
	explain(b, c, leader)
	b.FallIn(leader.ID)
	e.asked = true
	return ai.Running
}

// Exit leaves the ranks.
func (m March[A]) Exit(agent A, _ *ai.Context, _ *enlistment) { m.Body(agent).Halt() }

// RanksOf returns the formation that an agent leads. If there is none it makes one, of three files and four rows.
func RanksOf(crowd *nav.Crowd, leader *nav.Agent) *nav.Formation {
	const files, rows, spacing = 3, 4, 1.4 // metres
	if ranks := leader.Leads(); ranks != nil {
		return ranks
	}
	var slots []nav.Vec
	for i := range files * rows {
		row, file := 1+i/files, i%files-files/2
		slots = append(slots, nav.Vec{X: float64(-row), Y: float64(file)}.Scale(spacing*crowd.UnitsPerMetre()))
	}
	return crowd.NewFormation(leader, slots)
}

// CallMates passes on what the unit knows.
type CallMates[A any] struct {
	Way[A]
	Within float64 `yaml:"within" help:"How far its call carries." min:"0" max:"100"`
}

// Tick implements [ai.Action].
func (k CallMates[A]) Tick(agent A, c *ai.Context) ai.Status {
	b := k.Body(agent)
	mates := b.Near(Mate, b.Position(), metres(b, k.Within))
	for _, mate := range mates {
		b.Tell(mate.ID)
	}
	if len(mates) == 0 {
		return c.Fail("no mate is near")
	}
	return ai.Success
}
