package atomicfile

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

const (
	newFileMode = 0o644
	writable    = 0o222
)

// staged is a file's new contents, whole and on the disk beside it.
type staged struct{ target, temp string }

func stage(path string, write func(io.Writer) error) (*staged, error) {
	file, mode := &staged{target: path}, fs.FileMode(newFileMode)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		file.target = resolved
	}
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
		if err := checkReplaceable(path, info); err != nil {
			return nil, err
		}
	}
	temp, err := os.CreateTemp(filepath.Dir(file.target), "."+filepath.Base(file.target)+".*.tmp")
	if err != nil {
		return nil, err
	}
	file.temp = temp.Name()
	err = fill(temp, write)
	if err == nil {
		err = temp.Sync()
	}
	if err := cmp.Or(err, temp.Close(), os.Chmod(file.temp, mode)); err != nil {
		file.discard()
		return nil, err
	}
	return file, nil
}

// checkReplaceable asks of the file itself, since renaming another over it needs only its folder's leave.
func checkReplaceable(path string, info fs.FileInfo) error {
	if !info.Mode().IsRegular() {
		return errors.New("it is a folder or a device; name a file")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close() // nothing was written
	}
	if info.Mode().Perm()&writable == 0 || errors.Is(err, fs.ErrPermission) {
		return errors.New("it is read-only")
	}
	return nil
}

func (s *staged) commit() error { return os.Rename(s.temp, s.target) }

func (s *staged) discard() { _ = os.Remove(s.temp) } // it is gone already if it was committed

func overwrite(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return errors.Join(fill(file, write), file.Close())
}

func fill(file *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriter(file)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}
