// Package atomicfile writes files so that readers, and the disk after a crash, hold either
// all of the old contents or all of the new, and so that no two writers undo each other unseen.
package atomicfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// ErrChanged is the error of a [Swap] that would have overwritten someone else's change.
var ErrChanged = errors.New("it has changed since it was read")

// Write replaces a file's contents.
func Write(path string, data []byte) error { return Stream(path, writing(data)) }

func writing(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// Stream replaces a file's contents with what write writes, unless that fails.
// A link is followed, a file keeps its permissions, and one that is read-only is not replaced.
func Stream(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return explain(path, overwrite(path, write)) // a terminal or a pipe cannot be replaced
	}
	file, err := stage(path, write)
	if err != nil {
		return explain(path, err)
	}
	defer file.discard()
	unlock, err := lock(file)
	if err == nil {
		err = file.commit()
		unlock()
	}
	return explain(path, err)
}

// Change is a file's new contents, with those that they were made from.
type Change struct {
	Path     string
	Old, New []byte
}

// Swap makes all of some changes, or none. It fails with [ErrChanged] if a file now
// holds anything but its old contents. One that is gone has nothing to lose, and is written.
func Swap(changes ...Change) error {
	var files []*staged
	for _, change := range changes {
		file, err := stage(change.Path, writing(change.New))
		if err != nil {
			return explain(change.Path, err)
		}
		defer file.discard()
		files = append(files, file)
	}
	unlock, err := lock(files...)
	if err != nil {
		return explain(changes[0].Path, err)
	}
	defer unlock()
	for _, change := range changes {
		now, err := textfile.Read(change.Path)
		if err == nil && !bytes.Equal(now, change.Old) && !bytes.Equal(now, change.New) {
			return explain(change.Path, ErrChanged)
		} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for i, file := range files {
		if err := file.commit(); err != nil {
			return errors.Join(explain(changes[i].Path, err), putBack(changes[:i]))
		}
	}
	return nil
}

// putBack undoes changes, while their folders are still locked.
func putBack(changes []Change) (all error) {
	for _, change := range changes {
		file, err := stage(change.Path, writing(change.Old))
		if err == nil {
			err = file.commit()
			file.discard()
		}
		all = errors.Join(all, explain(change.Path+" back as it was", err))
	}
	return all
}

func explain(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err // its path is the temporary file's, which means nothing to the user
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}
