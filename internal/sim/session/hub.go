package session

import (
	"cmp"
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/inspect"
)

// inspection is a session's side of the debugger: the same hub that any game has.
type inspection struct {
	hub   *inspect.Hub // nil until Remember
	names []string     // by unit; the hub needs them to differ
	hit   *inspect.Hit
	saved []inspect.SavedBreakpoint // that wait for the hub
}

// Remember starts to keep what rewinding and the debugger need, from now on.
func (s *Session) Remember() {
	if s.hub != nil {
		return
	}
	s.Record()
	s.hub = inspect.New()
	s.hub.TickSeconds, s.hub.Director = game.TickSeconds, director{s}
	taken := map[string]bool{}
	for _, u := range s.world.Units() { // in order, so that an agent's id is its unit's
		name := u.Name()
		for taken[name] {
			name = fmt.Sprint(name, " ", u.ID())
		}
		taken[name], s.names = true, append(s.names, name)
		inspect.Watch(s.hub, name, u.Mind(), u)
	}
	for id := 1; id <= game.SquadSize; id++ { // also in a crowd
		s.hub.Look(inspect.Query{Agent: id})
	}
	s.hub.LoadBreakpoints(s.saved)
	s.keepFrame()
}

func (s *Session) breakpoints() []inspect.SavedBreakpoint {
	if s.hub == nil {
		return s.saved
	}
	return s.hub.SaveBreakpoints()
}

// Hub returns what a debugger works with, or nil before [Session.Remember]. Its agents' ids are the units'.
func (s *Session) Hub() *inspect.Hub { return s.hub }

// TakeHit returns the first breakpoint that was reached since the last call, or
// nil. Ask after each step, and pause if there is one.
func (s *Session) TakeHit() (hit *inspect.Hit) {
	hit, s.hit = s.hit, nil
	return hit
}

// letGo takes the pause out of the hub's hands: a session steps when it is told to.
func (s *Session) letGo() {
	if view := s.hub.Look(inspect.Query{}); view.Paused {
		s.hit = cmp.Or(s.hit, view.Hit)
		_, _ = s.hub.Do(inspect.Command{Do: inspect.Resume}) // which is never refused
	}
}

// director implements [inspect.Director], so that experiments are recorded and a seek replays commands.
type director struct{ *Session }

func (d director) Tick() int { return d.world.Tick() }

func (d director) Seek(tick int) error { return d.seek(tick) }

func (d director) Force(unit int, node ai.NodeID, override ai.Override) error {
	return d.Do(game.Force{Unit: unit, Node: node, Override: override})
}

func (d director) SetEntry(unit int, name string, value ai.Value) error {
	return d.Do(game.SetEntry{Unit: unit, Name: name, Value: value})
}
