package inspect

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// Brains is a game's brain files, kept up to date. Make one with [WatchBrains].
type Brains[A any] struct{ folder *folder }

// WatchBrains [Offer]s a catalogue, and watches the files that [Brains.Latest] is asked for, with those that they use.
// When one changes, [Hub.Step] reloads each watched mind that runs it. After a broken edit they keep
// the old brain, and the debugger says why.
//
// A brain is read from the folder on disk if it is there, and else from builtIn, which may be nil. So
// with an embed.FS the same game runs in a page, and on a machine that lacks the folder.
func WatchBrains[A any](h *Hub, catalogue *brain.Catalogue[A], onDisk string, builtIn fs.FS) *Brains[A] {
	Offer(h, catalogue)
	f := &folder{hub: h, offer: typedOffer[A]{catalogue}, path: onDisk, builtIn: builtIn}
	f.seen, f.applied = map[string]reading{}, map[string]string{}
	h.folders = append(h.folders, f)
	return &Brains[A]{f}
}

// Latest returns the last sound brain of a file, such as "guard.yaml", from disk or from a debugger's Apply.
// Call it for each spawn. It fails only while the file has never been sound.
func (b *Brains[A]) Latest(name string) (*ai.Brain[A], error) {
	file, err := b.folder.open(name)
	if err != nil {
		return nil, err
	}
	return file.latest.result.(typedBrain[A]).Brain, nil
}

// Reload looks at the files now, as [Hub.Step] does four times a second. It returns what is wrong with them.
func (b *Brains[A]) Reload() error {
	b.folder.reload()
	return b.folder.fault()
}

// folder is [Brains] of any type.
type folder struct {
	hub      *Hub
	offer    offer
	path     string
	builtIn  fs.FS
	files    []*watchedFile
	seen     map[string]reading // on disk, by path
	applied  map[string]string  // a debugger's texts, which hold until their files change
	lookedAt time.Time
}

type watchedFile struct {
	name, path string
	onDisk     bool
	latest     edit
	needs      []string // the files that were asked for when it was last compiled, even in vain
	fault      error
}

type reading struct {
	text string
	err  error
}

func readDisk(path string) reading {
	data, err := textfile.Read(path)
	return reading{string(data), err}
}

func (f *folder) open(name string) (*watchedFile, error) {
	if i := slices.IndexFunc(f.files, func(w *watchedFile) bool { return w.name == name }); i >= 0 {
		return f.files[i], nil
	}
	f.reload() // so that it does not get an old text of a file that others use
	file := &watchedFile{name: name, path: filepath.ToSlash(filepath.Join(f.path, name)), onDisk: true}
	if _, err := os.Stat(file.path); err != nil && f.builtIn != nil {
		file.path, file.onDisk = path.Clean(name), false
	}
	first, err := f.compile(file)
	if err != nil {
		return nil, err
	}
	file.latest, f.files = first, append(f.files, file)
	return file, nil
}

func (f *folder) compile(file *watchedFile) (e edit, err error) {
	e.breed = breed{f.offer, cmp.Or(file.latest.Path, file.path)}
	e.Path, e.Files, file.needs = file.path, map[string]string{}, nil
	e.result, err = f.offer.compile(file.path, func(path string) ([]byte, error) {
		r := f.read(path, file.onDisk)
		e.Files[path], file.needs = string(textfile.Decode([]byte(r.text))), append(file.needs, path)
		return []byte(r.text), r.err
	})
	return e, err
}

func (f *folder) read(path string, onDisk bool) reading {
	if _, known := f.seen[path]; onDisk && !known {
		f.seen[path] = readDisk(path)
	}
	if text, ok := f.applied[path]; ok {
		return reading{text: text}
	}
	if onDisk {
		return f.seen[path]
	}
	data, err := fs.ReadFile(f.builtIn, path)
	return reading{string(data), err}
}

func (f *folder) poll() {
	const every = time.Second / 4
	if len(f.seen) > 0 && time.Since(f.lookedAt) >= every {
		f.reload()
	}
}

func (f *folder) reload() {
	f.lookedAt = time.Now()
	changed := map[string]bool{}
	for path, old := range f.seen {
		if now := readDisk(path); now.text != old.text || (now.err == nil) != (old.err == nil) {
			f.seen[path], changed[path] = now, true
			delete(f.applied, path)
		}
	}
	var edits []edit
	for _, file := range f.files {
		if !slices.ContainsFunc(file.needs, func(path string) bool { return changed[path] }) {
			continue
		}
		e, err := f.compile(file)
		if file.fault = err; err == nil && !maps.Equal(e.Files, file.latest.Files) {
			edits = append(edits, e)
		}
	}
	if edits != nil {
		f.hub.commit(edits, nil)
	}
}

func (f *folder) fault() (err error) {
	for _, file := range f.files {
		err = errors.Join(err, file.fault)
	}
	return err
}

func (f *folder) addBreeds(all map[breed]brain.Origin) {
	for _, file := range f.files {
		all[breed{f.offer, file.latest.Path}] = file.latest.Origin
	}
}

// keep takes note of edits that all of their breeds were given.
func (f *folder) keep(edits []edit) {
	for _, file := range f.files {
		i := slices.IndexFunc(edits, func(e edit) bool { return e.breed == breed{f.offer, file.latest.Path} })
		if i < 0 {
			continue
		}
		file.latest, file.fault = edits[i], nil
		if changed := edits[i].changed; changed != "" {
			f.applied[changed] = edits[i].Files[changed]
		}
	}
}
