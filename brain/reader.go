package brain

import (
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
)

// maxProblems keeps a thoroughly broken file from burying its first fault.
const maxProblems = 50

// reader reads the plain parts of a brain file: those that need no catalogue.
type reader struct{ yamldoc.Reader }

func (r *reader) err() error { return problemsOf(r.Problems).Err() }

// isMap reports whether a value is a map, and complains of keys that the grammar does not give it.
func (r *reader) isMap(n *yamldoc.Node, what string, keys []grammar.Key) bool {
	if n.Kind != yamldoc.Map {
		r.Errorf(n, "%s must be a map, not %s; give it keys such as %s:", what, n.Describe(), keys[0].Name)
		return false
	}
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.Name
	}
	r.Only(n, what, names...)
	return true
}

// text returns a map's value that must be a name. It is "" if it is missing.
func (r *reader) text(n *yamldoc.Node, key string) string {
	value := n.Get(key)
	if value == nil {
		return ""
	}
	if value.Kind > yamldoc.Scalar || strings.TrimSpace(value.Text) == "" {
		r.Errorf(value, "%s needs a name, not %s; write one after the colon", key, value.Describe())
	}
	return strings.TrimSpace(value.Text)
}

// choice returns which of a key's choices a map has. It is -1 if the key is missing or wrong.
func (r *reader) choice(n *yamldoc.Node, key grammar.Key) int {
	if n.Get(key.Name).Empty() {
		return -1
	}
	word := r.text(n, key.Name)
	index := slices.Index(key.Choices, word)
	if index < 0 && word != "" {
		r.Errorf(n.Get(key.Name), "unknown %s %q; %s", key.Name, word, r.CureIn(word, key.Choices))
	}
	return index
}

// count reads a value that must be a whole number from 1.
func (r *reader) count(n *yamldoc.Node, key string) int {
	count, _ := n.Number()
	if count < 1 || count != math.Trunc(count) {
		r.Errorf(n, "%s cannot be %s; make it a whole number from 1, or remove it", key, n.Describe())
	}
	return int(min(count, math.MaxInt32))
}

// caption says where a node is written, and checks its place in the editor.
func (r *reader) caption(n *yamldoc.Node) ai.Caption {
	r.Position(n)
	return ai.Caption{Label: r.text(n, "name"), Source: ai.Source{File: r.Path, Line: n.Line, Column: n.Column}}
}
