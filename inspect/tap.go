package inspect

import "github.com/gatherer/gatherer/ai"

// tap lets the hub observe a mind beside the game's own observer.
type tap struct {
	mind        mind
	hubs, games ai.Observer
	busy        bool // the game's observer may pass its news on to this one, which it found in place
}

func newTap(m mind, hubs ai.Observer) *tap {
	t := &tap{mind: m, hubs: hubs}
	t.renew()
	return t
}

// Observe implements [ai.Observer].
func (t *tap) Observe(e ai.Observation) {
	if t.busy {
		return
	}
	t.busy = true
	defer func() { t.busy = false }()
	if t.hubs != nil {
		t.hubs.Observe(e)
	}
	if t.games != nil {
		t.games.Observe(e)
	}
}

// renew takes in an observer that the game has set since.
func (t *tap) renew() {
	if t != nil && t.mind.Observer() != ai.Observer(t) {
		t.games = t.mind.Observer()
		t.mind.SetObserver(t)
	}
}

func (t *tap) remove() {
	if t == nil {
		return
	}
	t.hubs = nil
	if t.mind.Observer() == ai.Observer(t) {
		t.mind.SetObserver(t.games)
	}
}
