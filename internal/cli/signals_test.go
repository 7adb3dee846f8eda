//go:build unix

package cli_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gatherer/gatherer/internal/cli"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const commandLine = "GATHERER_TEST_COMMAND"

// TestMain lets this program stand in for the game, so that a test can send it signals.
func TestMain(m *testing.M) {
	if line := os.Getenv(commandLine); line != "" {
		os.Exit(cli.Run(strings.Fields(line), cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
	}
	m.Run()
}

func process(t *testing.T, line string) (command *exec.Cmd, said *strings.Builder) {
	program, err := os.Executable()
	require.NoError(t, err)
	command, said = exec.CommandContext(t.Context(), program), &strings.Builder{}
	command.Env, command.Stdout, command.Stderr = append(os.Environ(), commandLine+"="+line), said, said
	return command, said
}

func exitCode(command *exec.Cmd) int {
	_ = command.Wait() // its error is only the code again
	return command.ProcessState.ExitCode()
}

func filesHere(pattern string) []string {
	names, _ := filepath.Glob(pattern)
	return names
}

func awaitFile(t *testing.T, pattern string) {
	require.Eventually(t, func() bool { return filesHere(pattern) != nil }, time.Minute, 100*time.Microsecond)
}

func TestARunThatIsInterruptedWritesWhatItHasAndLeavesNothingBehind(t *testing.T) {
	for signal, code := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 143} {
		among(t, nil)
		command, said := process(t, "sim --ticks 100000000 --record run.recording --track run.track")
		require.NoError(t, command.Start())
		awaitFile(t, ".run.track*")
		require.NoError(t, command.Process.Signal(signal))
		assert.Equal(t, code, exitCode(command))
		require.Equal(t, []string{"run.recording", "run.track"}, filesHere("*"))

		track := contents(t, "run.track")
		assert.Contains(t, said.String(), fmt.Sprintf("stopped at tick %d: interrupted", strings.Count(track, "\n")))
		assert.Contains(t, said.String(), "wood:")
		assert.True(t, strings.HasPrefix(output(t, "replay run.recording --track -"), track+"seed 1"), "the recording plays to the same track")
	}
}

func TestARunWhoseReaderHasGoneStillWritesItsRecordingAndReports(t *testing.T) {
	among(t, nil)
	command, said := process(t, "sim --ticks 100000000 --record run.recording --track -")
	command.Stdout = nil
	pipe, err := command.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	_, err = io.ReadFull(pipe, make([]byte, 1000))
	require.NoError(t, err)
	require.NoError(t, pipe.Close())
	assert.Equal(t, 1, exitCode(command))
	assert.Regexp(t, `(?s)wood:.*stopped at tick \d+: .*broken pipe`, said.String())
	require.Equal(t, []string{"run.recording"}, filesHere("*"))
	output(t, "replay run.recording --json")
}

func TestAnInterruptedImportChangesAllQuestsOrNoneAndSaysWhich(t *testing.T) {
	files := map[string]string{}
	for i := range 30 {
		files[fmt.Sprint(i, ".yaml")] = regexp.MustCompile(`quest: \{id: \w+`).ReplaceAllString(twoLines, fmt.Sprint("quest: {id: quest", i))
	}
	changed := func() (count int) {
		for name := range files {
			count += strings.Count(contents(t, name), "Changed")
		}
		return count
	}
	among(t, files)
	sheet := strings.ReplaceAll(output(t, "quest export *.yaml -o -"), "First", "Changed")

	command, said := process(t, "quest import - *.yaml")
	input, err := command.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	_, err = input.Write(make([]byte, 1<<20)) // more than a pipe holds, so it has begun to read
	require.NoError(t, err)
	require.NoError(t, command.Process.Signal(syscall.SIGINT))
	assert.Equal(t, 130, exitCode(command))
	assert.Equal(t, "interrupted; nothing was imported\n", said.String())
	assert.Zero(t, changed())

	folder, err := os.Open(".") // while it is locked, the import cannot finish
	require.NoError(t, err)
	require.NoError(t, syscall.Flock(int(folder.Fd()), syscall.LOCK_EX))
	command, said = process(t, "quest import - *.yaml")
	command.Stdin = strings.NewReader(sheet)
	require.NoError(t, command.Start())
	awaitFile(t, ".*.tmp")
	require.NoError(t, command.Process.Signal(syscall.SIGINT))
	require.NoError(t, folder.Close())
	assert.Zero(t, exitCode(command))
	assert.Contains(t, said.String(), "30 changes")
	assert.Equal(t, 30, changed())
	assert.Len(t, filesHere("*"), 30)
}

func TestATuningThatIsInterruptedKeepsTheBestSoFar(t *testing.T) {
	among(t, map[string]string{"mine.yaml": dawdler})
	command, said := process(t, "tune mine.yaml --vary load=1:20 --matches 1000000 -o better.yaml")
	require.NoError(t, command.Start())
	awaitFile(t, ".better.yaml*")
	require.NoError(t, command.Process.Signal(syscall.SIGINT))
	assert.Equal(t, 130, exitCode(command))
	assert.Contains(t, said.String(), "the best numbers so far")
	assert.Equal(t, []string{"better.yaml", "mine.yaml"}, filesHere("*"))
	output(t, "check better.yaml")
}
