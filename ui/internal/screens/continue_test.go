package screens

import (
	"archive/zip"
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// kill ends a window with no warning, and opens another.
func (h *hand) kill(kept store.Store) *hand {
	h.profile.Close()
	return launch(h.t, kept)
}

func (h *hand) upload(name string, data []byte) {
	file := make(chan store.File, 1)
	file <- store.File{Name: name, Data: data}
	h.incoming = file
	h.wait(0.05)
}

func TestContinueGivesTheGameThatWasLastOnTheScreen(t *testing.T) {
	playLevel := func(h *hand) {
		h.toMainMenu()
		h.pick("Campaign", "1. First wood", "Start")
		h.hit("2", " ")
	}
	for name, wander := range map[string]func(*hand){
		"back from a level": func(h *hand) { playLevel(h); h.toMainMenu(); h.pick("Sandbox") },
		"after F9":          func(h *hand) { h.hit("F5", "4", " "); h.wait(1); h.Keep(); h.hit("F9") },
		"another's F9":      func(h *hand) { h.hit("F5", "4"); playLevel(h); h.hit("F9") },
		"an untouched game": func(h *hand) { h.startMap("guard-post"); h.hit(" ") },
		"an upload": func(h *hand) {
			save, err := h.session.Save()
			require.NoError(t, err)
			playLevel(h)
			h.upload("a.save", save)
		},
	} {
		for ending, end := range map[string]func(*hand, store.Store) *hand{"reload": (*hand).reload, "kill": (*hand).kill} {
			kept := store.Folder(t.TempDir())
			h := inSandbox(t, kept)
			wander(h)
			h.touch()
			shown := h.world.Hash()
			h = end(h, kept)
			h.pick("Continue")
			assert.Equal(t, shown, h.world.Hash(), "%s, then a %s", name, ending)
		}
	}
}

func TestAfterAReloadOnlyNewGameStartsOne(t *testing.T) {
	for name, act := range map[string]func(*hand){
		"Sandbox":         func(h *hand) { h.pick("Sandbox") },
		"beside the menu": func(h *hand) { h.aim(geom.V(900, 300)) },
		"a stray key":     func(h *hand) { h.hit("4", "Esc") },
		"a fruitless F9":  func(h *hand) { h.hit("F9"); h.touch(); h.hit("Enter") },
		"the lit button":  func(h *hand) { h.hit("Enter", "m"); h.pick("Back to this game") },
		"from the editor": func(h *hand) {
			h.pick("Editor", "Behavior tree", "Back to the game; your work stays open (E)", "Continue")
		},
	} {
		kept := store.Folder(t.TempDir())
		h := inSandbox(t, kept)
		played := h.world.Hash()
		h = h.reload(kept)
		act(h)
		assert.Equal(t, played, h.world.Hash(), name)
	}
	kept := store.Folder(t.TempDir())
	h := launch(t, kept)
	h.pick("Campaign", "1. First wood", "Start")
	assert.NotContains(t, h.reload(kept).read(), "Sandbox", "there is none to go back to")
}

func TestAFinishedLevelStillLeadsToTheNext(t *testing.T) {
	kept := store.Folder(t.TempDir())
	h := launch(t, kept)
	h.pick("Campaign", "1. First wood", "Start")
	h.winFirstLevel()
	h.hit("Esc")
	h.toMainMenu()
	h.pick("Continue")
	assert.Contains(t, h.read(), "Next level")
	h = h.reload(kept)
	h.pick("Continue", "Next level")
	assert.Equal(t, 1, campaign.Find(h.session.Options()))
}

func TestContinuePassesOverADamagedSaveAndSaysSo(t *testing.T) {
	kept := store.Folder(t.TempDir())
	h := inSandbox(t, kept)
	older, olderName := h.world.Hash(), h.autosaveName()
	h.startMap("guard-post")
	h.hit("1")
	h.Keep()
	require.NoError(t, kept.Write(h.autosaveName(), []byte("\x1f\x8b")))
	h = h.kill(kept)
	h.pick("Continue")
	assert.Equal(t, older, h.world.Hash())
	assert.Contains(t, h.read(), "so this is the game before it The file is cut short")

	require.NoError(t, kept.Write(olderName, nil))
	h = h.kill(kept)
	h.pick("Continue")
	assert.Equal(t, title, h.state())
}

func TestOnlyAGameInWhichSomethingHappenedIsListed(t *testing.T) {
	h := launch(t, store.Folder(t.TempDir()))
	for _, name := range []string{"guard-post", "tiger-hunt", "camp"} {
		h.dismiss()
		h.startMap(name)
		h.wait(1)
	}
	assert.Empty(t, h.stored())
	for h.world.Stockpiled() == 0 {
		h.step()
	}
	assert.Len(t, h.stored(), 1)
}

func TestALevelWithMoreFootmenSetsNoBestTime(t *testing.T) {
	options := campaign.Levels[0].Options
	options.Footmen = 60
	a := start(t, options)
	a.playUntil(t, ended)
	assert.Contains(t, a.texts(), "Goal reached!")
	assert.Empty(t, a.settings.Best)
}

// repacked is a backup as it is once someone has unpacked it, and packed its folder.
func repacked(t *testing.T, backup []byte) []byte {
	from, err := zip.NewReader(bytes.NewReader(backup), int64(len(backup)))
	require.NoError(t, err)
	var file bytes.Buffer
	to := zip.NewWriter(&file)
	for _, entry := range from.File {
		entry.Name = "game/" + entry.Name
		require.NoError(t, to.Copy(entry))
	}
	require.NoError(t, to.Close())
	return file.Bytes()
}

func TestEverythingGoesOutAndComesBackAsOneFileAndReplacesNothing(t *testing.T) {
	home, away := store.Folder(t.TempDir()), store.Folder(t.TempDir())
	h := inSandbox(t, home)
	h.toMainMenu()
	h.pick("Campaign", "1. First wood", "Start")
	h.winFirstLevel()
	h.meet("1. Idlers")
	h.applyEntry("mine")
	h.addEntry("unsaved")
	backup, err := h.backup()
	require.NoError(t, err)

	other := launch(t, away)
	other.meet("1. Idlers")
	other.applyEntry("theirs")
	other.Keep()
	want := append(savedHashes(t, home), savedHashes(t, away)...)
	for _, file := range [][]byte{backup, repacked(t, backup)} {
		other.upload("game.zip", file)
		assert.ElementsMatch(t, want, savedHashes(t, away))
		assert.Len(t, other.profile.List("draft"), 1)
		assert.Equal(t, h.settings.Best, other.settings.Best)
		assert.Contains(t, other.myTeam().text, "theirs")
		require.Len(t, other.teams(), 2)
		assert.Equal(t, h.myTeam().text, other.teamCalled("Restored my-team"))
	}
	fresh := launch(t, store.Folder(t.TempDir()))
	fresh.pick("Sandbox")
	fresh.upload("game.zip", backup)
	fresh.showTitle()
	fresh.touch()
	fresh.pick("Sandbox")
	assert.False(t, fresh.world.Unit(3).On(), "it is the camp that he had played")

	other.upload("game.zip", backup[:len(backup)/2])
	assert.Contains(t, other.notices.failure.cause, "cut short")
}
