package brain

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// sharedEntry is the first declaration of a shared entry.
type sharedEntry struct {
	entry   ai.Entry
	initial ai.Value
	path    string
	at      *yamldoc.Node
}

// declareShared reads a file's shared: into the present scope. Every file knows such an entry by the same name.
func (b *builder[A]) declareShared(file *yamldoc.Node) {
	for _, pair := range b.Pairs(file.Get("shared"), "shared") {
		name, initial := pair.Key.Text, b.initialValue(pair)
		first, known := b.shared[name]
		_, isOwn := b.board.Entry(name)
		switch {
		case file.Get("blackboard").Get(name) != nil || !known && isOwn:
			b.Errorf(pair.Key, "%s is both shared and on the blackboard; rename one of them", name)
			continue
		case !known:
			first = sharedEntry{b.board.AddShared(name, initial), initial, b.Path, pair.Key}
			b.shared[name] = first
		case first.initial != initial:
			b.Errorf(pair.Key, "%s", first.conflict(initial))
		}
		b.scope.entries[name] = first.entry
	}
}

func (s sharedEntry) conflict(other ai.Value) string {
	return fmt.Sprintf("the shared entry %s is a %s that starts at %s here, and a %s that starts at %s in %s:%d; declare it alike in both, or rename one",
		s.entry.Name(), other.Type(), other, s.initial.Type(), s.initial, s.path, s.at.Line)
}

// CheckTogether warns of each shared entry that two of some brains declare
// differently, which matters if their minds are given one [ai.Board].
func CheckTogether[A any](files ...*File[A]) Problems {
	var problems reader
	firsts := map[string]sharedEntry{}
	for _, f := range files {
		b := f.builder()
		b.compile()
		for _, entry := range b.board.Entries() {
			declared := b.shared[entry.Name()]
			switch first, known := firsts[entry.Name()]; {
			case !entry.Shared():
			case !known:
				firsts[entry.Name()] = declared
			case first.initial != declared.initial:
				problems.Path = declared.path
				problems.Warnf(declared.at, "%s", first.conflict(declared.initial))
			}
		}
	}
	return problemsOf(problems.Problems)
}
