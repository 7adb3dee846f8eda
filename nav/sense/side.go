package sense

import "slices"

// pool is what the members of a side that shares have sensed.
type pool struct {
	Side  int    `json:"side"`
	Known memory `json:"known,omitempty"`
}

// Share says whether each member of a side knows at once what any of them senses. To him it is [Told].
func (s *Senses) Share(side int, shares bool) {
	switch has := s.poolOf(side) != nil; {
	case shares && !has:
		s.shared = append(s.shared, &pool{Side: side})
	case !shares:
		s.shared = slices.DeleteFunc(s.shared, func(p *pool) bool { return p.Side == side })
	}
}

func (s *Senses) poolOf(side int) *pool {
	for _, p := range s.shared {
		if p.Side == side {
			return p
		}
	}
	return nil
}

// forget returns how long the member with the best memory remembers.
func (p *pool) forget(s *Senses) (longest float64) {
	for _, e := range s.members {
		if e.config.Side == p.Side {
			longest = max(longest, e.config.Forget)
		}
	}
	return longest
}

// gather takes up what has been sensed in this step. A place that was seen or felt is surer than a sound's.
func (p *pool) gather(s *Senses) {
	forget := p.forget(s)
	for _, e := range s.members {
		for i := 0; e.config.Side == p.Side && i < len(e.known); i++ {
			if own := &e.known[i]; own.Step == s.steps {
				if t := p.Known.trace(own.Of, s, forget, &s.spare); t.Step < s.steps || t.By == Sound {
					t.news = own.news
				}
			}
		}
	}
}
