package screens

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// inLargestCrowd returns a window with a crowd that is saved while it goes on, in which the player has done something.
func inLargestCrowd(t *testing.T, kept store.Store, footmen int) *hand {
	h := launch(t, kept)
	h.pick("Sandbox")
	h.crowd = footmen / 10
	h.hit("m")
	h.pick("Crowd of 100,000", "Start")
	require.Equal(t, hostThink, h.world.Think())
	h.hit(" ")
	h.savings.finish()
	require.True(t, h.do(game.Switch{Unit: 1}))
	return h
}

func TestALargeCrowdIsAutosavedAsItWasWhileItGoesOn(t *testing.T) {
	kept := store.Folder(t.TempDir())
	h := inLargestCrowd(t, kept, mostSavedAtOnce)
	taken := h.world.Hash()
	h.autosave(autosaveSeconds)
	assert.Empty(t, savedHashes(t, kept), "the game has not waited")
	assert.True(t, h.atRisk())
	h.step()
	h.autosave(autosaveSeconds)
	require.Len(t, h.savings, 1, "the next waits for its turn")

	<-h.savings[0].done
	h.touch()
	assert.Equal(t, []string{taken}, savedHashes(t, kept))
	h.autosave(0)
	<-h.savings[0].done
	h.touch()
	assert.Equal(t, []string{h.world.Hash()}, savedHashes(t, kept))
	assert.False(t, h.atRisk())
}

func TestNothingIsLostWhileASaveIsUnderWay(t *testing.T) {
	kept := store.Folder(t.TempDir())
	h := inLargestCrowd(t, kept, mostSavedAtOnce)
	h.autosave(autosaveSeconds)
	for range 3 {
		h.step()
		h.quickSave()
	}
	marked := h.world.Hash()
	assert.Len(t, h.savings, mostUnderWay)
	h.step()
	h.quickLoad()
	assert.Equal(t, marked, h.world.Hash())

	h.autosave(autosaveSeconds)
	h.step()
	closed := h.world.Hash()
	h = h.reload(kept)
	assert.ElementsMatch(t, []string{marked, closed}, savedHashes(t, kept))
	h.pick("Continue")
	assert.Equal(t, closed, h.world.Hash())
}

func TestTheLargestCrowdIsStoredAndLetGoWhenItIsLeft(t *testing.T) {
	kept := store.Folder(t.TempDir())
	h := inLargestCrowd(t, kept, mostFootmenWaiting+10)
	crowd := h.play
	h.autosave(autosaveSeconds)
	h.step()
	h.startGame(sandboxOptions)
	assert.NotContains(t, h.waiting, crowd)
	assert.Equal(t, []string{crowd.world.Hash()}, savedHashes(t, kept))
	assert.False(t, h.atRisk())
}

func TestALargeCrowdThatCannotBeStoredStaysInMemory(t *testing.T) {
	h := inLargestCrowd(t, &fullStore{Store: store.Folder(t.TempDir()), full: true}, mostFootmenWaiting+10)
	crowd := h.play
	h.autosave(autosaveSeconds)
	h.startGame(sandboxOptions)
	assert.Contains(t, h.waiting, crowd)
	assert.True(t, h.atRisk())
}
