package game

import "runtime"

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
		if u.on {
			u.settle()
			longest = max(longest, u.stall.Ticks)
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
		s.units = w.units[i*len(w.units)/shares : (i+1)*len(w.units)/shares]
		if i > 0 {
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
