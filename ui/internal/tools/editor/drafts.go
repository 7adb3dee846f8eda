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
	Version int      `json:"version"`
	Path    string   `json:"path"`
	Data    []byte   `json:"data"`
	Saved   []byte   `json:"saved,omitempty"` // what the file held
	OnDisk  bool     `json:"on_disk,omitempty"`
	Bases   []string `json:"bases,omitempty"`
	// Downloaded marks the copy of what was saved in a page. It is listed, and never offered unasked.
	Downloaded bool `json:"downloaded,omitempty"`

	item profile.Item
}

// keepDraft is flushDraft, but writes no more often than it must.
func (d *document) keepDraft(now time.Time) {
	if now.Before(d.draftDue) {
		return
	}
	written := d.drafted
	err := d.flushDraft()
	if err != nil {
		d.notice.try(fmt.Errorf("no draft can be kept, so save often: %w", err))
	}
	if err != nil || !bytes.Equal(written, d.drafted) {
		d.draftDue = now.Add(draftEvery)
	}
}

func (d *document) flushDraft() error {
	if !d.unsaved() {
		d.dropDraft()
		return nil
	}
	text := d.file.Bytes()
	if bytes.Equal(d.drafted, text) {
		return nil
	}
	err := d.writeDraft(d.draftName, false)
	if err == nil {
		d.drafted = text
	}
	return err
}

func (d *document) writeDraft(name string, downloaded bool) error {
	work := draft{
		Version: draftVersion, Path: d.fullPath(), Data: d.file.Bytes(), Saved: d.file.Saved(),
		OnDisk: d.onDisk, Bases: d.bases, Downloaded: downloaded,
	}
	data, err := json.Marshal(work)
	if err != nil {
		return err
	}
	return d.profile.Write(name, d.title(), filepath.Base(work.Path), data)
}

// keepCopy stores the text that is being downloaded. The next download of the same work replaces it.
func (d *document) keepCopy() error {
	name := draftPrefix + fingerprint([]byte(d.draftName))[:16] + ".json"
	defer d.profile.Release(name)
	return d.writeDraft(name, true)
}

// outdateDraft has the draft written again, though its text is the same.
func (d *document) outdateDraft() {
	if d.drafted != nil {
		d.drafted = []byte{}
	}
}

// dropDraft is for work that has been saved, undone or discarded.
func (d *document) dropDraft() {
	if d.drafted != nil {
		d.drafted = nil
		d.notice.try(d.profile.Delete(d.draftName))
	}
}

// storedDrafts returns all drafts, newest first, whoever is working on them.
func storedDrafts(p *profile.Profile) (drafts []draft) {
	for _, item := range p.List(draftPrefix) {
		d := draft{item: item}
		data, err := p.Read(item.Name)
		if err != nil || json.Unmarshal(data, &d) != nil || d.Version > draftVersion {
			continue
		}
		if item.When.IsZero() {
			d.completeFirstVersion()
		}
		d.Data = asOnceRead(d.Data)
		drafts = append(drafts, d)
	}
	return drafts
}

// idleDrafts returns those that no window or tab is working on.
func idleDrafts(p *profile.Profile) []draft {
	return slices.DeleteFunc(storedDrafts(p), func(d draft) bool { return !p.Free(d.item.Name) })
}

// unsavedDrafts returns the idle ones that hold work which is nowhere else.
func unsavedDrafts(p *profile.Profile) []draft {
	return slices.DeleteFunc(idleDrafts(p), func(d draft) bool { return d.Downloaded })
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

// isOf goes by the path. Off the disk that is a mere name, so the draft must also be an edit of that text, or of that quest.
func (d *draft) isOf(doc *document, tools graphdoc.Tools) bool {
	path := doc.fullPath()
	if d.Path != path && !d.isFirstVersionOf(path) || bytes.Equal(d.Data, doc.file.Bytes()) {
		return false
	}
	work, err := graphdoc.Open(d.Path, d.Data, tools)
	if err != nil || doc.onDisk {
		return err == nil
	}
	if id := doc.file.QuestID(); id != "" || d.item.When.IsZero() { // the first release noted no text
		return work.QuestID() == id
	}
	return bytes.Equal(d.Saved, doc.file.Saved()) || slices.Contains(d.Bases, fingerprint(doc.file.Saved()))
}

// take opens a draft, and holds it for this window.
func (d *draft) take(p *profile.Profile, tools graphdoc.Tools) (*graphdoc.File, error) {
	if err := p.Hold(d.item.Name); err != nil {
		return nil, err
	}
	// Another tab may have worked on it since it was listed.
	if data, err := p.Read(d.item.Name); err == nil && !d.item.When.IsZero() {
		_ = json.Unmarshal(data, d) // it has been read before
	}
	file, err := graphdoc.ResumeFile(d.Path, d.Saved, asOnceRead(d.Data), tools)
	if err != nil {
		p.Release(d.item.Name)
	}
	return file, err
}
