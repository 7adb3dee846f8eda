//go:build !js

package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/ncruces/zenity"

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

// Import reads the file at a path, if it has no more bytes than a limit. The channel has it at once.
func Import(path string, limit int) <-chan File {
	chosen := make(chan File, 1)
	data, err := textfile.ReadUpTo(path, limit)
	chosen <- File{Name: path, Data: data, Err: err}
	return chosen
}

// WarnOnLeaving matters only to a page.
func WarnOnLeaving(bool) {}

// AskToKeep matters only to a page: a folder is not cleared to make room.
func AskToKeep() {}

// CopyLink matters only to a page, which has an address to link to.
func CopyLink(string) (copied bool) { return false }

// NewFragment matters only to a page.
func NewFragment() string { return "" }

// OnHiding matters only to a page: a window is told when it is closed.
func OnHiding(func()) {}

// CanPick reports whether the system has a file dialog. On Linux that takes zenity, qarma or matedialog.
func CanPick() bool { return zenity.IsAvailable() }

// Pick opens the system's file dialog, until it is answered or ctx ends. The channel gets the chosen
// name and no data, or an empty name for none. A dialog for writing asks before it gives a file that exists.
func Pick(ctx context.Context, title, suggestion string, toWrite bool) <-chan File {
	chosen, ask := make(chan File, 1), zenity.SelectFile
	if toWrite {
		ask = zenity.SelectFileSave
	}
	start, _ := filepath.Abs(suggestion) // with no working folder, the dialog chooses where to start
	go func() {
		path, err := ask(zenity.Context(ctx), zenity.Title(title), zenity.Filename(start), zenity.ConfirmOverwrite())
		if errors.Is(err, zenity.ErrCanceled) {
			err = nil
		}
		chosen <- File{Name: path, Err: err}
	}()
	return chosen
}
