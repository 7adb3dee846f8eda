//go:build unix

package cli_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestThePythonPlayerGathersAndItsMatchReplaysWithoutIt(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip("there is no python3 to run the example with")
	}
	player, err := filepath.Abs("../../examples/player/player.py")
	require.NoError(t, err)
	among(t, map[string]string{"still.yaml": stander})
	game, _ := process(t, "env --record games")
	command := exec.CommandContext(t.Context(), python, player, "still.yaml", "3")
	command.Env = slices.Concat(game.Env, []string{"GATHERER=" + game.Path})
	out, err := command.CombinedOutput()
	require.NoError(t, err, "%s", out)
	score := regexp.MustCompile(`^([1-9]\d+) to 0\n$`).FindSubmatch(out)
	require.NotNil(t, score, "%s", out)
	replay := output(t, "replay games/match-1-seed-3.recording --why 1")
	assert.Contains(t, replay, fmt.Sprintf("+ %s stockpiled", score[1]))
	assert.Contains(t, replay, `was given the order {"do":"Harvest"`)
}

func TestEnvKeepsAMatchThatIsLeftOrInterrupted(t *testing.T) {
	const lines = `{"reset": {"teams": ["foxes", "foxes"]}}` + "\n" + `{"step": {"ticks": 40}}` + "\n"
	among(t, nil)
	command, _ := process(t, "env --record games")
	command.Stdout = nil
	requests, err := command.StdinPipe()
	require.NoError(t, err)
	answers, err := command.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	fmt.Fprint(requests, strings.Repeat(lines, 2))
	reader := bufio.NewScanner(answers)
	for range 4 {
		require.True(t, reader.Scan())
	}
	require.NoError(t, command.Process.Signal(syscall.SIGINT))
	assert.Equal(t, 130, exitCode(command))
	assert.Equal(t, []string{"games/match-1-seed-1.recording", "games/match-2-seed-1.recording"}, filesHere("games/*"))
	assert.Contains(t, output(t, "replay games/match-2-seed-1.recording --json"), `"ticks": 40`)

	_, out, _ := answering(`{"reset": {"teams": ["foxes", "`+os.DevNull+`"]}}`, "env")
	assert.Contains(t, out, "name a plain file")
}
