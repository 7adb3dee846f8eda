//go:build !js

package store

import (
	"os"
	"path/filepath"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// InBrowser is whether files are downloaded and uploaded, and have no paths.
const InBrowser = false

// Open returns the user's store.
func Open() Store {
	config, _ := os.UserConfigDir() // with no home folder, the working folder has to do
	return Folder(filepath.Join(config, "gatherer"))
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
