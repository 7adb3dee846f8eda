package editor

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

const (
	draftPrefix  = "draft-"
	draftVersion = 1
	draftEvery   = 2 * time.Second // and so the most that a crash loses
)

// draft is unsaved work, as the profile holds it.
type draft struct {
	Version int    `json:"version"`
	Path    string `json:"path"`
	Data    []byte `json:"data"`
	Saved   []byte `json:"saved,omitempty"` // what the file held
	OnDisk  bool   `json:"on_disk,omitempty"`

	item profile.Item
}

// drafter keeps the open file's unsaved work in a draft of its own.
type drafter struct {
	name    string
	drafted []byte // what it holds
	due     time.Time
}

// KeepDraft guards unsaved work against a crash. Call it on every update, also while the editor is hidden.
func (e *Editor) KeepDraft(now time.Time) {
	if e == nil || e.file == nil || now.Before(e.draft.due) {
		return
	}
	written := e.draft.drafted
	err := e.FlushDraft()
	if err != nil {
		e.try(fmt.Errorf("no draft can be kept, so save often: %w", err))
	}
	if err != nil || !bytes.Equal(written, e.draft.drafted) {
		e.draft.due = now.Add(draftEvery)
	}
}

// FlushDraft brings the draft up to date at once.
func (e *Editor) FlushDraft() error {
	if !e.Unsaved() {
		e.dropDraft()
		return nil
	}
	if bytes.Equal(e.draft.drafted, e.file.Bytes()) {
		return nil
	}
	d := draft{Version: draftVersion, Path: e.file.Path(), Data: e.file.Bytes(), Saved: e.file.Saved(), OnDisk: e.onDisk}
	if e.onDisk {
		d.Path = absolute(d.Path)
	}
	data, err := json.Marshal(d)
	if err == nil {
		err = e.profile.Write(e.draft.name, e.title(), filepath.Base(d.Path), data)
	}
	if err == nil {
		e.draft.drafted = d.Data
	}
	return err
}

// dropDraft is for work that has been saved, undone or discarded.
func (e *Editor) dropDraft() {
	if e != nil && e.draft.drafted != nil {
		e.draft.drafted = nil
		e.try(e.profile.Delete(e.draft.name))
	}
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil { // a page has no working folder
		return whole
	}
	return path
}

// drafts returns the stored drafts, newest first, whoever is working on them.
func (e *Editor) drafts() (drafts []draft) {
	for _, item := range e.profile.List(draftPrefix) {
		d := draft{item: item}
		data, err := e.profile.Read(item.Name)
		if err != nil || json.Unmarshal(data, &d) != nil || d.Version > draftVersion {
			continue
		}
		if item.When.IsZero() {
			d.completeFirstVersion()
		}
		drafts = append(drafts, d)
	}
	return drafts
}

// completeFirstVersion fills in what the first release left out. It named a draft after its file's whole path.
func (d *draft) completeFirstVersion() {
	d.item.Title, d.item.Detail = filepath.Base(d.Path), filepath.Base(d.Path)
	if d.Saved != nil || d.OnDisk {
		return
	}
	if d.isFirstVersionOf(d.Path) && store.Exists(d.Path) {
		d.Path, d.OnDisk = absolute(d.Path), true
		d.Saved, _ = textfile.Read(d.Path) // if it cannot be read, saving will say so
	}
}

func (d *draft) isFirstVersionOf(path string) bool {
	sum := sha256.Sum256([]byte(absolute(path)))
	return d.item.Name == draftPrefix+hex.EncodeToString(sum[:8])+".json"
}

// idleDrafts returns those that no window or tab is working on.
func (e *Editor) idleDrafts() []draft {
	return slices.DeleteFunc(e.drafts(), func(d draft) bool { return !e.profile.Free(d.item.Name) })
}

// isDraftOfOpenFile goes by the path, and for quests by the id too.
func (e *Editor) isDraftOfOpenFile(d draft) bool {
	path := e.file.Path()
	if e.onDisk {
		path = absolute(path)
	}
	if d.Path != path && !d.isFirstVersionOf(path) || bytes.Equal(d.Data, e.file.Bytes()) {
		return false
	}
	work, err := graphdoc.Open(d.Path, d.Data, e.tools)
	return err == nil && (e.onDisk || work.QuestID() == e.file.QuestID())
}

// offerOwnDraft offers the newest draft of the file that has just been opened, if there is one.
func (e *Editor) offerOwnDraft(otherwise func()) {
	drafts := e.idleDrafts()
	i := slices.IndexFunc(drafts, e.isDraftOfOpenFile)
	if i < 0 {
		otherwise()
		return
	}
	if d := &drafts[i]; e.onDisk && !d.OnDisk { // the first release wrote it, from another working folder
		d.Path, d.Saved, d.OnDisk = e.file.Path(), e.file.Saved(), true
	}
	e.offer(drafts[i], otherwise)
}

// offer asks what is to become of a draft. Unless it is taken back, otherwise is called.
func (e *Editor) offer(d draft, otherwise func()) {
	what := d.item.Title
	if d.item.Detail != what {
		what = fmt.Sprintf("“%s” (%s)", what, d.item.Detail)
	}
	discard := func() {
		e.try(e.profile.Delete(d.item.Name))
		otherwise()
	}
	e.ask(question{
		title:   "Take back your unsaved work?",
		text:    fmt.Sprintf("There is a draft of %s, %s. Taking it back changes no file. If you put it off, it waits under Open.", what, d.item.Date()),
		answers: []answer{{"Take it back", func() { e.Guard(func() { e.resume(d) }) }}, {"Discard it", discard}, {"Later", otherwise}},
	})
}

// resume opens a draft, and goes on writing to it.
func (e *Editor) resume(d draft) {
	err := e.profile.Hold(d.item.Name)
	if err == nil { // another tab may have worked on it since it was listed
		if data, err := e.profile.Read(d.item.Name); err == nil && !d.item.When.IsZero() {
			_ = json.Unmarshal(data, &d) // it has been read before
		}
		var file *graphdoc.File
		file, err = graphdoc.ResumeFile(d.Path, d.Saved, d.Data, e.tools)
		if err == nil {
			e.begin(file, d.OnDisk, drafter{name: d.item.Name, drafted: d.Data})
			e.untouched = nil
			return
		}
		e.profile.Release(d.item.Name)
	}
	e.tell("The draft does not open", err)
}
