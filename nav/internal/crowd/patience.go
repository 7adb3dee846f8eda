package crowd

import "math"

// Pushing does not clear every jam. So an agent also watches how much of his way is
// left. When that has not shrunk for a while he looks for a way round the others,
// then backs off to let them by, again and again, and in the end gives up.

const (
	stallRadius    = 0.5 // an agent that stays within this of one spot is stalling
	progressStep   = 0.5 // metres by which the way must shrink
	jamDelay       = 1.5 // mean seconds without progress before he acts, among posts
	jamDelayInOpen = 10  // and elsewhere, where pushing nearly always does it
	giveUpDelay    = 60  // seconds without progress, beyond what a longer way takes
)

// progress is how an agent is getting on, from one moment to the next and over his whole trip.
type progress struct {
	bestDistance  float64 `save:"best_distance"`   // the least so far to the path's next point
	blocked       float64 `save:"blocked"`         // seconds since that shrank
	blockedAtPost float64 `save:"blocked_at_post"` // those of them spent at a post
	sinceProgress float64 `save:"since_progress"`  // seconds since he, or the queue ahead of him, last got anywhere
	plantedAt     Vec     `save:"planted_at"`      // where his post is, while he is a statue
	stallOrigin   Vec     `save:"stall_origin"`    // the spot at which he may be stalling

	leastLeft float32 `save:"least_left"` // of his way, so far; 0 before he has looked
	mostLeft  float32 `save:"most_left"`  // and the most since then
	fruitless float32 `save:"fruitless"`  // seconds since then
	jammed    float32 `save:"jammed"`     // those of them spent blocked since he last acted on that
	backOffs  uint8   `save:"back_offs"`  // times that he has acted on a jam since his last progress
	returns   uint8   `save:"returns"`    // times that he has walked back to his goal
}

// Stalled is described in nav.
func (a *Agent) Stalled() float64 { return a.stalled }

// HeldUp is described in nav.
func (a *Agent) HeldUp() float64 {
	switch {
	case a.state != Moving:
		return 0
	case a.kind == drive || a.stage == crossing:
		return a.stalled
	}
	return max(a.blocked, float64(a.fruitless))
}

func (a *Agent) resetPatience() {
	a.leastLeft, a.mostLeft = 0, 0
	a.fruitless, a.jammed, a.backOffs = 0, 0, 0
}

// trackTrip is called for a Moving agent whenever he looks along his path.
func (s *steerer) trackTrip(seconds float64) {
	a := s.agent
	if a.stage == toRefuge {
		a.fruitless, a.timeLeft = a.fruitless+float32(seconds), a.timeLeft-seconds
		if a.timeLeft <= 0 {
			a.request = requestPath
		}
		return
	}
	if a.stage == queuing {
		a.wait(seconds)
		if a.stalled > giveUpDelay {
			a.request = requestHalt
		}
		return
	}
	left := float32(a.wayLeft())
	if a.leastLeft == 0 {
		a.leastLeft = left
	}
	if left < a.leastLeft-float32(min(progressStep, a.speed)) {
		a.resetPatience()
		a.leastLeft = left
		return
	}
	a.mostLeft = max(a.mostLeft, left)
	const timesOver, inQueue = 3, 0.1 // how often he may walk the extra way; and how time counts behind those who move
	if a.sinceProgress < queueTimeout && a.blocked > pushDelay {
		a.fruitless += float32(seconds * inQueue)
	} else {
		a.fruitless += float32(seconds)
	}
	if float64(a.fruitless) > giveUpDelay+timesOver*float64(a.mostLeft-a.leastLeft)/max(a.speed, restSpeed) {
		a.request = requestHalt
		return
	}
	if a.blocked < pushDelay {
		return
	}
	delay := float64(jamDelayInOpen)
	if s.isAtPost() {
		delay = jamDelay
	} else if a.sinceProgress < queueTimeout {
		return
	}
	a.jammed += float32(seconds)
	if float64(a.jammed) > delay*a.pushTimeout()/meanPushTimeout {
		a.jammed, a.backOffs = 0, min(a.backOffs, math.MaxUint8-2)+1
		a.request = max(a.request, requestDetour)
		if a.backOffs%2 == 0 {
			a.request = max(a.request, requestRefuge)
		}
	}
}
