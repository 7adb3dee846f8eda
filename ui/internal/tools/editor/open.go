package editor

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/assets"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// origin is where a file came from. The last one is stored, so that its draft is found after a crash.
type origin struct {
	Version int    `json:"version"`
	Path    string `json:"path"`
	Text    []byte `json:"text,omitempty"` // of a file that is not on disk
}

const originName, originVersion = "last-edited.json", 1

func (e *Editor) load(from origin) (*graphdoc.File, error) {
	if from.Text == nil {
		return graphdoc.OpenFile(from.Path, graphdoc.Tree, e.tools, e.store)
	}
	return graphdoc.NewFile(from.Path, from.Text, e.tools, e.store)
}

func (e *Editor) open(from origin) error {
	file, err := e.load(from)
	if err != nil {
		return err
	}
	e.begin(file, from, nil)
	return nil
}

// begin shows a file, and offers its draft. If that is discarded, otherwise is called unless it is nil.
func (e *Editor) begin(file *graphdoc.File, from origin, otherwise func()) {
	e.work = work{file: file, untouched: file.Bytes(), onDisk: from.Text == nil, selection: map[graphdoc.ID]bool{}, starting: map[string]*input{}}
	e.view.Box = e.Screen
	e.remember(from)
	if !file.HasDraft() {
		return
	}
	discard := func() {
		file.DiscardDraft()
		if otherwise != nil {
			otherwise()
		}
	}
	e.ask(question{
		title: "Take back your unsaved work?", modal: true,
		text:    "The editor was closed with changes to " + filepath.Base(file.Path()) + " that were not saved. Taking them back does not change the file.",
		answers: []answer{{"Take it back", func() { e.try(file.RestoreDraft()); e.framed = false }}, {"Discard it", discard}},
	})
}

func (e *Editor) remember(from origin) {
	from.Version = originVersion
	if from.Text == nil {
		from.Path, _ = filepath.Abs(from.Path) // with no working folder, only the offer after a crash is lost
	}
	if data, err := json.Marshal(from); err == nil {
		_ = e.store.Write(originName, data) // a store that fails is reported when the first draft is kept
	}
}

// OpenStart opens a file on disk, or a built-in one by its name. A path with nothing
// there becomes a new file. With no name, it opens work that was left unsaved, or else asks.
func (e *Editor) OpenStart(name string) error {
	for _, from := range builtIns() {
		if name+".yaml" == from.Path && !store.Exists(name) {
			return e.open(from)
		}
	}
	switch {
	case name == "" && (e.Unsaved() || e.reopenUnsaved(nil)):
		return nil
	case name == "":
		err := e.open(blank(graphdoc.Tree))
		e.askForKind(func(kind graphdoc.Kind) { e.openOrTell(blank(kind)) })
		return err
	case store.InBrowser:
		return fmt.Errorf("there is no built-in brain or quest %q; use ?edit alone, and then Open", name)
	}
	if err := e.open(origin{Path: name}); err != nil {
		return err
	}
	if e.file.Unsaved() && !e.file.HasDraft() { // so there is nothing in it yet
		e.askForKind(func(kind graphdoc.Kind) {
			file, err := graphdoc.OpenFile(name, kind, e.tools, e.store)
			if e.try(err) {
				e.begin(file, origin{Path: name}, nil)
			}
		})
	}
	return nil
}

func (e *Editor) reopenUnsaved(otherwise func()) bool {
	var last origin
	if data, err := e.store.Read(originName); err != nil || json.Unmarshal(data, &last) != nil || last.Version != originVersion {
		return false
	}
	file, err := e.load(last)
	if err != nil || !file.HasDraft() {
		return false
	}
	e.begin(file, last, otherwise)
	return true
}

// OpenBrain opens the brain that a unit runs, unless it is open already. Other unsaved work comes first.
func (e *Editor) OpenBrain(path string, text []byte, onDisk bool) {
	from := origin{Path: path, Text: text}
	if onDisk && store.Exists(path) { // a brain that was only applied has a name and no file
		from.Text = nil
	}
	switch {
	case e.file == nil && e.reopenUnsaved(func() { e.openOrTell(from) }):
	case e.file == nil:
		if err := e.open(from); err != nil { // the file has been broken since he loaded it
			e.openOrTell(origin{Path: path, Text: text})
			e.tell("This is the text that he runs; the file does not open", err)
		}
	case e.file.Path() != path, e.outdated():
		e.Guard(func() { e.openOrTell(from) })
	}
}

