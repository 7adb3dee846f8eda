package session

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/gatherer/gatherer/game"
)

func TestALoadThatOnlyComesHomeSoonerIsNoTurningPoint(t *testing.T) {
	var scores Scores
	var wood [2]int
	for second := range game.MatchSeconds + 1 {
		gains := map[int][2]int{30: {0, 120}, 33: {120, 0}, 200: {0, 40}}[second]
		wood = [2]int{wood[0] + gains[0], wood[1] + gains[1]}
		scores.Wood = append(scores.Wood, wood)
	}
	assert.Equal(t, Turn{Tick: 180 * game.TicksPerSecond, End: 200 * game.TicksPerSecond, Side: 1, Logs: 40}, scores.turn())
}
