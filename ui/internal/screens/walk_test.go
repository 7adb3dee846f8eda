package screens

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// ledger is all that a player has made or won, and has not agreed to lose.
type ledger struct {
	wins   map[string]bool
	games  map[string]string // the hash that each was last seen with, by its id
	quick  map[string]string // the same, when he last pressed F5
	drafts map[string]bool   // names that he has typed into a blackboard, and not applied
	teams  map[string]bool   // those that he has applied to his team
}

// walker wanders through one store in two tabs.
type walker struct {
	ledger
	t      *testing.T
	random *rand.Rand
	kept   store.Folder
	tabs   [2]*hand
	hashes map[string]string // of saves, by their bytes
	did    map[string]int
	files  [][]byte // saves and backups that he has taken out
}

// walkButtons are those that the walker presses wherever he finds them.
var walkButtons = []string{
	"Sandbox", "Continue", "Saved games", "Campaign", "Brain showcases", "Editor", "1. First wood", "2. A heavy load", "Guard post", "Camp",
	"Start", "Back", "Close (Esc)", "Start again", "Main menu", "Next level", "Play on", "Look around", "Louder", "Keep it",
	"New game, and the main menu (M)", "Edit brains and quests (E)", "Save and load", "Save (F5)", "Load (F9)",
	"Back to the game; your work stays open (E)", "Open", "New state machine", "New behavior tree", "Behavior tree",
	"Take it back", "Later", "Keep a draft", "Cancel", "Discard them",
	"New game", "Back to this game", "Arena", "1. Idlers", "Choose which of your teams plays", "my-team", "Rules",
}

func (w *walker) step(n int) {
	tab := w.random.IntN(len(w.tabs))
	h := w.tabs[tab]
	id, left, before := h.id, h.world, h.world.Hash()
	what := w.act(tab, n)
	w.did[what]++
	h = w.tabs[tab]
	h.Advance(0, Input{})
	if _, known := w.games[id]; known && h.id != id { // he has left it
		w.games[id] = left.Hash()
	}
	if what == "Save (F5)" {
		w.quick[h.id] = before
	}
	if _, known := w.games[h.id]; h.entered() && (h.unsaved && h.eventful || known) {
		w.games[h.id] = h.world.Hash()
	}
	if h.wonALevel() {
		w.wins[h.session.Options().Map] = true
	}
	w.check(fmt.Sprintf("after step %d, %s in tab %d", n, what, tab))
}

func (w *walker) act(tab, n int) string {
	h := w.tabs[tab]
	shown := h.panelWords()
	shows := func(text string) bool { return slices.ContainsFunc(shown, func(w word) bool { return w.text == text }) }
	inGame := h.state() == playing || h.state() == paused
	free := h.state() == editing && !h.layer.Busy() && !shows("Close (Esc)")
	switch roll := w.random.IntN(22); {
	case roll == 0:
		w.reload(tab)
		return "reload"
	case roll == 16 && inGame:
		h.hit("F9")
		return "F9"
	case roll == 17 && inGame:
		w.carryFiles(h)
		return "upload"
	case roll == 18 && inGame:
		h.meet("1. Idlers")
		return "match"
	case roll == 19 && inGame:
		h.startLevel(0)
		return "level"
	case roll > 19 && inGame:
		w.editBrain(h)
		return "Edit brain"
	case roll == 16 && free:
		h.rename([]string{"axes", "foxes", "my-team"}[n%3])
		return "rename"
	case roll > 16 && free && shows("Apply"):
		return w.apply(h, fmt.Sprintf("made%dx", n))
	case roll == 1:
		h.hit("Esc")
		h.Advance(0, Input{Typed: keyboard.Input{Strokes: []keyboard.Stroke{{Key: "Esc"}}}})
		return "Esc"
	case roll < 8 && h.state() == playing && h.session.Options().Map == campaign.Levels[0].Options.Map && h.world.Outcome() == game.Undecided:
		h.winFirstLevel()
		return "win"
	case roll < 8 && free:
		name := fmt.Sprintf("made%dx", n)
		h.addEntry(name)
		w.drafts[name] = true
		h.now = h.now.Add(3 * time.Second) // by when it is in a draft
		return "edit"
	case roll < 4 && h.state() == paused:
		h.hit(" ")
		return "play on"
	}
	var choices []word
	veiled := slices.IndexFunc(shown, func(w word) bool { return w.text == "Close (Esc)" }) // what is drawn before a sheet lies under it
	for _, word := range shown[max(0, veiled):] {
		if slices.Contains(walkButtons, word.text) || strings.HasPrefix(word.text, "Draft: ") || strings.Contains(word.text, " logs in ") && !strings.HasPrefix(word.text, "Delete") {
			choices = append(choices, word)
		}
	}
	if len(choices) == 0 {
		return "nothing"
	}
	choice := choices[w.random.IntN(len(choices))]
	if choice.text == "Discard them" {
		h.Keep()
		before := w.work()
		defer func() { // he has agreed to lose what one draft holds
			lost := slices.DeleteFunc(before, func(draft string) bool { return slices.Contains(w.work(), draft) })
			require.LessOrEqual(w.t, len(lost), 1)
			maps.DeleteFunc(w.drafts, func(name string, _ bool) bool { return strings.Contains(strings.Join(lost, ""), name) })
		}()
	}
	h.now = h.now.Add(time.Second) // he takes his time
	h.swipe(choice.box.Centre())
	return choice.text
}

