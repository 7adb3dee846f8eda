package brain

import (
	"io/fs"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// File is a brain file, with the files that it uses. Each is read only once, so
// open it again to see a change. Use it from one goroutine at a time.
type File[A any] struct {
	catalogue *Catalogue[A]
	path      string
	read      func(path string) ([]byte, error)
	documents map[string]*document
}

// document is one file as it was read: its root, or why it has none.
type document struct {
	path    string
	data    []byte
	root    *yamldoc.Node
	readErr error
	syntax  *problem.Problem
}

// Load compiles a brain file from disk. See [File.Brain] for its errors.
func (c *Catalogue[A]) Load(path string) (*ai.Brain[A], error) { return c.Open(path, nil).Brain() }

// Parse compiles a brain that uses no other file. The path is only for
// messages, and an error is of type [Problems].
func (c *Catalogue[A]) Parse(path string, data []byte) (*ai.Brain[A], error) {
	return c.Open(path, func(asked string) ([]byte, error) {
		if asked != path {
			return nil, fs.ErrNotExist
		}
		return data, nil
	}).Brain()
}

// Open returns a brain file. Faults are reported by the file's methods.
//
// It and those that it uses come from read, or from disk if that is nil. The
// paths of used files have forward slashes, so the ReadFile of an embed.FS fits.
func (c *Catalogue[A]) Open(path string, read func(path string) ([]byte, error)) *File[A] {
	if read == nil {
		read = textfile.Read
	}
	return &File[A]{c, path, read, map[string]*document{}}
}

func (f *File[A]) document(path string) *document {
	if doc, ok := f.documents[path]; ok {
		return doc
	}
	data, err := f.read(path)
	doc := &document{path: path, data: data, readErr: err}
	if err == nil {
		var file yamldoc.File
		file, doc.syntax = yamldoc.Parse(path, data)
		doc.root = file.Root
	}
	f.documents[path] = doc
	return doc
}

// Brain compiles the file. Unless the file could not be read at all, the error is [Problems].
func (f *File[A]) Brain() (*ai.Brain[A], error) { return f.brain(false) }

func (f *File[A]) brain(asTeam bool) (*ai.Brain[A], error) {
	if err := f.document(f.path).readErr; err != nil {
		return nil, err
	}
	b := f.builder()
	b.isTeam = asTeam
	brain := b.compile()
	if brain != nil {
		brain = brain.WithSpares(f.catalogue.spares(b.scope.entries))
		f.keepOrigin(brain)
	}
	return brain, b.err()
}

// Check returns all that is wrong or suspect in the file, its tests included,
// in the order of their lines. It runs no test.
func (f *File[A]) Check() Problems {
	_, problems := f.Outline()
	return problems
}

// Outline returns the file's nodes, to draw, and what [File.Check] does. Unlike
// [File.Brain] it accepts leaves that only the tests know. After an error it is nil.
func (f *File[A]) Outline() (outline ai.Outline, problems Problems) {
	b := f.builder()
	b.scripted = countScripts(b.tests())
	if brain := b.compile(); brain != nil {
		outline = brain.Outline()
		b.review(outline)
	}
	return outline, problemsOf(b.Problems.Sorted())
}
