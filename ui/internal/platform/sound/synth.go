package sound

import (
	"math"
	"math/rand/v2"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// Every sound is made here, from sine waves and noise, so the game ships no recordings.

const rate = 44100 // samples a second

// Effect is one of the game's sounds.
type Effect uint8

// The effects.
const (
	Chop Effect = iota
	Drop
	Alarm
	Roar
	fire // a loop, which Player.SetFire controls
	effects
)

// voice gives the sample at a time, in seconds from its start.
type voice func(t float64) float64

var recipes = [effects]struct {
	seconds float64
	voice   func(*rand.Rand) voice
}{
	Chop: {0.22, chop}, Drop: {0.45, drop}, Alarm: {0.5, alarm}, Roar: {roarSeconds, roar}, fire: {4, crackle},
}

// render returns an effect's samples, with its peak at 1.
func render(effect Effect) []float32 {
	recipe := recipes[effect]
	sample, samples, peak := recipe.voice(rand.New(rand.NewPCG(1, uint64(effect)))), make([]float32, int(recipe.seconds*rate)), float32(0)
	drift := 0.0
	for i := range samples {
		t := float64(i) / rate
		attack, release := min(1, t/0.001), min(1, (recipe.seconds-t)/0.01) // no click at either end
		level := sample(t)*attack - drift                                   // what lies under 20 Hz only pushes a speaker off centre
		drift += level * 2 * math.Pi * 20 / rate
		samples[i] = float32(level * release)
		peak = max(peak, samples[i], -samples[i])
	}
	for i := range samples {
		samples[i] /= peak
	}
	return samples
}

// ring is a tone that dies away. It takes two of its waves to start, or it would click.
func ring(t, hertz, lasts float64) float64 {
	if t < 0 {
		return 0
	}
	return math.Sin(2*math.Pi*hertz*t) * math.Exp(-t/lasts) * geom.Ease(t*hertz/2)
}

// hiss returns noise without what lies above some pitch.
func hiss(random *rand.Rand, hertz float64) func() float64 {
	level, follow := 0.0, 1-math.Exp(-2*math.Pi*hertz/rate)
	return func() float64 {
		level += follow * (random.NormFloat64() - level)
		return level
	}
}

// chop is the crack of the blade, and then the trunk ringing.
func chop(random *rand.Rand) voice {
	crack := hiss(random, 3500)
	return func(t float64) float64 {
		return crack()*math.Exp(-t/0.012) + 0.8*ring(t, 190, 0.045) + 0.5*ring(t, 470, 0.03) + 0.25*ring(t, 1130, 0.015)
	}
}

// drop is three logs that land one after another.
func drop(*rand.Rand) voice {
	log := func(t, hertz float64) float64 { // a phone plays only the overtones
		return ring(t, hertz, 0.05) + 0.7*ring(t, 2.7*hertz, 0.03) + 0.5*ring(t, 5.2*hertz, 0.018)
	}
	return func(t float64) float64 { return log(t, 150) + 0.7*log(t-0.09, 205) + 0.5*log(t-0.2, 175) }
}

// alarm is a yelp of two rising notes.
func alarm(*rand.Rand) voice {
	note := func(t, hertz float64) float64 { return ring(t, hertz, 0.07) + 0.3*ring(t, 2*hertz, 0.04) }
	return func(t float64) float64 { return note(t, 660) + note(t-0.1, 990) }
}

// roar is a rough throat whose pitch swells and sinks, with breath.
func roar(random *rand.Rand) voice {
	breath, tremor, phase := hiss(random, 900), hiss(random, 30), 0.0
	return func(t float64) float64 {
		swell := math.Sin(math.Pi * math.Pow(t/roarSeconds, 0.6))
		phase += (62 + 48*swell + 300*tremor()) / rate
		throat := 0.0
		for harmonic := 1.0; harmonic <= 9; harmonic++ {
			throat += math.Sin(2*math.Pi*phase*harmonic) / harmonic
		}
		return swell * (0.7 + 0.3*math.Sin(2*math.Pi*27*t)) * (throat + 2.5*breath())
	}
}

const roarSeconds = 1.1

// crackle is a low murmur, with pops at random.
func crackle(random *rand.Rand) voice {
	murmur, spark, pop := hiss(random, 220), hiss(random, 5000), 0.0
	return func(float64) float64 {
		pop *= 0.993
		if random.Float64() < 9.0/rate {
			pop = 0.3 + random.Float64()
		}
		return 0.8*murmur() + pop*spark()
	}
}
