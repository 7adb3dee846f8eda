package graphdoc

import (
	"bytes"

	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/grammar"
	"github.com/gatherer/gatherer/quest"
)

// Kind is a sort of file.
type Kind string

// The kinds of file.
const (
	Tree    Kind = "tree"
	Machine Kind = "machine"
	Quest   Kind = "quest"
)

// Tools are what the editor needs to know of the game.
type Tools struct {
	// Grammar is what a brain can hold.
	Grammar grammar.Grammar
	// CheckBrain checks a brain file as if it held this text.
	CheckBrain func(path string, text []byte) brain.Problems
	// Stage is what the game can show of a quest.
	Stage quest.Stage
}

// dialect is what differs between the kinds of file. Its methods that change
// the file work on the document's present YAML and view.
type dialect interface {
	describe(v *viewer)
	palette() []Item
	add(item string, near *Node) *yamledit.Node
	addEntry(kind string) *yamledit.Node
	remove(nodes []*Node)
	removeEntry(entry *Node)
	copy(nodes []*Node, into *yamledit.Node)
	paste(clip *yamledit.Node, cut bool) []*yamledit.Node
	check() []Finding
}

// Document is one file that is being edited.
type Document struct {
	path     string
	tools    Tools
	yaml     *yamledit.Document
	data     []byte
	dialect  dialect
	view     *View
	offers   map[string][]string // of entries by their types, which all fields of the view share
	findings []Finding
	checked  bool
	lastMark int
	revision int
	history  history
}

// Open reads a brain or a quest. Faults in its meaning become findings, so
// work in progress always opens; the error is for a file that is not YAML.
func Open(path string, data []byte, tools Tools) (*Document, error) {
	file, fault := yamldoc.Parse(path, data)
	if fault != nil {
		return nil, fault
	}
	root := file.Root
	isQuest, newest := root.Get("quest") != nil || root.Get("nodes") != nil, float64(grammar.Version)
	if isQuest {
		newest = questfile.Version
	}
	if version, _ := root.Get("version").Number(); version > newest {
		return nil, problem.At(path, root.Get("version").Line, "the file has version %g, which is newer than this editor; update the game", version)
	}
	if root.Kind != yamldoc.Map {
		return nil, problem.At(path, root.Line, "this is not a brain or a quest; start a new file in the editor instead")
	}
	d := &Document{path: path, tools: tools}
	d.dialect = (brainDialect{d})
	if isQuest {
		d.dialect = questDialect{d}
	}
	d.adopt(yamledit.Open(file))
	if len(d.view.Nodes) > yamldoc.MaxNodes {
		return nil, problem.At(path, 0, "the file is past the limit of %d nodes; split it up", yamldoc.MaxNodes)
	}
	return d, nil
}

// Blank returns the text of a new file of a kind, for [Open].
func Blank(kind Kind) []byte {
	switch kind {
	case Machine:
		return []byte("version: 1\nmachine:\n  start: Idle\n  states:\n    Idle:\n      do: Wait\n")
	case Quest:
		return blankQuest()
	default:
		return []byte("version: 1\ntree:\n  selector: []\n")
	}
}

func (d *Document) adopt(parsed *yamledit.Document) {
	d.yaml, d.data, d.checked = parsed, parsed.Bytes(), false
	d.offers = map[string][]string{}
	v := &viewer{Document: d, View: &View{byID: map[ID]*Node{}}}
	d.dialect.describe(v)
	v.finish()
	d.view = v.View
	d.revision++
}

// SetTools describes and checks the document anew, for another game.
func (d *Document) SetTools(tools Tools) {
	d.tools = tools
	d.adopt(d.yaml)
}

func (d *Document) root() *yamledit.Node { return d.yaml.Root }

// Kind returns what sort of file it is now.
func (d *Document) Kind() Kind {
	if _, ok := d.dialect.(questDialect); ok {
		return Quest
	}
	if d.root().Get("machine") != nil {
		return Machine
	}
	return Tree
}

// IsTeam reports whether the file is a team's. Its roles are laid out as a [Tree] is.
func (d *Document) IsTeam() bool { return d.root().Get("team") != nil }

// QuestID returns what tells a quest from another of the same name. A brain has none.
func (d *Document) QuestID() string { return d.root().Get("quest").Get("id").String() }

// Bytes returns the file as it would be saved. Do not change it.
func (d *Document) Bytes() []byte { return d.data }

// View returns the document as a graph.
func (d *Document) View() *View { return d.view }

// Revision changes whenever the view does.
func (d *Document) Revision() int { return d.revision }

// Findings returns what the checker says of the document as it is. They are
// worked out when first asked for, so ask once typing pauses.
func (d *Document) Findings() []Finding {
	if !d.checked {
		d.findings, d.checked = d.dialect.check(), true
		if d.yaml.Lossy {
			d.findings = append(d.findings, finding(0, 1, "this file uses YAML whose layout cannot be kept, such as ? keys; changing it here drops its comments", true))
		}
	}
	return d.findings
}

// change makes one step of the history of whatever mutate does to the YAML. A
// step with the same typing ref as the last is merged into it.
func (d *Document) change(typing Ref, mutate func() error) error {
	before := d.snapshot()
	err := mutate()
	var after *yamledit.Document
	if err == nil {
		d.dropEmptyGroups()
		after, err = d.yaml.Reread()
	}
	if err != nil || bytes.Equal(after.Bytes(), before.data) {
		d.restore(before)
		return err
	}
	d.adopt(after)
	d.history.record(before, d.snapshot(), typing)
	return nil
}

// do is change for all but typing.
func (d *Document) do(mutate func() error) error { return d.change(Ref{}, mutate) }

// apply is do for a change that cannot be refused.
func (d *Document) apply(mutate func()) error {
	return d.do(func() error { mutate(); return nil })
}

// mark returns a YAML node's id, which it gives it if it has none.
func (d *Document) mark(n *yamledit.Node) ID {
	if n.Mark == 0 {
		d.lastMark++
		n.Mark = d.lastMark
	}
	return ID(n.Mark)
}
