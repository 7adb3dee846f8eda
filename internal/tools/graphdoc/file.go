package graphdoc

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// ErrChangedOnDisk is the error of a save that would overwrite someone else's change.
var ErrChangedOnDisk = errors.New("the file has changed on disk since it was opened")

// File is a document with its place on disk. In a browser, where there
// is no disk, use [File.MarkSaved] when it has been downloaded.
type File struct {
	*Document
	saved []byte // what was last read or saved; nil for a file that is new
}

// IsBlank reports whether a file has nothing in it yet.
func IsBlank(data []byte) bool { return len(bytes.TrimSpace(textfile.Decode(data))) == 0 }

// NewFile opens what a file holds, or what came in its place, such as an upload. If that is blank, it is a new file of a kind.
func NewFile(path string, data []byte, ifBlank Kind, tools Tools) (*File, error) {
	text := data
	if IsBlank(data) {
		text = Blank(ifBlank)
	}
	d, err := Open(path, text, tools)
	if err != nil {
		return nil, err
	}
	return &File{d, data}, nil
}

// ResumeFile opens unsaved work on a file that held saved. Taking the work back is a step that can be undone.
func ResumeFile(path string, saved, work []byte, tools Tools) (*File, error) {
	d, err := Open(path, saved, tools)
	if err == nil {
		err = d.Replace(work)
	}
	if err != nil { // it was new, or has become another kind of file
		d, err = Open(path, work, tools)
	}
	if err != nil {
		return nil, err
	}
	return &File{d, saved}, nil
}

// Path returns where the file is saved.
func (f *File) Path() string { return f.path }

// Saved returns what was last read or saved.
func (f *File) Saved() []byte { return f.saved }

// Unsaved reports whether the document differs from what was last read or saved.
func (f *File) Unsaved() bool { return !bytes.Equal(f.data, f.saved) }

// Save writes the file, all or nothing. It fails with [ErrChangedOnDisk] rather
// than overwrite what it has not read; ask the user, and then call [File.Overwrite].
func (f *File) Save() error {
	err := atomicfile.Swap(atomicfile.Change{Path: f.path, Old: f.saved, New: f.data})
	if errors.Is(err, atomicfile.ErrChanged) {
		return ErrChangedOnDisk
	}
	return f.written(err)
}

// Overwrite is [File.Save] whatever is on disk.
func (f *File) Overwrite() error { return f.written(atomicfile.Write(f.path, f.data)) }

func (f *File) written(err error) error {
	if err != nil {
		return fmt.Errorf("%w; your work is kept, so save it somewhere else", err)
	}
	f.MarkSaved()
	return nil
}

// SaveAs saves under another path. Unless overwrite is set, it fails with fs.ErrExist if a file is there.
func (f *File) SaveAs(path string, overwrite bool) error {
	if _, err := os.Stat(path); err == nil && !overwrite {
		return fs.ErrExist
	}
	old := f.path
	f.Rename(path)
	err := f.Overwrite()
	if err != nil {
		f.Rename(old)
	}
	return err
}

// Rename gives the file another path, and leaves the disk alone.
func (f *File) Rename(path string) {
	f.path = path
	f.adopt(f.yaml) // sources and findings name the path
}

// MarkSaved notes that the work is safe.
func (f *File) MarkSaved() { f.saved = f.data }
