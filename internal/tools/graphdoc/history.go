package graphdoc

import (
	"slices"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

// snapshot is a document at one time: its bytes, and which values had which ids.
type snapshot struct {
	data  []byte
	marks []markAt
}

// markAt is the id of the value that a walk of the YAML meets at some count.
type markAt struct{ count, mark int32 }

func (d *Document) snapshot() snapshot {
	m, count := snapshot{data: d.data}, int32(0)
	d.root().Walk(func(n *yamledit.Node) {
		count++
		if n.Mark != 0 {
			m.marks = append(m.marks, markAt{count, int32(n.Mark)})
		}
	})
	return m
}

func (d *Document) restore(m snapshot) {
	parsed, err := yamledit.Parse(m.data)
	if err != nil {
		panic(err) // these very bytes have been parsed before
	}
	count, marks := int32(0), m.marks
	parsed.Root.Walk(func(n *yamledit.Node) {
		count++
		if len(marks) > 0 && marks[0].count == count {
			n.Mark, marks = int(marks[0].mark), marks[1:]
		}
	})
	d.adopt(parsed)
}

// step leads from the document's bytes to another snapshot. It holds only the
// bytes that differ, so a long history of a large file stays small.
type step struct {
	prefix, suffix int
	middle         []byte
	marks          []markAt
}

func stepBetween(from []byte, to snapshot) step {
	s := step{marks: to.marks}
	shorter := min(len(from), len(to.data))
	for s.prefix < shorter && from[s.prefix] == to.data[s.prefix] {
		s.prefix++
	}
	for s.prefix+s.suffix < shorter && from[len(from)-1-s.suffix] == to.data[len(to.data)-1-s.suffix] {
		s.suffix++
	}
	s.middle = slices.Clone(to.data[s.prefix : len(to.data)-s.suffix])
	return s
}

func (s step) from(data []byte) snapshot {
	return snapshot{slices.Concat(data[:s.prefix], s.middle, data[len(data)-s.suffix:]), s.marks}
}

type history struct {
	undo, redo []step
	typing     Ref // the field that the last step typed in
}

func (h *history) record(before, after snapshot, typing Ref) {
	if last := len(h.undo) - 1; typing != (Ref{}) && typing == h.typing {
		before, h.undo = h.undo[last].from(before.data), h.undo[:last]
	}
	h.undo, h.redo, h.typing = append(h.undo, stepBetween(after.data, before)), nil, typing
}

// Together makes one step of the history of several edits.
func (d *Document) Together(edits func() error) error {
	before, steps := d.snapshot(), len(d.history.undo)
	err := edits()
	if len(d.history.undo) > steps+1 {
		d.history.undo = d.history.undo[:steps]
		d.history.record(before, d.snapshot(), Ref{})
	}
	return err
}

// EndTyping makes the next [Document.SetField] a step of its own. Call it when a
// field loses the focus, and after each word.
func (d *Document) EndTyping() { d.history.typing = Ref{} }

// CanUndo reports whether there is a step to take back.
func (d *Document) CanUndo() bool { return len(d.history.undo) > 0 }

// CanRedo reports whether there is a step to take again.
func (d *Document) CanRedo() bool { return len(d.history.redo) > 0 }

// Undo takes back the last step, if there is one.
func (d *Document) Undo() { d.travel(&d.history.undo, &d.history.redo) }

// Redo takes again the step that was last taken back, if there is one.
func (d *Document) Redo() { d.travel(&d.history.redo, &d.history.undo) }

func (d *Document) travel(along, back *[]step) {
	last := len(*along) - 1
	if last < 0 {
		return
	}
	here, there := d.snapshot(), (*along)[last].from(d.data)
	*along, *back = (*along)[:last], append(*back, stepBetween(there.data, here))
	d.restore(there)
	d.EndTyping()
}

// Replace makes another text the document's, as one step that can be undone:
// after a dialog sheet is imported, say, or a draft is taken back.
func (d *Document) Replace(data []byte) error {
	other, err := Open(d.path, data, d.tools)
	if err != nil {
		return err
	}
	if (other.Kind() == Quest) != (d.Kind() == Quest) {
		return errOtherKind
	}
	return d.apply(func() {
		other.root().Walk(func(n *yamledit.Node) { n.Mark = 0 })
		keepMarks(d.root(), other.root())
		d.yaml = other.yaml
	})
}

// keepMarks gives values the ids of those under the same keys in an older text.
func keepMarks(old, fresh *yamledit.Node) {
	fresh.Mark = old.Mark
	twins := byKey(old)
	for _, child := range fresh.Entries() {
		if twin := twins[child.Key]; twin != nil {
			keepMarks(twin, child)
		}
	}
}
