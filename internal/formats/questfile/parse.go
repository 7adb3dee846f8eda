package questfile

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// Version is the newest version of the file format.
const Version = 2

// Parse loads a quest, or returns why it cannot. The path is only for messages.
// Work in progress loads, even though it cannot be played.
func Parse(path string, data []byte) (*Quest, problem.List) {
	file, fault := yamldoc.Parse(path, data)
	if fault != nil {
		return nil, problem.List{*fault}
	}
	return Read(path, file.Root)
}

// Read is [Parse] for YAML that has been parsed already.
func Read(path string, root *yamldoc.Node) (*Quest, problem.List) {
	q := &Quest{Path: path, nodes: map[string]*Node{}, named: map[string]*Entry{}, dialogs: map[string]*Node{}, tags: map[string][]string{}}
	r := &reader{Reader: yamldoc.Reader{Path: path}, q: q, entries: map[string]*Entry{}, lineIDs: map[string]int{}}
	if !r.readable(root) {
		return nil, r.Problems
	}
	r.Only(root, "a quest file", "version", "quest", "blackboard", "groups", "nodes", "tests")
	head := root.Get("quest")
	r.Only(head, "quest", "id", "title", "language", "translations", "note")
	q.ID, q.Title = r.id(r.word(head, "id"), head), r.text(head, "title")
	q.Language = LanguageTag(cmp.Or(r.word(head, "language"), "en"))
	if q.Language == "" {
		r.Errorf(head.Get("language"), "language must be a tag such as de or pt-BR")
	} else if why := NoLanguage(q.Language); why != "" {
		r.Warnf(head.Get("language"), "%s", why)
	}
	for _, pair := range r.Pairs(root.Get("blackboard"), "blackboard") {
		r.readEntry(pair)
	}
	for _, pair := range r.Pairs(root.Get("groups"), "groups") {
		r.scalar(pair.Value, "title") // only the editor uses it, but it must be text
	}
	// Wires point both ways, so every node is known before any is read in full.
	nodes := r.Pairs(root.Get("nodes"), "nodes")
	for _, pair := range nodes {
		r.declare(pair)
	}
	for i, pair := range nodes {
		r.NodeID = pair.Key.Text
		r.readNode(q.Nodes[i], pair.Value)
	}
	r.NodeID = ""
	for _, test := range root.Get("tests").Each() {
		q.Tests = append(q.Tests, r.readTest(test))
	}
	if r.Errors > 0 {
		return nil, slices.DeleteFunc(r.Problems.Sorted(), func(p problem.Problem) bool { return p.Warning })
	}
	q.Warnings, q.flags = r.Problems, q.findFlags()
	return q, nil
}

func (r *reader) readable(root *yamldoc.Node) bool {
	nodes := root.Get("nodes")
	given := r.number(root, "version", 1)
	switch {
	case root.Empty():
		r.Errorf(root, "the file is empty; begin with version: %d, and then quest: {id: …, title: …} and nodes:", Version)
	case root.Get("quest") == nil:
		r.Errorf(root, "this is not a quest file; one has the keys version, quest, blackboard and nodes")
	case given > Version:
		r.Errorf(valueOr(root, "version"), "this quest is of version %v, and this program reads version %d; update the program", given, Version)
	case nodes != nil && len(nodes.Pairs) > yamldoc.MaxNodes:
		r.Errorf(nodes, "the quest is past the limit of 20,000 nodes; split it up")
	default:
		r.q.Version = int(given)
		return true
	}
	return false
}

func (r *reader) readEntry(pair yamldoc.Pair) {
	from := pair.Value
	e := &Entry{
		ID: r.id(pair.Key.Text, pair.Key), Name: cmp.Or(r.word(from, "name"), pair.Key.Text), Line: pair.Key.Line,
		Type:   EntryType(r.oneOf(from, "type", "", string(Character), string(Item), string(Number))),
		Called: r.text(from, "called"), Picture: r.word(from, "picture"), Builtin: r.word(from, "builtin"),
	}
	if e.Type == Number {
		r.Only(from, "a number", "name", "type", "value", "note")
		e.Value = r.whole(from, "value", 0)
	} else {
		r.Only(from, "an entry", "name", "type", "called", "picture", "builtin", "gender", "translations", "note")
	}
	if gender := from.Get("gender"); !gender.Empty() && e.Type == Item {
		r.Errorf(gender, "only a character has a gender; remove it")
	} else if !gender.Empty() {
		e.Gender = r.oneOf(from, "gender", "", Genders...)
	}
	if other := r.q.named[e.Name]; other != nil {
		r.Errorf(pair.Key, "the entry on line %d is named %q too; rename one", other.Line, e.Name)
	} else if strings.ContainsAny(e.Name, "{} \t\n") {
		r.Errorf(pair.Key, "the name %q cannot stand in braces; use one word, and put what players see under called", e.Name)
	} else if strings.ContainsFunc(e.Name, isInvisible) {
		r.Warnf(pair.Key, "the name %+q holds a space or an invisible character, so a text could hardly refer to it; type it again as one word", e.Name)
	}
	r.q.Entries, r.q.named[e.Name], r.entries[e.ID] = append(r.q.Entries, e), e, e
}

func (r *reader) declare(pair yamldoc.Pair) {
	q := r.q
	n := &Node{ID: pair.Key.Text, Line: pair.Key.Line, Index: len(q.Nodes)}
	r.NodeID, q.Nodes, q.nodes[n.ID] = n.ID, append(q.Nodes, n), n
	r.id(n.ID, pair.Key)
	n.Kind = Kind(r.oneOf(pair.Value, "kind", "", "start", "dialog", "choice", "condition", "trade", "set", "bonfire", "call", "return", "end", "property"))
	switch {
	case n.Kind == Start && q.Start != nil:
		r.Errorf(pair.Key, "a quest has one start, and there is one on line %d; remove one", q.Start.Line)
	case n.Kind == Start:
		q.Start = n
	case n.Kind == Property:
		id := r.word(pair.Value, "entry")
		n.Entry = r.entries[id]
		if n.Entry == nil {
			r.Errorf(valueOr(pair.Value, "entry"), "the blackboard has no entry with the id %q; %s", id, r.Cure(id, maps.Keys(r.entries)))
		}
	}
}
