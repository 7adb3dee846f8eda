package game

import (
	"runtime"
	"slices"
)

// thinkAll runs the brains in order of id, because they claim and take wood.
func (w *World) thinkAll() {
	const batch = 64
	for units := range slices.Chunk(w.units, batch) {
		if len(w.units) > 8*batch {
			w.warm(units)
		}
		for _, u := range units {
			if u.state.On {
				u.think()
			}
		}
	}
}

// warm reads what the units' brains are about to need. In a crowd most time
// goes in waiting for memory, and in a loop this short the waits overlap.
func (w *World) warm(units []*Unit) {
	sum := 0
	for _, u := range units {
		sum += len(u.mind.State()) + len(u.mind.Reason()) + int(u.mind.Context().Now()) + int(u.agent.State()) + int(u.agent.Position().X+u.agent.Stalled()+u.state.Facing.X)
		if target := u.Target(); target != nil {
			sum += target.Wood()
		}
	}
	w.warmed = sum
}

// settler settles one share of the units. Settling touches no other unit, so
// the shares may run at once, and their number changes nothing.
type settler struct {
	units        []*Unit
	longestStall int64
	done         chan struct{}
	help         func() // ready made, so that starting a goroutine allocates nothing
}

func (s *settler) run() {
	longest := int64(0)
	for _, u := range s.units {
		if u.state.On {
			u.settle()
			longest = max(longest, u.state.Stall.Ticks)
		}
	}
	s.longestStall = longest
}

func (w *World) settleAll() {
	const smallestShare = 1000
	shares := 1
	if len(w.units) >= 2*smallestShare {
		shares = min(runtime.GOMAXPROCS(0), len(w.units)/smallestShare)
	}
	for len(w.settlers) < shares {
		s := &settler{done: make(chan struct{}, 1)}
		s.help = func() { s.run(); s.done <- struct{}{} }
		w.settlers = append(w.settlers, s)
	}
	for i, s := range w.settlers[:shares] {
		if s.units = w.units[i*len(w.units)/shares : (i+1)*len(w.units)/shares]; i > 0 {
			go s.help()
		}
	}
	w.settlers[0].run()
	for i, s := range w.settlers[:shares] {
		if i > 0 {
			<-s.done
		}
		w.state.LongestStall = max(w.state.LongestStall, s.longestStall)
	}
}
