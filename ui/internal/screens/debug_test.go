package screens

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// texts draws a frame, and returns where each text first stands.
func (a *App) texts() map[string]geom.Vec {
	places := map[string]geom.Vec{}
	a.layer.Canvas.OnText = func(line string, box geom.Rect) {
		if _, seen := places[line]; !seen {
			places[line] = box.Centre()
		}
	}
	a.Advance(0, Input{})
	a.Draw(target)
	a.layer.Canvas.OnText = nil
	return places
}

func (a *App) click(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		places := a.texts()
		require.Contains(t, places, text)
		a.tap(places[text])
	}
}

func (a *App) enter(text string) {
	a.Advance(0, Input{Keys: []Key{"1"}, Typed: keyboard.Input{Text: text, Strokes: []keyboard.Stroke{{Key: "Enter"}}}})
}

func TestInspectingNeverChangesTheWorld(t *testing.T) {
	for _, name := range []string{"camp", "guard-post", "sentry-post", "tiger-hunt", "collector-round"} {
		options := session.Options{Map: name, Seed: 3, Footmen: 2}
		plain, a := start(t, options), start(t, options)
		random := rand.New(rand.NewPCG(1, 1))
		a.hit("i")
		for range 12 {
			a.ticksIn(60)
			a.hit("Tab")
			room := a.debugger.Rooms(a.bounds).Inspector
			a.tap(room.Min.Add(geom.V(room.W()*random.Float64(), 60+280*random.Float64())))
		}
		for plain.world.Tick() < a.world.Tick() {
			plain.step()
		}
		assert.Equal(t, plain.world.Hash(), a.world.Hash(), name)
	}
}

func TestExperimentsAreUndoneByRewinding(t *testing.T) {
	a := start(t, session.Options{Seed: 1, Footmen: 8, Brain: "guard"})
	a.ticksIn(60)
	a.hit("i", " ")
	u := a.selected
	sight, _ := u.Mind().Brain().Entry("sight")
	a.click(t, "BLACKBOARD", "7")
	a.enter("far")
	assert.Contains(t, a.notices.text, "is not a number")
	a.click(t, "7")
	a.enter("2.5")
	assert.Equal(t, ai.ValueOf(2.5), sight.Get(u.Mind().Context()))
	assert.True(t, u.On(), "keys that are typed in a field do not reach the game")

	a.click(t, "CanSee", "force true")
	a.hit(".")
	assert.NotEqual(t, "Patrol", u.Doing())
	a.hit(",", ",")
	assert.Equal(t, ai.ValueOf(7.0), sight.Get(u.Mind().Context()))
	assert.Equal(t, "Patrol", u.Doing())
}

func TestANestedBrainOpensInPlace(t *testing.T) {
	file := filepath.Join(t.TempDir(), "nested.yaml")
	require.NoError(t, os.WriteFile(file, []byte(`version: 1
machine:
  start: Work
  states:
    Work:
      tree:
        sequence: [{do: SearchForResource}, {use: gatherer-machine.yaml}]
`), 0o644))
	a := start(t, session.Options{Footmen: 1, Brain: file})
	a.hit("i", ".")
	assert.NotContains(t, a.texts(), "SearchForResource")
	a.click(t, "Open Work")
	assert.Contains(t, a.texts(), "SearchForResource")
}

func TestARefusedSaveLeavesTheGameRunning(t *testing.T) {
	a := camp(t)
	a.ticksIn(60)
	a.hit("F5")
	saved := a.world.Hash()
	a.ticksIn(60)
	a.hit("F9")
	assert.Equal(t, saved, a.world.Hash())

	require.NoError(t, a.profile.Write(a.quickSaveName(), "", "", []byte("\x1f\x8b")))
	a.hit(" ", "F9")
	assert.Contains(t, a.notices.failure.cause, "cut short")
	assert.InDelta(t, 60, a.ticksIn(60), 2)
}

func TestAReplaySaysOnTheScreenWhenItDeparts(t *testing.T) {
	h := newHand(t, laptop)
	h.wait(9)
	packed, err := h.session.Recording()
	require.NoError(t, err)
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	text, err := io.ReadAll(unpacker)
	require.NoError(t, err)

	h.load(store.File{Name: "other.recording", Data: bytes.Replace(text, []byte(`"seed":1`), []byte(`"seed":2`), 1)})
	h.wait(3)
	assert.NotContains(t, h.read(), "no longer what was recorded")
	h.wait(2)
	assert.Contains(t, h.read(), "This is no longer what was recorded The replay departs from the recording between tick 0 and tick 240")
	h.hit("1")
	assert.NotContains(t, h.read(), "no longer what was recorded", "a command has taken it over")
}

func TestAnOldRecordingWaitsBehindItsNoticeHoweverItIsOpened(t *testing.T) {
	data, err := os.ReadFile("../../../internal/sim/session/testdata/version-2/camp-1.recording")
	require.NoError(t, err)
	s, err := session.Load(data)
	require.NoError(t, err)
	loaded := newHand(t, laptop)
	loaded.load(store.File{Name: "old.recording", Data: data})
	started := &hand{App: New(s, loaded.layer.Canvas, Options{Store: store.Folder(t.TempDir())}), t: t, glass: target}
	t.Cleanup(started.profile.Close)

	for _, h := range []*hand{loaded, started} {
		h.wait(1)
		assert.Contains(t, h.read(), "The release d97a3c2 shows it as it was")
		assert.Zero(t, h.world.Tick())
	}
}

func TestAReplayStopsAtItsEndAgainAfterARewindAndSaysSoOnlyThere(t *testing.T) {
	h := newHand(t, laptop)
	h.wait(2)
	end := h.world.Tick()
	recording, err := h.session.Recording()
	require.NoError(t, err)
	h.load(store.File{Name: "short.recording", Data: recording})
	for range 2 {
		h.wait(3)
		assert.Equal(t, end, h.world.Tick())
		assert.Contains(t, h.timeNotice(), "The recording ends here")
		h.seek(end / 2)
		h.togglePause()
	}
	h.wait(3)
	h.togglePause()
	h.wait(1)
	h.togglePause()
	h.wait(0.1)
	assert.Greater(t, h.world.Tick(), end)
	assert.NotContains(t, h.timeNotice(), "The recording ends here")
}