// Shows reports whether the open file is not on disk, and has exactly that path and text.
func (e *Editor) Shows(path string, text []byte) bool {
	return e.file != nil && !e.onDisk && e.file.Path() == path && bytes.Equal(e.file.Bytes(), text)
}

// Discard closes the file without a question. Open another before the next update.
func (e *Editor) Discard() {
	e.file.DiscardDraft()
	e.work, e.question = work{}, nil
}

// outdated reports whether the file has changed on disk, and not here.
func (e *Editor) outdated() bool {
	if !e.onDisk || e.Unsaved() {
		return false
	}
	text, err := textfile.Read(e.file.Path())
	return err == nil && !bytes.Equal(text, e.file.Bytes())
}

func (e *Editor) openOrTell(from origin) {
	if err := e.open(from); err != nil {
		e.tell("The file does not open", err)
	}
}

func blank(kind graphdoc.Kind) origin {
	return origin{Path: "new-" + string(kind) + ".yaml", Text: graphdoc.Blank(kind)}
}

func builtIns() (files []origin) {
	paths, _ := fs.Glob(assets.Content, "*/*.yaml") // the pattern is well formed
	for _, name := range paths {
		if text, err := fs.ReadFile(assets.Content, name); err == nil {
			files = append(files, origin{Path: path.Base(name), Text: text})
		}
	}
	return files
}

func (e *Editor) askForKind(start func(graphdoc.Kind)) {
	if e.question != nil {
		return
	}
	e.ask(question{title: "What will it be?", text: "A behavior tree or a state machine is a brain for units. A quest is a story told at the bonfires. Open has the built-in ones to learn from.",
		answers: []answer{{"Quest", func() { start(graphdoc.Quest) }}, {"State machine", func() { start(graphdoc.Machine) }}, {"Behavior tree", func() { start(graphdoc.Tree) }}}})
}

func (e *Editor) openMenu() {
	item := func(label, note string, from origin) widget.Item {
		return widget.Item{Label: label, Note: note, Pick: func() { e.Guard(func() { e.openOrTell(from) }) }}
	}
	items := []widget.Item{
		{Label: "A file…", Pick: func() { e.Guard(e.chooseFile) }},
		item("New behavior tree", "", blank(graphdoc.Tree)), item("New state machine", "", blank(graphdoc.Machine)), item("New quest", "", blank(graphdoc.Quest)),
	}
	if !store.InBrowser {
		beside, _ := os.ReadDir(filepath.Dir(e.file.Path())) // a folder that cannot be listed offers nothing
		for _, file := range beside {
			if name := file.Name(); (filepath.Ext(name) == ".yaml" || filepath.Ext(name) == ".yml") && name[0] != '.' {
				items = append(items, item(name, "in this folder", origin{Path: filepath.Join(filepath.Dir(e.file.Path()), name)}))
			}
		}
	}
	for _, from := range builtIns() {
		items = append(items, item(strings.TrimSuffix(from.Path, ".yaml"), "built in", from))
	}
	e.Search(geom.Box(panelWidth, 0, 300, toolbarHeight-8), "Open", items)
}

func (e *Editor) chooseFile() {
	e.fetch("Open a file", "", func(file store.File) {
		from := origin{Path: file.Name}
		if store.InBrowser {
			from.Text = append([]byte{}, file.Data...)
		}
		e.openOrTell(from)
	})
}

// fetch gets a file from the user: by its path, or in a browser by upload.
func (e *Editor) fetch(title, suggestion string, use func(store.File)) {
	e.receive = func(file store.File) {
		if file.Err != nil {
			e.tell("The file cannot be read", file.Err)
		} else {
			use(file)
		}
	}
	if store.InBrowser {
		e.incoming = store.Import("")
		return
	}
	e.askForPath(title, suggestion, "Open", func(path string) { e.incoming = store.Import(path) })
}
