package editor

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// document is the open file, and the ways in which it is saved.
type document struct {
	*dialogs
	host      *Host
	file      *graphdoc.File
	untouched []byte // its text when it was opened, until it is first saved
	onDisk    bool   // its path is where it is saved, and not only a name
	// bases are the fingerprints of the texts that the work is an edit of: what was opened or last applied, and saved since.
	bases []string

	profile   *profile.Profile // which keeps its unsaved work in a draft of its own
	draftName string
	drafted   []byte // what that holds
	draftDue  time.Time
}

// title returns a quest's title, or else the file's name.
func (d *document) title() string {
	if title := d.file.View().Settings.Title; d.file.Kind() == graphdoc.Quest && title != "" {
		return title
	}
	return filepath.Base(d.file.Path())
}

func (d *document) unsaved() bool {
	return d.file.Unsaved() && !bytes.Equal(d.file.Bytes(), d.untouched)
}

func fingerprint(text []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(textfile.Decode(text)))
}

// continues reports whether the work is a file's text, or an edit of that very text.
func (d *document) continues(path string, text []byte) bool {
	given := fingerprint(text)
	return absolute(d.file.Path()) == absolute(path) && (given == fingerprint(d.file.Bytes()) || slices.Contains(d.bases, given))
}

// applied notes that units now run the text. It returns the name that the game keeps it by, if it does.
func (d *document) applied() (keptAs string) {
	if d.host.Keep != nil {
		keptAs = d.host.Keep(d.file.Path(), d.file.Bytes(), func(other []byte) bool { return d.continues(d.file.Path(), other) })
	}
	d.bases = []string{fingerprint(d.file.Bytes())}
	d.outdateDraft()
	if keptAs != "" && !d.onDisk { // a file on disk still lacks the changes
		d.file.MarkSaved()
		d.untouched = nil
		d.dropDraft()
	}
	return keptAs
}

// fullPath is the same from any working folder.
func (d *document) fullPath() string {
	if d.onDisk {
		return absolute(d.file.Path())
	}
	return d.file.Path()
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil { // a page has no working folder
		return whole
	}
	return path
}

// guard goes on once no work would be lost, and asks if some would.
func (d *document) guard(then func()) {
	if !d.unsaved() {
		d.dropDraft()
		then()
		return
	}
	keep := func() {
		if err := d.flushDraft(); err != nil {
			d.tell("The draft was not kept", err)
		} else {
			then()
		}
	}
	discard := func() {
		d.untouched = d.file.Bytes() // so that no new draft is made of it
		d.dropDraft()
		then()
	}
	text := filepath.Base(d.file.Path()) + " is about to be closed, and has changes that are not saved. " +
		"If you keep a draft, it waits under Open."
	d.ask("Save your changes?", text,
		answer{"Save them", func() { d.saveThen(then) }},
		answer{"Keep a draft", keep}, answer{"Discard them", discard}, cancel)
}

func (d *document) save() { d.saveThen(nil) }

func (d *document) saveAs() { d.saveAsThen(nil) }

func (d *document) saveThen(then func()) {
	if store.InBrowser {
		d.download(d.file.Path(), then)
		return
	}
	if !d.onDisk {
		d.saveAsThen(then)
		return
	}
	err := d.file.Save()
	if !errors.Is(err, graphdoc.ErrChangedOnDisk) {
		d.saved(err, then)
		return
	}
	text := "Something else has written " + d.file.Path() + " since you opened it. Your work is kept here."
	d.ask("The file has changed on disk", text,
		answer{"Save as", func() { d.saveAsThen(then) }},
		answer{"Overwrite it", func() { d.saved(d.file.Overwrite(), then) }}, cancel)
}

func (d *document) saveAsThen(then func()) {
	if store.InBrowser {
		d.askForName("Save as", "Download", func(name string) { d.download(name, then) })
		return
	}
	d.askWhereToWrite("Save as", d.file.Path(), func(path string) {
		err := d.file.SaveAs(path, true)
		d.onDisk = d.onDisk || err == nil
		d.saved(err, then)
	})
}

// download leaves a copy among the drafts, since a page is not told when its download is blocked.
func (d *document) download(name string, then func()) {
	d.file.Rename(name)
	if err := store.Export(name, d.file.Bytes()); err != nil {
		d.saved(err, then)
		return
	}
	if err := d.keepCopy(); err != nil {
		d.notice.try(fmt.Errorf("downloading %s, but it stays unsaved here, since no copy can be kept: %w", name, err))
		return
	}
	d.file.MarkSaved()
	d.saved(nil, then)
	d.notice.say("Downloading " + filepath.Base(name) + ". A copy stays under Open")
}

func (d *document) saved(err error, then func()) {
	if err != nil {
		d.ask("The file was not saved", err.Error(), answer{"Save as", func() { d.saveAsThen(then) }}, cancel)
		return
	}
	d.untouched = nil
	d.bases = append(d.bases, fingerprint(d.file.Bytes()))
	d.dropDraft()
	d.notice.say("Saved " + filepath.Base(d.file.Path()))
	if then != nil {
		then()
	}
}

// rename gives the file another name. One that is on disk is moved there, within its folder.
func (d *document) rename() {
	d.askForName("Rename", "Rename it", func(name string) {
		path := filepath.Join(filepath.Dir(d.file.Path()), name)
		var err error
		switch {
		case !d.onDisk || path == filepath.Clean(d.file.Path()):
		case store.Exists(path):
			err = fmt.Errorf("%s exists; choose another name", path)
		case store.Exists(d.file.Path()):
			err = os.Rename(d.file.Path(), path)
		}
		if err != nil {
			d.tell("The file was not renamed", err)
			return
		}
		d.file.Rename(path)
		d.outdateDraft()
	})
}

// askForName asks what the open file is to be called.
func (d *document) askForName(title, verb string, use func(name string)) {
	in := &input{text: filepath.Base(d.file.Path()), hint: "The file's name"}
	d.askFor(title, "", []*input{in}, answer{verb, func() {
		name := strings.TrimSpace(in.text)
		switch extension := strings.ToLower(filepath.Ext(name)); {
		case name == "" || strings.ContainsAny(name, `/\`):
			d.notice.try(errors.New("give a name with no slash in it"))
		case extension == ".yaml" || extension == ".yml":
			use(name)
		default:
			use(name + ".yaml")
		}
	}})
}
