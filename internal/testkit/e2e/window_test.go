//go:build linux

package e2e

import (
	"bufio"
	"image"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var desktop = image.Pt(1280, 720)

// built is the game's program, which the tests share.
var built struct {
	sync.Once
	folder string
	output []byte
	err    error
}

func TestMain(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(built.folder) // it is the system's to clear if this fails
}

func program(t testing.TB) string {
	compiler := need(t, "go")
	built.Do(func() {
		built.folder, built.err = os.MkdirTemp("", "gatherer-e2e-")
		if built.err == nil {
			built.output, built.err = exec.Command(compiler, "build", "-o", built.folder, "../../..").CombinedOutput()
		}
	})
	require.NoError(t, built.err, "%s", built.output)
	return filepath.Join(built.folder, "gatherer")
}

func TestProgram(t *testing.T) {
	game := program(t)

	t.Run("plays with keys and mouse", func(t *testing.T) {
		playWithKeysAndMouse(t, OpenWindow(t, desktop, game, "--map", "camp"))
	})

	t.Run("zooms, and fits a narrow window", func(t *testing.T) {
		w := OpenWindow(t, desktop, game, "--map", "camp", "--footmen", "3", "--debug")
		See(t, w, "three footmen and the overlay", func(p Picture) bool { return onlyOn(1, 2, 3)(p) && overlayIsOn(p) })
		w.Press("F1")
		before := See(t, w, "no overlay", func(p Picture) bool { return !overlayIsOn(p) })
		w.WheelUp(desktop.Div(2))
		See(t, w, "a larger camp", func(p Picture) bool { return p.Count(field(p), earth) > before.Count(field(p), earth)*115/100 })
		w.Resize(image.Pt(360, 720))
		See(t, w, "the buttons within 360 pixels", func(p Picture) bool {
			return onlyOn(1, 2, 3)(p) && middle(p.Find(bottom(p), buttonColors[2])).X < 140
		})
	})

	t.Run("shows a broken save of a brain until it is mended", func(t *testing.T) {
		whole, err := os.ReadFile("../../../assets/brains/gatherer-tree.yaml")
		require.NoError(t, err)
		file := filepath.Join(t.TempDir(), "mine.yaml")
		require.NoError(t, os.WriteFile(file, whole, 0o644))
		w := OpenWindow(t, desktop, game, "--brain", file)
		complains := func(p Picture) bool { return p.Count(image.Rect(0, 120, 600, 220), 0xef6a5e) > 600 }
		See(t, w, "the game", func(p Picture) bool { return onlyOn(everyone...)(p) && !complains(p) })
		require.NoError(t, os.WriteFile(file, []byte("tree: [unfinished"), 0o644))
		See(t, w, "the fault", complains)
		require.NoError(t, os.WriteFile(file, whole, 0o644))
		See(t, w, "the fault go", func(p Picture) bool { return !complains(p) })
	})

	t.Run("web serves the page at the address that it prints", func(t *testing.T) {
		cmd := exec.Command(game, "web", "--addr", "localhost:0")
		output, err := cmd.StdoutPipe()
		require.NoError(t, err)
		start(t, cmd)
		address, err := bufio.NewReader(output).ReadString('\n')
		require.NoError(t, err)
		answer, err := http.Head(strings.TrimSpace(address) + "game.wasm.gz")
		require.NoError(t, err)
		require.NoError(t, answer.Body.Close())
		assert.Greater(t, answer.ContentLength, int64(1_000_000))
	})

	t.Run("says in one line that there is no display", func(t *testing.T) {
		for _, display := range []string{"", "nonsense"} {
			cmd := exec.Command(game)
			cmd.Env = append(os.Environ(), "DISPLAY="+display)
			output, err := cmd.CombinedOutput()
			require.Error(t, err)
			assert.Equal(t, 1, cmd.ProcessState.ExitCode())
			assert.Contains(t, string(output), "display")
			assert.Equal(t, 1, strings.Count(string(output), "\n"), "%s", output)
		}
	})
}