// reload checks, half of the time, what Continue then gives.
func (w *walker) reload(tab int) {
	before := w.tabs[tab]
	h := before.reload(w.kept)
	w.tabs[tab] = h
	if before.entered() && w.random.IntN(2) == 0 {
		titleScreen{&h.shared, h.resumable()}.goOn()
		require.Equal(w.t, before.world.Hash(), h.world.Hash(), "Continue gives another game")
		w.did["Continue after a reload"]++
	}
}

// carryFiles takes out a save and a backup, and hands in any of those so far.
func (w *walker) carryFiles(h *hand) {
	save, saveErr := h.session.Save()
	backup, backupErr := h.backup()
	require.NoError(w.t, errors.Join(saveErr, backupErr))
	w.files = append(w.files, save, backup)
	h.upload("game", w.files[w.random.IntN(len(w.files))])
	require.Empty(w.t, h.notices.failure)
}

var madeName = regexp.MustCompile(`made\d+x`)

// editBrain checks that the editor shows what a unit runs, or unsaved edits of that.
func (w *walker) editBrain(h *hand) {
	h.choose(h.world.Unit(1))
	h.hit("e")
	h.touch()
	if strings.Contains(h.read(), "Save your changes?") {
		h.pick("Keep a draft")
	}
	path, text := h.brainOf(h.selected)
	if !h.editor.Unsaved() {
		require.True(w.t, h.editor.Shows(path, []byte(text)))
		return
	}
	require.NoError(w.t, h.editor.FlushDraft())
	for _, name := range madeName.FindAllString(text, -1) {
		require.Contains(w.t, strings.Join(w.work(), ""), name)
	}
}

// apply moves the names in a text from the drafts to the teams, if it is kept as one.
func (w *walker) apply(h *hand, name string) string {
	h.applyEntry(name)
	h.now = h.now.Add(3 * time.Second)
	if h.editor.Unsaved() {
		return "Apply"
	}
	require.Contains(w.t, h.myTeam().text, name)
	for _, name := range madeName.FindAllString(h.myTeam().text, -1) {
		delete(w.drafts, name)
		w.teams[name] = true
	}
	return "keep a team"
}

func (w *walker) savedHash(name string) string {
	data, err := w.kept.Read(name)
	if err != nil {
		return err.Error()
	}
	if _, known := w.hashes[string(data)]; !known {
		s, err := session.Load(data)
		require.NoError(w.t, err)
		w.hashes[string(data)] = s.World().Hash()
	}
	return w.hashes[string(data)]
}

// work returns the text of each stored draft.
func (w *walker) work() (texts []string) {
	for _, item := range profile.Open(w.kept).List("draft") {
		var draft struct{ Data []byte }
		data, err := w.kept.Read(item.Name)
		require.NoError(w.t, errors.Join(err, json.Unmarshal(data, &draft)))
		texts = append(texts, string(draft.Data))
	}
	return texts
}

// panelWords is words without the world, which takes long to draw.
func (h *hand) panelWords() (words []word) {
	c := h.layer.Canvas
	c.OnText = func(line string, box geom.Rect) { words = append(words, word{line, box}) }
	c.Begin(h.glass, paint.View{Scale: 1})
	h.layer.Draw(c)
	c.OnText = nil
	return words
}

// check finds everything in the ledger: in the store, or else on the screen of a tab.
func (w *walker) check(when string) {
	fresh := profile.Open(w.kept)
	for level := range w.wins {
		require.Contains(w.t, loadSettings(fresh, &notices{}).Best, level, when)
	}
	for id, hash := range w.games {
		if w.tabs[0].id != id && w.tabs[1].id != id {
			require.Equal(w.t, hash, w.savedHash((&saveState{id: id}).autosaveName()), when)
		}
	}
	for id, hash := range w.quick {
		require.Equal(w.t, hash, w.savedHash((&saveState{id: id}).quickSaveName()), when)
	}
	teams := fmt.Sprint(w.tabs[0].teams())
	for name := range w.teams {
		require.True(w.t, strings.Contains(teams, name), "%s is in no team %s", name, when)
	}
	work := strings.Join(w.work(), "")
	for name := range w.drafts {
		require.True(w.t, strings.Contains(work, name), "%s is in no draft %s", name, when)
	}
}

func TestAWalkThroughMenusReloadsAndASecondTabLosesNothing(t *testing.T) {
	steps, did := 400, map[string]int{}
	if testing.Short() {
		steps = 100
	}
	for seed := range gametest.Seeds(2, 40) {
		w := &walker{t: t, random: rand.New(rand.NewPCG(seed, 13)), kept: store.Folder(t.TempDir()), hashes: map[string]string{}, did: did}
		w.ledger = ledger{map[string]bool{}, map[string]string{}, map[string]string{}, map[string]bool{}, map[string]bool{}}
		w.tabs = [2]*hand{launch(t, w.kept), launch(t, w.kept)}
		for n := range steps {
			w.step(n)
		}
	}
	t.Log(did)
	for _, what := range []string{
		"Continue after a reload", "win", "edit", "Take it back", "Save (F5)", "F9", "upload", "rename", "keep a team", "Edit brain",
	} {
		assert.True(t, testing.Short() || did[what] > 0, "the walk never came to %s", what)
	}
}
