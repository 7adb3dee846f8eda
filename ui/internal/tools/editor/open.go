package editor

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// origin is where a file comes from.
type origin struct {
	Path string
	Text []byte            // of a file that is not on disk
	Page encoding.Encoding // that the user has chosen, if it is not Unicode
}

// read returns nothing for a file that is not there yet.
func (o origin) read() ([]byte, error) {
	if o.Text != nil {
		return o.Text, nil
	}
	data, err := textfile.Read(o.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func (e *Editor) load(from origin, ifBlank graphdoc.Kind) error {
	data, err := from.read()
	if err != nil {
		return err
	}
	var file *graphdoc.File
	if from.Page == nil {
		file, err = graphdoc.NewFile(from.Path, data, ifBlank, e.tools)
	} else {
		text, _ := from.Page.NewDecoder().Bytes(data) // it replaces what it cannot read
		if bytes.ContainsRune(text, utf8.RuneError) {
			return fmt.Errorf("%s has bytes that mean nothing in that encoding; open it again, and choose another", from.Path)
		}
		file, err = graphdoc.ResumeFile(from.Path, data, text, e.tools)
	}
	if err == nil {
		e.begin(file, from.Text == nil, draftPrefix+profile.NewID()+".json")
	}
	return err
}

// open shows a file, and offers its draft. Of one with nothing in it yet, it asks what to make.
func (e *Editor) open(from origin) error {
	drafts := unsavedDrafts(e.profile)
	if e.HasFile() { // work that has just been put away is not offered back
		drafts = slices.DeleteFunc(drafts, func(d draft) bool { return d.item.Name == e.doc.draftName })
	}
	if err := e.load(from, graphdoc.Tree); err != nil {
		return e.offerEncodings(from, err)
	}
	e.offerOwnDraft(drafts, func() {
		if graphdoc.IsBlank(e.file.Saved()) {
			e.askForKind(func(kind graphdoc.Kind) { e.notice.try(e.load(from, kind)) })
		}
	})
	return nil
}

// offerEncodings returns why a file did not open, unless the user's choice of an encoding can mend that.
func (e *Editor) offerEncodings(from origin, cause error) error {
	data, _ := from.read() // if it cannot be read, that is the cause
	_, fault := textfile.Text(from.Path, data)
	if fault == nil || from.Page != nil || textfile.HasByteOrderMark(data) {
		return cause
	}
	if !e.HasFile() {
		e.openNew(graphdoc.Tree) // for the question to stand before
	}
	e.dialogs.askForEncoding(fault.Error()+", or choose its encoding here, and the editor will save it as UTF-8.", data, func(page encoding.Encoding) {
		e.openOrTell(origin{from.Path, from.Text, page})
	})
	return nil
}

// openNew starts a file under a name that no draft and no file has.
func (e *Editor) openNew(kind graphdoc.Kind) {
	drafts := storedDrafts(e.profile)
	name := "new-" + string(kind) + ".yaml"
	for n := 2; store.Exists(name) || slices.ContainsFunc(drafts, func(d draft) bool { return d.Path == name }); n++ {
		name = fmt.Sprintf("new-%s-%d.yaml", kind, n)
	}
	e.notice.try(e.load(origin{Path: name, Text: graphdoc.Blank(kind)}, kind))
}

// OpenStart opens a file on disk, or a built-in one by its name. A path with nothing
// there becomes a new file. With no name, it shows or offers unsaved work, or else asks.
func (e *Editor) OpenStart(name string) error {
	for _, from := range builtIns(e.host.BuiltIn) {
		if name+".yaml" == from.Path && !store.Exists(name) {
			return e.open(from)
		}
	}
	switch {
	case name != "" && store.InBrowser:
		return fmt.Errorf("there is no built-in brain or quest %q; use ?edit alone, and then Open", name)
	case name != "":
		return e.open(origin{Path: name})
	case e.Unsaved():
		return nil
	}
	e.openNew(graphdoc.Tree)
	if drafts := unsavedDrafts(e.profile); len(drafts) > 0 {
		e.offer(drafts[0], func() { e.askForKind(e.openNew) })
	} else {
		e.askForKind(e.openNew)
	}
	return nil
}

// OpenBrain shows the text that a unit runs, or the open edits of that very text. Other unsaved work comes first.
func (e *Editor) OpenBrain(path string, text []byte, onDisk bool) {
	e.useTools(e.host.Tools, "")
	if onDisk { // the game follows such a file, and takes up a text that loads at its next look
		if stored, err := textfile.Read(path); err == nil && e.tools.CheckBrain(path, stored).Err() == nil {
			text = stored
		}
	}
	switch {
	case e.file == nil:
		e.openRunning(path, text, onDisk)
		if waiting := len(unsavedDrafts(e.profile)); waiting > 0 && e.dialogs.question == nil {
			e.notice.say("Open has " + count(waiting, "draft") + " of your unsaved work")
		}
	case e.doc.continues(path, text):
		e.doc.bases = slices.Compact(append(e.doc.bases, fingerprint(text)))
	default:
		e.Guard(func() { e.openRunning(path, text, onDisk) })
	}
}

// openRunning opens a unit's file only if it holds what he runs, so that a save cannot replace a newer text unasked.
func (e *Editor) openRunning(path string, text []byte, onDisk bool) {
	if !onDisk || !store.Exists(path) { // a brain that was only applied has a name and no file
		e.openOrTell(origin{Path: path, Text: text})
		return
	}
	stored, err := textfile.Read(path)
	if err == nil && fingerprint(stored) == fingerprint(text) {
		e.openOrTell(origin{Path: path})
		return
	}
	e.openOrTell(origin{Path: path, Text: text})
	if err == nil {
		_, err = graphdoc.Open(path, stored, e.tools)
	}
	if err != nil {
		e.dialogs.tell("This is the text that he runs; the file does not open", err)
	} else {
		e.dialogs.ask("This is the text that he runs", path+" has changed since he read it, and has problems.",
			answer{"Keep this text", func() {}}, answer{"Open the file", func() { e.switchTo(origin{Path: path}) }})
	}
}

// Shows reports whether the open file is not on disk, and has exactly that path and text.
func (e *Editor) Shows(path string, text []byte) bool {
	return e.file != nil && !e.doc.onDisk && e.file.Path() == path && bytes.Equal(e.file.Bytes(), text)
}

// PutAway closes the file and leaves its unsaved work as a draft. Open another before the next update.
func (e *Editor) PutAway() error {
	if err := e.FlushDraft(); err != nil {
		return err
	}
	e.closeFile()
	return nil
}

func (e *Editor) openOrTell(from origin) {
	if err := e.open(from); err != nil {
		e.dialogs.tell("The file does not open", err)
	}
}

// switchTo opens a file once the open one's work is safe.
func (e *Editor) switchTo(from origin) { e.Guard(func() { e.openOrTell(from) }) }

// offerOwnDraft offers the newest draft of the file that has just been opened, if there is one.
func (e *Editor) offerOwnDraft(drafts []draft, otherwise func()) {
	for _, d := range drafts {
		if !d.isOf(e.doc, e.tools) {
			continue
		}
		if e.doc.onDisk && !d.OnDisk { // the first release wrote it, from another working folder
			d.Path, d.Saved = e.file.Path(), e.file.Saved()
			d.OnDisk = true
		}
		e.offer(d, otherwise)
		return
	}
	otherwise()
}

// offer asks what is to become of a draft. Unless it is taken back, otherwise is called.
func (e *Editor) offer(d draft, otherwise func()) {
	what := d.item.Title
	if d.item.Detail != what {
		what = fmt.Sprintf("“%s” (%s)", what, d.item.Detail)
	}
	discard := func() {
		e.notice.try(e.profile.Delete(d.item.Name))
		otherwise()
	}
	const text = "There is a draft of %s, %s. Taking it back changes no file. If you put it off, it waits under Open."
	e.dialogs.ask("Take back your unsaved work?", fmt.Sprintf(text, what, d.item.Date()),
		answer{"Take it back", func() { e.Guard(func() { e.resume(d) }) }},
		answer{"Discard it", discard}, answer{"Later", otherwise})
}

// resume opens a draft, and goes on writing to it.
func (e *Editor) resume(d draft) {
	file, err := d.take(e.profile, e.tools)
	if err != nil {
		e.dialogs.tell("The draft does not open", err)
		return
	}
	e.begin(file, d.OnDisk, d.item.Name)
	e.doc.untouched, e.doc.drafted = nil, d.Data
	if d.Bases != nil {
		e.doc.bases = d.Bases
	}
}

func builtIns(content fs.FS) (files []origin) {
	if content == nil {
		return nil
	}
	paths, _ := fs.Glob(content, "*/*.yaml") // the pattern is well formed
	for _, name := range paths {
		if text, err := fs.ReadFile(content, name); err == nil {
			files = append(files, origin{Path: filepath.Base(name), Text: text})
		}
	}
	return files
}

func (e *Editor) askForKind(start func(graphdoc.Kind)) {
	text := "A behavior tree or a state machine is a brain for agents."
	answers := []answer{
		{"State machine", func() { start(graphdoc.Machine) }},
		{"Behavior tree", func() { start(graphdoc.Tree) }},
	}
	if e.hasQuests() {
		text = "A behavior tree or a state machine is a brain for units. " +
			"A quest is a story told at the bonfires. Open has the built-in ones to learn from."
		answers = slices.Insert(answers, 0, answer{"Quest", func() { start(graphdoc.Quest) }})
	}
	e.dialogs.ask("What will it be?", text, answers...)
}

func (e *Editor) openMenu() {
	item := func(label, note string, from origin) widget.Item {
		return widget.Item{Label: label, Note: note, Pick: func() { e.switchTo(from) }}
	}
	blank := func(label string, kind graphdoc.Kind) widget.Item {
		return widget.Item{Label: label, Pick: func() { e.Guard(func() { e.openNew(kind) }) }}
	}
	items := []widget.Item{
		{Label: "A file…", Pick: e.chooseFile},
		blank("New behavior tree", graphdoc.Tree), blank("New state machine", graphdoc.Machine),
	}
	if e.hasQuests() {
		items = append(items, blank("New quest", graphdoc.Quest))
	}
	items = append(items, e.catalogueItem())
	for _, d := range idleDrafts(e.profile) {
		kind := "Draft: "
		if d.Downloaded {
			kind = "Downloaded: "
		}
		items = append(items, widget.Item{
			Label: kind + d.item.Title, Note: d.item.Date(), Color: theme.Running,
			Pick: func() { e.offer(d, func() {}) },
		})
	}
	if !store.InBrowser {
		folder := filepath.Dir(e.file.Path())
		beside, _ := os.ReadDir(folder) // a folder that cannot be listed offers nothing
		for _, file := range beside {
			name := file.Name()
			if (filepath.Ext(name) == ".yaml" || filepath.Ext(name) == ".yml") && name[0] != '.' {
				items = append(items, item(name, "in this folder", origin{Path: filepath.Join(folder, name)}))
			}
		}
	}
	for _, from := range builtIns(e.host.BuiltIn) {
		items = append(items, item(strings.TrimSuffix(from.Path, ".yaml"), "built in", from))
	}
	e.Search(geom.Box(panelWidth, 0, 380, toolbarHeight-8), "Open", items)
}

func (e *Editor) chooseFile() {
	e.dialogs.fetch("Open a file", "", func(file store.File) {
		from := origin{Path: file.Name}
		if store.InBrowser {
			from.Text = append([]byte{}, file.Data...)
		}
		e.switchTo(from)
	})
}
