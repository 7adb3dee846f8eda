package session_test

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// Each folder has games that a release stored, with every kind of command and of
// node, and in facts.txt what that release found in its saves. They never change.
func forSamples(t *testing.T, pattern string, test func(t *testing.T, path string, data []byte)) {
	paths, err := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("SAMPLES"), "testdata"), "version-*", pattern))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			test(t, path, must(t)(os.ReadFile(path)))
		})
	}
}

// facts spells out what a player would miss if a load lost it: a line to read, and a hash of all the rest.
func facts(w *game.World) string {
	all := sha256.New()
	for _, u := range w.Units() {
		fmt.Fprintln(all, u.Name(), u.On(), u.Position(), u.Carried(), u.Health(), u.Doing(), u.BrainName(), u.Threats())
		mind := u.Mind()
		for id := range mind.Brain().Outline() {
			fmt.Fprintln(all, mind.Status(ai.NodeID(id)), mind.Forced(ai.NodeID(id)))
		}
		for _, entry := range mind.Brain().Entries() {
			fmt.Fprintln(all, entry.Name(), entry.Get(mind.Context()), mind.Context().Now())
		}
	}
	for _, source := range w.Sources() {
		fmt.Fprintln(all, source.Position(), source.Wood())
	}
	for _, run := range w.Quests() {
		fmt.Fprintln(all, run.Quest().ID(), run.Started(), run.Ended(), run.Talking(), run.LastVisit())
	}
	fmt.Fprintln(all, w.Fences(), w.Inventory())
	return fmt.Sprintf("tick %d, %d units, wood %v, rest %x", w.Tick(), len(w.Units()), w.Wood(), all.Sum(nil)[:8])
}

func TestWhatEachReleaseSavedOpensWholeAndPlaysAsTodaysGamesDo(t *testing.T) {
	forSamples(t, "*.save", func(t *testing.T, path string, data []byte) {
		s := load(t, data)
		assert.Empty(t, s.Warnings())
		listing := must(t)(os.ReadFile(filepath.Join(filepath.Dir(path), "facts.txt")))
		assert.Contains(t, string(listing), filepath.Base(path)+" "+facts(s.World()))

		today, _, err := session.LoadMap(s.Options().Map, s.Options().Footmen)
		if err == nil && len(today.Props) == len(s.World().Level().Props) {
			assert.Len(t, s.World().Level().Posts, len(today.Posts), "its props are solid")
		}
		again := load(t, must(t)(s.Save()))
		run(s, 10*game.TicksPerSecond)
		run(again, 10*game.TicksPerSecond)
		assert.Equal(t, s.World().Hash(), again.World().Hash(), "a save of today holds all that it plays by")
		assert.True(t, s.World().Wood().Balanced())
	})
}

func TestWhatEachReleaseRecordedOpensWithAllItsCommands(t *testing.T) {
	type recording struct {
		Version, Rules int
		Commands       []json.RawMessage
	}
	read := func(t *testing.T, data []byte) (r recording) {
		require.NoError(t, json.Unmarshal(unpacked(t, data), &r))
		return r
	}
	forSamples(t, "*.recording", func(t *testing.T, _ string, data []byte) {
		s, old := load(t, data), read(t, data)
		assert.Contains(t, s.OtherRules(), map[int]string{1: "f645670", 2: "d97a3c2"}[old.Version])
		assert.Equal(t, old.Rules == game.RulesNumber, s.OtherRules() == "")
		if old.Rules == game.RulesNumber { // it is judged by what it holds, as it will be once the rules have changed
			s = load(t, bytes.Replace(unpacked(t, data), fmt.Appendf(nil, `"rules":%d`, old.Rules), []byte(`"rules":0`), 1))
		}
		runToEnd(s)
		assert.NoError(t, s.Departure())
		assert.Equal(t, old.Commands, read(t, must(t)(s.Recording())).Commands)
	})
}

func TestAnOldRecordingListsEachCommandThatIsRefusedNow(t *testing.T) {
	text := string(unpacked(t, must(t)(os.ReadFile("testdata/version-2/camp-1.recording"))))
	s := load(t, []byte(strings.Replace(text, `"commands":[`, `"commands":[{"tick":0,"do":"answer","with":{}},`, 1)))
	s.Remember()
	run(s, 5)
	require.NoError(t, s.Seek(0))
	assert.Equal(t, []string{"at 0:00 the command answer is refused: nobody is talking"}, s.Refusals())
}
