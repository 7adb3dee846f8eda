package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// listen returns the peaks, left and right, of the next so many seconds.
func listen(t *testing.T, p *Player, seconds float64) (peaks [2]float64) {
	out := make([]byte, int(seconds*rate)*frameSize)
	_, err := p.Read(out)
	require.NoError(t, err)
	for i, sample := range slices.Collect(slices.Chunk(out, 4)) {
		peaks[i%2] = max(peaks[i%2], math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(sample)))))
	}
	return peaks
}

func ready() *Player {
	p := &Player{}
	p.prepare()
	p.SetVolume(1)
	return p
}

func TestEachEffectIsHeardOnItsSideAndEnds(t *testing.T) {
	p := ready()
	for effect := range fire {
		p.Play(effect, 1, -1)
		peaks := listen(t, p, 2)
		assert.InDelta(t, 0.5, peaks[0], 0.01)
		assert.InDelta(t, 0, peaks[1], 1e-6)
		assert.Zero(t, listen(t, p, 0.1))
	}
}

func TestTheFireGoesOnUntilTheVolumeIsOff(t *testing.T) {
	p := ready()
	p.SetFire(1, 0)
	listen(t, p, 9)
	assert.Greater(t, listen(t, p, 1)[0], 0.05)
	p.SetVolume(0)
	assert.Zero(t, listen(t, p, 1))
}

func TestWithNoDeviceNothingPilesUp(t *testing.T) {
	var p Player
	p.Play(Chop, 1, 0)
	assert.Empty(t, p.playing)
}

func TestTheFireFadesInAndOutWithoutAClick(t *testing.T) {
	p := ready()
	listen(t, p, 1)
	p.SetFire(1, 0)
	assert.Less(t, listen(t, p, 0.001)[0], 0.005)
	listen(t, p, 1)
	p.SetFire(0, 0)
	assert.Greater(t, listen(t, p, 0.01)[0], 0.02)
	listen(t, p, 1)
	assert.Less(t, listen(t, p, 1)[0], 1e-6)
}

func TestADinNeverClips(t *testing.T) {
	p := ready()
	p.SetFire(1, -1)
	for range 40 {
		for effect := range fire {
			p.Play(effect, 1, -1)
		}
		assert.Less(t, listen(t, p, 0.06)[0], 0.9)
	}
}
