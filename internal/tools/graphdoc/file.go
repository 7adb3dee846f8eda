package graphdoc

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// draftEvery is how often unsaved work is put in a draft, and so the most that a crash loses.
const (
	draftEvery   = 2 * time.Second
	draftVersion = 1
)

// ErrChangedOnDisk is the error of a save that would overwrite someone else's change.
var ErrChangedOnDisk = errors.New("the file has changed on disk since it was opened")

// Store keeps drafts by name: in a folder of the user's, or in a browser's local storage.
type Store interface {
	Read(name string) ([]byte, error)
	Write(name string, data []byte) error
	Remove(name string) error
}

// File is a document with its place on disk and its draft. In a browser, where
// there is no disk, use [File.MarkSaved] when it has been downloaded.
type File struct {
	*Document
	drafts    Store
	saved     []byte // what was last read or saved; nil for a file that is new
	drafted   []byte // what the draft holds
	next      time.Time
	recovered []byte // an earlier run's draft, until the user decides
}

type draft struct {
	Version int    `json:"version"`
	Path    string `json:"path"`
	Data    []byte `json:"data"`
}

// OpenFile opens a file from disk. One that does not exist, or is empty, is a new file of a kind.
func OpenFile(path string, ifNew Kind, tools Tools, drafts Store) (*File, error) {
	data, err := textfile.Read(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if len(bytes.TrimSpace(textfile.Decode(data))) > 0 {
		return NewFile(path, data, tools, drafts)
	}
	f, err := NewFile(path, Blank(ifNew), tools, drafts)
	if err == nil {
		f.saved = data
	}
	return f, err
}

// NewFile opens bytes that came from elsewhere, such as an upload or a built-in file, under a path.
func NewFile(path string, data []byte, tools Tools, drafts Store) (*File, error) {
	d, err := Open(path, data, tools)
	if err != nil {
		return nil, err
	}
	f := &File{Document: d, drafts: drafts, saved: data}
	var earlier draft
	if stored, err := drafts.Read(f.draftName()); err == nil && json.Unmarshal(stored, &earlier) == nil && !bytes.Equal(earlier.Data, data) {
		f.recovered = earlier.Data
	}
	return f, nil
}

func (f *File) draftName() string {
	path, err := filepath.Abs(f.path)
	if err != nil {
		path = f.path
	}
	sum := sha256.Sum256([]byte(path))
	return "draft-" + hex.EncodeToString(sum[:8]) + ".json"
}

// Path returns where the file is saved.
func (f *File) Path() string { return f.path }

// Unsaved reports whether the document differs from what was last read or saved.
func (f *File) Unsaved() bool { return !bytes.Equal(f.data, f.saved) }

// HasDraft reports whether an earlier run left unsaved work on this file. Ask
// the user, and call [File.RestoreDraft] or [File.DiscardDraft].
func (f *File) HasDraft() bool { return f.recovered != nil }

// RestoreDraft takes the earlier work back, as a step that can be undone. The file on disk stays as it is.
func (f *File) RestoreDraft() error {
	other, err := Open(f.path, f.recovered, f.tools)
	switch {
	case err != nil:
	case (other.Kind() == Quest) == (f.Kind() == Quest):
		err = f.Replace(f.recovered)
	default:
		f.Document = other // a new file that was begun as another kind
	}
	f.recovered = nil
	return err
}

// DiscardDraft forgets unsaved work: the earlier run's, or on closing this one's.
func (f *File) DiscardDraft() {
	f.recovered, f.drafted = nil, nil
	_ = f.drafts.Remove(f.draftName()) // there may be none
}

// KeepDraft puts unsaved work in the draft, at most every two seconds. Call it on every frame.
func (f *File) KeepDraft(now time.Time) error {
	switch {
	case f.HasDraft() || now.Before(f.next) || bytes.Equal(f.drafted, f.data):
		return nil
	case !f.Unsaved():
		if f.drafted != nil {
			f.DiscardDraft()
		}
		return nil
	}
	f.next = now.Add(draftEvery)
	stored, err := json.Marshal(draft{draftVersion, f.path, f.data})
	if err == nil {
		err = f.drafts.Write(f.draftName(), stored)
	}
	if err != nil {
		return fmt.Errorf("no draft can be kept, so save often: %w", err)
	}
	f.drafted = f.data
	return nil
}

// Save writes the file, all or nothing. It fails with [ErrChangedOnDisk] rather
// than overwrite what it has not read; ask the user, and then call [File.Overwrite].
func (f *File) Save() error {
	if now, err := textfile.Read(f.path); err == nil && !bytes.Equal(now, f.saved) && !bytes.Equal(now, f.data) {
		return ErrChangedOnDisk
	}
	return f.Overwrite()
}

// Overwrite is [File.Save] whatever is on disk.
func (f *File) Overwrite() error {
	if info, err := os.Stat(f.path); err == nil && info.Mode().Perm()&0o200 == 0 {
		return fmt.Errorf("%s is read-only; your work is kept, so save it under another name", f.path)
	}
	if err := atomicfile.Write(f.path, f.data); err != nil {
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
	old, oldDraft := f.path, f.draftName()
	f.path = path
	if err := f.Overwrite(); err != nil {
		f.path = old
		return err
	}
	_ = f.drafts.Remove(oldDraft) // there may be none
	f.adopt(f.yaml)               // sources and findings name the path
	return nil
}

// MarkSaved notes that the work is safe, and drops its draft.
func (f *File) MarkSaved() {
	f.saved = f.data
	f.DiscardDraft()
}
