// Package store keeps a player's saves and drafts: as files in the user's
// configuration folder, or in a browser's local storage.
package store

import (
	"io/fs"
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

// Memory is a [Store] that lasts as long as the program.
type Memory map[string][]byte

// Read implements [Store].
func (m Memory) Read(name string) ([]byte, error) {
	if data, ok := m[name]; ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

// Write implements [Store].
func (m Memory) Write(name string, data []byte) error {
	m[name] = data
	return nil
}

// Remove implements [Store].
func (m Memory) Remove(name string) error {
	delete(m, name)
	return nil
}
