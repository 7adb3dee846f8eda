// Package store keeps data by name: as files in the user's configuration folder, or
// in a browser's IndexedDB. It also takes files from the user, and gives him some.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// Store holds data by name, for all windows or tabs of the game. Reading a name that it lacks gives [fs.ErrNotExist].
type Store interface {
	Names() ([]string, error)
	Read(name string) ([]byte, error)
	// Write replaces all of a name's data, or leaves it as it was.
	Write(name string, data []byte) error
	Remove(name string) error
	// Lock takes a name until unlock is called or the program ends, however it ends. It is not ok if another has it.
	Lock(name string) (unlock func(), ok bool)
}

// File is what a user hands to the game.
type File struct {
	Name string
	Data []byte
	Err  error
}

// Folder is a [Store] of the files in a folder, which is made when it is first needed.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// Names implements [Store].
func (f Folder) Names() (names []string, err error) {
	entries, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names, err
}

// Read implements [Store].
func (f Folder) Read(name string) ([]byte, error) {
	return textfile.ReadUpTo(f.path(name), textfile.MaxGame)
}

// Write implements [Store].
func (f Folder) Write(name string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(f.path(name), data)
}

// Remove implements [Store].
func (f Folder) Remove(name string) error {
	if err := os.Remove(f.path(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Lock implements [Store]. Where a lock cannot be made, nobody has one; the write that follows tells what is wrong.
func (f Folder) Lock(name string) (unlock func(), ok bool) {
	_ = os.MkdirAll(string(f), 0o755)
	path := f.path("." + name + ".lock")
	release, ok := atomicfile.TryLock(path)
	return func() {
		if _, err := os.Stat(f.path(name)); err != nil { // with no data there is nothing left to guard
			_ = os.Remove(path)
		}
		release()
	}, ok
}
