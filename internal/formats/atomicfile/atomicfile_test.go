package atomicfile_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func contents(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestAProcessKilledInMidSaveLeavesTheEarlierSaveWhole(t *testing.T) {
	if path := os.Getenv("DOOMED_SAVE"); path != "" {
		_ = atomicfile.Stream(path, func(w io.Writer) error {
			_, err := w.Write(make([]byte, 1<<20))
			fmt.Println("half written")
			time.Sleep(time.Minute)
			return err
		})
		return
	}
	path := filepath.Join(t.TempDir(), "game.save")
	require.NoError(t, atomicfile.Write(path, []byte("earlier")))
	saver := exec.Command(os.Args[0], "-test.run", t.Name())
	saver.Env = append(os.Environ(), "DOOMED_SAVE="+path)
	out, err := saver.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, saver.Start())
	line, _ := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, saver.Process.Kill())
	require.Error(t, saver.Wait())
	assert.Equal(t, "half written\n", line)
	assert.Equal(t, "earlier", contents(t, path))
}

func TestAFailedWriteLeavesNothingBehindAndNamesTheFile(t *testing.T) {
	dir := t.TempDir()
	err := atomicfile.Stream(filepath.Join(dir, "a"), func(io.Writer) error { return errors.New("out of ink") })
	assert.ErrorContains(t, err, "out of ink")
	left, _ := os.ReadDir(dir)
	assert.Empty(t, left)
	assert.ErrorContains(t, atomicfile.Write(dir, nil), "it is a folder")
	assert.ErrorContains(t, atomicfile.Write(filepath.Join(dir, "no", "a"), nil), "cannot write "+filepath.Join(dir, "no", "a"))
}

func TestALinkIsFollowedAndPermissionsAreKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege on Windows")
	}
	file, link := filepath.Join(t.TempDir(), "file"), filepath.Join(t.TempDir(), "link")
	require.NoError(t, errors.Join(os.WriteFile(file, nil, 0o600), os.Symlink(file, link), atomicfile.Write(link, []byte("new"))))
	assert.Equal(t, "new", contents(t, file))
	info, err := os.Stat(file)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
}

func TestASwapChangesAllFilesOrNone(t *testing.T) {
	t.Chdir(t.TempDir())
	change := func(path string) atomicfile.Change {
		require.NoError(t, os.WriteFile(path, []byte("old"), 0o644))
		return atomicfile.Change{Path: path, Old: []byte("old"), New: []byte("new")}
	}
	first, edited, locked := change("first"), change("edited"), change("locked")
	require.NoError(t, os.WriteFile("edited", []byte("theirs"), 0o644))
	require.NoError(t, os.Chmod("locked", 0o444))
	assert.ErrorIs(t, atomicfile.Swap(first, edited), atomicfile.ErrChanged)
	assert.EqualError(t, atomicfile.Swap(first, locked), "cannot write locked: it is read-only")
	assert.EqualError(t, atomicfile.Write("locked", nil), "cannot write locked: it is read-only")
	left, err := os.ReadDir(".")
	require.NoError(t, err)
	var contents []string
	for _, file := range left {
		data, _ := os.ReadFile(file.Name())
		contents = append(contents, string(data))
	}
	assert.Equal(t, []string{"theirs", "old", "old"}, contents)
}
