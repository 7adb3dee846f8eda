package archtest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/cpu"
)

const hashesProgram = "./internal/archtest/testdata/hashes"

// goTool runs the go command in the project's root.
func goTool(t *testing.T, env []string, args ...string) string {
	t.Helper()
	var complaint strings.Builder
	command := exec.Command("go", args...)
	command.Dir, command.Env, command.Stderr = "../..", append(os.Environ(), env...), &complaint
	out, err := command.Output()
	require.NoError(t, err, complaint.String())
	return string(out)
}

// recordEveryBrain plays each built-in brain with random commands, and returns
// the recordings with what replaying them must print.
func recordEveryBrain(t *testing.T) (paths []string, want string) {
	for i, brain := range session.Brains() {
		s, err := session.New(session.Options{Map: []string{"guard-post", "collector-round", "camp", "marsh"}[i%4], Brain: brain, Seed: uint64(i), Footmen: 8})
		require.NoError(t, err)
		s.Record()
		random := rand.New(rand.NewPCG(uint64(i), 0))
		for range 1000 + random.IntN(1000) {
			if s.Step(); random.IntN(40) == 0 {
				_ = s.Do(gametest.RandomCommand(random, s.World())) // refusals are part of the game
			}
		}
		recording, err := s.Recording()
		require.NoError(t, err)
		paths, want = append(paths, filepath.Join(t.TempDir(), brain)), want+fmt.Sprintln(s.World().Hash(), nil, "")
		require.NoError(t, os.WriteFile(paths[i], recording, 0o644))
	}
	return paths, want
}

func TestEveryPlatformGivesTheSameHashes(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the world for other platforms")
	}
	recordings, replayed := recordEveryBrain(t)
	want := goTool(t, nil, append([]string{"run", hashesProgram}, recordings...)...)
	require.True(t, strings.HasSuffix(want, replayed), want)

	t.Run("GOAMD64=v3", func(t *testing.T) {
		if runtime.GOARCH != "amd64" || !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
			t.Skip("this processor cannot run it")
		}
		assert.Equal(t, want, goTool(t, []string{"GOAMD64=v3"}, append([]string{"run", hashesProgram}, recordings...)...))
	})
	t.Run("js/wasm", func(t *testing.T) {
		if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") != "true" {
			t.Skip("Node.js is not installed")
		}
		binary := filepath.Join(t.TempDir(), "hashes.wasm")
		goTool(t, []string{"GOOS=js", "GOARCH=wasm"}, "build", "-o", binary, hashesProgram)
		runner := filepath.Join(strings.TrimSpace(goTool(t, nil, "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
		node := exec.Command("node", append([]string{"--stack-size=8192", runner, binary}, recordings...)...)
		node.Env = []string{} // Go's wasm has little room for the environment
		out, err := node.CombinedOutput()
		require.NoError(t, err, "%s", out)
		assert.Equal(t, want, string(out))
	})
}
