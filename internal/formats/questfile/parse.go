package questfile

import (
	"cmp"
	"maps"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// version is the newest version of the file format.
const version = 1

// Parse loads a quest, or returns why it cannot. The path is only for messages.
// Work in progress loads, even though it cannot be played.
func Parse(path string, data []byte) (*Quest, []Problem) {
	root, fault := yamldoc.Parse(data)
	if fault != nil {
		return nil, []Problem{{File: path, Line: fault.Line, Message: fault.Message}}
	}
	return Read(path, root)
}

// Read is [Parse] for YAML that has been parsed already.
func Read(path string, root *yamldoc.Node) (*Quest, []Problem) {
	q := &Quest{Path: path, nodes: map[string]*Node{}, named: map[string]*Entry{}, dialogs: map[string]*Node{}}
	r := &reader{Report: Report{Path: path}, q: q, entries: map[string]*Entry{}, lineIDs: map[string]int{}}
	if !r.readable(root) {
		return nil, r.problems
	}
	r.only(root, "a quest file", "version", "quest", "blackboard", "groups", "nodes", "tests")
	head := root.Get("quest")
	r.only(head, "quest", "id", "title", "translations", "note")
	q.ID, q.Title = r.id(r.word(head, "id"), head.Line), r.text(head, "title")
	for _, pair := range r.pairs(root.Get("blackboard"), "blackboard") {
		r.readEntry(pair)
	}
	for _, pair := range r.pairs(root.Get("groups"), "groups") {
		r.scalar(pair.Value, "title") // only the editor uses it, but it must be text
	}
	// Wires point both ways, so every node is known before any is read in full.
	nodes := r.pairs(root.Get("nodes"), "nodes")
	for _, pair := range nodes {
		r.declare(pair)
	}
	for i, pair := range nodes {
		r.node = q.Nodes[i]
		r.readNode(r.node, pair.Value)
	}
	r.node = nil
	for _, test := range root.Get("tests").Each() {
		q.Tests = append(q.Tests, r.readTest(test))
	}
	if len(r.problems) > 0 {
		return nil, r.Problems()
	}
	return q, nil
}

func (r *reader) readable(root *yamldoc.Node) bool {
	nodes := root.Get("nodes")
	switch given := r.number(root, "version", version); {
	case root.Empty():
		r.fail(root.Line, "the file is empty; begin with version: %d, and then quest: {id: …, title: …} and nodes:", version)
	case root.Get("quest") == nil:
		r.fail(root.Line, "this is not a quest file; one has the keys version, quest, blackboard and nodes")
	case given > version:
		r.fail(lineOf(root, "version"), "this quest is of version %v, and this program reads version %d; update the program", given, version)
	case nodes != nil && len(nodes.Pairs) > yamldoc.MaxNodes:
		r.fail(nodes.Line, "the quest is past the limit of 20,000 nodes; split it up")
	default:
		return true
	}
	return false
}

func (r *reader) readEntry(pair yamldoc.Pair) {
	from, line := pair.Value, pair.Key.Line
	r.only(from, "an entry", "name", "type", "called", "picture", "builtin", "translations", "note")
	e := &Entry{
		ID: r.id(pair.Key.Text, line), Name: cmp.Or(r.word(from, "name"), pair.Key.Text), Line: line,
		Type:   EntryType(r.oneOf(from, "type", "", string(Character), string(Item))),
		Called: r.text(from, "called"), Picture: r.word(from, "picture"), Builtin: r.word(from, "builtin"),
	}
	if other := r.q.named[e.Name]; other != nil {
		r.fail(line, "the entry on line %d is named %q too; rename one", other.Line, e.Name)
	} else if strings.ContainsAny(e.Name, "{} \t\n") {
		r.fail(line, "the name %q cannot stand in braces; use one word, and put what players see under called", e.Name)
	}
	r.q.Entries, r.q.named[e.Name], r.entries[e.ID] = append(r.q.Entries, e), e, e
}

func (r *reader) declare(pair yamldoc.Pair) {
	q, line := r.q, pair.Key.Line
	n := &Node{ID: pair.Key.Text, Line: line, Index: len(q.Nodes)}
	r.node, q.Nodes, q.nodes[n.ID] = n, append(q.Nodes, n), n
	r.id(n.ID, line)
	n.Kind = Kind(r.oneOf(pair.Value, "kind", "", "start", "dialog", "choice", "condition", "trade", "set", "bonfire", "end", "property"))
	switch {
	case n.Kind == Start && q.Start != nil:
		r.fail(line, "a quest has one start, and there is one on line %d; remove one", q.Start.Line)
	case n.Kind == Start:
		q.Start = n
	case n.Kind == Property:
		id := r.word(pair.Value, "entry")
		if n.Entry = r.entries[id]; n.Entry == nil {
			r.fail(lineOf(pair.Value, "entry"), "the blackboard has no entry with the id %q; %s", id, r.Cure(id, maps.Keys(r.entries)))
		}
	}
}
