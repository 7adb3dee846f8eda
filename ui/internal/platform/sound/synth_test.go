package sound

import (
	"math"
	"math/cmplx"
	"testing"

	"github.com/stretchr/testify/assert"
)

func energy(samples []float32) (sum float64) {
	for _, x := range samples {
		sum += float64(x * x)
	}
	return sum
}

// shareUnder returns how much of a sound's energy lies under a pitch, by its Fourier transform.
func shareUnder(samples []float32, hertz float64) float64 {
	n, sum := float64(len(samples)), 0.0
	for bin := 0.0; bin*rate/n < hertz; bin++ {
		total, phase, turn := 0i, 1+0i, cmplx.Rect(1, -2*math.Pi*bin/n)
		for _, x := range samples {
			total, phase = total+complex(float64(x), 0)*phase, phase*turn
		}
		sum += min(2, bin+1) * real(total*cmplx.Conj(total)) / n
	}
	return sum / energy(samples)
}

func TestEverySoundIsCentredUnclippedAndStartsAndEndsInSilence(t *testing.T) {
	for effect := range effects {
		samples, sum, atPeak := render(effect), 0.0, 0
		for _, x := range samples {
			sum += float64(x)
			if max(x, -x) > 0.999 {
				atPeak++
			}
		}
		assert.InDelta(t, 0, sum/float64(len(samples)), 2e-4, "the offset of effect %d", effect)
		assert.Contains(t, []int{1, 2}, atPeak, "effect %d touches full scale, and is not flattened there", effect)
		assert.InDelta(t, 0, samples[0], 1e-3)
		assert.InDelta(t, 0, samples[len(samples)-1], 1e-3)
		if effect != fire {
			assert.Less(t, energy(samples[len(samples)-rate/50:])/energy(samples), 1e-4, "effect %d is cut off", effect)
		}
	}
}

// A click in a tone is a corner in its wave, which the fourth difference makes stand out.
func TestTheTonesHaveNoClick(t *testing.T) {
	for _, effect := range []Effect{Drop, Alarm} {
		s, sharpest := render(effect), 0.0
		for i := 4; i < len(s); i++ {
			sharpest = max(sharpest, math.Abs(float64(s[i]-4*s[i-1]+6*s[i-2]-4*s[i-3]+s[i-4])))
		}
		assert.Less(t, sharpest, 0.02, "effect %d", effect)
	}
}

func TestEveryEffectCanBeHeardOnASmallSpeaker(t *testing.T) {
	for effect := range fire {
		assert.Less(t, shareUnder(render(effect), 350), 0.8, "effect %d", effect)
	}
}
