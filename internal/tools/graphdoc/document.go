package graphdoc

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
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

// Finding is something that the checker has to say.
type Finding struct {
	Node    ID // 0 if it is about no node
	Line    int
	Message string
	Warning bool
}

// Tools are what the editor needs to know of the game.
type Tools struct {
	// Behaviours are what a brain can name.
	Behaviours []brain.Behaviour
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
	findings []Finding
	checked  bool
	lastMark int
	revision int
	history  history
}

// newestVersion is that of the brain and quest files that the editor understands.
const newestVersion = 1

// Open reads a brain or a quest. Faults in its meaning become findings, so
// work in progress always opens; the error is for a file that is not YAML.
func Open(path string, data []byte, tools Tools) (*Document, error) {
	parsed, err := yamledit.Parse(data)
	if fault, ok := errors.AsType[*yamldoc.Error](err); ok {
		return nil, fmt.Errorf("%s:%d: %s", path, fault.Line, fault.Message)
	} else if err != nil {
		return nil, err
	}
	root := parsed.Root
	if version, _ := numberOf(root.Get("version")); version > newestVersion {
		return nil, fmt.Errorf("%s:%d: the file has version %g, which is newer than this editor; update the game", path, root.Get("version").Line, version)
	}
	if root.Kind != yamldoc.Map {
		return nil, fmt.Errorf("%s:%d: this is not a brain or a quest; start a new file in the editor instead", path, max(root.Line, 1))
	}
	d := &Document{path: path, tools: tools}
	if d.dialect = (brainDialect{d}); root.Get("quest") != nil || root.Get("nodes") != nil {
		d.dialect = questDialect{d}
	}
	d.adopt(parsed)
	if len(d.view.Nodes) > yamldoc.MaxNodes {
		return nil, fmt.Errorf("%s: the file is past the limit of %d nodes; split it up", path, yamldoc.MaxNodes)
	}
	return d, nil
}

// Blank returns the text of a new file of a kind, for [Open].
func Blank(kind Kind) []byte {
	switch kind {
	case Machine:
		return []byte("version: 1\nmachine:\n  start: Idle\n  states:\n    Idle:\n      do: Idle\n")
	case Quest:
		return blankQuest()
	default:
		return []byte("version: 1\ntree:\n  selector: []\n")
	}
}

func (d *Document) adopt(parsed *yamledit.Document) {
	d.yaml, d.data, d.checked = parsed, parsed.Bytes(), false
	v := &viewer{Document: d, View: &View{byID: map[ID]*Node{}}}
	d.dialect.describe(v)
	v.finish()
	d.view = v.View
	d.revision++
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
			d.findings = append(d.findings, Finding{Line: 1, Warning: true,
				Message: "this file uses YAML whose layout cannot be kept, such as ? keys; changing it here drops its comments"})
		}
	}
	return d.findings
}

// change makes one step of the history of whatever mutate does to the YAML. A
// step with the same typing ref as the last is merged into it.
func (d *Document) change(typing Ref, mutate func() error) error {
	before := d.moment()
	err := mutate()
	var after *yamledit.Document
	if err == nil {
		d.dropEmptyGroups()
		after, err = d.yaml.Reread()
	}
	if err != nil || bytes.Equal(after.Bytes(), before.data) {
		d.returnTo(before)
		return err
	}
	d.adopt(after)
	d.history.record(before, d.moment(), typing)
	return nil
}

// do is change for all but typing.
func (d *Document) do(mutate func() error) error { return d.change(Ref{}, mutate) }

// mark returns a YAML node's id, which it gives it if it has none.
func (d *Document) mark(n *yamledit.Node) ID {
	if n.Mark == 0 {
		d.lastMark++
		n.Mark = d.lastMark
	}
	return ID(n.Mark)
}
