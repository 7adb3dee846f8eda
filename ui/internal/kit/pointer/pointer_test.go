package pointer

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// outcome adds up the gestures of some samples, a tenth of a second apart.
type outcome struct {
	taps, orders int
	drag         geom.Vec
	zoom         float64
}

func play(samples ...Sample) outcome {
	var tracker Tracker
	sum := outcome{zoom: 1}
	for i, s := range samples {
		s.Time = time.Unix(0, 0).Add(time.Duration(i) * 100 * time.Millisecond)
		g := tracker.Update(s)
		sum.drag, sum.zoom = sum.drag.Add(g.Drag), sum.zoom*g.Zoom
		if g.Tap {
			sum.taps++
		}
		if g.Order {
			sum.orders++
		}
	}
	return sum
}

func touching(xs ...float64) (s Sample) {
	for _, x := range xs {
		s.Fingers = append(s.Fingers, geom.V(x, 0))
	}
	return s
}

func mouse(x float64, held bool) Sample { return Sample{Cursor: geom.V(x, 0), Held: held} }

func TestGestures(t *testing.T) {
	still, held := touching(10), mouse(10, true)
	for story, c := range map[string]struct {
		samples []Sample
		want    outcome
	}{
		"a shaky click is a tap":        {[]Sample{held, mouse(13, true), mouse(13, false)}, outcome{taps: 1, zoom: 1}},
		"a slow click is still a tap":   {[]Sample{held, held, held, held, held, held, held, mouse(10, false)}, outcome{taps: 1, zoom: 1}},
		"a drag is no tap":              {[]Sample{held, mouse(40, true), mouse(50, true), mouse(50, false)}, outcome{drag: geom.V(40, 0), zoom: 1}},
		"a right click orders":          {[]Sample{{Right: true}, {}}, outcome{orders: 1, zoom: 1}},
		"a finger taps":                 {[]Sample{still, {}}, outcome{taps: 1, zoom: 1}},
		"a long press orders once":      {[]Sample{still, still, still, still, still, still, still, still, {}}, outcome{orders: 1, zoom: 1}},
		"a cancelled touch is nothing":  {[]Sample{still, {Cancelled: true}}, outcome{zoom: 1}},
		"a pinch zooms and never jumps": {[]Sample{touching(100), touching(100, 200), touching(50, 250), touching(250), {}}, outcome{zoom: 2}},
		"the wheel zooms":               {[]Sample{{Notches: 1}}, outcome{zoom: zoomByNotch}},
	} {
		assert.Equal(t, c.want, play(c.samples...), story)
	}
}

func TestAStalledFrameDoesNotTurnATapIntoAnOrder(t *testing.T) {
	var tracker Tracker
	finger := touching(10)
	tracker.Update(finger)
	finger.Time = finger.Time.Add(2 * time.Second)
	assert.False(t, tracker.Update(finger).Order)
	assert.True(t, tracker.Update(Sample{Time: finger.Time}).Tap)
}
