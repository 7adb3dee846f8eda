package brain

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/tree"
)

// scope is one use of one file, with its own blackboard.
type scope struct {
	caller  *scope
	path    string
	prefix  string // of its entries' names on the brain's one blackboard
	id      string // the same of their ids, which go by the names of uses and not by their order
	entries map[string]ai.Entry
}

func (b *builder[A]) declare(name string, initial ai.Value) {
	b.scope.entries[name] = b.board.AddKnownAs(b.scope.prefix+name, b.scope.id+name, initial)
}

// entry finds the blackboard entry that a value names, with or without its $.
func (b *builder[A]) entry(n *yamldoc.Node) (ai.Entry, bool) {
	name := strings.TrimPrefix(strings.TrimSpace(n.Text), "$")
	entry, ok := b.scope.entries[name]
	switch {
	case ok:
	case n.Kind != yamldoc.Scalar:
		b.Errorf(n, "this must name a blackboard entry, not be %s; write $name", n.Describe())
	case len(b.scope.entries) == 0:
		b.Errorf(n, "$%s is not on the blackboard; add it, with a default, under blackboard:", name)
	default:
		b.Errorf(n, "$%s is not on the blackboard; %s", name, b.Cure(name, maps.Keys(b.scope.entries)))
	}
	return entry, ok
}

// use builds another file in place of a node. It is known by its own name, or its state's, or else the file's.
func (b *builder[A]) use(n *yamldoc.Node, caption ai.Caption, state string) ai.Node[A] {
	doc := b.usedDocument(n)
	if doc == nil {
		return standIn[A]()
	}
	caller := b.scope
	defer func() { b.scope, b.Path = caller, caller.path }()
	if !b.open(doc) {
		return standIn[A]()
	}
	name := strings.TrimSuffix(filepath.Base(doc.path), filepath.Ext(doc.path))
	inner := &scope{caller: caller, path: doc.path, entries: map[string]ai.Entry{}}
	inner.prefix = numbered(name, b.uses) + "."
	inner.id = numbered(caller.id+cmp.Or(caption.Label, state, name), b.useIDs) + "/"
	initials, names := map[string]ai.Value{}, []string{}
	for _, pair := range b.Pairs(doc.root.Get("blackboard"), "blackboard") {
		initials[pair.Key.Text], names = b.initialValue(pair), append(names, pair.Key.Text)
	}
	const entriesPerNode = 16
	b.nodes += len(names) / entriesPerNode // entries cost memory too, in every use

	b.Path = caller.path
	for _, pair := range b.Pairs(n.Get("with"), "with") {
		key := pair.Key.Text
		if initial, ok := initials[key]; !ok {
			b.Errorf(pair.Key, "%s has no blackboard entry %q; %s", doc.path, key, b.CureIn(key, names))
		} else if given := b.operand(pair.Value, key, initial.Type()); given.bound {
			inner.entries[key] = given.entry
		} else {
			initials[key] = given.value
		}
	}

	b.scope, b.Path = inner, doc.path
	for _, name := range names {
		if _, bound := inner.entries[name]; !bound {
			b.declare(name, initials[name])
		}
	}
	b.declareShared(doc.root)
	if caption.Label == "" {
		caption.Label = name
	}
	root := b.root(doc.root)
	b.readHandlers(doc.root)
	if subtree, ok := root.(tree.Tree[A]); ok {
		return subtree.Captioned(caption)
	}
	return tree.New(root).Captioned(caption)
}

// numbered returns a name with how often it has been seen, from the second time on.
func numbered(name string, seen map[string]int) string {
	seen[name]++
	if seen[name] == 1 {
		return name
	}
	return fmt.Sprintf("%s#%d", name, seen[name])
}

// usedDocument finds the file that a node uses, beside the one that uses it.
func (b *builder[A]) usedDocument(n *yamldoc.Node) *document {
	at, name := n.Get("use"), b.text(n, "use")
	if name == "" {
		return nil
	}
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(b.scope.path), path)
	}
	if filepath.Ext(path) == "" {
		path += ".yaml"
	}
	path = filepath.ToSlash(path)
	chain := filepath.Base(path)
	for s := b.scope; s != nil; s = s.caller {
		chain = filepath.Base(s.path) + " uses " + chain
		if filepath.Clean(s.path) == filepath.Clean(path) {
			b.Errorf(at, "this use makes a cycle: %s; remove one of them", chain)
			return nil
		}
	}
	switch doc := b.document(path); {
	case errors.Is(doc.readErr, fs.ErrNotExist):
		b.Errorf(at, "there is no file %s; give a path from the folder of this file", path)
	case doc.readErr != nil:
		b.Errorf(at, "%v", doc.readErr)
	default:
		return doc
	}
	return nil
}
