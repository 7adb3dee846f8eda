package sense

import (
	"errors"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/envelope"
)

var format = envelope.Head{Format: "senses", Version: 1}

type saved struct {
	envelope.Head
	Now     float64       `json:"now"`
	Steps   int64         `json:"steps"`
	Members []savedMember `json:"members"`
	Shared  []*pool       `json:"shared,omitempty"`
	Waiting []noise       `json:"waiting,omitempty"`
	Recent  []Noise       `json:"recent,omitempty"`
}

type savedMember struct {
	Agent int `json:"agent"`
	Config
	Known memory `json:"known,omitempty"`
}

// MarshalBinary saves what everyone can sense and knows. It is JSON, and equal senses give equal bytes.
func (s *Senses) MarshalBinary() ([]byte, error) {
	all := saved{Now: s.now, Steps: s.steps, Waiting: s.waiting, Recent: s.recent}
	for _, e := range s.members {
		if !e.agent.Removed() {
			all.Members = append(all.Members, savedMember{e.index, e.config, slices.Clone(e.known).pruned(s, e.config.Forget)})
		}
	}
	for _, p := range s.shared {
		all.Shared = append(all.Shared, &pool{p.Side, slices.Clone(p.Known).pruned(s, p.forget(s))})
	}
	return format.Seal(&all)
}

// MarshalJSON is [Senses.MarshalBinary], so that senses can be a field of a game's own save, after its crowd.
func (s *Senses) MarshalJSON() ([]byte, error) { return s.MarshalBinary() }

// UnmarshalBinary makes the senses what they were. Load their crowd first. The [Eyes] of an
// agent who is in both stay the same object. After an error the senses are unchanged.
func (s *Senses) UnmarshalBinary(data []byte) error {
	if err := format.Verify(data); err != nil {
		return err
	}
	return s.UnmarshalJSON(data)
}

// UnmarshalJSON is [Senses.UnmarshalBinary] for a field of a game's own save.
func (s *Senses) UnmarshalJSON(data []byte) error {
	var all saved
	if err := format.Open(data, &all); err != nil {
		return err
	}
	if err := s.check(all); err != nil {
		return err
	}
	before := Senses{members: s.members}
	s.members = nil
	for _, m := range all.Members {
		if place, has := before.find(m.Agent); has {
			s.members = append(s.members, before.members[place])
		}
		s.Add(s.crowd.Agent(m.Agent), m.Config).known = m.Known
	}
	s.now, s.steps, s.shared = all.Now, all.Steps, all.Shared
	s.waiting, s.recent = all.Waiting, all.Recent
	return nil
}

func (s *Senses) check(all saved) error {
	if s.crowd == nil {
		return errors.New("senses need their crowd before they can be loaded; make them with New")
	}
	inOrder := func(m memory) bool {
		return slices.IsSortedFunc(m, func(a, b trace) int { return a.Of - b.Of })
	}
	for i, m := range all.Members {
		switch {
		case !inOrder(m.Known) || i > 0 && m.Agent <= all.Members[i-1].Agent:
			return format.Damaged()
		case s.crowd.Agent(m.Agent) == nil:
			return errors.New("the senses were saved with an agent whom this crowd lacks; load the crowd first")
		}
	}
	if slices.ContainsFunc(all.Shared, func(p *pool) bool { return p == nil || !inOrder(p.Known) }) {
		return format.Damaged()
	}
	return nil
}
