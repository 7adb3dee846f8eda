package quest

import (
	"cmp"
	"strings"

	"github.com/gatherer/gatherer/internal/yamldoc"
)

const mostNodes = 20_000

// Parse loads a quest. The path is only for messages, and an error is of type
// [Findings]. Work in progress loads; [Check] says whether it can be played.
func Parse(path string, data []byte) (*Quest, error) {
	q, findings := read(path, data)
	if len(findings) > 0 {
		return nil, findings
	}
	return q, nil
}

// read returns as much of a quest as there is, or nil if the file holds none.
func read(path string, data []byte) (*Quest, Findings) {
	q := &Quest{Path: path, nodes: map[string]*Node{}, named: map[string]*Entry{}, dialogs: map[string]*Node{}}
	r := &reader{reporter: reporter{path: path}, q: q, entries: map[string]*Entry{}, lineIDs: map[string]int{}}
	root, fault := yamldoc.Parse(data)
	if fault != nil {
		r.fail(fault.Line, "%s", fault.Message)
		return nil, r.findings
	}
	if !r.readable(root) {
		return nil, r.findings
	}
	r.only(root, "a quest file", "version", "quest", "blackboard", "groups", "nodes", "tests")
	head := root.Get("quest")
	r.only(head, "quest", "id", "title", "translations", "note")
	q.ID, q.Title = r.id(r.word(head, "id"), head.Line), r.text(head, "title")
	for _, pair := range r.pairs(root.Get("blackboard"), "blackboard") {
		r.readEntry(pair)
	}
	for _, pair := range r.pairs(root.Get("groups"), "groups") {
		q.Groups = append(q.Groups, Group{pair.Key.Text, r.scalar(pair.Value, "title")})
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
	return q, r.sorted()
}

func (r *reader) readable(root *yamldoc.Node) bool {
	nodes := root.Get("nodes")
	switch version := r.number(root, "version", Version); {
	case root.Get("quest") == nil:
		r.fail(root.Line, "this is not a quest file; one has the keys version, quest, blackboard and nodes")
	case version > Version:
		r.fail(lineOf(root, "version"), "this quest is of version %v, and this program reads version %d; update the program", version, Version)
	case nodes != nil && len(nodes.Pairs) > mostNodes:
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
	n := &Node{ID: pair.Key.Text, Line: line, index: len(q.Nodes)}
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
			r.fail(lineOf(pair.Value, "entry"), "the blackboard has no entry with the id %q; %s", id, cure(&r.reporter, id, r.entries))
		}
	}
}
