package report

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPercentileIsRightToAboutOnePercentAndNeverLow(t *testing.T) {
	var h histogram
	assert.Zero(t, h.meanMilliseconds()+h.percentileMilliseconds(99))
	for i := range 1001 {
		h.add(time.Duration(i) * time.Millisecond)
	}
	assert.InDelta(t, 500, h.meanMilliseconds(), 1e-9)
	assert.InEpsilon(t, 500, h.percentileMilliseconds(50), 0.012)
	assert.GreaterOrEqual(t, h.percentileMilliseconds(99), 990.0)
	assert.Less(t, h.percentileMilliseconds(99), 990*1.012)
}

func TestARunTracksOnlyWhoIsSwitchedOnAndStopsAtAnError(t *testing.T) {
	s, err := session.New(session.Options{Footmen: 2})
	require.NoError(t, err)
	var track strings.Builder
	full := errors.New("the disk is full")
	_, err = Run(s, 10, func(w *game.World) error {
		if w.Tick() == 4 {
			return full
		}
		return Track(&track, w)
	})
	assert.ErrorIs(t, err, full)
	assert.Equal(t, 4, s.World().Tick())
	assert.Equal(t, 3, strings.Count(track.String(), "\n"))
	assert.Equal(t, 3*2, strings.Count(track.String(), `"footman"`))
}
