//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// InBrowser is whether files are downloaded and uploaded, and have no paths.
const InBrowser = false

// Open returns the user's store.
func Open() Store { return folder{} }

type folder struct{}

func (folder) path(name string) (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "gatherer", name), err
}

func (f folder) Read(name string) ([]byte, error) {
	path, err := f.path(name)
	if err != nil {
		return nil, err
	}
	return textfile.Read(path)
}

func (f folder) Write(name string, data []byte) error {
	path, err := f.path(name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}

func (f folder) Remove(name string) error {
	path, err := f.path(name)
	if err == nil {
		err = os.Remove(path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Export writes a file for the user at a path.
func Export(path string, data []byte) error { return atomicfile.Write(path, data) }

// Exists reports whether [Export] would replace a file.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Import reads the file at a path. The channel has it at once.
func Import(path string) <-chan File {
	chosen := make(chan File, 1)
	data, err := textfile.Read(path)
	chosen <- File{Name: path, Data: data, Err: err}
	return chosen
}

// WarnOnLeaving matters only to a page.
func WarnOnLeaving(bool) {}
