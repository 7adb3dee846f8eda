package nav

import "math"

// Pushing does not clear every jam. So an agent also watches how much of his way is
// left. When that has not shrunk for a while he looks for a way round the others,
// then backs off to let them by, again and again, and in the end gives up.

const (
	progressStep   = 0.5 // metres by which the way must shrink
	jamDelay       = 1.5 // mean seconds without progress before he acts, among posts
	jamDelayInOpen = 10  // and elsewhere, where pushing nearly always does it
	giveUpDelay    = 60  // seconds without progress, beyond what a longer way takes
)

func (a *Agent) resetPatience() {
	a.leastLeft, a.mostLeft, a.fruitless, a.jammed, a.backOffs = 0, 0, 0, 0, 0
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
