package screens

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

var sandboxOptions = session.Options{Seed: 1, Footmen: 8}

// launch starts the program at its title, as a new window or tab on a store.
func launch(t *testing.T, kept store.Store) *hand {
	s, err := session.New(sandboxOptions)
	require.NoError(t, err)
	canvas, err := sharedCanvas()
	require.NoError(t, err)
	h := &hand{App: New(s, canvas, Options{Store: kept, Title: true}), t: t, glass: target}
	t.Cleanup(h.profile.Close)
	h.touch()
	return h
}

// reload is what a page does: it is told that it is hidden, and then it is gone.
func (h *hand) reload(kept store.Store) *hand {
	h.Keep()
	h.profile.Close()
	return launch(h.t, kept)
}

// inSandbox returns a window in which the sandbox has been played for a while, and paused.
func inSandbox(t *testing.T, kept store.Store) *hand {
	h := launch(t, kept)
	h.pick("Sandbox")
	h.hit("3")
	h.wait(1)
	h.hit(" ")
	return h
}

func (h *hand) toMainMenu() {
	h.hit("m")
	h.pick("Main menu")
}

// winFirstLevel plays the level that is on the screen to its end.
func (h *hand) winFirstLevel() {
	for id := 2; id <= game.SquadSize; id++ {
		h.do(game.Switch{Unit: id, On: true})
	}
	for h.world.Outcome() == game.Undecided {
		h.step()
	}
	h.touch()
}

// savedHashes returns the worlds that a store holds, as another window would find them.
func savedHashes(t *testing.T, kept store.Store) (hashes []string) {
	p := profile.Open(kept)
	for _, item := range p.List(autoPrefix, quickPrefix) {
		data, err := p.Read(item.Name)
		require.NoError(t, err)
		s, err := session.Load(data)
		require.NoError(t, err)
		hashes = append(hashes, s.World().Hash())
	}
	return hashes
}

func TestTheSandboxWaitsBehindEveryMenu(t *testing.T) {
	for _, detour := range [][]string{
		{}, {"Campaign", "1. First wood", "Back", "Close (Esc)"},
		{"Campaign", "2. A heavy load", "Start", "New game, and the main menu (M)", "Main menu"},
		{"Brain showcases", "Guard post", "New game, and the main menu (M)", "Main menu"},
	} {
		h := inSandbox(t, store.Folder(t.TempDir()))
		h.hit(" ")
		h.toMainMenu()
		world, left := h.world, h.world.Tick()
		h.pick(detour...)
		h.wait(1)
		assert.Equal(t, left, world.Tick(), "it cannot reach its goal unseen")
		h.pick("Sandbox")
		assert.Same(t, world, h.world, detour)
	}
}

func TestEscOnTheMenuGoesBackToTheLevel(t *testing.T) {
	h := launch(t, store.Folder(t.TempDir()))
	h.pick("Campaign", "1. First wood", "Start")
	level := h.world
	h.toMainMenu()
	h.hit("Esc")
	assert.Same(t, level, h.world)
	assert.Equal(t, playing, h.state())
}

func TestAfterAReloadTheGameContinuesAndANewOneDoesNotReplaceIt(t *testing.T) {
	kept := store.Folder(t.TempDir())
	assert.NotContains(t, launch(t, kept).read(), "Continue")
	h := inSandbox(t, kept)
	played := h.world.Hash()
	h = h.reload(kept)
	h.pick("Continue")
	assert.Equal(t, played, h.world.Hash())

	h = h.reload(kept)
	h.pick("New game")
	h.hit("4")
	h.autosave(autosaveSeconds)
	assert.Equal(t, []string{h.world.Hash(), played}, savedHashes(t, kept))
}

func TestAGameIsSavedWhenItIsLeftOrRewoundOrAQuestEnds(t *testing.T) {
	for name, act := range map[string]func(*hand){
		"main menu":   (*hand).toMainMenu,
		"another map": func(h *hand) { h.startMap("guard-post") },
		"rewind":      func(h *hand) { h.hit(",", ","); h.Keep() },
		"quit":        func(h *hand) { h.AskToQuit(func() {}) },
	} {
		kept := store.Folder(t.TempDir())
		h := inSandbox(t, kept)
		played := h.world.Hash()
		act(h)
		assert.Equal(t, []string{played}, savedHashes(t, kept), name)
	}
	kept := store.Folder(t.TempDir())
	h := launch(t, kept)
	h.pick("Sandbox")
	h.visit(h.world.Bonfires()[2])
	h.pick("Pack up for good. We'll trust our legs.")
	assert.Equal(t, []string{h.world.Hash()}, savedHashes(t, kept))
}

func TestARecordingIsSavedOnlyOnceOnePlaysOn(t *testing.T) {
	recording, err := inSandbox(t, store.Folder(t.TempDir())).session.Recording()
	require.NoError(t, err)
	kept := store.Folder(t.TempDir())
	h := launch(t, kept)
	h.dismiss()
	h.load(store.File{Name: "a.recording", Data: recording})
	h.playUntil(t, paused)
	h.Keep()
	assert.Empty(t, savedHashes(t, kept))
	h.hit(" ", "4")
	h.wait(0.5)
	h.autosave(autosaveSeconds)
	assert.Equal(t, []string{h.world.Hash()}, savedHashes(t, kept))
}

