// Package store keeps a player's saves and drafts: as files in the user's
// configuration folder, or in a browser's local storage.
package store

import (
	"os"
	"path/filepath"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// Store holds data by name. Reading a name that it lacks gives [fs.ErrNotExist].
type Store interface {
	Read(name string) ([]byte, error)
	// Write replaces all of a name's data, or leaves it as it was.
	Write(name string, data []byte) error
	Remove(name string) error
}

// File is what a user hands to the game.
type File struct {
	Name string
	Data []byte
	Err  error
}

// Folder is a [Store] of the files in a folder, which is made when it is first written to.
type Folder string

// Read implements [Store].
func (f Folder) Read(name string) ([]byte, error) {
	return textfile.Read(filepath.Join(string(f), name))
}

// Write implements [Store].
func (f Folder) Write(name string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(string(f), name), data)
}

// Remove implements [Store].
func (f Folder) Remove(name string) error { return os.RemoveAll(filepath.Join(string(f), name)) }
