// Package sound makes and plays the game's sounds.
package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	mostAtOnce = 12
	// closest keeps eight axes that strike together from sounding as one loud one.
	closest   = rate / 20
	glide     = 1 / (0.05 * rate) // the share of the way that a loudness goes in a sample
	frameSize = 8                 // bytes: two channels of float32
)

// Player mixes the sounds that are playing. Until it is opened, it is silent.
type Player struct {
	mu       sync.Mutex
	samples  [effects][]float32
	playing  []playback
	fire     playback
	fireGoal playback // whose loudness the fire glides to, since a jump would click
	volume   float32
	device   *oto.Player // kept, or it would be collected and stop
}

type playback struct {
	effect      Effect
	at          int
	left, right float32
}

// Open starts to play through the machine's sound device, if there is one. It
// uses oto itself, because an error in Ebitengine's audio would end the game.
func (p *Player) Open() {
	if !mayHaveDevice() {
		return
	}
	go func() {
		awaitPlayer()
		context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: 40 * time.Millisecond})
		if err != nil {
			return
		}
		// A browser is ready only after the player has touched the page.
		<-ready
		if context.Err() != nil {
			return
		}
		p.prepare()
		p.device = context.NewPlayer(p)
		p.device.SetBufferSize(rate / 20 * frameSize)
		p.device.Play()
	}()
}

func (p *Player) prepare() {
	var samples [effects][]float32
	for effect := range effects {
		samples[effect] = render(effect)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.samples, p.fire.effect = samples, fire
}

// SetVolume sets how loud everything is, from 0 to 1.
func (p *Player) SetVolume(volume float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.volume = float32(volume * volume) // the ear hears ratios
}

func placed(effect Effect, loudness, pan float64) playback {
	angle := (min(max(pan, -1), 1) + 1) * math.Pi / 4
	return playback{effect, 0, float32(loudness * math.Cos(angle)), float32(loudness * math.Sin(angle))}
}

// Play starts an effect, at a loudness from 0 to 1 and a place from -1, left, to 1.
func (p *Player) Play(effect Effect, loudness, pan float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	justPlayed := slices.ContainsFunc(p.playing, func(other playback) bool { return other.effect == effect && other.at < closest })
	if p.samples[effect] != nil && loudness > 0 && !justPlayed && len(p.playing) < mostAtOnce {
		p.playing = append(p.playing, placed(effect, loudness, pan))
	}
}

// SetFire sets how loudly, and where, a bonfire crackles.
func (p *Player) SetFire(loudness, pan float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fireGoal = placed(fire, loudness, pan)
}

// Read gives the device the next stretch of sound.
func (p *Player) Read(out []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	out = out[:len(out)/frameSize*frameSize]
	goal := p.fireGoal
	if unseen() { // nothing updates a hidden page, so its fire would crackle on
		goal = playback{}
	}
	for frame := range slices.Chunk(out, frameSize) {
		p.fire.left += (goal.left - p.fire.left) * glide
		p.fire.right += (goal.right - p.fire.right) * glide
		p.fire.at %= len(p.samples[fire])
		left, right := p.next(&p.fire)
		for i := range p.playing {
			l, r := p.next(&p.playing[i])
			left, right = left+l, right+r
		}
		binary.LittleEndian.PutUint32(frame, math.Float32bits(soften(left*p.volume)))
		binary.LittleEndian.PutUint32(frame[4:], math.Float32bits(soften(right*p.volume)))
	}
	p.playing = slices.DeleteFunc(p.playing, func(s playback) bool { return s.at >= len(p.samples[s.effect]) })
	return len(out), nil
}

func (p *Player) next(s *playback) (left, right float32) {
	if samples := p.samples[s.effect]; s.at < len(samples) {
		s.at++
		return samples[s.at-1] * s.left, samples[s.at-1] * s.right
	}
	return 0, 0
}

// soften keeps any sum of sounds between -1 and 1, without the crack of clipping.
func soften(x float32) float32 { return x / (1 + max(x, -x)) }