func TestTwoTabsKeepEachOthersWinsAndSaves(t *testing.T) {
	kept := store.Folder(t.TempDir())
	older, newer := inSandbox(t, kept), launch(t, kept)
	older.hit("F5")
	quick := older.world.Hash()
	newer.pick("Campaign", "1. First wood", "Start")
	newer.hit("F5")
	newer.winFirstLevel()
	older.hit(" ", "Tab")
	older.wait(noticeSeconds + 0.2)
	require.Equal(t, 1, older.settings.Hints)
	assert.Len(t, launch(t, kept).settings.Best, 1)
	older.hit("F9")
	assert.Equal(t, quick, older.world.Hash())
	older.toMainMenu()
	older.pick("Campaign")
	assert.Contains(t, older.read(), "won in")
}

func TestAGameThatAnotherTabPlaysIsCopiedAndCannotBeDeleted(t *testing.T) {
	kept := store.Folder(t.TempDir())
	first := inSandbox(t, kept)
	first.Keep()
	second := launch(t, kept)
	second.pick("Saved games", "Delete "+first.summary(), "Delete it")
	assert.Contains(t, second.read(), "open in another window")
	second.pick(first.summary())
	assert.Contains(t, second.read(), "this is a copy")
	second.hit("4")
	second.Keep()
	assert.ElementsMatch(t, []string{first.world.Hash(), second.world.Hash()}, savedHashes(t, kept))

	third := first.reload(kept)
	third.pick("Saved games")
	third.aim(third.find("Delete " + first.summary()))
	third.pick("Delete it")
	assert.Equal(t, []string{second.world.Hash()}, savedHashes(t, kept))
}

func TestAWinBehindTheEditorIsAnnouncedAndStoredAtOnce(t *testing.T) {
	kept := store.Folder(t.TempDir())
	h := launch(t, kept)
	h.pick("Campaign", "1. First wood", "Start")
	h.hit("e")
	h.winFirstLevel()
	assert.Equal(t, editing, h.state())
	assert.Len(t, launch(t, kept).settings.Best, 1)
	h.touch()
	h.pick("Goal reached! · Back to the game")
	assert.Equal(t, ended, h.state())
}

// fullStore refuses to be written to while it is full.
type fullStore struct {
	store.Store
	full bool
}

func (s *fullStore) Write(name string, data []byte) error {
	if s.full {
		return errors.New("the disk is full")
	}
	return s.Store.Write(name, data)
}

func TestAGameThatCannotBeStoredWaitsInMemoryAndHoldsUpQuitting(t *testing.T) {
	kept := &fullStore{Store: store.Folder(t.TempDir()), full: true}
	h := launch(t, kept)
	var played []string
	for range mostWaiting + 2 {
		h.dismiss()
		h.startMap("guard-post")
		h.wait(0.1 * float64(len(played)+1))
		h.hit("1")
		played = append(played, h.world.Hash())
	}
	h.hit(" ")
	assert.Contains(t, h.read(), "There is no autosave The disk is full")
	quit := false
	h.AskToQuit(func() { quit = true })
	h.touch()
	h.pick("Go back")
	assert.False(t, quit)
	kept.full = false
	h.AskToQuit(func() { quit = true })
	assert.True(t, quit)
	assert.ElementsMatch(t, played, savedHashes(t, kept))
}

func TestDamagedSettingsArePutAsideBeforeTheyAreReplaced(t *testing.T) {
	kept, damaged := store.Folder(t.TempDir()), []byte(`{"version": 1, "best": {"campaign/first-wood": 40}`)
	require.NoError(t, kept.Write(settingsName, damaged))
	h := launch(t, kept)
	h.pick("Louder")
	aside := h.profile.List("damaged")
	require.Len(t, aside, 1)
	data, err := kept.Read(aside[0].Name)
	require.NoError(t, err)
	assert.Equal(t, damaged, data)
}

func TestAllThatTheFirstReleaseLeftInAHomeFolderIsStillThere(t *testing.T) {
	const sample = "testdata/folder-version-1"
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS(sample)))
	h := launch(t, store.Folder(folder))
	assert.Equal(t, 7, h.settings.Volume)
	h.pick("Campaign")
	assert.Contains(t, h.read(), "1. First wood · won in")
	h.pick("Close (Esc)", "Saved games")
	assert.Contains(t, h.read(), "auto.save Autosave, from an earlier version")
	h.pick("quick.save")
	assert.False(t, h.world.Unit(3).On())
	h.hit("4", "F5", "e")
	h.pick("Take it back")
	assert.Contains(t, h.read(), "courage")
	h.Keep()
	for _, name := range []string{"auto.save", "quick.save"} {
		assert.Equal(t, contents(t, filepath.Join(sample, name)), contents(t, filepath.Join(folder, name)), "it is never written over")
	}
}

func contents(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}
