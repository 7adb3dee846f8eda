package screens

import (
	"time"

	"github.com/gatherer/gatherer/internal/sim/session"
)

const (
	mostSavedAtOnce = 2000 // units. The save of more is finished while the game goes on
	mostUnderWay    = 2    // saves, since each holds a whole world
)

// saving is a game that has been taken, and is being made into a file.
type saving struct {
	hurry, done chan struct{}
	data        []byte
	err         error
	store       func(data []byte, err error)
}

// savings are those under way. They are stored in order, and from an update, so an older one never replaces a newer.
type savings []*saving

func (p *play) isLarge() bool { return len(p.world.Units()) > mostSavedAtOnce }

// begin saves a game as it is now. Unless it is large, store has been called on return.
func (q *savings) begin(p *play, store func(data []byte, err error)) {
	q.finishAllBut(mostUnderWay - 1)
	s := &saving{hurry: make(chan struct{}), done: make(chan struct{}), store: store}
	*q = append(*q, s)
	go s.run(p.session.BeginSave())
	if !p.isLarge() {
		q.finish()
	}
}

// run rests between slices of its work, since a page has one thread. It keeps a quarter of that, however slow the frames are.
func (s *saving) run(finish session.Finish) {
	const leastSlice = 5 * time.Millisecond
	defer close(s.done)
	var until time.Time
	s.data, s.err = finish(func() {
		now := time.Now()
		if now.Before(until) {
			return
		}
		select {
		case <-s.hurry:
		case <-time.After(time.Millisecond):
		}
		until = time.Now().Add(max(leastSlice, time.Since(now)/3))
	})
}

// storeReady waits for none.
func (q *savings) storeReady() {
	for len(*q) > 0 {
		select {
		case <-(*q)[0].done:
			q.finishAllBut(len(*q) - 1)
		default:
			return
		}
	}
}

// finish waits until all are stored.
func (q *savings) finish() { q.finishAllBut(0) }

func (q *savings) finishAllBut(newest int) {
	for len(*q) > newest {
		s := (*q)[0]
		(*q)[0], *q = nil, (*q)[1:]
		close(s.hurry)
		<-s.done
		s.store(s.data, s.err)
	}
}
