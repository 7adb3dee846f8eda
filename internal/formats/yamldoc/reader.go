package yamldoc

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/suggest"
)

// Reader takes values of the expected shapes from a file, and reports those that do not fit.
type Reader struct {
	problem.Report
	Path   string // of the file that is being read
	NodeID string // of the node that is, in a file whose nodes have ids
}

// Errorf reports an error at a value.
func (r *Reader) Errorf(at *Node, format string, args ...any) {
	r.Add(problem.Problem{File: r.Path, Line: at.Line, Column: at.Column, NodeID: r.NodeID, Message: fmt.Sprintf(format, args...)})
}

// Warnf reports a warning at a value.
func (r *Reader) Warnf(at *Node, format string, args ...any) {
	r.Add(problem.Problem{File: r.Path, Line: at.Line, Column: at.Column, NodeID: r.NodeID, Message: fmt.Sprintf(format, args...), Warning: true})
}

// Pairs returns the entries of what must be a map, or be missing.
func (r *Reader) Pairs(n *Node, what string) []Pair {
	if len(n.Each()) == 0 {
		return nil
	}
	if n.Kind != Map {
		r.Errorf(n, "%s must be a map, not %s; write each entry as key: value", what, n.Describe())
	}
	return n.Pairs
}

// Only holds a map to some keys. Those that begin with x- are the writer's own.
func (r *Reader) Only(n *Node, what string, keys ...string) {
	for _, pair := range r.Pairs(n, what) {
		key := pair.Key.Text
		if slices.Contains(keys, key) || strings.HasPrefix(key, "x-") {
			continue
		}
		cure := r.CureIn(key, keys)
		if !suggest.IsGuess(cure) && pair.Value.Empty() && pair.Key.Line == n.Line {
			cure = "if this is the rest of a text with a comma, put the whole text in quotes"
		}
		r.Errorf(pair.Key, "unknown key %q in %s; %s", key, what, cure)
	}
}

// Flag returns a map's value that must be true or false, or be missing.
func (r *Reader) Flag(n *Node, key string) bool {
	given := n.Get(key)
	value, ok := given.Bool()
	if !ok && !given.Empty() {
		r.Errorf(given, "%s is %s; write true or false", key, given.Describe())
	}
	return value
}

// CheckCut warns if a # seems to have been meant as part of a text, and not as a comment after it.
func (r *Reader) CheckCut(text *Node) {
	if text == nil || text.Quoted {
		return
	}
	// A comment usually has a space after its #. The rest of a text has none, or is a number, or ends the sentence.
	endsSentence := func(s string) bool { return strings.TrimRight(s, ".!?…") != s }
	rest := strings.TrimLeft(text.Comment, "#")
	words := strings.TrimSpace(rest)
	if words != "" && (words[0] == rest[0] || !endsSentence(text.Text) && (endsSentence(words) || unicode.IsDigit(rune(words[0])))) {
		r.Warnf(text, "the # begins a comment, so the text is only %q; if %q is part of it, put the whole text in quotes, and if not, the part before the #", text.Text, text.Comment)
	}
}

// Position returns where the editor has put a node, if it has.
func (r *Reader) Position(n *Node) Point {
	given := n.Get("at")
	at, ok := given.Point()
	if !ok && !given.Empty() {
		r.Errorf(given, "at must be two numbers, such as [120, 40]; mend or remove it")
	}
	return at
}
