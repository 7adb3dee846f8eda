package brain

import (
	"cmp"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/textfile"
	"github.com/gatherer/gatherer/internal/yamldoc"
)

// Version is the newest version of the file format, and the one to write.
const Version = 1

// The limits of a brain, after every use and alias is expanded.
const (
	MaxNodes = 20_000
	MaxDepth = 200
)

// File is a brain file, with the files that it uses. Each is read only once.
type File[A any] struct {
	catalogue *Catalogue[A]
	path      string
	read      func(path string) ([]byte, error)
	documents map[string]*document
}

// document is one file as it was read: its root, or why it has none.
type document struct {
	path    string
	root    *yamldoc.Node
	readErr error
	syntax  *yamldoc.Error
}

// Load reads a brain file from disk and compiles it.
func (c *Catalogue[A]) Load(path string) (*ai.Brain[A], error) { return c.Open(path, nil).Brain() }

// Open returns a brain file. It and those that it uses come from read, or from
// disk if that is nil. Faults are reported by the file's methods.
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
	doc := &document{path: path}
	var data []byte
	if data, doc.readErr = f.read(path); doc.readErr == nil {
		doc.root, doc.syntax = yamldoc.Parse(data)
	}
	f.documents[path] = doc
	return doc
}

// Brain compiles the file. Unless the file could not be read at all, the error is [Problems].
func (f *File[A]) Brain() (*ai.Brain[A], error) {
	if err := f.document(f.path).readErr; err != nil {
		return nil, err
	}
	b := &builder[A]{File: f}
	return b.compile(), b.problems.Err()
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
	b := &builder[A]{File: f, scripted: map[string]bool{}}
	for _, test := range b.tests() {
		for name := range test.script {
			b.scripted[name] = true
		}
	}
	if brain := b.compile(); brain != nil {
		outline = brain.Outline()
		b.review(outline)
	}
	slices.SortStableFunc(b.problems, func(p, q Problem) int {
		return cmp.Or(cmp.Compare(p.File, q.File), cmp.Compare(p.Line, q.Line))
	})
	return outline, b.problems
}
