//go:build linux

package e2e

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// press presses keys one after another, each in a frame of its own.
func press(t *testing.T, player Player, keys ...string) {
	for _, key := range keys {
		player.Press(key)
		Await(t, player)
	}
}

// enter types into the focused field or menu, and presses Enter.
func enter(t *testing.T, player Player, text string) {
	player.Type(text)
	Await(t, player)
	press(t, player, "Return")
}

// nth returns where the nth line that is exactly a text stands, from 0, or from the end if n is negative.
func nth(t *testing.T, player Player, text string, n int) image.Point {
	t.Helper()
	found := Until(t, player, text, func(w Words) bool { return len(w.Named(text)) > max(n, -n-1) }).Named(text)
	return found[(n+len(found))%len(found)].At()
}

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestEditorOfBrains(t *testing.T) {
	game := program(t)

	t.Run("a footman ignores the tiger with no abort, and flees when that is undone", func(t *testing.T) {
		w := OpenWindow(t, desktop, game, "--brain", "gatherer-tree", "--footmen", "1")
		press(t, w, "i", "plus", "plus", "e")
		Choose(t, w, "both", "none", "Apply")
		Expect(t, w, "Applied to footman 1")
		press(t, w, "e")
		// With no abort he only asks for enemies between two jobs, so it is in the middle of one that he ignores the tiger.
		callTigerUntil(t, w, "him notice the tiger and work on", func(words Words) bool {
			_, story, _ := strings.Cut(words.String(), "BREAKPOINTS")
			since, _, noticed := strings.Cut(story, "Noticed tiger")
			require.NotContains(t, story, "because EnemyDetected")
			return noticed && !strings.Contains(since, "Flee")
		})

		press(t, w, "e", "ctrl+z")
		Find(t, w, "both")
		Choose(t, w, "Apply")
		press(t, w, "e")
		callTigerUntil(t, w, "him stop his work to flee", says("because EnemyDetected became true"))
	})

	t.Run("a machine gets a state and a transition, and sim runs it", func(t *testing.T) {
		file := filepath.Join(t.TempDir(), "mine.yaml")
		original := read(t, "../../../assets/brains/gatherer-machine.yaml")
		require.NoError(t, os.WriteFile(file, []byte(original), 0o644))
		w := OpenWindow(t, desktop, game, "edit", file)
		// The machine's own node comes before the states; its last port adds a transition from any state.
		w.Drag(nth(t, w, "State out of Machine", -1), Find(t, w, "Brain").At().Add(image.Pt(0, 90)))
		enter(t, w, "state")
		Choose(t, w, "does nothing")
		enter(t, w, "roam")
		Choose(t, w, "Add condition", "Succeeded")
		enter(t, w, "full")
		w.Drag(nth(t, w, "Drag to reorder", 2), nth(t, w, "Drag to reorder", 0))
		press(t, w, "ctrl+s")
		Expect(t, w, "Saved mine.yaml")

		saved := read(t, file)
		assert.Contains(t, saved, "  any:\n    - {to: State, if: Full}\n    - {to: Flee, if: EnemyDetected}\n")
		assert.Contains(t, saved, "# He is full, or no source is worth the walk.")
		output, err := exec.Command(game, "sim", "--brain", file, "--ticks", "1500", "--why", "1").CombinedOutput()
		require.NoError(t, err, "%s", output)
		assert.Contains(t, string(output), "stopped HarvestResource, because Full became true")
		assert.Contains(t, string(output), "started Roam")

		Choose(t, w, "Roam")
		enter(t, w, "patrol")
		Until(t, w, "a draft", func(Words) bool {
			drafts, _ := filepath.Glob(filepath.Join(filepath.Dir(t.TempDir()), "gatherer", "draft-*.json"))
			return len(drafts) > 0
		})
		w.Kill()
		w = OpenWindow(t, desktop, game, "edit", file)
		Choose(t, w, "Take it back")
		Find(t, w, "Patrol")
		assert.Equal(t, saved, read(t, file), "a draft never overwrites the file")
	})
}
