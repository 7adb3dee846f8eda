package screens

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/assets"
	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

func (a *App) playUntil(t *testing.T, state string) {
	for updates := 0; a.state() != state; updates++ {
		require.Less(t, updates, 10_000, "the screen is %s", a.state())
		a.Advance(longestUpdate, Input{})
	}
}

func TestTheCampLivesBehindTheTitleAndAKeyStartsPlaying(t *testing.T) {
	a := launch(t, store.Folder(t.TempDir())).App
	assert.InDelta(t, 60, a.ticksIn(60), 1)
	assert.Equal(t, title, a.state())
	a.hit("3")
	assert.Equal(t, playing, a.state())
	assert.False(t, a.world.Unit(3).On())
}

func TestALevelIsLostTriedAgainWonAndRemembered(t *testing.T) {
	a := camp(t)
	a.startLevel(0)
	a.playUntil(t, story)
	assert.Zero(t, a.ticksIn(10), "the clock waits for the story")
	a.hit("Enter")
	a.playUntil(t, ended)
	assert.Empty(t, a.settings.Best)

	a.hit("Enter", "2", "3", "4", "5", "6", "7", "8")
	a.playUntil(t, ended)
	a.hit("Enter")
	assert.Equal(t, 1, campaign.Find(a.session.Options()))

	later := camp(t)
	later.settings = loadSettings(a.profile, &later.notices)
	assert.InDelta(t, 45, later.settings.Best[campaign.Levels[0].Options.Map], 10)
}

func TestStartingAgainKeepsTheMendedBrain(t *testing.T) {
	a := start(t, campaign.Levels[1].Options)
	require.NoError(t, a.session.ReviseBrain(a.world.Unit(1).BrainName(), session.BuiltInBrainText(treeBrain)))
	a.startAgain()
	a.playUntil(t, ended)
	assert.GreaterOrEqual(t, a.world.Stockpiled(), a.world.Level().Goal)
}

func TestSettingsOfTheFirstVersionOpenAndNewerOnesAreLeftAlone(t *testing.T) {
	sample, err := os.ReadFile("testdata/settings-version-1.json")
	require.NoError(t, err)
	a := camp(t)
	require.NoError(t, a.profile.Write(settingsName, "", "", sample))
	a.settings = loadSettings(a.profile, &a.notices)
	assert.Equal(t, storedSettings{Version: 1, Volume: 3, Hints: 2, Best: map[string]float64{"campaign/first-wood": 42.5}}, a.settings.storedSettings)

	newer := []byte(`{"version": 2, "volume": "soft"}`)
	require.NoError(t, a.profile.Write(settingsName, "", "", newer))
	a.settings = loadSettings(a.profile, &a.notices)
	a.settings.changeVolume(1)
	kept, _ := a.profile.Read(settingsName)
	assert.Equal(t, newer, kept)
}

func TestEachHintIsToldOnce(t *testing.T) {
	a := camp(t)
	titleScreen{shared: &a.shared}.newSandbox()
	a.hit("Tab")
	assert.Equal(t, 1, a.settings.Hints)
	for range len(hints) * (hintSeconds + 1) {
		a.Advance(1, Input{})
	}
	a.settings = loadSettings(a.profile, &a.notices)
	assert.Equal(t, len(hints), a.settings.Hints)
}

func TestALostLevelCanBeRewoundAndWon(t *testing.T) {
	a := start(t, campaign.Levels[0].Options)
	a.playUntil(t, ended)
	a.hit("Esc")
	a.seek(0)
	a.hit("2", "3", "4", "5", "6", "7", "8", " ")
	a.playUntil(t, ended)
	assert.Positive(t, a.settings.Best[campaign.Levels[0].Options.Map])
}

func TestAMapWithLivesAndNoTimeShowsThem(t *testing.T) {
	text, err := fs.ReadFile(assets.Content, "campaign/first-wood.tmx")
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "mine.tmx")
	require.NoError(t, os.WriteFile(path, bytes.Replace(text, []byte("time-to-beat"), []byte("lives"), 1), 0o644))
	assert.Contains(t, start(t, session.Options{Map: path, Footmen: 1}).texts(), "Goal: 400 logs, 75 lives")
}

func TestALevelEndsAtTheSameTickAtAnyFrameRate(t *testing.T) {
	var ends []int
	for _, seconds := range []float64{0.01, longestUpdate} {
		a := start(t, campaign.Levels[0].Options)
		a.hit("2", "3", "4", "5", "6", "7", "8", "+", "+", "+")
		for a.state() != ended {
			a.Advance(seconds, Input{})
		}
		ends = append(ends, a.world.Tick())
	}
	assert.Equal(t, ends[0], ends[1])
}

func TestAShowcaseFollowsItsOwnBrainAndTakesItsOverlayAway(t *testing.T) {
	h := newHand(t, phones["upright"])
	for button, brain := range map[string]string{"Sentry post": "sentry", "Tiger hunt": "tiger-hunter", "Guard post": "guard", "Collector round": "collector"} {
		h.showTitle()
		h.touch()
		h.pick("Brain showcases", button)
		h.wait(2)
		assert.Equal(t, brain, h.selected.BrainName())
		assert.True(t, h.debug && h.scene.InView(h.selected), button)
	}
	h.startLevel(0)
	assert.False(t, h.debug)
}

func TestSettingsThatNotepadHasSavedKeepTheProgress(t *testing.T) {
	a := camp(t)
	require.NoError(t, a.profile.Write(settingsName, "", "", []byte("\ufeff{\r\n  \"version\": 1, \"best\": {\"campaign/first-wood\": 40}\r\n}\r\n")))
	a.settings = loadSettings(a.profile, &a.notices)
	assert.Equal(t, map[string]float64{"campaign/first-wood": 40}, a.settings.Best)
}
